about-rank-sort = Ordena las cartas de menor a mayor. Un volteo invierte la fila desde la primera carta hasta el cursor.
    .braille = Ordena volteando el inicio.
help-card-here = La carta del cursor
help-flip = Voltear la fila hasta el cursor
flip-focus = { RANK($right) }
    .braille = { RANK($right, form: "braille") }
flip-made = Ahora { $ranks }.
flips-needed = volteos necesarios: { $count }
    .brief = necesitas { $count }
count-flips = Volteos necesarios: { $count }
    .braille = { $count }
flip-detour = La jugada { $turn } fue un rodeo en la casilla { $place }; convenía la casilla { $better }.
    .braille = Jugada { $turn }: casilla { $place }, mejor { $better }.
step-flip = Voltea en la casilla { $place }.
why-flip-home = Así { RANK($rank, form: "article") } { RANK($rank) } llega a su casilla.
why-flip-joins = Así { RANK($left, form: "article") } { RANK($left) } y { RANK($right, form: "article") } { RANK($right) } quedan lado a lado, como en la fila ordenada.
why-flip-front = Así { RANK($rank, form: "article") } { RANK($rank) } pasa al principio, para el siguiente volteo.
flip-compared =
    { $count ->
        [one] En Card Sort esta fila habría necesitado un intercambio.
       *[other] Intercambios que habría necesitado esta fila en Card Sort: { $count }.
    }
    .brief = Intercambios en Card Sort: { $count }.
