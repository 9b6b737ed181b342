about-fifteen = Desliza piezas al hueco hasta ordenarlas, fila por fila, con el hueco al final. Mover el cursor solo explora.
about-fifteen-loyd = El tablero de Sam Loyd está ordenado, salvo las piezas 14 y 15. Intenta arreglarlo deslizando, y luego pregunta por qué no se puede.
about-fifteen-quiz = Solo la mitad de los tableros deslizantes tiene solución. Explora este y di si la tiene.

gap = hueco
    .braille = { mark-gap }
focus-gap = Hueco.
tile = Pieza { $tile }.
    .brief = { $tile }, fuera de casa.
tile-home = Pieza { $tile }, en casa.
    .brief = { $tile }, en casa.
square = Fila { $row }, columna { $column }.
gap-is-at = Hueco en fila { $row }, columna { $column }.
board-row = Fila { $number }, piezas { $tiles }.
    .braille = f{ $number }: { $tiles }.
board-column = Columna { $number }, piezas { $tiles }.
    .braille = c{ $number }: { $tiles }.
no-such-line = Las filas y columnas van de 1 a { $high }.
    .braille = Solo de 1 a { $high }.
no-such-tile = Las piezas van de 1 a { $high }.
    .braille = Solo de 1 a { $high }.
ask-tile = ¿Qué pieza?
    .braille = ¿Pieza?
fifteen-counts = Piezas en casa: { $home } de { $tiles }. Jugadas: { $slides }.
count-row = Fila { $number }
    .braille = f{ $number }
count-slides = Jugadas: { $count }
    .braille = { " " }j{ $count }
legend-board = Una fila de piezas, con { mark-gap } para el hueco. Tras f va su número. Arriba y Abajo cambian de fila.
legend-slides = Tras j van tus jugadas.

slid =
    Pieza { $tile } { $side ->
        [left] a la izquierda
        [right] a la derecha
        [up] arriba
       *[down] abajo
    }.
    .brief =
        { $tile } { $side ->
            [left] a la izquierda
            [right] a la derecha
            [up] arriba
           *[down] abajo
        }.
slid-home = En casa.
cannot-slide = Solo se deslizan las piezas junto al hueco: { $tiles }.
    .brief = Solo se deslizan { $tiles }.
fifteen-won = ¡Resuelto! Jugadas: { $slides }.
exchanged =
    { $solvable ->
        [yes] Ahora tiene solución.
       *[no] Ahora no tiene solución.
    } Cambiaste la pieza { $one } por la { $other }.
exchange-is-practice = Este tablero ya es de práctica.
exchange-is-a-loss = Puedes seguir jugando, pero esta partida ya no puede contar como ganada.

solvable =
    { $solvable ->
        [yes] Tiene solución.
       *[no] No tiene solución.
    }
why-swaps =
    Cambios para ordenarlo, con el hueco como pieza mayor: { $count }, { $parity ->
        [even] par
       *[odd] impar
    }.
    .brief =
        Cambios: { $count }, { $parity ->
            [even] par
           *[odd] impar
        }.
why-swaps-gap-first =
    Cambios para ordenarlo, con el hueco como pieza menor: { $count }, { $parity ->
        [even] par
       *[odd] impar
    }.
why-gap =
    Pasos del hueco a su esquina: { $count }, { $parity ->
        [even] par
       *[odd] impar
    }.
    .brief =
        Pasos del hueco: { $count }, { $parity ->
            [even] par
           *[odd] impar
        }.
quiz-question = ¿Tiene solución este tablero?
    .braille = ¿Tiene solución?
quiz-hint = Cuenta los cambios que ordenarían el tablero, con el hueco como pieza mayor. Luego cuenta los pasos del hueco a su esquina. Tiene solución si ambos números son pares o ambos impares.

help-slide = Deslizar una pieza al hueco
help-board-up = Ir arriba
help-board-down = Ir abajo
help-board-find = Buscar una pieza por su número
help-gap = Buscar el hueco
help-row = Leer una fila
help-column = Leer una columna
help-tiles = Leer todo el tablero
help-why = Si el tablero tiene solución, y por qué
help-exchange = Cambiar dos piezas a mano
help-loyd = El tablero de Sam Loyd
help-quiz = La prueba: con o sin solución
