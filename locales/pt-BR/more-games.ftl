### Brazilian Portuguese: Rank Sort, Sort Race and Gap Logic.

game-rank-sort = Vira-fila
about-rank-sort = Ordene as cartas da menor à maior. Sua única jogada é a virada, que inverte a fila da primeira carta até o cursor. Uma virada pode aproximar você do fim, afastar ou não mudar nada.
help-card-here = A carta no cursor
help-flip = Virar a fila até o cursor
flip-focus = { RANK($right) }
    .braille = { RANK($right, form: "braille") }
flip-made = Agora { $ranks }.
flips-needed = viradas necessárias: { $count }
    .brief = viradas { $count }
count-flips = Viradas necessárias: { $count }
    .braille = { $count }
flip-detour = A jogada { $turn } foi um desvio na posição { $place }; a posição { $better } teria ajudado.
    .braille = Jogada { $turn }: posição { $place }, melhor { $better }.
flip-compared = Trocas que esta fila exigiria no Card Sort: { $count }.
    .brief = Trocas no Card Sort: { $count }.

game-race = Corrida
about-race = Ordene cinco filas contra o relógio, com quantas trocas quiser. Estude cada fila nova com calma: o relógio espera você agir.
help-pause = Pausar ou continuar
help-race-status = O placar, a fila e o tempo
race-row = Fila { $number } de { $count }.
count-race-row = Fila { $number } de { $count }
    .braille = { " " }f{ $number }
legend-race = No fim vêm as trocas necessárias e, depois de f, a fila.
race-row-sorted = Em ordem.
    .braille = Em ordem. Fila { $number }/{ $count }
race-paused = Em pausa, com a fila oculta. Para continuar, { $pause }.
    .brief = Em pausa. Continuar: { $pause }.
race-time = Tempo: { $time }.
race-won = Corrida concluída em { $time }. Trocas: { $moves }.
race-mixed-modes = Esta corrida foi jogada em mais de um modo, então o tempo não vale como recorde.
race-clock-runs = O relógio está correndo.

game-gap-logic = Ordem secreta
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
