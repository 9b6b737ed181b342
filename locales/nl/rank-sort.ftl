about-rank-sort = Sorteer de kaarten van laag naar hoog. Een omkering keert de rij om van de eerste kaart tot en met de cursor.
    .braille = Sorteer: keer het begin om.
help-card-here = De kaart bij de cursor
help-flip = De rij omkeren tot en met de cursor
flip-focus = { RANK($right) }
    .braille = { RANK($right, form: "braille") }
flip-made = Nu { $ranks }.
flips-needed = omkeringen nodig: { $count }
    .brief = nodig { $count }
count-flips = Omkeringen nodig: { $count }
    .braille = { $count }
flip-detour = Zet { $turn } was een omweg bij plek { $place }; plek { $better } had geholpen.
    .braille = Zet { $turn }: plek { $place }, beter { $better }.
step-flip = Keer om bij plek { $place }.
why-flip-home = Zo komt de { RANK($rank) } op de eigen plek.
why-flip-joins = Zo komt de { RANK($left) } naast de { RANK($right) }, net als in de gesorteerde rij.
why-flip-front = Zo komt de { RANK($rank) } vooraan, voor de volgende omkering.
flip-compared =
    { $count ->
        [one] In Card Sort had deze rij één wissel gekost.
       *[other] In Card Sort had deze rij { $count } wissels gekost.
    }
    .brief = Wissels in Card Sort: { $count }.
