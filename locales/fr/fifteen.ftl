about-fifteen = Faites glisser les tuiles dans le trou pour les ranger dans l'ordre, ligne par ligne, le trou en dernier. Déplacer le curseur ne fait qu'explorer.
about-fifteen-loyd = La grille de Sam Loyd est triée, sauf les tuiles 14 et 15. Essayez de les remettre en ordre, puis demandez pourquoi c'est impossible.
about-fifteen-quiz = Seule une grille de taquin sur deux est soluble. Explorez celle-ci, puis dites si elle l'est.

gap = trou
    .braille = { mark-gap }
focus-gap = Trou.
tile = Tuile { $tile }.
    .brief = { $tile }, à placer.
tile-home = Tuile { $tile }, bien placée.
    .brief = { $tile }, bien placée.
square = Ligne { $row }, colonne { $column }.
gap-is-at = Trou en ligne { $row }, colonne { $column }.
board-row = Ligne { $number }, tuiles { $tiles }.
    .braille = l{ $number }: { $tiles }.
board-column = Colonne { $number }, tuiles { $tiles }.
    .braille = c{ $number }: { $tiles }.
no-such-line = Lignes et colonnes vont de 1 à { $high }.
    .braille = De 1 à { $high } seulement.
no-such-tile = Les tuiles vont de 1 à { $high }.
    .braille = Tuiles 1 à { $high }.
ask-tile = Quelle tuile?
    .braille = Tuile?
fifteen-counts = Tuiles bien placées: { $home } sur { $tiles }. Glissements: { $slides }.
count-row = Ligne { $number }
    .braille = l{ $number }
count-slides = Glissements: { $count }
    .braille = { " " }g{ $count }
legend-board = Une ligne de tuiles, avec { mark-gap } pour le trou. Après l vient son numéro. Haut et Bas changent de ligne.
legend-slides = Après g viennent vos glissements.

slid =
    Tuile { $tile }, { $side ->
        [left] vers la gauche
        [right] vers la droite
        [up] vers le haut
       *[down] vers le bas
    }.
    .brief =
        { $tile }, { $side ->
            [left] vers la gauche
            [right] vers la droite
            [up] vers le haut
           *[down] vers le bas
        }.
slid-home = Bien placée.
cannot-slide = Seule une tuile voisine du trou peut glisser: { $tiles }.
    .brief = Tuiles mobiles: { $tiles }.
fifteen-won = Résolu! Glissements: { $slides }.
exchanged =
    { $solvable ->
        [yes] Soluble désormais.
       *[no] Insoluble désormais.
    } Tuiles permutées: { $one } et { $other }.
exchange-is-practice = Cette grille devient un entraînement.
exchange-is-a-loss = Vous pouvez continuer, mais cette partie ne peut plus compter comme gagnée.

solvable =
    { $solvable ->
        [yes] Soluble.
       *[no] Insoluble.
    }
why-swaps =
    Échanges pour la trier, le trou comptant comme la tuile la plus forte: { $count }, { $parity ->
        [even] pair
       *[odd] impair
    }.
    .brief =
        Échanges: { $count }, { $parity ->
            [even] pair
           *[odd] impair
        }.
why-swaps-gap-first =
    Échanges pour la trier, le trou comptant comme la tuile la plus faible: { $count }, { $parity ->
        [even] pair
       *[odd] impair
    }.
why-gap =
    Distance du trou à son coin: { $count }, { $parity ->
        [even] pair
       *[odd] impair
    }.
    .brief =
        Distance du trou: { $count }, { $parity ->
            [even] pair
           *[odd] impair
        }.
quiz-question = Cette grille est-elle soluble?
    .braille = Soluble?
quiz-hint = Comptez les échanges qui trieraient la grille, le trou étant la tuile la plus forte. Comptez ensuite la distance du trou à son coin, case par case. La grille est soluble si ces nombres sont tous deux pairs ou tous deux impairs.

help-slide = Faire glisser une tuile dans le trou
help-board-up = Monter
help-board-down = Descendre
help-board-find = Chercher une tuile par son numéro
help-gap = Chercher le trou
help-row = Lire une ligne
help-column = Lire une colonne
help-tiles = Lire toute la grille
help-why = Savoir si la grille est soluble, et pourquoi
help-exchange = Permuter deux tuiles à la main
help-loyd = La grille de Sam Loyd
help-quiz = Le quiz "soluble ou non"
