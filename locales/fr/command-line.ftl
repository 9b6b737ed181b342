heading-usage = Utilisation:
heading-commands = Commandes
heading-flags = Options
heading-arguments = Arguments

value-flags = OPTIONS
value-command = COMMANDE
value-mode = MODE
value-tag = CODE
value-level = NIVEAU
value-number = NOMBRE
value-row = RANGÉE
value-name = NOM
value-folder = DOSSIER
value-date = DATE
value-tiles = TUILES
value-shell = SHELL

command-card-sort = Trier une rangée de cartes en échangeant des voisines: à l'oreille, en braille ou à l'écran
command-daily = Jouer la donne du jour, la même pour tous
command-tutorial = Apprendre en jouant
command-rank-sort = Trier en renversant le début de la rangée
command-race = Trier cinq rangées contre la montre
command-gap-logic = Déduire un ordre caché
command-fifteen = Jouer au taquin
command-fifteen-quiz = Dire si une grille est soluble
command-fifteen-loyd = Essayer la grille impossible de Sam Loyd
command-lab = Suivre la leçon de parité, ou ouvrir un atelier du labo
command-lab-routes = Trier un même mélange par différents chemins
command-lab-cycles = Scinder et fusionner des cycles
command-lab-halves = Parcourir les arrangements pairs et impairs
command-deal = Afficher des donnes, une par ligne
command-analyze = Analyser une rangée ou une grille de taquin
command-verify = Vérifier la parité sur de nombreux mélanges
command-stats = Afficher vos records
command-voices = Lister les voix de la langue
command-languages = Lister les langues, ou vérifier une traduction
command-doctor = Vérifier la parole, le son, le terminal et l'enregistrement
command-completions = Afficher les complétions pour un shell
command-manual = Afficher la page de manuel
command-help = Afficher l'aide d'une commande

flag-mode = La façon de jouer: voice, reader, braille, screen ou typed
flag-lang = La langue, comme fr ou pt-BR
flag-level = Le niveau d'aide: guided, unaided, memory ou ear
flag-cards = Le nombre de cartes ou de jetons, de 3 à 13
flag-size = La largeur du taquin, de 3 à 5
flag-seed = Distribuer à partir de ce nombre: même donne sur toute machine
flag-row = Jouer cette rangée, comme "7 D 3 10 A R"
flag-verbosity = Le degré de détail: full ou brief
flag-cells = La largeur de la plage braille, au moins 12
flag-rate = Le débit de la voix, de 0 à 100
flag-pitch = La hauteur de la voix, de 0 à 100
flag-volume = Le volume de la voix, de 0 à 100
flag-voice = Une des voix que liste la commande voices
flag-sound-volume = Le volume des sons, de 0 à 100
flag-locales = Charger une traduction depuis ce dossier
flag-speech = Parler
flag-no-speech = Ne pas parler
flag-sounds = Jouer les sons
flag-no-sounds = Ne jouer aucun son
flag-help = Afficher cette aide
flag-version = Afficher la version
flag-date = Jouer la donne de cette date, au format année-mois-jour
flag-board = Jouer cette grille: ses tuiles ligne par ligne, 0 pour le trou
flag-boards = Lire des grilles de taquin: tuiles ligne par ligne, 0 pour le trou
flag-cycles = Lire une notation en cycles, même si ce pourrait être une rangée
flag-goal = La place du trou dans la grille à atteindre: gap-last, comme d'habitude, ou gap-first
flag-count = Le nombre de donnes à afficher
flag-json = Répondre en JSON
flag-shuffles = Le nombre de mélanges à vérifier
flag-check = Signaler les erreurs d'un dossier de traduction
argument-items = Des cartes ou des nombres entiers; à défaut, chaque ligne de l'entrée standard
argument-shell = bash, elvish, fish, powershell ou zsh
argument-topic = La commande à expliquer

