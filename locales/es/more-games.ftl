### Spanish: Rank Sort, Sort Race and Gap Logic.

game-rank-sort = Volteos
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

game-race = Contrarreloj
about-race = Ordena cinco filas contra reloj, con todos los cambios que quieras. Estudia con calma cada fila nueva: el reloj espera hasta que actúes.
help-pause = Pausar o continuar
help-race-status = El contador, la fila y el tiempo
race-row = Fila { $number } de { $count }.
count-race-row = Fila { $number } de { $count }
    .braille = { " " }f{ $number }
legend-race = Al final van los cambios necesarios y, tras f, la fila.
race-row-sorted = Ordenada.
    .braille = Ordenada. Sigue { $number }/{ $count }
race-paused = En pausa, con la fila oculta. Para continuar, { $pause }.
    .brief = En pausa. Continuar: { $pause }.
race-time = Tiempo: { $time }.
race-won = Contrarreloj terminada en { $time }. Cambios: { $moves }.
race-mixed-modes = Esta carrera se jugó en más de un modo, así que su tiempo no vale como récord.
race-clock-runs = El reloj está en marcha.

game-gap-logic = Orden oculto
about-gap-logic = Estas cartas tienen un orden oculto. Reordena tu fila gratis, y pregunta cuántos cambios de vecinas la separan de ese orden. Para ganar, pregunta cuando tu fila sea el orden oculto.
gap-how = Para cambiar, { $swap }. Para preguntar, { $ask }.
help-ask = Preguntar a qué distancia está tu fila del orden oculto
help-gap-swap = Cambiar gratis las dos cartas del cursor
help-gap-review = Tus preguntas anteriores, una por una
gap-distance =
    { $distance ->
        [one] A un cambio.
        [21] A veintiún cambios.
       *[other] A { $distance } cambios.
    }
gap-counts = Órdenes posibles: { $fitting }. Preguntas restantes: { $left }.
    .brief = Posibles: { $fitting }. Preguntas: { $left }.
count-fitting = Órdenes posibles: { $count }
    .braille = { $count }
count-asks-left = Preguntas restantes: { $count }
    .braille = /{ $count }
legend-gap-logic = Al final van órdenes posibles/preguntas restantes.
gap-asked-before = Ya lo habías preguntado, así que es gratis.
    .brief = Pregunta repetida.
gap-no-asks = Aún no has preguntado. Para preguntar, { $ask }.
gap-no-such-ask = Tus preguntas van de 1 a { $high }.
    .braille = Solo de 1 a { $high }.
gap-won = ¡Ese es el orden oculto! Ganaste. Preguntas usadas: { $asks }.
    .brief = ¡Ganaste! Preguntas: { $asks }.
gap-lost = Perdiste: no quedan preguntas. El orden oculto era { $ranks }.
    .brief = Perdiste. Era { $ranks }.
