about-journey = Cento sfide, in dieci capitoli che insegnano un'idea ciascuno. Sono tutte aperte, e di ognuna resta il tuo miglior tentativo.
help-journey = Il viaggio, o una sua sfida indicando il numero
help-today = Le sei sfide di oggi
puzzle-name = sfida { $number }, { $game }
    .braille = { $number } { $game }
no-such-puzzle = Le sfide vanno da 1 a { $high }.
    .braille = Solo da 1 a { $high }.
retrying-puzzle = Di nuovo la stessa sfida.
what-next-puzzle = Per la prossima sfida, { $new }. Per riprovare, { $retry }. Per l'analisi, { $review }.
    .brief = Prossima: { $new }. Riprova: { $retry }.
chapter-title = Capitolo { $number }, { $name }
    .braille = { $name }
journey-puzzles = Sfide del viaggio
journey-progress =
    { $name }: { $won ->
        [one] vinta una
       *[other] vinte { $won }
    } su { $count }, { $perfect ->
        [one] perfetta una
       *[other] perfette { $perfect }
    }
    .braille = { $name } { $won }/{ $count }
journey-won = Hai vinto tutte le sfide del viaggio!
menu-go-on = Continua con la sfida { $number }
menu-idea = L'idea di questo capitolo
puzzle-line = { $names }. Minimo: { $minimum }. Tuo miglior risultato: { $grade }.

grade-none = non giocata
grade-begun = iniziata
grade-lost = persa
grade-won = vinta
grade-perfect = perfetta

chapter-1 = Coppie
idea-1 = Due carte vicine sono invertite quando la più alta è a sinistra. Scambia solo queste coppie, e vincerai sempre con il minimo di mosse.
chapter-2 = In testa, poi a posto
idea-2 = Con un ribaltamento porta in testa la più alta delle carte fuori posto. Con un altro mandala al suo posto, poi fai lo stesso con la successiva.
chapter-3 = Non bloccare
idea-3 = Libera la prossima carta. Metti ogni carta che le sta sopra su un mazzetto di carte tutte più alte, così non dovrai spostarla di nuovo.
chapter-4 = L'altro estremo
idea-4 = Sulla via breve per la prossima carta puoi trovare valori che salgono, e ognuno apre un mazzetto. L'altro estremo, anche se più lontano, può richiedere meno mazzetti, se i suoi valori scendono.
chapter-5 = Ogni risposta conta
idea-5 = Ogni risposta esclude tutti gli ordini che stanno a un'altra distanza dalla tua fila. Proponi una fila coerente con le risposte avute, e ben diversa da quelle già proposte.
chapter-6 = Unisci le vicine
idea-6 = Mettere a posto la carta più alta spesso spreca ribaltamenti. Cerca quello che porta la carta di testa accanto alla sua vicina nella fila in ordine, e non separare mai due carte già unite.
chapter-7 = Prima fai spazio
idea-7 = A volte nessun mazzetto va bene per la carta che devi spostare. Allora preparane uno, spostando prima una carta tra gli altri due.
chapter-8 = Una carta alla volta
idea-8 = Porta la carta più alta fino al bordo destro: ogni scambio lungo la strada è utile. Le altre restano nello stesso ordine, quindi basta ricordare la fila senza quella carta.
chapter-9 = Girotondo
idea-9 = Quando il vuoto fa il giro di un quadrato di quattro caselle, le tre tessere avanzano ciascuna di un posto. Usa questi giri per sistemare le tessere, anche se una già a posto deve uscire e rientrare.
chapter-10 = Prima il piano
idea-10 = Qui la prima mossa che viene in mente è di rado la migliore. Chiedere non costa nulla, quindi percorri la strada a mente, finché non ha proprio il numero di mosse necessarie.

menu-today = Le sfide di oggi
daily-share = Card Sort, sfide del giorno, { $date }: { $results }.
# In brackets, the grade need not agree with the game's name.
daily-result = { $game } ({ $grade })

suggest-level = Ormai puoi passare al livello { $level }: { $about }. Per sceglierlo, { $settings }.
    .brief = Prova il livello { $level }: { $settings }.
suggest-journey = Per cento sfide sempre più difficili, { $journey }.
    .brief = Prova il viaggio: { $journey }.
