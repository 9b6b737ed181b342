### Polish: Rank Sort, Sort Race and Gap Logic.

game-rank-sort = Odwracanka
about-rank-sort = Ułóż karty rosnąco. Jedyny ruch to odwrócenie kolejności kart od pierwszej do kursora. Odwrócenie może przybliżyć do celu, oddalić od niego albo nic nie zmienić.
help-card-here = Karta pod kursorem
help-flip = Odwróć rząd do kursora
flip-focus = { RANK($right) }
    .braille = { RANK($right, form: "braille") }
flip-made = Teraz { $ranks }.
flips-needed = potrzebne odwrócenia: { $count }
    .brief = trzeba { $count }
count-flips = Potrzebne odwrócenia: { $count }
    .braille = { $count }
flip-detour = Ruch { $turn } był stracony: pozycja { $place }. Lepsza była pozycja { $better }.
    .braille = Ruch { $turn }: pozycja { $place }, lepsza { $better }.
flip-compared = Zamiany potrzebne dla tego rzędu w Card Sort: { $count }.
    .brief = Zamiany w Card Sort: { $count }.

game-race = Wyścig
about-race = Ułóż pięć rzędów na czas, bez limitu zamian. Każdy nowy rząd poznaj spokojnie: zegar czeka, aż zaczniesz.
help-pause = Wstrzymaj lub wznów
help-race-status = Licznik, rząd i czas
race-row = Rząd { $number } z { $count }.
count-race-row = Rząd { $number } z { $count }
    .braille = { " " }r{ $number }
race-row-sorted = Ułożone.
    .braille = Ułożone. Dalej: { $number }/{ $count }
race-paused = Pauza, rząd jest ukryty. Aby wznowić: { $pause }.
    .brief = Pauza. Dalej: { $pause }.
race-time = Czas: { $time }.
race-won = Wyścig ukończony. Czas: { $time }. Zamiany: { $moves }.

game-gap-logic = Dedukcja
about-gap-logic = Te karty mają ukrytą kolejność. Przestawiaj swój rząd za darmo, a potem pytaj, ile zamian sąsiednich kart dzieli go od tej kolejności. Wygrasz, gdy zapytasz właśnie o nią.
gap-how = Aby zamienić: { $swap }. Aby zapytać: { $ask }.
help-ask = Zapytaj o odległość rzędu od ukrytej kolejności
help-gap-swap = Zamień za darmo dwie karty przy kursorze
help-gap-review = Wcześniejsze pytania, po jednym
gap-distance = Odległość: { $distance }.
gap-counts = Pasujące kolejności: { $fitting }. Pozostałe pytania: { $left }.
    .brief = Pasujące: { $fitting }. Pytania: { $left }.
count-fitting = Pasujące kolejności: { $count }
    .braille = { $count }
count-asks-left = Pozostałe pytania: { $count }
    .braille = /{ $count }
gap-review = Pytanie { $number }, odległość { $distance }, dla rzędu: { $ranks }. Pasujące wtedy kolejności: { $fitting }.
    .brief = Pytanie { $number }, odległość { $distance }, dla rzędu: { $ranks }.
    .braille = { $number }: { $ranks }={ $distance }
gap-asked-before = To pytanie już padło, więc nic nie kosztuje.
    .brief = To już było.
gap-no-asks = Nie było jeszcze pytań. Aby zapytać: { $ask }.
gap-no-such-ask = Pytania mają numery od 1 do { $high }.
    .braille = Tylko od 1 do { $high }.
gap-won = To jest ukryta kolejność! Wygrana. Zadane pytania: { $asks }.
    .brief = Wygrana! Pytania: { $asks }.
gap-lost = Przegrana: skończyły się pytania. Ukryta kolejność: { $ranks }.
    .brief = Przegrana. Kolejność: { $ranks }.
