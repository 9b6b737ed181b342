about-fifteen = Schiebe Steine in die Lücke, bis sie Zeile für Zeile geordnet sind, die Lücke zuletzt. Der Cursor dient nur zum Erkunden.
about-fifteen-loyd = Sam Loyds Brett ist sortiert, bis auf die Steine 14 und 15. Versuche, sie richtig zu schieben, und frage dann, warum es nicht geht.
about-fifteen-quiz = Nur die Hälfte aller Schiebepuzzles ist lösbar. Erkunde dieses Brett und sag dann, ob es dazugehört.

gap = Lücke
    .braille = { mark-gap }
focus-gap = Lücke.
tile = Stein { $tile }.
    .brief = { $tile }, nicht am Ziel.
tile-home = Stein { $tile }, am Ziel.
    .brief = { $tile }, am Ziel.
square = Zeile { $row }, Spalte { $column }.
gap-is-at = Lücke in Zeile { $row }, Spalte { $column }.
board-row = Zeile { $number }, Steine { $tiles }.
    .braille = z{ $number }: { $tiles }.
board-column = Spalte { $number }, Steine { $tiles }.
    .braille = sp{ $number }: { $tiles }.
no-such-line = Zeilen und Spalten gehen von 1 bis { $high }.
    .braille = Nur 1 bis { $high }.
no-such-tile = Die Steine gehen von 1 bis { $high }.
    .braille = Nur 1 bis { $high }.
ask-tile = Welcher Stein?
    .braille = Stein?
fifteen-counts = Steine am Ziel: { $home } von { $tiles }. Schübe: { $slides }.
count-row = Zeile { $number }
    .braille = z{ $number }
count-slides = Schübe: { $count }
    .braille = { " " }s{ $count }
legend-board = Eine Zeile mit Steinen, { mark-gap } ist die Lücke. Nach z steht ihre Nummer. Hoch und Runter wechseln die Zeile.
legend-slides = Nach s stehen deine Schübe.

slid =
    Stein { $tile } { $side ->
        [left] nach links
        [right] nach rechts
        [up] nach oben
       *[down] nach unten
    }.
    .brief =
        { $tile } { $side ->
            [left] nach links
            [right] nach rechts
            [up] nach oben
           *[down] nach unten
        }.
slid-home = Am Ziel.
cannot-slide = Nur Steine neben der Lücke lassen sich schieben: { $tiles }.
    .brief = Nur Steine { $tiles } sind schiebbar.
    .braille = Nur { $tiles }.
fifteen-won = Gelöst! Schübe: { $slides }.
exchanged =
    { $solvable ->
        [yes] Jetzt lösbar.
       *[no] Jetzt unlösbar.
    } Steine { $one } und { $other } umgesetzt.
exchange-is-practice = Dieses Brett gilt jetzt als Übung.
exchange-is-a-loss = Du kannst weiterspielen, aber diese Runde zählt nicht mehr als Sieg.

solvable =
    { $solvable ->
        [yes] Lösbar.
       *[no] Unlösbar.
    }
why-swaps =
    Nötige Tausche, mit der Lücke als höchstem Stein: { $count }, { $parity ->
        [even] gerade
       *[odd] ungerade
    }.
    .brief =
        Tausche: { $count }, { $parity ->
            [even] gerade
           *[odd] ungerade
        }.
why-swaps-gap-first =
    Nötige Tausche, mit der Lücke als niedrigstem Stein: { $count }, { $parity ->
        [even] gerade
       *[odd] ungerade
    }.
why-gap =
    Schritte von der Lücke zu ihrer Ecke: { $count }, { $parity ->
        [even] gerade
       *[odd] ungerade
    }.
    .brief =
        Schritte der Lücke: { $count }, { $parity ->
            [even] gerade
           *[odd] ungerade
        }.
quiz-question = Ist dieses Brett lösbar?
    .braille = Lösbar?
quiz-hint = Zähle, wie oft du tauschen müsstest, um das Brett zu sortieren, mit der Lücke als höchstem Stein. Zähle dann die Schritte der Lücke zu ihrer Ecke. Es ist lösbar, wenn beide Zahlen gerade oder beide ungerade sind.

help-slide = Einen Stein in die Lücke schieben
help-board-up = Nach oben
help-board-down = Nach unten
help-board-find = Einen Stein per Nummer suchen
help-gap = Die Lücke suchen
help-row = Eine Zeile lesen
help-column = Eine Spalte lesen
help-tiles = Das ganze Brett lesen
help-why = Ob das Brett lösbar ist, und warum
help-exchange = Zwei Steine von Hand umsetzen
help-loyd = Sam Loyds Brett
help-quiz = Das Quiz, lösbar oder nicht
