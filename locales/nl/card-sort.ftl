about-card-sort = Wissel buren en sorteer zo de kaarten van laag naar hoog, voordat je zetten op zijn. De aas is laag.

# The word that differs comes first. A leading "één" would also be capitalized wrongly, and
# "minder" and "meer" begin with the same sound.
cost-fewer = min één
    .brief = min
cost-more = plus één
    .brief = plus
cost-same = geen verschil
    .brief = gelijk

swap-focus = { RANK($left) } en { RANK($right) }
    .brief = { RANK($left) }, { RANK($right) }
    .braille = { RANK($left, form: "braille") } { RANK($right, form: "braille") }
focus-with-cost = { $cards }: { $cost }.
    .brief = { $cost }: { $cards }.
focus-alone = { $cards }.
nothing-helps =
    { $side ->
        [left] Links helpt niets.
        [right] Rechts helpt niets.
       *[either] Niets meer te verbeteren.
    }
no-jumps = Geen sprongen op dit niveau. Ga naar links of rechts.
    .brief = Geen sprongen op dit niveau.

card-alone = { $card }.
card-finished = { $card }, klaar.
card-unfinished = { $card }, niet klaar.
    .braille = { $card }.
order = { $ranks }.
face-down = De kaarten liggen dicht. Kijken kost een zet: { $look }.
    .brief = Kaarten dicht. Kijken: { $look }.
nothing-to-look-at = Er ligt geen kaart dicht.
memory-notice = Onthoud deze rij: bij je eerste zet gaan de kaarten dicht. Kijken kost daarna een zet: { $look }.
    .brief = Dicht na één zet.
memory-notice-piles = Onthoud deze kaarten: na je eerste zet liggen alleen de kaarten open waar je bij kunt.
    .brief = Dicht na één zet.
ear-notice = Elke kaart is een toon: hoe hoger de kaart, hoe hoger de toon. De gesorteerde rij is dus een stijgende toonladder. Beweeg je de cursor, dan hoor je de kaarten daar. De hele rij horen: { $melody }.
    .brief = Hogere toon, hogere kaart.
tones =
    { $count ->
        [one] Eén toon.
       *[other] { $count } tonen.
    }

swaps-needed = wissels nodig: { $count }
    .brief = nodig { $count }
moves-left = Zetten over: { $count }
    .brief = over { $count }
counts = { $needed }. { $left }.
    .brief = { $needed }, { $left }.
count-alone = { $needed }.

count-swaps = Wissels nodig: { $count }
    .braille = { $count }
count-moves-left = Zetten over: { $count }
    .braille = /{ $count }

legend = Op de regel:
legend-costs = { mark-fewer } is een zet die helpt, { mark-more } een die niet helpt, { mark-finished } een kaart die klaar is. A is aas, J boer, V vrouw, K heer.
legend-flips = Het teken links van een kaart geldt voor omkeren op die plek; { mark-boundary } is geen verschil.
legend-boundary = { mark-boundary } staat tussen twee kaarten. A is aas, J boer, V vrouw, K heer.
legend-hidden = { mark-hidden } is een dichte kaart.
legend-budget = Achteraan staan zetten nodig/zetten over.

effect = { $cost }.
swap-made = Nu { RANK($left) }, dan { RANK($right) }.
now-finished = De { RANK($rank) } is klaar.
won-perfect =
    { $moves ->
        [one] Gesorteerd! Gewonnen in één zet, het minimum.
       *[other] Gesorteerd! Gewonnen in { $moves } zetten, het minimum.
    }
    .brief = Gewonnen in { $moves }. Perfect!
won = Gesorteerd! Gewonnen in { $moves } zetten. Het minimum was { $minimum }.
    .brief = Gewonnen in { $moves }. Minimum { $minimum }.
lost = Verloren: je zetten zijn op.
    .brief = Verloren: zetten op.
already-sorted = Deze rij is al gesorteerd: geen wissels nodig. Voor nieuwe kaarten: { $new }.

swap-detour = Zet { $turn } was een omweg bij grens { $place }; grens { $better } had geholpen.
    .braille = Zet { $turn }: grens { $place }, beter { $better }.
look-detour = Zet { $turn } ging op aan kijken.
undo-detour = Zet { $turn } ging op aan herstellen.
no-detours = Geen omwegen: elke zet hielp.
review-later = De terugblik komt na de ronde.
replay-row = De rij was, in getallen: { $numbers }.
    .braille = Rij: { $numbers }
for-solution = Voor een kortste route: { $solution }.

now-aided = Met een hint telt deze ronde niet voor een record.
    .brief = Geen record meer.
solution = Een kortste route. Stappen: { $count }.
solution-later = De oplossing komt na de ronde. Voor één zet: { $hint }.
    .brief = Nog niet. Eén zet: { $hint }.
step-swap = Wissel bij grens { $place }.
why-swap = De { RANK($left) } en de { RANK($right) } liggen verkeerd om.
why-swap-hidden = Die twee kaarten liggen verkeerd om.
why-shortest = Zo begint een kortste route.

