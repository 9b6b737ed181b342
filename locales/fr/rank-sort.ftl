about-rank-sort = Triez les cartes par ordre croissant. Un renversement inverse la rangée, de la première carte jusqu'au curseur.
    .braille = Triez en renversant le début.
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
step-flip = Renversez en position { $place }.
why-flip-home = Cela met { RANK($rank, form: "def") } à sa place.
why-flip-joins = Cela met { RANK($left, form: "def") } à côté { RANK($right, form: "de") }, comme dans la rangée triée.
why-flip-front = Cela amène { RANK($rank, form: "def") } en tête, pour le prochain renversement.
flip-compared =
    { $count ->
        [1] Dans Card Sort, il aurait fallu un échange pour cette rangée.
        [one] Dans Card Sort, il aurait fallu { $count } échange pour cette rangée.
       *[other] Dans Card Sort, il aurait fallu { $count } échanges pour cette rangée.
    }
    .brief = Échanges dans Card Sort: { $count }.
