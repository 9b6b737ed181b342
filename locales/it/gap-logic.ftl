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
