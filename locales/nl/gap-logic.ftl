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