help-swap = De twee kaarten bij de cursor wisselen
help-find = Naar de dichtstbijzijnde zet die helpt
help-up = Naar links springen, tot een zet die helpt
help-down = Naar rechts springen, tot een zet die helpt
help-look = De kaarten weer zien, kost een zet
help-cards = Alle kaarten
help-card = De kaart links van de cursor
help-neighbour = De kaart rechts van de cursor
help-melody = De rij als tonen
help-review = Terugblik op de ronde
help-hint = Een zet die helpt, en waarom; de ronde telt dan niet voor een record
help-solution = Een kortste route, na de ronde

daily-streak = Dagen achter elkaar: { $count }.
daily-played-before = Deze datum had je al gespeeld, dus dit was een oefening.
daily-not-yet = Die datum moet nog komen, dus dit is een oefening.
one-deal-a-day = Er is per spel maar één puzzel per dag, dus hier is { $game }.
daily-unfinished-now = Je puzzel van { $date } is nog niet af. Ermee verdergaan: { $new }.
daily-unfinished = Je puzzel van { $date } is ook nog niet af. Na deze: { $new }.

guide-place = Opdracht { $number } van { $count }.
guide-not-yet = Nog niet.
guide-again = Probeer het nog eens.
yes-or-no = Voor ja: { $yes }. Voor nee: { $no }.
    .braille = 1 ja 2 nee
answer-right = Goed.
answer-wrong = Helaas.
help-yes = Ja antwoorden
help-no = Nee antwoorden
help-task = De opdracht nog eens
help-skip = Deze opdracht overslaan

about-tutorial = Leer Card Sort al spelend, in een paar minuten.
tutorial-order = Drie kaarten liggen op een rij: vier, negen, zes. Ze moeten van laag naar hoog. Liggen de negen en de zes verkeerd om?
    .braille = 4 9 6: staan 9 en 6 verkeerd om?
tutorial-order-moral = De hoogste ligt links, dus dat paar ligt verkeerd om.
tutorial-boundary = Tussen twee buren ligt een grens, en de cursor staat altijd op een grens. Ga naar de grens tussen de negen en de zes: { $right }.
tutorial-boundary-moral = "Min één" betekent: wissel je hier, dan heb je daarna één wissel minder nodig. Ergens anders zou het "plus één" zijn.
    .braille = De cursor staat op { mark-fewer }, dus na een wissel hier heb je er één minder nodig.
tutorial-swap = Wissel ze: { $swap }.
tutorial-count = Een nieuwe rij: negen, zes, vier. Kun je die sorteren met twee wissels van buren?
tutorial-count-moral = Drie paren liggen verkeerd om: negen en zes, negen en vier, zes en vier. Een wissel legt maar één paar goed, dus je hebt er precies drie nodig.
tutorial-finished = De zes is klaar: hij ligt waar hij aan het eind moet liggen. Kun je de rij sorteren zonder de zes te verplaatsen?
tutorial-finished-moral = De negen en de vier moeten er allebei langs. Een kaart die klaar is, moet soms toch nog opzij.
tutorial-sort = Sorteer deze rij. Bewegen: { $left } of { $right }. Wisselen: { $swap }.
tutorial-mistake = Terug naar vier, negen, zes. Stel dat je per ongeluk de vier en de negen wisselt. Kost dat meer dan één zet?
tutorial-mistake-moral = Het kost er twee: één om de fout te maken en één om hem goed te maken.
tutorial-undo = Die fout is nu gemaakt. Wissel terug: { $undo }.
tutorial-undo-moral = Ook herstellen kostte een zet. Elke ronde heb je drie zetten speling: genoeg voor één fout, maar niet voor twee.
tutorial-cards = Nu vier kaarten. Voor alle kaarten voluit: { $cards }.
tutorial-suits = Zou je meer wissels nodig hebben als alle kaarten harten waren?
tutorial-suits-moral = De kleur doet er nooit toe. Alleen de waarde telt, en de aas is het laagst.
tutorial-status = Vragen is altijd gratis. Voor de stand: { $status }.
tutorial-status-moral = Voor alleen de waarden: { $order }. Voor de cursor: { $where }. Een melding herhalen: { $repeat }. Voor eerdere meldingen: { $older }.
tutorial-find = Spring naar de dichtstbijzijnde wissel die helpt: { $find }.
tutorial-find-moral = Als je de weg kent, kun je kortere meldingen krijgen: { $brief }. De stem van het spel sneller: { $faster }. Langzamer: { $slower }.
    .braille = Kortere spraak: { $brief }. Sneller: { $faster }. Langzamer: { $slower }.
tutorial-last = Sorteer nu de rij. Wisselen: { $swap }.
tutorial-last-moral = Dat is het hele spel. Voor alle toetsen: { $help }. Voor niveaus en andere spellen: { $menu }. Hier is je eerste echte ronde.