wrong-flag = Avec { $flag }: { $cause }
unknown-flag = L'option { $flag } n'existe pas ici. Pour les options, lancez: card-sort --help
unknown-command = Commande inconnue: "{ $value }". Commandes disponibles: { $known }.
stray-word = "{ $value }" n'est pas attendu ici. Mettez entre guillemets toute valeur contenant des espaces, ou lancez: card-sort --help
flag-needs-value = L'option { $flag } exige une valeur. Pour ses valeurs, lancez: card-sort --help
flag-takes-no-value = L'option { $flag } ne prend pas de valeur.
flag-not-here = { $game } n'accepte pas l'option { $flag }.
flag-ignored = L'option { $flag } est sans effet ici.
wrong-command-line = Ligne de commande non reconnue. Pour l'aide, lancez: card-sort --help
on-line = Ligne { $number }: { $cause }

analysis =
    Inversions: { $inversions }. Cycles: { $cycles }. Échanges libres: { $swaps }. Parité: { $parity ->
        [even] paire
       *[odd] impaire
    }.
analysis-flips = Renversements: { $count }.
read-row = Lu comme la rangée { $items }.
read-cycles = Lu comme des cycles, qui donnent la rangée { $items }.
read-board = Lu comme une grille de { $width } par { $width }: { $tiles }.
goal-gap-last = La grille à atteindre a le trou en dernier.
goal-gap-first = La grille à atteindre a le trou en premier.
may-be-a-cycle = Remarque: "{ $value }" est lu comme une rangée. Pour le lire comme un cycle, ajoutez --cycles.
heading-skipped = Remarque: la ligne { $number } est prise pour un en-tête.
verify-passed = Parité confirmée. Mélanges vérifiés: { $count }, chacun de { $tokens } jetons. Inversions, tri à bulles, tri par sélection et cycles ont toujours donné la même parité, et un échange supplémentaire l'a toujours changée.
verify-failed = Parité en défaut au mélange { $number }. C'est une erreur de ce programme.
verify-progress = Progression: { $percent } pour cent.

no-languages-there = Aucune traduction lisible dans { $path }. Donnez un dossier nommé par son code de langue, comme sv, contenant des fichiers ftl, ou un dossier de tels dossiers.
folder-is-no-tag = Le dossier { $path } contient des fichiers ftl, mais son nom n'est pas un code de langue. Nommez-le par exemple sv ou pt-BR.
translation-unreadable = Le fichier { $path } est illisible.
check-problem = { $path }:{ $line }: { $what }
check-total =
    { $count ->
        [0] Aucun problème dans: { $languages }.
        [one] Un problème dans: { $languages }.
       *[other] { $count } problèmes dans: { $languages }.
    }
check-syntax = Cette entrée contient une erreur de syntaxe.
check-twice = Le message { $id } est en double.
check-not-utf-8 = Cette ligne n'est pas en UTF-8. Réenregistrez le fichier en UTF-8.
check-too-many-brackets = Ce message a plus de { $most } accolades ou parenthèses ouvrantes.
check-circle = Le message { $id } renvoie à lui-même, ou à un message qui le fait.
check-missing = Le message { $id } manque. En anglais, il figure à cette ligne.
check-unknown = Le message { $id } est inconnu.
check-missing-variable = Le message { $id } n'utilise pas la variable { $name }.
check-unknown-variable = Le message { $id } utilise la variable inconnue { $name }.
check-missing-attribute = Le message { $id } n'a pas l'attribut { $name }.
check-unknown-attribute = Le message { $id } a l'attribut inconnu { $name }.
check-unknown-key = Le message { $id } a la variante inconnue { $name }.
check-missing-key = Le message { $id } n'a pas la variante { $name }.
check-missing-form = Le message { $id } demande la forme { $name }, qui manque à une valeur de carte.
check-unknown-reference = Le message { $id } renvoie à { $name }, qui n'existe pas.
check-clash = Le mot "{ $word }" appartient à la fois à { $id } et à { $other }.
check-same-mark = Le signe braille "{ $mark }" a déjà un autre sens.
check-too-long = La ligne braille { $text } dépasse { $most } cellules.
