about-gap-logic = Ces cartes ont un ordre caché. Réarrangez votre rangée librement, puis demandez combien d'échanges de voisines la séparent de cet ordre. Pour gagner, posez la question une fois votre rangée dans cet ordre.
gap-how = Pour échanger, { $swap }. Pour poser la question, { $ask }.
help-ask = Demander la distance entre votre rangée et l'ordre caché
help-gap-swap = Échanger les deux cartes au curseur, gratuitement
help-gap-review = Vos questions passées, une par une
gap-distance =
    { $distance ->
        [1] Un échange d'écart.
        [one] { $distance } échange d'écart.
       *[other] { $distance } échanges d'écart.
    }
gap-counts = Ordres possibles: { $fitting }. Questions restantes: { $left }.
    .brief = Possibles: { $fitting }. Questions: { $left }.
count-fitting = Ordres possibles: { $count }
    .braille = { $count }
count-asks-left = Questions restantes: { $count }
    .braille = /{ $count }
legend-gap-logic = À la fin: ordres possibles/questions restantes.
gap-asked-before = Question déjà posée: elle ne coûte rien.
    .brief = Déjà demandé.
gap-no-asks = Aucune question posée. Pour en poser une, { $ask }.
gap-no-such-ask = Vos questions vont de 1 à { $high }.
    .braille = Questions 1 à { $high }.
gap-won = C'est l'ordre caché! Vous gagnez. Questions posées: { $asks }.
    .brief = Gagné! Questions: { $asks }.
gap-lost = Perdu: vos questions sont épuisées. L'ordre caché était: { $ranks }.
    .brief = Perdu. C'était: { $ranks }.
