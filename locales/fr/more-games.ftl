### French: Rank Sort, Sort Race and Gap Logic.

# A flip is a "renversement": "retourner" suggests turning a card over, and an "inversion" is a
# pair out of order.
game-rank-sort = Tri renversant
about-rank-sort = Triez les cartes par ordre croissant. Votre seul coup est de renverser l'ordre des cartes, de la première jusqu'au curseur. Un renversement peut vous rapprocher du but, vous en éloigner, ou rester sans effet.
help-card-here = La carte au curseur
help-flip = Renverser la rangée jusqu'au curseur
flip-focus = { RANK($right) }
    .braille = { RANK($right, form: "braille") }
flip-made = Ordre: { $ranks }.
flips-needed = renversements requis: { $count }
    .brief = requis: { $count }
count-flips = Renversements requis: { $count }
    .braille = { $count }
flip-detour = Coup { $turn }: détour en position { $place }; mieux valait la position { $better }.
    .braille = Coup { $turn }: position { $place }, mieux { $better }.
flip-compared =
    { $count ->
        [1] Dans Card Sort, il aurait fallu un échange pour cette rangée.
        [one] Dans Card Sort, il aurait fallu { $count } échange pour cette rangée.
       *[other] Dans Card Sort, il aurait fallu { $count } échanges pour cette rangée.
    }
    .brief = Échanges dans Card Sort: { $count }.

game-race = Course de tri
about-race = Triez cinq rangées contre la montre, sans limite d'échanges. Prenez votre temps devant chaque nouvelle rangée: le chrono attend votre première action.
help-pause = Mettre en pause ou reprendre
help-race-status = Le compteur, la rangée et le temps
race-row = Rangée { $number } sur { $count }.
count-race-row = Rangée { $number } sur { $count }
    .braille = { " " }r{ $number }
legend-race = À la fin: les échanges requis et, après r, la rangée.
race-row-sorted = Trié.
    .braille = Trié. Suivante: { $number }/{ $count }
race-paused = Pause, rangée cachée. Pour reprendre, { $pause }.
    .brief = Pause. Reprendre: { $pause }.
race-time = Temps: { $time }.
race-won = Course terminée en { $time }. Échanges: { $moves }.
race-mixed-modes = Cette course s'est jouée dans plusieurs modes: son temps ne compte donc pas pour un record.
race-clock-runs = Le chrono tourne.

game-gap-logic = Ordre caché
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
