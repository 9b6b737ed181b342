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
