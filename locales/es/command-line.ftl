heading-usage = Uso:
heading-commands = Comandos
heading-flags = Opciones
heading-arguments = Argumentos

value-flags = OPCIONES
value-command = COMANDO
value-mode = MODO
value-tag = CÓDIGO
value-level = NIVEL
value-number = NÚMERO
value-row = FILA
value-name = NOMBRE
value-folder = CARPETA
value-date = FECHA
value-tiles = PIEZAS
value-shell = SHELL

command-card-sort = Ordena una fila cambiando cartas vecinas: de oído, en braille o en pantalla
command-daily = Juega el reparto que hoy reciben todos
command-tutorial = Aprende jugando
command-rank-sort = Ordena volteando el principio de la fila
command-race = Ordena cinco filas contra reloj
command-gap-logic = Deduce un orden oculto
command-fifteen = Juega al rompecabezas deslizante
command-fifteen-quiz = Di si un tablero tiene solución
command-fifteen-loyd = Prueba el tablero imposible de Sam Loyd
command-lab = Sigue la lección de paridad, o abre una parte del laboratorio
command-lab-routes = Ordena una misma mezcla por distintos caminos
command-lab-cycles = Divide y fusiona ciclos
command-lab-halves = Recorre las permutaciones pares e impares
command-deal = Imprime repartos, uno por línea
command-analyze = Da datos de una fila o de un tablero deslizante
command-verify = Comprueba la paridad en muchas mezclas
command-stats = Muestra tus récords
command-voices = Lista las voces del idioma
command-languages = Lista los idiomas, o revisa una traducción
command-doctor = Comprueba el habla, el sonido, la terminal y el guardado
command-completions = Imprime el autocompletado para un shell
command-manual = Imprime la página del manual
command-help = Muestra la ayuda de un comando

flag-mode = Cómo jugar: voice (voz), reader (lector), braille, screen (pantalla) o typed (escrito)
flag-lang = El idioma, como es o pt-BR
flag-level = Cuánta ayuda recibes: guided (guiado), unaided (sin ayuda), memory (memoria) o ear (oído)
flag-cards = Cuántas cartas o fichas, de 3 a 13
flag-size = El ancho del tablero deslizante, de 3 a 5
flag-seed = Reparte según este número, igual en cualquier equipo
flag-row = Juega esta fila, como "7 Q 3 10 A K"
flag-verbosity = Cuánto se dice: full (completo) o brief (breve)
flag-cells = Las celdas de la línea braille, 12 o más
flag-rate = Velocidad del habla, de 0 a 100
flag-pitch = Tono del habla, de 0 a 100
flag-volume = Volumen del habla, de 0 a 100
flag-voice = Una de las voces que lista el comando voices
flag-sound-volume = Volumen de los sonidos, de 0 a 100
flag-locales = Carga una traducción desde esta carpeta
flag-speech = Con habla
flag-no-speech = Sin habla
flag-sounds = Con sonidos
flag-no-sounds = Sin sonidos
flag-help = Muestra esta ayuda
flag-version = Muestra la versión
flag-date = Juega el reparto de esta fecha, como año-mes-día
flag-board = Juega este tablero: sus piezas fila por fila, con 0 para el hueco
flag-boards = Lee tableros deslizantes: piezas fila por fila, con 0 para el hueco
flag-cycles = Lee notación de ciclos, aunque pueda ser una fila
flag-goal = Dónde queda el hueco en la meta: gap-last, lo habitual, o gap-first
flag-count = Cuántos repartos imprimir
flag-json = Responde en JSON
flag-shuffles = Cuántas mezclas comprobar
flag-check = Indica los errores de una carpeta de traducción
argument-items = Cartas o números enteros; si faltan, cada línea de la entrada estándar
argument-shell = bash, elvish, fish, powershell o zsh
argument-topic = El comando que explicar

