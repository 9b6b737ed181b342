about-fifteen = Sposta le tessere nel vuoto finché non sono in ordine, riga per riga, con il vuoto in fondo. Muovere il cursore serve solo a esplorare.
about-fifteen-loyd = La griglia di Sam Loyd è in ordine, tranne le tessere 14 e 15. Prova a sistemarle, poi chiedi perché non si può.
about-fifteen-quiz = Solo metà delle griglie si può risolvere. Esplora questa, poi decidi se è risolvibile.

gap = vuoto
    .braille = { mark-gap }
focus-gap = Vuoto.
tile = Tessera { $tile }.
    .brief = { $tile }, fuori posto.
tile-home = Tessera { $tile }, a posto.
    .brief = { $tile }, a posto.
square = Riga { $row }, colonna { $column }.
gap-is-at = Vuoto in riga { $row }, colonna { $column }.
board-row = Riga { $number }, tessere { $tiles }.
    .braille = r{ $number }: { $tiles }.
board-column = Colonna { $number }, tessere { $tiles }.
    .braille = c{ $number }: { $tiles }.
no-such-line = Righe e colonne vanno da 1 a { $high }.
    .braille = Solo da 1 a { $high }.
no-such-tile = Le tessere vanno da 1 a { $high }.
    .braille = Solo da 1 a { $high }.
ask-tile = Quale tessera?
    .braille = Tessera?
fifteen-counts = Tessere a posto: { $home } su { $tiles }. Mosse: { $slides }.
count-row = Riga { $number }
    .braille = r{ $number }
count-slides = Mosse: { $count }
    .braille = { " " }m{ $count }
legend-board = Una riga di tessere, con { mark-gap } per il vuoto. Dopo r c'è il suo numero. Su e Giù cambiano riga.
legend-slides = Dopo m ci sono le tue mosse.

slid =
    Tessera { $tile } { $side ->
        [left] a sinistra
        [right] a destra
        [up] in alto
       *[down] in basso
    }.
    .brief =
        { $tile } { $side ->
            [left] a sinistra
            [right] a destra
            [up] in alto
           *[down] in basso
        }.
slid-home = A posto.
cannot-slide = Puoi spostare solo le tessere accanto al vuoto: { $tiles }.
    .brief = Solo le tessere { $tiles }.
fifteen-won = Risolto! Mosse: { $slides }.
exchanged =
    { $solvable ->
        [yes] Ora è risolvibile.
       *[no] Ora non è risolvibile.
    } Tessere { $one } e { $other } scambiate.
exchange-is-practice = Ora questa griglia vale come allenamento.
exchange-is-a-loss = Puoi continuare, ma questa partita non può più contare come vinta.

solvable =
    { $solvable ->
        [yes] Risolvibile.
       *[no] Non risolvibile.
    }
why-swaps =
    Scambi per ordinarla, con il vuoto come tessera più alta: { $count }, { $parity ->
        [even] pari
       *[odd] dispari
    }.
    .brief =
        Scambi: { $count }, { $parity ->
            [even] pari
           *[odd] dispari
        }.
why-swaps-gap-first =
    Scambi per ordinarla, con il vuoto come tessera più bassa: { $count }, { $parity ->
        [even] pari
       *[odd] dispari
    }.
why-gap =
    Passi dal vuoto al suo angolo: { $count }, { $parity ->
        [even] pari
       *[odd] dispari
    }.
    .brief =
        Passi del vuoto: { $count }, { $parity ->
            [even] pari
           *[odd] dispari
        }.
quiz-question = Questa griglia è risolvibile?
    .braille = Risolvibile?
quiz-hint = Conta gli scambi per ordinare la griglia, con il vuoto come tessera più alta. Poi conta i passi dal vuoto al suo angolo. Si può risolvere se sono entrambi pari o entrambi dispari.

help-slide = Sposta una tessera nel vuoto
help-board-up = Vai su
help-board-down = Vai giù
help-board-find = Trova una tessera dal numero
help-gap = Trova il vuoto
help-row = Leggi una riga
help-column = Leggi una colonna
help-tiles = Leggi tutta la griglia
help-why = Se la griglia è risolvibile, e perché
help-exchange = Scambia a mano due tessere
help-loyd = La griglia di Sam Loyd
help-quiz = Il quiz: risolvibile o no
