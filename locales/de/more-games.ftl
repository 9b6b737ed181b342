### German: Rank Sort, Sort Race and Gap Logic.

game-rank-sort = Drehsortieren
about-rank-sort = Sortiere die Karten aufsteigend. Dein einziger Zug ist die Drehung: Sie kehrt die Reihe von der ersten Karte bis zum Cursor um. Eine Drehung kann helfen, schaden oder nichts ändern.
help-card-here = Die Karte am Cursor
help-flip = Die Reihe bis zum Cursor drehen
flip-focus = { RANK($right) }
    .braille = { RANK($right, form: "braille") }
flip-made = Jetzt { $ranks }.
flips-needed = nötige Drehungen: { $count }
    .brief = nötig { $count }
count-flips = Nötige Drehungen: { $count }
    .braille = { $count }
flip-detour = Zug { $turn } war ein Umweg an Platz { $place }; Platz { $better } hätte geholfen.
    .braille = Zug { $turn }: Platz { $place }, besser { $better }.
flip-compared =
    { $count ->
        [one] In Card Sort hätte diese Reihe einen Tausch gebraucht.
       *[other] In Card Sort hätte diese Reihe { $count } Tausche gebraucht.
    }
    .brief = In Card Sort nötig: { $count }.

game-race = Zeitrennen
about-race = Sortiere fünf Reihen gegen die Uhr und tausche, so oft du willst. Lass dir bei jeder neuen Reihe Zeit: Die Uhr wartet, bis du loslegst.
help-pause = Pause oder weiterspielen
help-race-status = Spielstand, Reihe und Zeit
race-row = Reihe { $number } von { $count }.
count-race-row = Reihe { $number } von { $count }
    .braille = { " " }r{ $number }
legend-race = Am Ende stehen die nötigen Tausche und nach r die Reihe.
race-row-sorted = Sortiert.
    .braille = Sortiert. Jetzt { $number }/{ $count }
race-paused = Pause, die Reihe ist verdeckt. Zum Weiterspielen { $pause }.
    .brief = Pause. Weiter: { $pause }.
race-time = Zeit: { $time }.
race-won = Rennen beendet. Zeit: { $time }. Tausche: { $moves }.
race-mixed-modes = Dieses Rennen lief in mehr als einem Modus, daher zählt die Zeit nicht als Rekord.
race-clock-runs = Die Uhr läuft.

# The gap here is a distance, so the name avoids "Lücke", the sliding puzzle's gap.
game-gap-logic = Abstandslogik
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
