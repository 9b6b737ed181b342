### Polish: the language's name, voice, cards, braille marks and typed words.

language-name = polski
language-voices = pl
language-braille-table = Pl-Pl-g1.utb
language-direction = ltr
language-has-tones = no
language-spoken-marks = { "" }
spoken-words = { "" }
keyboard-layout = { "" }
keyboard-digits = { "" }
list-separator = { ", " }
    .braille = { " " }
sentence-separator = { " " }
name = { $name }

rank-1 = as
    .braille = A
    .typed = jeden, jedynka
rank-2 = dwójka
    .braille = 2
    .typed = dwa
rank-3 = trójka
    .braille = 3
    .typed = trzy
rank-4 = czwórka
    .braille = 4
    .typed = cztery
rank-5 = piątka
    .braille = 5
    .typed = pięć
rank-6 = szóstka
    .braille = 6
    .typed = sześć
rank-7 = siódemka
    .braille = 7
    .typed = siedem
rank-8 = ósemka
    .braille = 8
    .typed = osiem
rank-9 = dziewiątka
    .braille = 9
    .typed = dziewięć
rank-10 = dziesiątka
    .braille = 10
    .typed = T, dziesięć, dycha
rank-11 = walet
    .braille = W
    .typed = J, jopek
rank-12 = dama
    .braille = D
    .typed = Q, królowa
rank-13 = król
    .braille = K

# The suits have no Polish initials: K would be kier, karo and król, and T is the ten.
suit-spades = pik
    .typed = piki, wino
suit-hearts = kier
    .typed = kiery, serce, czerwień
suit-diamonds = karo
    .typed = kara, dzwonek
suit-clubs = trefl
    .typed = trefle, żołądź
row-fillers = i, oraz
card-name =
    { RANK($rank) } { $suit ->
        [spades] { suit-spades }
        [hearts] { suit-hearts }
        [diamonds] { suit-diamonds }
       *[clubs] { suit-clubs }
    }
    .braille =
        { RANK($rank, form: "braille") } { $suit ->
            [spades] { suit-spades }
            [hearts] { suit-hearts }
            [diamonds] { suit-diamonds }
           *[clubs] { suit-clubs }
        }
card-rank = { RANK($rank) }
    .braille = { RANK($rank, form: "braille") }
card-index = { RANK($rank, form: "braille") }

mark-fewer = -
mark-more = +
mark-boundary = :
mark-finished = { "*" }
# In BRLTTY's Polish table, ! is the same cell as +.
mark-picked = =
mark-hidden = ?
mark-gap = _
mark-continues = >

key-left = Strzałka w lewo
    .braille = Lewo
key-right = Strzałka w prawo
    .braille = Prawo
key-up = Strzałka w górę
    .braille = Góra
key-down = Strzałka w dół
    .braille = Dół
key-home = Home
key-end = End
key-pageup = Page Up
key-pagedown = Page Down
key-enter = Enter
key-escape = Escape
key-tab = Tab
key-backspace = Backspace
key-space = Spacja
key-comma = przecinek
key-period = kropka
key-plus = plus
key-minus = minus
key-equals = znak równości
key-question = znak zapytania
key-letter = { $letter }
key-function = F{ $number }
key-other = ten klawisz

word-left = lewo
word-right = prawo
word-first = pierwsza, pierwszy, początek
word-last = ostatnia, ostatni
word-goto = idź
word-up = góra
word-down = dół
word-find = znajdź, szukaj
word-swap = zamień, zamiana
word-undo = cofnij
word-look = podgląd, podejrzyj
word-cards = karty
word-card = karta
word-neighbour = sąsiad, sąsiednia
word-order = kolejność, rząd
word-melody = melodia
word-where = gdzie
word-status = stan, liczniki
word-review = analiza, przegląd
word-board = plansza
word-repeat = powtórz
word-older = starszy, starsze
word-newer = nowszy, nowsze
word-hush = wróć, cisza, wstecz
word-faster = szybciej
word-slower = wolniej
word-new = nowa, nowe
word-retry = ponów, ponownie
word-menu = menu
word-help = pomoc
word-learn = nauka
word-games = gry
word-settings = ustawienia, opcje
word-stats = wyniki, statystyki
word-quit = wyjdź, wyjście, koniec, zakończ
word-brief = zwięźle, krótko
word-restore = przywróć
word-yes = tak
word-no = nie
word-task = zadanie
word-skip = pomiń
word-flip = odwróć
word-pause = pauza
word-ask = pytaj, zapytaj
word-pick = weź
word-hand = ręcznie
word-bubble = bąbelkowo, bąbelkowe
word-selection = wybieranie
word-step = krok
word-finish = dokończ
word-log = dziennik
word-follow = śledź
word-cycles = cykle
word-partner = partner
word-arrangement = układ
word-counts = tabela
word-slide = przesuń
word-gap = luka
word-row = wiersz
word-column = kolumna
word-tiles = klocki
word-why = dlaczego, czemu
word-exchange = przełóż
word-loyd = loyd
word-quiz = test, kwiz

word-level = poziom
word-size = rozmiar
word-mode = tryb
word-cells = komórki
word-verbosity = szczegółowość
word-speech = mowa
word-rate = tempo
word-pitch = wysokość
word-volume = głośność
word-voice = głos
word-sounds = dźwięki
word-sound-volume = efekty
word-lang = język
