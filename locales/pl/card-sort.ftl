about-card-sort = Zamieniaj sąsiednie karty i ułóż je rosnąco, zanim skończą się ruchy. As jest najniższy.

cost-fewer = jeden mniej
    .brief = mniej
cost-more = jeden więcej
    .brief = więcej
cost-same = bez zmian
    .brief = równo

swap-focus = { RANK($left) } i { RANK($right) }
    .brief = { RANK($left) }, { RANK($right) }
    .braille = { RANK($left, form: "braille") } { RANK($right, form: "braille") }
focus-with-cost = { $cards }: { $cost }.
    .brief = { $cost }: { $cards }.
focus-alone = { $cards }.
nothing-helps =
    { $side ->
        [left] Po lewej nic nie pomaga.
        [right] Po prawej nic nie pomaga.
       *[either] Nie ma już czego poprawiać.
    }
no-jumps = Na tym poziomie nie ma skoków. Idź w lewo lub w prawo.
    .brief = Poziom bez skoków.

card-alone = { $card }.
card-finished = { $card }, na miejscu.
card-unfinished = { $card }, nie na miejscu.
    .braille = { $card }.
order = { $ranks }.
face-down = Karty są zakryte. Aby je podejrzeć, kosztem ruchu: { $look }.
    .brief = Zakryte. Podgląd: { $look }.
nothing-to-look-at = Nie ma zakrytych kart.
memory-notice = Zapamiętaj ten rząd: pierwszy ruch zakryje karty. Aby je podejrzeć, kosztem ruchu: { $look }.
    .brief = Pierwszy ruch zakryje karty.
memory-notice-piles = Zapamiętaj to rozdanie: po pierwszym ruchu odkryte będą tylko dostępne karty.
    .brief = Pierwszy ruch zakryje karty.
ear-notice = Każda karta to ton, tym wyższy, im wyższa karta, więc ułożony rząd brzmi jak gama w górę. Ruch kursora odtwarza karty w nowym miejscu. Aby usłyszeć cały rząd: { $melody }.
    .brief = Wyższy ton, wyższa karta.
tones =
    { $count ->
        [one] Jeden ton.
        [few] { $count } tony.
       *[many] { $count } tonów.
    }

swaps-needed = potrzebne zamiany: { $count }
    .brief = trzeba { $count }
moves-left = Pozostałe ruchy: { $count }
    .brief = masz { $count }
counts = { $needed }. { $left }.
    .brief = { $needed }, { $left }.
count-alone = { $needed }.

count-swaps = Potrzebne zamiany: { $count }
    .braille = { $count }
count-moves-left = Pozostałe ruchy: { $count }
    .braille = /{ $count }

legend = W linii:
legend-costs = { mark-fewer } oznacza ruch, który pomaga, { mark-more } taki, który nie pomaga, { mark-finished } kartę na miejscu.
legend-flips = Znak przed kartą dotyczy odwrócenia w tym miejscu; { mark-boundary } to bez zmian.
legend-boundary = { mark-boundary } stoi między dwiema kartami.
legend-hidden = { mark-hidden } to zakryta karta.
legend-budget = Na końcu są potrzebne ruchy/pozostałe ruchy.

effect = { $cost }.
swap-made = Teraz { RANK($left) }, potem { RANK($right) }.
now-finished = { RANK($rank) } na miejscu.
# Nouns stand for "you won" and "you lost", since the past tense would assume the player's gender.
won-perfect =
    { $moves ->
        [one] Ułożone! Wygrana w jednym ruchu, to minimum.
       *[other] Ułożone! Wygrana. Ruchy: { $moves }, czyli minimum.
    }
    .brief = Wygrana. Ruchy: { $moves }. Idealnie!
won = Ułożone! Wygrana. Ruchy: { $moves }. Minimum: { $minimum }.
    .brief = Wygrana. Ruchy: { $moves }. Minimum: { $minimum }.
lost = Przegrana: skończyły się ruchy.
    .brief = Przegrana: brak ruchów.
already-sorted = Ten rząd jest już ułożony, zamiany są zbędne. Nowe rozdanie: { $new }.

swap-detour = Ruch { $turn } był stracony: granica { $place }. Lepsza była granica { $better }.
    .braille = Ruch { $turn }: granica { $place }, lepsza { $better }.
look-detour = Ruch { $turn } poszedł na podgląd.
undo-detour = Ruch { $turn } poszedł na cofnięcie.
no-detours = Bez strat: każdy ruch pomógł.
review-later = Analiza będzie po rundzie.
replay-row = Rozdany rząd, liczbami: { $numbers }.
    .braille = Rząd: { $numbers }
for-solution = Najkrótsza droga: { $solution }.

now-aided = Z podpowiedzią ta runda nie liczy się do rekordów.
    .brief = Już bez rekordu.
solution = Najkrótsza droga. Kroki: { $count }.
solution-later = Rozwiązanie będzie po rundzie. Aby poznać jeden ruch: { $hint }.
    .brief = Jeszcze nie. Jeden ruch: { $hint }.
step-swap = Zamień na granicy { $place }.
why-swap = { RANK($left) } i { RANK($right) } są w złej kolejności.
why-swap-hidden = Te dwie karty są w złej kolejności.
why-shortest = Tak zaczyna się najkrótsza droga.

