### Italian: Rank Sort, Sort Race and Gap Logic.

game-rank-sort = Ribalta e ordina
about-rank-sort = Metti le carte in ordine, dalla più bassa alla più alta. L'unica mossa è il ribaltamento, che rovescia la fila dalla prima carta fino al cursore. Può avvicinarti alla soluzione, allontanarti o non cambiare nulla.
help-card-here = La carta al cursore
help-flip = Ribalta la fila fino al cursore
flip-focus = { RANK($right) }
    .braille = { RANK($right, form: "braille") }
flip-made = Ora { $ranks }.
flips-needed = ribaltamenti necessari: { $count }
    .brief = ribaltamenti { $count }
count-flips = Ribaltamenti necessari: { $count }
    .braille = { $count }
flip-detour = Mossa { $turn } sprecata in posizione { $place }; era utile la posizione { $better }.
    .braille = Mossa { $turn }: pos. { $place }, meglio { $better }.
flip-compared =
    { $count ->
        [one] In Card Sort questa fila avrebbe richiesto uno scambio.
       *[other] In Card Sort questa fila avrebbe richiesto { $count } scambi.
    }
    .brief = Scambi in Card Sort: { $count }.

game-race = Gara a tempo
about-race = Metti in ordine cinque file contro il tempo, con tutti gli scambi che vuoi. Studia con calma ogni nuova fila: il cronometro aspetta che tu cominci.
help-pause = Metti in pausa o riprendi
help-race-status = Il conteggio, la fila e il tempo
race-row = Fila { $number } di { $count }.
count-race-row = Fila { $number } di { $count }
    .braille = { " " }f{ $number }
legend-race = In fondo: gli scambi necessari e, dopo f, la fila.
race-row-sorted = In ordine.
    .braille = In ordine. Ora { $number }/{ $count }
race-paused = In pausa, con la fila nascosta. Per riprendere, { $pause }.
    .brief = Pausa. Riprendi: { $pause }.
race-time = Tempo: { $time }.
race-won = Gara finita in { $time }. Scambi: { $moves }.
race-mixed-modes = Questa gara è stata giocata in più di una modalità, quindi il tempo non vale come record.
race-clock-runs = Il tempo scorre.

game-gap-logic = Ordine segreto
about-gap-logic = Queste carte hanno un ordine segreto. Disponi la tua fila liberamente, poi chiedi quanti scambi tra carte vicine la separano da quell'ordine. Vinci se lo chiedi quando la fila è proprio nell'ordine segreto.
gap-how = Per scambiare, { $swap }. Per fare una domanda, { $ask }.
help-ask = Chiedi quanto dista la tua fila dall'ordine segreto
help-gap-swap = Scambia le due carte al cursore, senza costo
help-gap-review = Le domande già fatte, una alla volta
gap-distance =
    { $distance ->
        [one] Uno scambio di distanza.
       *[other] { $distance } scambi di distanza.
    }
gap-counts = Ordini possibili: { $fitting }. Domande rimaste: { $left }.
    .brief = Possibili: { $fitting }. Domande: { $left }.
count-fitting = Ordini possibili: { $count }
    .braille = { $count }
count-asks-left = Domande rimaste: { $count }
    .braille = /{ $count }
legend-gap-logic = In fondo: ordini possibili/domande rimaste.
gap-asked-before = L'hai già chiesto, quindi non costa nulla.
    .brief = Già chiesto.
gap-no-asks = Non hai ancora fatto domande. Per farne una, { $ask }.
gap-no-such-ask = Le tue domande vanno da 1 a { $high }.
    .braille = Solo da 1 a { $high }.
gap-won = Ecco l'ordine segreto! Hai vinto. Domande usate: { $asks }.
    .brief = Vinta! Domande: { $asks }.
gap-lost = Hai perso: domande finite. L'ordine segreto era { $ranks }.
    .brief = Persa. Era { $ranks }.
