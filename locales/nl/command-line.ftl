heading-usage = Gebruik:
heading-commands = Commando's
heading-flags = Opties
heading-arguments = Argumenten

value-flags = OPTIES
value-command = COMMANDO
value-mode = MODUS
value-tag = TAALCODE
value-level = NIVEAU
value-number = GETAL
value-row = RIJ
value-name = NAAM
value-folder = MAP
value-date = DATUM
value-tiles = TEGELS
value-shell = SHELL

command-card-sort = Sorteer een rij kaarten door buren te wisselen: op het gehoor, in braille of op het scherm
command-daily = Speel de rij die iedereen vandaag krijgt
command-tutorial = Leer al spelend
command-rank-sort = Sorteer door het begin van de rij om te keren
command-race = Sorteer vijf rijen tegen de klok
command-gap-logic = Achterhaal een geheime volgorde
command-fifteen = Speel de schuifpuzzel
command-fifteen-quiz = Zeg of een bord oplosbaar is
command-fifteen-loyd = Probeer het onmogelijke bord van Sam Loyd
command-lab = Volg de les over pariteit, of open een deel van het lab
command-lab-routes = Sorteer dezelfde geschudde rij langs verschillende routes
command-lab-cycles = Splits kringen en voeg ze samen
command-lab-halves = Blader door de even en de oneven schikkingen
command-deal = Toon geschudde rijen, één per regel
command-analyze = Geef feiten over een rij of een schuifbord
command-verify = Controleer de pariteit van veel geschudde rijen
command-stats = Toon je scores
command-voices = Toon de stemmen voor de taal
command-languages = Toon de talen, of controleer een vertaling
command-doctor = Controleer spraak, geluid, de terminal en het opslaan
command-completions = Toon aanvullingen voor een shell
command-manual = Toon de handleiding
command-help = Toon de hulp bij een commando

flag-mode = Hoe je speelt: voice, reader, braille, screen of typed
flag-lang = De taal, zoals nl of pt-BR
flag-level = Hoeveel hulp je krijgt: guided, unaided, memory of ear
flag-cards = Het aantal kaarten of pionnen, van 3 tot en met 13
flag-size = De breedte van het schuifbord, van 3 tot en met 5
flag-seed = Schud op basis van dit getal, op elke computer gelijk
flag-row = Speel deze rij, zoals "7 V 3 10 A K"
flag-verbosity = Hoeveel er gezegd wordt: full of brief
flag-cells = De breedte van de brailleleesregel, 12 of meer
flag-rate = Spreeksnelheid, van 0 tot en met 100
flag-pitch = Toonhoogte van de spraak, van 0 tot en met 100
flag-volume = Spraakvolume, van 0 tot en met 100
flag-voice = Een van de stemmen die het commando voices toont
flag-sound-volume = Geluidsvolume, van 0 tot en met 100
flag-locales = Laad de bestanden van een vertaler uit deze map
flag-speech = Spraak aan
flag-no-speech = Spraak uit
flag-sounds = Geluiden aan
flag-no-sounds = Geluiden uit
flag-help = Toon deze hulp
flag-version = Toon de versie
flag-date = Speel de rij van deze datum, als jaar-maand-dag
flag-board = Speel dit bord: de tegels rij voor rij, 0 voor het gat
flag-boards = Lees schuifborden: de tegels rij voor rij, 0 voor het gat
flag-cycles = Lees kringnotatie, ook als het een rij zou kunnen zijn
flag-goal = Waar het gat in de eindstand ligt: gap-last, zoals gewoonlijk, of gap-first
flag-count = Hoeveel rijen je wilt zien
flag-json = Antwoord in JSON
flag-shuffles = Hoeveel geschudde rijen je wilt controleren
flag-check = Meld de fouten in de map van een vertaler
argument-items = Kaarten of gehele getallen; anders elke regel van de standaardinvoer
argument-shell = bash, elvish, fish, powershell of zsh
argument-topic = Het commando waarover je uitleg wilt

