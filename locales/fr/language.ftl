### French: the language's name, voice, cards, braille marks and typed words.

language-name = Français
language-voices = fr-FR
language-braille-table = fr-bfu-comp6.utb
language-direction = ltr
language-has-tones = no
language-spoken-marks = { "" }
spoken-words = { "" }
keyboard-layout = { "" }
keyboard-digits = &é"'(-è_çà, &é"'(§è!çà
list-separator = { ", " }
    .braille = { " " }
sentence-separator = { " " }
name = { $name }

rank-1 = as
    .braille = A
    .gender = m
    .def = l'as
    .typed = un
rank-2 = deux
    .braille = 2
    .gender = m
    .def = le deux
rank-3 = trois
    .braille = 3
    .gender = m
    .def = le trois
rank-4 = quatre
    .braille = 4
    .gender = m
    .def = le quatre
rank-5 = cinq
    .braille = 5
    .gender = m
    .def = le cinq
rank-6 = six
    .braille = 6
    .gender = m
    .def = le six
rank-7 = sept
    .braille = 7
    .gender = m
    .def = le sept
rank-8 = huit
    .braille = 8
    .gender = m
    .def = le huit
rank-9 = neuf
    .braille = 9
    .gender = m
    .def = le neuf
rank-10 = dix
    .braille = 10
    .gender = m
    .def = le dix
    .typed = T
rank-11 = valet
    .braille = V
    .gender = m
    .def = le valet
rank-12 = dame
    .braille = D
    .gender = f
    .def = la dame
    .typed = reine
rank-13 = roi
    .braille = R
    .gender = m
    .def = le roi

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
word-pause = pause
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

word-level = niveau
word-size = taille
word-mode = mode
word-cells = cellules
word-verbosity = verbosité
word-speech = parole, synthèse
word-rate = débit, vitesse
word-pitch = hauteur
word-volume = volume
word-voice = voix
word-sounds = sons
word-sound-volume = intensité
word-lang = langue