wrong-flag = Con { $flag }: { $cause }
unknown-flag = Aquí no existe la opción { $flag }. Para ver las opciones, ejecuta: card-sort --help
unknown-command = No existe el comando "{ $value }". Existen: { $known }.
stray-word = Aquí no se esperaba "{ $value }". Pon entre comillas los valores con espacios, o ejecuta: card-sort --help
flag-needs-value = La opción { $flag } necesita un valor. Para ver cuáles, ejecuta: card-sort --help
flag-takes-no-value = La opción { $flag } no lleva valor.
flag-not-here = { $game } no admite la opción { $flag }.
flag-ignored = La opción { $flag } no tiene efecto aquí.
wrong-command-line = No se entiende esa línea de comandos. Para ayuda, ejecuta: card-sort --help
on-line = Línea { $number }: { $cause }

analysis =
    Inversiones: { $inversions }. Ciclos: { $cycles }. Cambios libres: { $swaps }. Paridad: { $parity ->
        [even] par
       *[odd] impar
    }.
analysis-flips = Volteos: { $count }.
read-row = Se leyó como la fila { $items }.
read-cycles = Se leyó como ciclos, que dan la fila { $items }.
read-board = Se leyó como un tablero de { $width } por { $width }: { $tiles }.
goal-gap-last = La meta tiene el hueco al final.
goal-gap-first = La meta tiene el hueco al principio.
may-be-a-cycle = Nota: "{ $value }" se lee como fila. Para leerlo como ciclo, añade --cycles.
heading-skipped = Nota: la línea { $number } se toma como encabezado.
verify-passed = La paridad se cumplió. Mezclas comprobadas: { $count }. Fichas en cada una: { $tokens }. Las inversiones, el método de burbuja, el de selección y los ciclos siempre coincidieron en paridad, y un cambio más siempre la invirtió.
verify-failed = La paridad falló en la mezcla { $number }. Es un error de este programa.
verify-progress = { $percent } por ciento hecho.

no-languages-there = No se puede leer ninguna traducción en { $path }. Indica una carpeta con archivos ftl cuyo nombre sea el código del idioma, como sv, o una carpeta con varias así.
folder-is-no-tag = La carpeta { $path } tiene archivos ftl, pero su nombre no es un código de idioma. Ponle un nombre como sv o pt-BR.
translation-unreadable = No se puede leer el archivo { $path }.
check-problem = { $path }:{ $line }: { $what }
check-total =
    { $count ->
        [0] Ningún problema en: { $languages }.
        [one] Un problema en: { $languages }.
       *[other] Problemas: { $count }, en: { $languages }.
    }
check-syntax = Esta entrada tiene un error de sintaxis.
check-twice = El mensaje { $id } está repetido.
check-not-utf-8 = Esta línea no está en UTF-8. Vuelve a guardar el archivo como UTF-8.
check-too-many-brackets = Este mensaje tiene más de { $most } llaves o paréntesis de apertura.
check-circle = El mensaje { $id } remite a sí mismo, o a un mensaje que lo hace.
check-missing = Falta el mensaje { $id }. En inglés está en esta línea.
check-unknown = El mensaje { $id } es desconocido.
check-missing-variable = El mensaje { $id } no usa la variable { $name }.
check-unknown-variable = El mensaje { $id } usa la variable desconocida { $name }.
check-missing-attribute = Al mensaje { $id } le falta el atributo { $name }.
check-unknown-attribute = El mensaje { $id } tiene el atributo desconocido { $name }.
check-unknown-key = El mensaje { $id } tiene la variante desconocida { $name }.
check-missing-key = Al mensaje { $id } le falta la variante { $name }.
check-missing-form = El mensaje { $id } pide la forma { $name }, que le falta a algún valor de carta.
check-unknown-reference = El mensaje { $id } remite a { $name }, que no existe.
check-clash = La palabra "{ $word }" está tanto en { $id } como en { $other }.
check-same-mark = El signo braille "{ $mark }" ya tiene otro significado.
check-too-long = La línea braille { $text } ocupa más de { $most } celdas.
