### Italian: the language's name, voice, cards, braille marks and typed words.

language-name = Italiano
language-voices = it
language-braille-table = it-it-comp6.utb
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

rank-1 = asso
    .braille = A
    .def = l'asso
    .typed = uno
rank-2 = due
    .braille = 2
    .def = il due
rank-3 = tre
    .braille = 3
    .def = il tre
rank-4 = quattro
    .braille = 4
    .def = il quattro
rank-5 = cinque
    .braille = 5
    .def = il cinque
rank-6 = sei
    .braille = 6
    .def = il sei
rank-7 = sette
    .braille = 7
    .def = il sette
rank-8 = otto
    .braille = 8
    .def = l'otto
rank-9 = nove
    .braille = 9
    .def = il nove
rank-10 = dieci
    .braille = 10
    .def = il dieci
    .typed = T
rank-11 = fante
    .braille = J
    .def = il fante
    .typed = jack
rank-12 = donna
    .braille = Q
    .def = la donna
    .typed = regina
rank-13 = re
    .braille = K
    .def = il re
    .typed = kappa

suit-spades = picche
    .typed = p, picca
suit-hearts = cuori
    .typed = c, cuore
# Q alone is the queen.
suit-diamonds = quadri
    .typed = qu, quadro
suit-clubs = fiori
    .typed = f, fiore
row-fillers = di, il, la, l, e, ed, un, una
card-name =
    { RANK($rank) } di { $suit ->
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

# The table it-it-comp6.utb of liblouis 3.24 has no hyphen, and spends eight cells on each one.
# So a swap that helps is marked as in Q>3: the higher card is on the left.
mark-fewer = >
mark-more = +
mark-boundary = :
mark-finished = { "*" }
mark-picked = !
mark-hidden = ?
mark-gap = _
mark-continues = ~

key-left = Freccia sinistra
    .braille = Sinistra
key-right = Freccia destra
    .braille = Destra
key-up = Freccia su
    .braille = Su
key-down = Freccia giù
    .braille = Giù
key-home = Inizio
key-end = Fine
key-pageup = Pagina su
key-pagedown = Pagina giù
key-enter = Invio
key-escape = Esc
key-tab = Tab
key-backspace = Backspace
key-space = Spazio
key-comma = virgola
key-period = punto
key-plus = più
key-minus = meno
key-equals = uguale
key-question = punto interrogativo
key-letter = { $letter }
key-function = F{ $number }
key-other = quel tasto

word-left = sinistra, sx
word-right = destra, dx
word-first = inizio, primo
word-last = fine, ultimo
word-goto = vai
word-up = su
word-down = giù
word-find = trova, cerca
word-swap = scambia, scambio
word-undo = annulla
word-look = guarda
word-cards = carte
word-card = carta
word-neighbour = vicina
word-order = ordine, fila
word-melody = melodia
word-where = dove
word-status = stato
word-review = analisi
word-board = tavolo, griglia
word-repeat = ripeti
word-older = precedente
word-newer = successivo
word-hush = basta, indietro, silenzio
word-faster = accelera
word-slower = rallenta
word-new = nuova, nuovo
word-retry = riprova
word-menu = menu
word-help = aiuto
word-learn = impara
word-games = giochi
word-settings = impostazioni, opzioni
word-stats = statistiche, record
word-quit = esci
word-brief = breve
word-restore = ripristina
word-yes = sì
word-no = no
word-task = esercizio
word-skip = salta
word-flip = ribalta
word-pause = pausa
word-ask = chiedi, domanda
word-pick = prendi
word-hand = mano
word-bubble = bolle
word-selection = selezione
word-step = passo
word-finish = completa
word-log = registro
word-follow = segui
word-cycles = cicli
word-partner = gemella
word-arrangement = permutazione
word-counts = conteggi
word-slide = sposta, muovi
word-gap = vuoto
word-row = riga
word-column = colonna
word-tiles = tessere
word-why = perché, risolvibile
word-exchange = inverti
word-loyd = loyd
word-quiz = quiz

word-level = livello
word-size = dimensione
word-mode = modalità, modo
word-cells = celle
word-verbosity = dettaglio
word-speech = sintesi
word-rate = velocità
word-pitch = tono
word-volume = volume
word-voice = voce
word-sounds = suoni
word-sound-volume = effetti
word-lang = lingua
