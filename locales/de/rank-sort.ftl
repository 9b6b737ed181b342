about-rank-sort = Sortiere die Karten aufsteigend. Eine Drehung kehrt die Reihe von der ersten Karte bis zum Cursor um.
    .braille = Sortiere: Drehe den Anfang um.
help-card-here = Die Karte am Cursor
help-flip = Die Reihe bis zum Cursor drehen
flip-focus = { RANK($right) }
    .braille = { RANK($right, form: "braille") }
flip-made = Jetzt { $ranks }.
flips-needed = nötige Drehungen: { $count }
    .brief = nötig { $count }
count-flips = Nötige Drehungen: { $count }
    .braille = { $count }
flip-detour = Zug { $turn } war ein Umweg an Platz { $place }; Platz { $better } hätte geholfen.
    .braille = Zug { $turn }: Platz { $place }, besser { $better }.
step-flip = Drehe an Platz { $place }.
why-flip-home = So kommt { RANK($rank, form: "article") } { RANK($rank) } ans Ziel.
why-flip-joins = So kommt { RANK($left, form: "article") } { RANK($left) } neben { RANK($right, form: "acc") }, wie in der sortierten Reihe.
why-flip-front = So kommt { RANK($rank, form: "article") } { RANK($rank) } nach vorn, bereit für die nächste Drehung.
flip-compared =
    { $count ->
        [one] In Card Sort hätte diese Reihe einen Tausch gebraucht.
       *[other] In Card Sort hätte diese Reihe { $count } Tauschzüge gebraucht.
    }
    .brief = In Card Sort nötig: { $count }.
