about-gap-logic = Estas cartas têm uma ordem secreta. Rearrume sua fila à vontade, depois pergunte quantas trocas de vizinhas faltam para chegar a essa ordem. Para vencer, pergunte com a fila na ordem secreta.
gap-how = Para trocar, { $swap }. Para perguntar, { $ask }.
help-ask = Perguntar a distância da sua fila até a ordem secreta
help-gap-swap = Trocar as duas cartas no cursor, sem custo
help-gap-review = Suas perguntas anteriores, uma por vez
gap-distance =
    { $distance ->
        [1] Falta uma troca.
        [2] Faltam duas trocas.
       *[other] Faltam { $distance } trocas.
    }
gap-counts = Ordens possíveis: { $fitting }. Perguntas restantes: { $left }.
    .brief = Possíveis: { $fitting }. Perguntas: { $left }.
count-fitting = Ordens possíveis: { $count }
    .braille = { $count }
count-asks-left = Perguntas restantes: { $count }
    .braille = /{ $count }
legend-gap-logic = No fim vêm ordens possíveis/perguntas restantes.
gap-asked-before = Você já perguntou isso, então não custa nada.
    .brief = Já perguntou.
gap-no-asks = Você ainda não perguntou. Para perguntar, { $ask }.
gap-no-such-ask = Suas perguntas vão de 1 a { $high }.
    .braille = Só de 1 a { $high }.
gap-won = Essa é a ordem secreta! Você venceu. Perguntas usadas: { $asks }.
    .brief = Venceu! Perguntas: { $asks }.
gap-lost = Você perdeu: as perguntas acabaram. A ordem secreta era { $ranks }.
    .brief = Perdeu. Era { $ranks }.
