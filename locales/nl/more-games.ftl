### Dutch: Rank Sort, Sort Race and Gap Logic.

game-rank-sort = Omkeerspel
about-rank-sort = Sorteer de kaarten van laag naar hoog. Je enige zet is een omkering: die keert de rij om van de eerste kaart tot en met de cursor. Een omkering brengt je dichterbij, verder weg, of maakt geen verschil.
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
flip-compared =
    { $count ->
        [one] In Card Sort had deze rij één wissel gekost.
       *[other] In Card Sort had deze rij { $count } wissels gekost.
    }
    .brief = Wissels in Card Sort: { $count }.

game-race = Tijdrit
about-race = Sorteer vijf rijen tegen de klok, met zoveel wissels als je wilt. Neem de tijd voor elke nieuwe rij: de klok wacht tot je iets doet.
help-pause = Pauzeren of doorgaan
help-race-status = De stand, de rij en de tijd
race-row = Rij { $number } van { $count }.
count-race-row = Rij { $number } van { $count }
    .braille = { " " }r{ $number }
legend-race = Achteraan staan de wissels die nodig zijn, en na r de rij.
race-row-sorted = Gesorteerd.
    .braille = Gesorteerd. Nu { $number }/{ $count }
race-paused = Pauze, de rij is verborgen. Doorgaan: { $pause }.
    .brief = Pauze. Doorgaan: { $pause }.
race-time = Tijd: { $time }.
race-won = Tijdrit voltooid in { $time }. Wissels: { $moves }.
race-mixed-modes = Deze race is in meer dan één modus gespeeld, dus de tijd telt niet als record.
race-clock-runs = De klok loopt.

game-gap-logic = Geheime volgorde
about-gap-logic = Deze kaarten hebben een geheime volgorde. Herschik je rij gratis, en vraag dan hoeveel wissels van buren je van die volgorde af zit. Je wint als je rij bij een vraag precies klopt.
gap-how = Wisselen: { $swap }. Vragen: { $ask }.
help-ask = Vragen hoe ver je rij van de geheime volgorde af zit
help-gap-swap = De twee kaarten bij de cursor gratis wisselen
help-gap-review = Je eerdere vragen, één voor één
gap-distance =
    { $distance ->
        [one] Één wissel ervandaan.
       *[other] { $distance } wissels ervandaan.
    }
gap-counts = Mogelijke volgordes: { $fitting }. Vragen over: { $left }.
    .brief = Mogelijk: { $fitting }. Vragen: { $left }.
count-fitting = Mogelijke volgordes: { $count }
    .braille = { $count }
count-asks-left = Vragen over: { $count }
    .braille = /{ $count }
legend-gap-logic = Achteraan staan mogelijke volgordes/vragen over.
gap-asked-before = Dat had je al gevraagd, dus het kost niets.
    .brief = Al gevraagd.
gap-no-asks = Je hebt nog niets gevraagd. Vragen: { $ask }.
gap-no-such-ask = Je vragen lopen van 1 tot en met { $high }.
    .braille = Alleen 1-{ $high }.
gap-won = Dat is de geheime volgorde! Gewonnen. Vragen gebruikt: { $asks }.
    .brief = Gewonnen! Vragen: { $asks }.
gap-lost = Verloren: je vragen zijn op. De geheime volgorde was { $ranks }.
    .brief = Verloren. Het was { $ranks }.
