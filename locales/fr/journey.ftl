about-journey = Cent défis, en 10 chapitres qui enseignent chacun une idée. Aucun n'est verrouillé, et votre meilleur essai à chacun est conservé.
help-journey = Le parcours, ou l'un de ses défis par son numéro
help-today = Les 6 défis du jour
puzzle-name = défi { $number }, { $game }
    .braille = { $number } { $game }
no-such-puzzle = Les défis vont de 1 à { $high }.
    .braille = Défis 1 à { $high }.
retrying-puzzle = Le même défi, de nouveau.
what-next-puzzle = Pour le défi suivant, { $new }. Pour rejouer celui-ci, { $retry }. Pour le bilan, { $review }.
    .brief = Suivant: { $new }. Rejouer: { $retry }.
chapter-title = Chapitre { $number }, { $name }
    .braille = { $name }
journey-puzzles = Défis du parcours
journey-progress = { $name }: gagnés { $won } sur { $count }, parfaits { $perfect }
    .braille = { $name } { $won }/{ $count }
journey-won = Vous avez gagné tous les défis du parcours!
menu-go-on = Continuer avec le défi { $number }
menu-idea = L'idée de ce chapitre
puzzle-line = { $names }. Minimum: { $minimum }. Votre meilleur résultat: { $grade }.

grade-none = non joué
grade-begun = commencé
grade-lost = perdu
grade-won = gagné
grade-perfect = parfait

chapter-1 = Les paires
idea-1 = Deux voisines sont dans le désordre quand la plus forte est à gauche. N'échangez que ces paires, et vous gagnerez toujours en un minimum de coups.
chapter-2 = En tête, puis en place
idea-2 = Amenez en tête la plus forte des cartes mal placées. Renversez ensuite jusqu'à sa place, et faites de même avec la suivante.
chapter-3 = Ne rien bloquer
idea-3 = Dégagez la prochaine carte. Posez chaque carte qui la couvre sur une pile où toutes sont plus fortes, pour ne pas avoir à la redéplacer.
chapter-4 = L'autre bout
idea-4 = Par le bout le plus proche de la prochaine carte, les valeurs montent parfois, et chacune ouvre alors une pile. L'autre bout, même plus éloigné, peut demander moins de piles si ses cartes descendent.
chapter-5 = Chaque réponse compte
idea-5 = Chaque réponse élimine tous les ordres situés à une autre distance de votre rangée. Proposez une rangée compatible avec les réponses reçues, et bien différente des précédentes.
chapter-6 = Réunir les voisines
idea-6 = Placer d'abord la carte la plus forte gaspille souvent des coups. Cherchez le renversement qui colle la carte de tête à sa voisine de la rangée triée, et ne séparez jamais deux cartes réunies.
chapter-7 = Faire de la place
idea-7 = Parfois, aucune pile ne convient à la carte à déplacer. Faites-lui d'abord une place, en déplaçant une carte entre les deux autres piles.
chapter-8 = Une carte à la fois
idea-8 = Menez la carte la plus forte au bord droit: chaque échange en chemin est utile. Les autres gardent leur ordre, il suffit donc de retenir la rangée sans elle.
chapter-9 = La ronde
idea-9 = Quand le trou fait le tour d'un carré de quatre cases, ses trois tuiles avancent chacune d'un cran. Placez les tuiles par ces rondes, même si une tuile bien placée doit s'écarter, puis revenir.
chapter-10 = Prévoir d'abord
idea-10 = Ici, le premier coup qui vient à l'esprit est rarement le meilleur. S'informer ne coûte rien: jouez le chemin dans votre tête, jusqu'à trouver le nombre de coups requis.

menu-today = Défis du jour
daily-share = Card Sort, défis du { $date }: { $results }.
# In brackets, the grade need not agree with the game's name.
daily-result = { $game } ({ $grade })

suggest-level = Vous pouvez passer au niveau { $level }: { $about }. Pour le choisir, { $settings }.
    .brief = Essayez le niveau { $level }: { $settings }.
suggest-journey = Pour cent défis de difficulté croissante, { $journey }.
    .brief = Essayez le parcours: { $journey }.
