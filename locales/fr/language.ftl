### French: the language's name, voice, cards, braille marks and typed words.

language-name = Français
language-voices = fr-FR
language-braille-table = fr-bfu-comp6.utb
language-contracted-table = fr-bfu-g2.ctb
language-direction = ltr
language-has-tones = no
language-spoken-marks = { "" }
# As ranks, six, huit and dix keep their last consonant, as in "six de pique" or "le dix sort".
# Before a noun they lose it, so there the messages use digits.
spoken-words =
    six = sisse
    huit = huite
    dix = disse
    Card Sort = Carde Sorte
    card-sort = carde sorte
    Y = i grec
    Loyd = Loïde
    loyd = loïde
    quiz = kouise
    plus deux = plusse deux
    Windows = Ouinedôze
    JAWS = Djôze
keyboard-layout = { "" }
keyboard-digits = &é"'(-è_çà, &é"'(§è!çà
list-separator = { ", " }
    .braille = { " " }
sentence-separator = { " " }
two-sentences = { $first }{ sentence-separator }{ $second }
name = { $name }

rank-1 = as
    .braille = A
    .gender = m
    .def = l'as
    .de = de l'as
    .au = à l'as
    .typed = un
rank-2 = deux
    .braille = 2
    .gender = m
    .def = le deux
    .de = du deux
    .au = au deux
rank-3 = trois
    .braille = 3
    .gender = m
    .def = le trois
    .de = du trois
    .au = au trois
rank-4 = quatre
    .braille = 4
    .gender = m
    .def = le quatre
    .de = du quatre
    .au = au quatre
rank-5 = cinq
    .braille = 5
    .gender = m
    .def = le cinq
    .de = du cinq
    .au = au cinq
rank-6 = six
    .braille = 6
    .gender = m
    .def = le six
    .de = du six
    .au = au six
rank-7 = sept
    .braille = 7
    .gender = m
    .def = le sept
    .de = du sept
    .au = au sept
rank-8 = huit
    .braille = 8
    .gender = m
    .def = le huit
    .de = du huit
    .au = au huit
rank-9 = neuf
    .braille = 9
    .gender = m
    .def = le neuf
    .de = du neuf
    .au = au neuf
rank-10 = dix
    .braille = 10
    .gender = m
    .def = le dix
    .de = du dix
    .au = au dix
    .typed = T
rank-11 = valet
    .braille = V
    .gender = m
    .def = le valet
    .de = du valet
    .au = au valet
rank-12 = dame
    .braille = D
    .gender = f
    .def = la dame
    .de = de la dame
    .au = à la dame
    .typed = reine
rank-13 = roi
    .braille = R
    .gender = m
    .def = le roi
    .de = du roi
    .au = au roi

# Two suits begin with C, and T is the ten, so three of the short forms have two letters.
suit-spades = pique
    .typed = p, piques
# ISO-8859-1 has no ligature of o and e.
suit-hearts = coeur
    .typed = co, coeurs
suit-diamonds = carreau
    .typed = ca, carreaux
suit-clubs = trèfle
    .typed = tr, trèfles
row-fillers = de, le, la, l, et, puis
card-name =
    { RANK($rank) } de { $suit ->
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
# In BRLTTY's French table + has dots 7 and 8, which hide the cursor. This is the same cell without
# them, dots 235: the plus sign of six-dot braille.
mark-more = !
mark-boundary = :
mark-finished = { "*" }
mark-picked = @
mark-hidden = ?
# The underscore has dots 7 and 8 too.
mark-gap = x
mark-continues = >

key-left = Flèche gauche
    .braille = Gauche
key-right = Flèche droite
    .braille = Droite
key-up = Flèche haut
    .braille = Haut
key-down = Flèche bas
    .braille = Bas
key-home = Début
key-end = Fin
key-pageup = Page précédente
key-pagedown = Page suivante
key-enter = Entrée
key-escape = Échap
key-tab = Tab
key-backspace = Retour arrière
key-space = Espace
key-comma = virgule
key-period = point
# eSpeak drops the s of a final "plus".
key-plus = signe d'addition
    .braille = plus
key-minus = signe moins
key-equals = signe égal
key-question = point d'interrogation
key-slash = barre oblique
key-letter = { $letter }
key-function = F{ $number }
key-other = cette touche

word-left = gauche
word-right = droite
word-first = début, premier
word-last = fin, dernier
word-goto = aller
word-up = haut
word-down = bas
word-find = chercher, trouver
word-swap = échanger, échange
word-undo = annuler
word-look = voir, regarder
word-cards = cartes
word-card = carte
word-neighbour = voisine, voisin
word-order = ordre
word-melody = mélodie
word-where = curseur, où
word-status = état, score
word-review = bilan
word-board = plateau, grille
word-repeat = répéter
word-older = précédent
word-newer = suivant
word-hush = retour, silence, chut
word-faster = accélérer, vite
word-slower = ralentir, lent
word-new = nouvelle, nouveau
word-retry = rejouer, recommencer
word-menu = menu
word-help = aide
word-learn = apprendre
word-games = jeux
word-settings = réglages, paramètres, options
word-stats = records, statistiques
word-quit = quitter, sortir
word-brief = bref
word-restore = rétablir, restaurer
word-yes = oui
word-no = non
word-task = consigne
word-skip = passer
word-flip = renverser, retourner
word-pause = pause, reprendre
word-ask = demander, question
word-pick = prendre
word-hand = main
word-bubble = bulles, bulle
word-selection = sélection
word-step = étape
word-finish = terminer, finir
word-log = journal
word-follow = suivre
word-cycles = cycles
word-partner = partenaire
word-arrangement = arrangement
word-counts = totaux
word-slide = glisser
word-gap = trou, vide
word-row = ligne
word-column = colonne
word-tiles = tuiles
word-why = pourquoi, soluble
word-exchange = permuter
word-loyd = loyd
word-quiz = quiz
word-around = autour
word-slideup = glisser haut
word-slidedown = glisser bas
word-slideleft = glisser gauche
word-slideright = glisser droite
word-certain = certain, certitudes
word-fits = compatible, vérifier
word-recall = rappeler, rappel
word-hint = indice
word-solution = solution
word-move = déplacer
word-lay = poser
word-pile = pile
word-tops = sommets, dessus
# "Suivant" belongs to word-newer.
word-next = suite, prochaine, prochain, continuer, guide
word-later = après, ensuite
word-lowest = faibles, faible
word-bury = bloquer
word-tutorial = tutoriel
word-answer = réponse, répondre
word-chapter = chapitre
word-topic = thème, sujet
word-today = jour, défis
word-journey = parcours
word-guess = proposer, deviner
word-keys = touches
word-share = partager, copier
word-rewind = rembobiner
word-orders = possibles, ordres

word-level = niveau
word-size = taille
word-mode = mode
word-cells = cellules
word-braille = braille
word-display = plage
word-verbosity = verbosité
word-speech = parole, synthèse
word-rate = débit, vitesse
word-pitch = hauteur
word-volume = volume
word-voice = voix
word-sounds = sons
word-screen-reader = lecteur écran
word-sound-volume = intensité
word-mono = mono
word-lang = langue
