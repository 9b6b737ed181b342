about-rank-sort = Ordena las cartas de menor a mayor. Tu única jugada es el volteo, que invierte la fila desde la primera carta hasta el cursor. Un volteo puede acercarte, alejarte o dejarte igual.
help-card-here = La carta del cursor
help-flip = Voltear la fila hasta el cursor
flip-focus = { RANK($right) }
    .braille = { RANK($right, form: "braille") }
flip-made = Ahora { $ranks }.
flips-needed = volteos necesarios: { $count }
    .brief = volteos { $count }
count-flips = Volteos necesarios: { $count }
    .braille = { $count }
flip-detour = La jugada { $turn } fue un rodeo en la casilla { $place }; convenía la casilla { $better }.
    .braille = Jugada { $turn }: casilla { $place }, mejor { $better }.
flip-compared =
    { $count ->
        [one] En Card Sort esta fila habría necesitado un cambio.
       *[other] Cambios que habría necesitado esta fila en Card Sort: { $count }.
    }
    .brief = Cambios en Card Sort: { $count }.
