about-gap-logic = Queste carte hanno un ordine segreto. Disponi la tua fila liberamente, poi chiedi quanti scambi tra carte vicine la separano da quell'ordine. Vinci se lo chiedi quando la fila è proprio nell'ordine segreto.
gap-how = Per scambiare, { $swap }. Per fare una domanda, { $ask }.
gap-notebook = Per ciò che è certo, { $certain }. Per sapere se la tua fila è coerente con le risposte, { $fits }.
help-ask = Chiedi quanto dista la tua fila dall'ordine segreto
help-gap-swap = Scambia le due carte al cursore, senza costo
help-gap-review = Le domande già fatte, una alla volta
help-certain = Ciò che le risposte hanno reso certo
help-fits = Se la tua fila è coerente con tutte le risposte
help-recall = Richiama la fila di una domanda già fatta
help-guess = Scrivi un'intera fila, e chiedi quanto dista
gap-distance =
    { $distance ->
        [one] Uno scambio di distanza.
       *[other] { $distance } scambi di distanza.
    }
gap-counts = Ordini possibili: { $fitting }. Domande rimaste: { $left }.
    .brief = Possibili: { $fitting }. Domande rimaste: { $left }.
    .braille = Possibili: { $fitting }. Domande: { $left }.
count-fitting = Ordini possibili: { $count }
    .braille = { $count }
count-asks-left = Domande rimaste: { $count }
    .braille = /{ $count }
legend-gap-logic = In fondo: ordini possibili/domande rimaste.
gap-review = Domanda { $number }, distanza { $distance }, per la fila { $ranks }.
    .braille = { $number }: { $ranks }={ $distance }
gap-ruled-out = Ordini esclusi: { $count }. Ancora possibili: { $fitting }.
    .brief = Esclusi: { $count }.
gap-before = { RANK($first, form: "def") } viene prima { RANK($second, form: "di") }.
    .braille = { RANK($first, form: "braille") } prima di { RANK($second, form: "braille") }.
gap-before-several = { RANK($first, form: "def") } viene prima di tutte queste: { $ranks }.
    .braille = { RANK($first, form: "braille") } prima di { $ranks }.
gap-uncertain = Non c'è ancora nulla di certo.
gap-fits = Questa fila è coerente con tutte le risposte.
    .brief = Coerente.
gap-contradicts = Questa fila contraddice la domanda { $number }. La distanza da quella fila è { $distance }, ma la risposta era { $answer }.
    .brief = Contraddice la domanda { $number }.
gap-other-cards = Indica una volta ciascuna di queste carte: { $ranks }.
    .braille = Usa: { $ranks }
table-asks = Le tue domande
table-ask = { $number }. { $cards }: distanza { $distance }
gap-asked-before = L'hai già chiesto, quindi non costa nulla.
    .brief = Già chiesto.
gap-no-asks = Non hai ancora fatto domande. Per farne una, { $ask }.
gap-no-such-ask = Le tue domande vanno da 1 a { $high }.
    .braille = Solo da 1 a { $high }.
gap-won = Ecco l'ordine segreto! Hai vinto. Domande usate: { $asks }.
    .brief = Vinta! Domande: { $asks }.
gap-par = Con la strategia migliore ne bastano sempre { $count }.
gap-lost = Hai perso: domande finite. L'ordine segreto era { $ranks }.
    .brief = Persa. Era { $ranks }.