help-swap = Zamień dwie karty przy kursorze
help-find = Skocz do najbliższego dobrego ruchu
help-up = Skocz w lewo do dobrego ruchu
help-down = Skocz w prawo do dobrego ruchu
help-look = Podejrzyj karty kosztem ruchu
help-cards = Wszystkie karty
help-card = Karta na lewo od kursora
help-neighbour = Karta na prawo od kursora
help-melody = Rząd jako tony
help-review = Analiza rundy
help-hint = Dobry ruch z uzasadnieniem; runda nie liczy się wtedy do rekordów
help-solution = Najkrótsza droga, po rundzie

daily-streak = Dni z rzędu: { $count }.
daily-played-before = Rozdanie z tego dnia było już grane, więc to był trening.
daily-not-yet = Ten dzień jeszcze nie nadszedł, więc to trening.
one-deal-a-day = Rozdanie dnia jest tylko jedno dziennie, więc teraz { $game }.
daily-unfinished-now = Masz niedokończone rozdanie dnia: { $date }. Aby do niego wrócić: { $new }.
daily-unfinished = Masz jeszcze jedno niedokończone rozdanie dnia: { $date }. Po tej rundzie: { $new }.

guide-place = Zadanie { $number } z { $count }.
guide-not-yet = Jeszcze nie.
guide-again = Spróbujmy jeszcze raz.
yes-or-no = Jeśli tak: { $yes }. Jeśli nie: { $no }.
    .braille = 1 tak 2 nie
answer-right = Dobrze.
answer-wrong = Niezupełnie.
help-yes = Odpowiedz tak
help-no = Odpowiedz nie
help-task = Powtórz zadanie
help-skip = Pomiń to zadanie

about-tutorial = Poznaj Card Sort w kilka minut, grając.
tutorial-order = W rzędzie leżą trzy karty: czwórka, dziewiątka, szóstka. Powinny leżeć rosnąco. Czy dziewiątka i szóstka są w złej kolejności?
    .braille = 4 9 6: czy 9 i 6 są w złej kolejności?
tutorial-order-moral = Wyższa karta leży po lewej, więc ta para jest w złej kolejności.
tutorial-boundary = Między sąsiednimi kartami jest granica, a kursor stoi na jednej z granic. Aby przejść na granicę między dziewiątką a szóstką: { $right }.
tutorial-boundary-moral = "Jeden mniej" znaczy, że po zamianie tutaj trzeba będzie o jeden ruch mniej. Gdzie indziej byłoby "jeden więcej".
    .braille = Kursor stoi na { mark-fewer }, więc po zamianie tutaj trzeba będzie o jeden ruch mniej.
tutorial-swap = Aby je zamienić: { $swap }.
tutorial-count = Nowy rząd: dziewiątka, szóstka, czwórka. Czy wystarczą dwie zamiany sąsiednich kart, by go ułożyć?
tutorial-count-moral = Trzy pary są w złej kolejności: dziewiątka i szóstka, dziewiątka i czwórka, szóstka i czwórka. Zamiana poprawia tylko jedną parę, więc trzeba dokładnie trzech.
tutorial-finished = Szóstka jest na miejscu: leży tam, gdzie będzie po ułożeniu. Czy da się ułożyć rząd, nie ruszając jej?
tutorial-finished-moral = Dziewiątka i czwórka muszą ją minąć. Kartę, która jest na miejscu, czasem trzeba jeszcze ruszyć.
tutorial-sort = Ułóż ten rząd. Aby przesunąć kursor: { $left } lub { $right }. Aby zamienić: { $swap }.
tutorial-mistake = Znów czwórka, dziewiątka, szóstka. Załóżmy, że przez pomyłkę zamienisz czwórkę z dziewiątką. Czy kosztuje to więcej niż jeden ruch?
tutorial-mistake-moral = Kosztuje dwa: jeden na pomyłkę i jeden na jej naprawienie.
tutorial-undo = Ta pomyłka właśnie się zdarzyła. Aby ją cofnąć: { $undo }.
tutorial-undo-moral = Cofnięcie też kosztuje ruch. W rundzie masz trzy zapasowe ruchy: starczy na jedną pomyłkę, ale nie na dwie.
tutorial-cards = Teraz cztery karty. Aby poznać ich pełne nazwy: { $cards }.
tutorial-suits = Czy trzeba by więcej zamian, gdyby wszystkie karty były kierami?
tutorial-suits-moral = Kolory nie mają znaczenia. Liczy się tylko wartość, a as jest najniższy.
tutorial-status = Sprawdzanie nic nie kosztuje. Aby poznać liczniki: { $status }.
tutorial-status-moral = Same wartości: { $order }. Kursor: { $where }. Ostatni komunikat: { $repeat }. Wcześniejsze: { $older }.
tutorial-find = Aby skoczyć do najbliższej zamiany, która pomaga: { $find }.
tutorial-find-moral = Gdy nabierzesz wprawy, możesz skrócić komunikaty: { $brief }. Aby głos gry mówił szybciej: { $faster }. Wolniej: { $slower }.
    .braille = Krótsza mowa: { $brief }. Szybciej: { $faster }. Wolniej: { $slower }.
tutorial-last = Teraz ułóż rząd. Aby zamienić: { $swap }.
tutorial-last-moral = To cała gra. Wszystkie klawisze: { $help }. Poziomy i inne gry: { $menu }. Oto twoja pierwsza prawdziwa runda.
