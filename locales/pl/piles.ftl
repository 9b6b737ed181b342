pile = Stos { $number }.
ask-pile = Który stos?
    .braille = Stos?
no-such-pile = Stosy mają numery od { $low } do { $high }.
    .braille = Tylko od { $low } do { $high }.
pile-empty = Stos { $number } jest pusty.
pile-cards = Stos { $number }, od góry: { $ranks }.
    .brief = Stos { $number }, karty: { $ranks }.
    .braille = { $number }, od góry: { $ranks }
pile-hidden = Stos { $number }, na wierzchu { RANK($rank) }. Zakryte: { $count }.
tops = Na wierzchu: { $ranks }.
no-card = pusto
    .braille = { mark-gap }
no-more-cards = Nie ma więcej kart.
piles-face-down = Niedostępne karty są zakryte.
    .brief = Zakryte.
already-clear = Wszystkie karty mogą zejść od razu, więc nie ma nic do zrobienia. Nowe rozdanie: { $new }.
onto-card = { RANK($rank) } pójdzie na { RANK($top, form: "acc") }
    .brief = { RANK($rank) } na { RANK($top, form: "acc") }
one-leaves = { RANK($rank) } schodzi.
two-leave = { RANK($first) } i { RANK($last) } schodzą.
run-leaves = schodzą karty od { RANK($first, form: "gen") } do { RANK($last, form: "gen") }.

place-top = { RANK($rank) } leży na wierzchu, stos { $number }.
    .braille = { RANK($rank, form: "braille") } wierzch, stos { $number }.
# A list of ranks is always nominative, so it comes after a colon and never after a preposition.
place-under = { RANK($rank) }, stos { $number }. Wyżej: { $ranks }.
    .braille = { RANK($rank, form: "braille") } pod { $ranks }, stos { $number }.
place-deep = { RANK($rank) }, stos { $number }. Kart wyżej: { $count }.
    .brief = { RANK($rank) }, stos { $number }.
place-hidden = { RANK($rank) } leży wśród zakrytych kart.

step = { $step }.
pile-detour = Ruch { $turn } był stracony: { $made }. Lepiej: { $better }.
why-frees = Wtedy { $run }

help-next = Gdzie leży następna karta
help-later = Gdzie leżą trzy kolejne karty
help-pile = Jeden stos, od góry
help-tops = Wierzchy wszystkich stosów
help-piles-order = Wszystkie wartości w skrócie
help-tutorial = Samouczek
