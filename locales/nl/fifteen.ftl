about-fifteen = Schuif tegels in het gat tot ze rij voor rij op volgorde liggen, met het gat als laatste. De cursor dient alleen om te verkennen.
about-fifteen-loyd = Het bord van Sam Loyd is gesorteerd, op de tegels 14 en 15 na. Probeer ze goed te schuiven, en vraag dan waarom dat niet lukt.
about-fifteen-quiz = Slechts de helft van alle schuifborden is oplosbaar. Verken dit bord en zeg dan of het daarbij hoort.

gap = gat
    .braille = { mark-gap }
focus-gap = Gat.
tile = Tegel { $tile }.
    .brief = { $tile }, niet thuis.
tile-home = Tegel { $tile }, thuis.
    .brief = { $tile }, thuis.
square = Rij { $row }, kolom { $column }.
gap-is-at = Gat op rij { $row }, kolom { $column }.
board-row = Rij { $number }, tegels { $tiles }.
    .braille = r{ $number }: { $tiles }.
board-column = Kolom { $number }, tegels { $tiles }.
    .braille = k{ $number }: { $tiles }.
no-such-line = Rijen en kolommen lopen van 1 tot en met { $high }.
    .braille = Alleen 1-{ $high }.
no-such-tile = De tegels lopen van 1 tot en met { $high }.
    .braille = Alleen 1-{ $high }.
ask-tile = Welke tegel?
    .braille = Tegel?
fifteen-counts = Tegels thuis: { $home } van { $tiles }. Zetten: { $slides }.
count-row = Rij { $number }
    .braille = r{ $number }
count-slides = Zetten: { $count }
    .braille = { " " }z{ $count }
legend-board = Een rij tegels, met { mark-gap } voor het gat. Na r komt het rijnummer. Omhoog en Omlaag gaan naar een andere rij.
legend-slides = Na z komen je zetten.

slid =
    Tegel { $tile } { $side ->
        [left] naar links
        [right] naar rechts
        [up] omhoog
       *[down] omlaag
    }.
    .brief =
        { $tile } { $side ->
            [left] naar links
            [right] naar rechts
            [up] omhoog
           *[down] omlaag
        }.
slid-home = Thuis.
cannot-slide = Alleen een tegel naast het gat kan schuiven: { $tiles }.
    .brief = Alleen tegels { $tiles } schuiven.
fifteen-won = Opgelost! Zetten: { $slides }.
exchanged =
    { $solvable ->
        [yes] Nu oplosbaar.
       *[no] Nu niet oplosbaar.
    } Tegels { $one } en { $other } geruild.
exchange-is-practice = Dit bord is nu een oefening.
exchange-is-a-loss = Je mag doorspelen, maar deze ronde kan niet meer als gewonnen tellen.

solvable =
    { $solvable ->
        [yes] Oplosbaar.
       *[no] Niet oplosbaar.
    }
why-swaps =
    Wissels om te sorteren, met het gat als hoogste tegel: { $count }, { $parity ->
        [even] even
       *[odd] oneven
    }.
    .brief =
        Wissels: { $count }, { $parity ->
            [even] even
           *[odd] oneven
        }.
why-swaps-gap-first =
    Wissels om te sorteren, met het gat als laagste tegel: { $count }, { $parity ->
        [even] even
       *[odd] oneven
    }.
why-gap =
    Stappen van het gat naar zijn hoek: { $count }, { $parity ->
        [even] even
       *[odd] oneven
    }.
    .brief =
        Stappen gat: { $count }, { $parity ->
            [even] even
           *[odd] oneven
        }.
quiz-question = Is dit bord oplosbaar?
    .braille = Oplosbaar?
quiz-hint = Tel de wissels die het bord zouden sorteren, met het gat als hoogste tegel. Tel dan de stappen van het gat naar zijn hoek. Het is oplosbaar als beide even of beide oneven zijn.

help-slide = Een tegel in het gat schuiven
help-board-up = Omhoog
help-board-down = Omlaag
help-board-find = Een tegel zoeken op nummer
help-gap = Het gat zoeken
help-row = Een rij lezen
help-column = Een kolom lezen
help-tiles = Het hele bord lezen
help-why = Of het bord oplosbaar is, en waarom
help-exchange = Twee tegels met de hand ruilen
help-loyd = Het bord van Sam Loyd
help-quiz = De quiz: oplosbaar of niet
