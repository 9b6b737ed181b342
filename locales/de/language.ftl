### German: the language's name, voice, cards, braille marks and typed words.

language-name = Deutsch
language-voices = de
language-braille-table = de-g0.utb
language-direction = ltr
language-has-tones = no
language-spoken-marks = { "" }
spoken-words = { "" }
keyboard-layout = { "" }
keyboard-digits = { "" }
list-separator = { ", " }
    .braille = { " " }
# eSpeak NG reads "3." as an ordinal before a small letter. In speech, whatever follows a number and
# a full stop must therefore start with a capital.
sentence-separator = { " " }
name = { $name }

# The old spelling "As" is left out: typed, it is the ace of spades.
rank-1 = Ass
    .braille = A
    .article = das
    .typed = eins
rank-2 = Zwei
    .braille = 2
    .article = die
    .typed = zwo
rank-3 = Drei
    .braille = 3
    .article = die
rank-4 = Vier
    .braille = 4
    .article = die
rank-5 = Fünf
    .braille = 5
    .article = die
    .typed = fuenf
rank-6 = Sechs
    .braille = 6
    .article = die
rank-7 = Sieben
    .braille = 7
    .article = die
rank-8 = Acht
    .braille = 8
    .article = die
rank-9 = Neun
    .braille = 9
    .article = die
rank-10 = Zehn
    .braille = 10
    .article = die
    .typed = T
rank-11 = Bube
    .braille = B
    .article = der
    .typed = Bauer
rank-12 = Dame
    .braille = D
    .article = die
rank-13 = König
    .braille = K
    .article = der
    .typed = Koenig

suit-spades = Pik
    .typed = p, Schippe
suit-hearts = Herz
    .typed = h
# Karo and Kreuz take two letters, since K is the king.
suit-diamonds = Karo
    .typed = ka
suit-clubs = Kreuz
    .typed = kr, Treff
row-fillers = der, die, das, und
card-name =
    { $suit ->
        [spades] { suit-spades }
        [hearts] { suit-hearts }
        [diamonds] { suit-diamonds }
       *[clubs] { suit-clubs }
    } { RANK($rank) }
    .braille =
        { $suit ->
            [spades] { suit-spades }
            [hearts] { suit-hearts }
            [diamonds] { suit-diamonds }
           *[clubs] { suit-clubs }
        } { RANK($rank, form: "braille") }
card-rank = { RANK($rank) }
    .braille = { RANK($rank, form: "braille") }
card-index = { RANK($rank, form: "braille") }

mark-fewer = -
mark-more = +
mark-boundary = :
mark-finished = { "*" }
mark-picked = !
mark-hidden = ?
mark-gap = _
mark-continues = >

key-left = Pfeil links
    .braille = Links
key-right = Pfeil rechts
    .braille = Rechts
key-up = Pfeil hoch
    .braille = Hoch
key-down = Pfeil runter
    .braille = Runter
key-home = Pos1
key-end = Ende
key-pageup = Bild auf
key-pagedown = Bild ab
key-enter = Enter
key-escape = Escape
key-tab = Tab
key-backspace = Rücktaste
key-space = Leertaste
key-comma = Komma
key-period = Punkt
key-plus = Plus
key-minus = Minus
key-equals = Gleichheitszeichen
key-question = Fragezeichen
key-letter = { $letter }
key-function = F{ $number }
key-other = diese Taste

word-left = links
word-right = rechts
word-first = erste, anfang
word-last = letzte
word-goto = gehe, geh
word-up = hoch, oben
word-down = runter, unten
word-find = suchen, suche, such, finden, finde
word-swap = tauschen, tausche, tausch
word-undo = rückgängig, rueckgaengig
word-look = ansehen, aufdecken
word-cards = karten
word-card = karte
word-neighbour = nachbar
word-order = reihe, reihenfolge
word-melody = melodie
word-where = wo
word-status = stand, status
word-review = rückblick, rueckblick
word-board = brett
word-repeat = wiederholen, wiederhole
word-older = älter, aelter
word-newer = neuer
word-hush = zurück, zurueck, still, stopp
word-faster = schneller
word-slower = langsamer
word-new = neu
word-retry = nochmal
word-menu = menü, menue
word-help = hilfe
word-learn = lernen
word-games = spiele
word-settings = einstellungen, optionen
word-stats = statistik, rekorde
word-quit = beenden, ende
word-brief = kurz
word-restore = wiederherstellen
word-yes = ja
word-no = nein
word-task = aufgabe
word-skip = weiter, überspringen, ueberspringen
word-flip = drehen, drehe, dreh
word-pause = pause
word-ask = fragen, frage, frag
word-pick = nehmen, nimm
word-hand = hand
word-bubble = blase, bubblesort
word-selection = auswahl, selectionsort
word-step = schritt
word-finish = alle
word-log = protokoll
word-follow = folgen, folge
word-cycles = zyklen
word-partner = partner
word-arrangement = anordnung
word-counts = tabelle
word-slide = schieben, schiebe, schieb
word-gap = lücke, luecke
word-row = zeile
word-column = spalte
word-tiles = steine
word-why = warum, lösbar, loesbar
word-exchange = umsetzen
word-loyd = loyd
word-quiz = quiz

word-level = stufe
word-size = größe, groesse
word-mode = modus
word-cells = module, zellen
word-verbosity = ansagen, ausführlichkeit, ausfuehrlichkeit
word-speech = sprachausgabe
word-rate = tempo
word-pitch = tonhöhe, tonhoehe
word-volume = lautstärke, lautstaerke
word-voice = stimme
word-sounds = klänge, klaenge, töne, toene
word-sound-volume = klanglautstärke, klanglautstaerke
word-lang = sprache
