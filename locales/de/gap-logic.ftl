about-gap-logic = Diese Karten haben eine geheime Reihenfolge. Ordne deine Reihe kostenlos um und frage dann, wie oft du bis dorthin noch Nachbarn tauschen müsstest. Du gewinnst, wenn deine Reihe beim Fragen genau stimmt.
gap-how = Zum Tauschen { $swap }. Zum Fragen { $ask }.
help-ask = Nach dem Abstand zur geheimen Reihenfolge fragen
help-gap-swap = Die zwei Karten am Cursor tauschen, kostenlos
help-gap-review = Deine bisherigen Fragen, einzeln
gap-distance =
    { $distance ->
        [one] Ein Tausch Abstand.
       *[other] { $distance } Tausche Abstand.
    }
gap-counts = Mögliche Reihenfolgen: { $fitting }. Übrige Fragen: { $left }.
    .brief = Möglich: { $fitting }. Fragen: { $left }.
count-fitting = Mögliche Reihenfolgen: { $count }
    .braille = { $count }
count-asks-left = Übrige Fragen: { $count }
    .braille = /{ $count }
legend-gap-logic = Am Ende stehen mögliche Reihenfolgen/übrige Fragen.
gap-asked-before = Das hast du schon gefragt, es kostet also nichts.
    .brief = Schon gefragt.
gap-no-asks = Du hast noch nicht gefragt. Zum Fragen { $ask }.
    .braille = Noch keine Frage. Fragen: { $ask }.
gap-no-such-ask = Deine Fragen gehen von 1 bis { $high }.
    .braille = Nur 1 bis { $high }.
gap-won = Das ist die geheime Reihenfolge! Gewonnen. Gestellte Fragen: { $asks }.
    .brief = Gewonnen! Fragen: { $asks }.
gap-lost = Verloren: keine Fragen mehr. Die geheime Reihenfolge war { $ranks }.
    .brief = Verloren. Lösung: { $ranks }.