wrong-flag = Bij { $flag }: { $cause }
unknown-flag = De optie { $flag } bestaat hier niet. Typ voor de opties: card-sort --help
unknown-command = Het commando "{ $value }" bestaat niet. Kies uit: { $known }.
stray-word = "{ $value }" hoort hier niet. Zet een waarde met spaties tussen aanhalingstekens, of typ: card-sort --help
flag-needs-value = De optie { $flag } heeft een waarde nodig. Typ voor de waarden: card-sort --help
flag-takes-no-value = Bij de optie { $flag } hoort geen waarde.
flag-not-here = { $game } kent de optie { $flag } niet.
flag-ignored = De optie { $flag } heeft hier geen effect.
wrong-command-line = Die commandoregel is niet begrepen. Typ voor hulp: card-sort --help
on-line = Regel { $number }: { $cause }

analysis =
    Inversies: { $inversions }. Kringen: { $cycles }. Vrije wissels: { $swaps }. Pariteit: { $parity ->
        [even] even
       *[odd] oneven
    }.
analysis-flips = Omkeringen: { $count }.
read-row = Gelezen als de rij { $items }.
read-cycles = Gelezen als kringen. Die geven de rij { $items }.
read-board = Gelezen als een bord van { $width } bij { $width }: { $tiles }.
goal-gap-last = In de eindstand ligt het gat achteraan.
goal-gap-first = In de eindstand ligt het gat vooraan.
may-be-a-cycle = Let op: "{ $value }" wordt als rij gelezen. Voeg --cycles toe om het als kring te lezen.
heading-skipped = Let op: regel { $number } wordt als kop beschouwd.
verify-passed = De pariteit klopt. Geschudde rijen gecontroleerd: { $count }, elk met { $tokens } pionnen. Inversies, bubbelsortering, selectiesortering en kringen gaven steeds dezelfde pariteit, en na één extra wissel sloeg die steeds om.
verify-failed = De pariteit klopt niet bij geschudde rij { $number }. Dat is een fout in dit programma.
verify-progress = { $percent } procent gedaan.

no-languages-there = Geen leesbare vertaling in { $path }. Geef een map met ftl-bestanden die naar de taalcode heet, zoals sv, of een map met zulke mappen.
folder-is-no-tag = De map { $path } bevat ftl-bestanden, maar de naam is geen taalcode. Geef de map een naam als sv of pt-BR.
translation-unreadable = Het bestand { $path } is niet te lezen.
check-problem = { $path }:{ $line }: { $what }
check-total =
    { $count ->
        [0] Geen problemen in: { $languages }.
        [one] Één probleem in: { $languages }.
       *[other] { $count } problemen in: { $languages }.
    }
check-syntax = Hier staat een syntaxisfout.
check-twice = Het bericht { $id } staat er twee keer.
check-not-utf-8 = Deze regel is geen UTF-8. Sla het bestand opnieuw op als UTF-8.
check-too-many-brackets = Dit bericht heeft meer dan { $most } openingshaakjes.
check-circle = Het bericht { $id } verwijst naar zichzelf, of naar een bericht dat dat doet.
check-missing = Het bericht { $id } ontbreekt. In het Engels staat het op deze regel.
check-unknown = Het bericht { $id } is onbekend.
check-missing-variable = Het bericht { $id } gebruikt de variabele { $name } niet.
check-unknown-variable = Het bericht { $id } gebruikt de onbekende variabele { $name }.
check-missing-attribute = Het bericht { $id } mist het attribuut { $name }.
check-unknown-attribute = Het bericht { $id } heeft het onbekende attribuut { $name }.
check-unknown-key = Het bericht { $id } heeft de onbekende variant { $name }.
check-missing-key = Het bericht { $id } mist de variant { $name }.
check-missing-form = Het bericht { $id } vraagt de vorm { $name }, die bij een kaartwaarde ontbreekt.
check-unknown-reference = Het bericht { $id } verwijst naar { $name }, dat niet bestaat.
check-clash = Het woord "{ $word }" hoort zowel bij { $id } als bij { $other }.
check-same-mark = Het brailleteken "{ $mark }" heeft al een andere betekenis.
check-too-long = De brailleregel { $text } is langer dan { $most } cellen.
