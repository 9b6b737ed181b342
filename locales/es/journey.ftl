about-journey = Cien retos, en diez capítulos que enseñan una idea cada uno. Ninguno está bloqueado, y se guarda tu mejor intento en cada uno.
help-journey = El viaje, o uno de sus retos por su número
help-today = Los seis retos de hoy
puzzle-name = reto { $number }, { $game }
    .braille = { $number } { $game }
no-such-puzzle = Los retos van de 1 a { $high }.
    .braille = Solo de 1 a { $high }.
retrying-puzzle = El mismo reto otra vez.
what-next-puzzle = Para el siguiente reto, { $new }. Para reintentar, { $retry }. Para repasar, { $review }.
    .brief = Siguiente: { $new }. Reintentar: { $retry }.
chapter-title = Capítulo { $number }, { $name }
    .braille = { $name }
journey-puzzles = Retos del viaje
journey-progress = { $name }. Ganados: { $won } de { $count }. Perfectos: { $perfect }
    .braille = { $name } { $won }/{ $count }
journey-won = ¡Ganaste todos los retos del viaje!
menu-go-on = Continuar con el reto { $number }
menu-idea = La idea de este capítulo
puzzle-line = { $names }. Mínimo: { $minimum }. Tu mejor resultado: { $grade }.

# No participles: they would have to agree with each game's name.
grade-none = sin jugar
grade-begun = a medias
grade-lost = derrota
grade-won = victoria
grade-perfect = victoria perfecta

chapter-1 = Parejas
idea-1 = Dos vecinas están desordenadas cuando la mayor está a la izquierda. Intercambia solo esas parejas, y siempre ganarás con el mínimo.
chapter-2 = Al principio, y a su sitio
idea-2 = Con un volteo, lleva al principio la mayor carta que esté fuera de sitio. Con otro, llévala a su casilla, y haz lo mismo con la siguiente.
chapter-3 = No tapes
idea-3 = Destapa la siguiente carta. Pon cada una de las que tiene encima en un montón donde todas sean mayores, para no tener que volver a moverla.
chapter-4 = El otro extremo
idea-4 = Por el lado corto hacia la siguiente carta puede haber cartas que suben, y cada una abre un montón. El otro extremo, aunque quede más lejos, puede necesitar menos montones si sus cartas bajan.
chapter-5 = Cada respuesta cuenta
idea-5 = Cada respuesta descarta todos los órdenes que están a otra distancia de tu fila. Pregunta por una fila que encaje con las respuestas y no se parezca a las que ya probaste.
chapter-6 = Junta vecinas
idea-6 = Llevar la carta mayor a su sitio suele malgastar volteos. Busca el que deja la primera carta junto a su vecina de la fila ordenada, y nunca separes dos que ya estén juntas.
chapter-7 = Primero haz sitio
idea-7 = A veces ningún montón es bueno para la carta que tienes que mover. Entonces mueve antes una carta entre los otros dos montones, para hacerle sitio.
chapter-8 = Carta por carta
idea-8 = Lleva la carta mayor hasta el borde derecho, y todos los intercambios del camino ayudarán. Las demás conservan su orden, así que basta con recordar la fila sin ella.
chapter-9 = Gira el anillo
idea-9 = Cuando el hueco da la vuelta a un cuadrado de cuatro casillas, sus tres piezas avanzan un lugar. Usa esos giros para colocar piezas, aunque una que ya está en casa tenga que salir y volver.
chapter-10 = Primero planea
idea-10 = Aquí la primera jugada que se te ocurre rara vez es la mejor. Consultar es gratis, así que recorre el camino de cabeza hasta que tenga justo las jugadas necesarias.

menu-today = Los retos de hoy
daily-share = Card Sort del día, { $date }. { $results }.
daily-result = { $game }: { $grade }

suggest-level = Ya puedes pasar al nivel { $level }: { $about }. Para elegirlo, { $settings }.
    .brief = Prueba el nivel { $level }: { $settings }.
suggest-journey = Para cien retos cada vez más difíciles, { $journey }.
    .brief = Prueba el viaje: { $journey }.
