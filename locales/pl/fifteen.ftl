about-fifteen = Przesuwaj klocki w lukę, aż ułożą się po kolei, wiersz po wierszu, z luką na końcu. Kursor służy tylko do przeglądania.
about-fifteen-loyd = Na planszy Sama Loyda tylko klocki 14 i 15 są zamienione. Spróbuj je ułożyć, a potem zapytaj, czemu się nie da.
about-fifteen-quiz = Tylko połowę wszystkich plansz da się ułożyć. Zbadaj tę i oceń, czy się da.

gap = luka
    .braille = { mark-gap }
focus-gap = Luka.
tile = Klocek { $tile }.
    .brief = { $tile }, nie u siebie.
tile-home = Klocek { $tile }, u siebie.
    .brief = { $tile }, u siebie.
square = Wiersz { $row }, kolumna { $column }.
gap-is-at = Luka: wiersz { $row }, kolumna { $column }.
board-row = Wiersz { $number }, klocki { $tiles }.
    .braille = w{ $number }: { $tiles }.
board-column = Kolumna { $number }, klocki { $tiles }.
    .braille = k{ $number }: { $tiles }.
no-such-line = Wiersze i kolumny mają numery od 1 do { $high }.
    .braille = Tylko od 1 do { $high }.
no-such-tile = Klocki mają numery od 1 do { $high }.
    .braille = Tylko od 1 do { $high }.
ask-tile = Który klocek?
    .braille = Klocek?
fifteen-counts = Klocki u siebie: { $home } na { $tiles }. Przesunięcia: { $slides }.
count-row = Wiersz { $number }
    .braille = w{ $number }
count-slides = Przesunięcia: { $count }
    .braille = { " " }p{ $count }
legend-board = Jeden wiersz klocków, { mark-gap } to luka. Po literze w jest jego numer. Góra i Dół zmieniają wiersz.
legend-slides = Po literze p są twoje przesunięcia.

slid =
    Klocek { $tile } { $side ->
        [left] w lewo
        [right] w prawo
        [up] w górę
       *[down] w dół
    }.
    .brief =
        { $tile } { $side ->
            [left] w lewo
            [right] w prawo
            [up] w górę
           *[down] w dół
        }.
slid-home = U siebie.
cannot-slide = Przesunąć można tylko klocek obok luki: { $tiles }.
    .brief = Tylko klocki { $tiles }.
fifteen-won = Ułożone! Przesunięcia: { $slides }.
exchanged =
    { $solvable ->
        [yes] Teraz da się ułożyć.
       *[no] Teraz nie da się ułożyć.
    } Przełożono klocki { $one } i { $other }.
exchange-is-practice = Ta plansza to teraz trening.
exchange-is-a-loss = Możesz grać dalej, ale ta runda nie będzie już liczyć się jako wygrana.

solvable =
    { $solvable ->
        [yes] Da się ułożyć.
       *[no] Nie da się ułożyć.
    }
why-swaps =
    Zamiany do ułożenia, z luką jako najwyższym klockiem: { $count }, { $parity ->
        [even] parzyście
       *[odd] nieparzyście
    }.
    .brief =
        Zamiany: { $count }, { $parity ->
            [even] parzyście
           *[odd] nieparzyście
        }.
why-swaps-gap-first =
    Zamiany do ułożenia, z luką jako najniższym klockiem: { $count }, { $parity ->
        [even] parzyście
       *[odd] nieparzyście
    }.
why-gap =
    Kroki od luki do jej rogu: { $count }, { $parity ->
        [even] parzyście
       *[odd] nieparzyście
    }.
    .brief =
        Kroki luki: { $count }, { $parity ->
            [even] parzyście
           *[odd] nieparzyście
        }.
quiz-question = Czy tę planszę da się ułożyć?
    .braille = Da się ułożyć?
quiz-hint = Policz zamiany, które ułożyłyby planszę, z luką jako najwyższym klockiem. Potem policz kroki od luki do jej rogu. Planszę da się ułożyć, gdy obie liczby są parzyste albo obie nieparzyste.

help-slide = Przesuń klocek w lukę
help-board-up = Idź w górę
help-board-down = Idź w dół
help-board-find = Znajdź klocek po numerze
help-gap = Znajdź lukę
help-row = Czytaj wiersz
help-column = Czytaj kolumnę
help-tiles = Czytaj całą planszę
help-why = Czy planszę da się ułożyć i dlaczego
help-exchange = Przełóż ręcznie dwa klocki
help-loyd = Plansza Sama Loyda
help-quiz = Test: da się czy nie
