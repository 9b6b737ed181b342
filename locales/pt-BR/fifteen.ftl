about-fifteen = Deslize as peças para o vazio até ficarem em ordem, linha por linha, com o vazio no fim. Mover o cursor só explora.
about-fifteen-loyd = O tabuleiro de Sam Loyd está em ordem, exceto pelas peças 14 e 15. Tente arrumar deslizando, depois pergunte por que não dá.
about-fifteen-quiz = Só metade dos tabuleiros de deslizar tem solução. Explore este e diga de que tipo ele é.

gap = vazio
    .braille = { mark-gap }
focus-gap = Vazio.
tile = Peça { $tile }.
    .brief = { $tile }, fora de casa.
tile-home = Peça { $tile }, em casa.
    .brief = { $tile }, em casa.
square = Linha { $row }, coluna { $column }.
gap-is-at = Vazio na linha { $row }, coluna { $column }.
board-row = Linha { $number }, peças { $tiles }.
    .braille = l{ $number }: { $tiles }.
board-column = Coluna { $number }, peças { $tiles }.
    .braille = c{ $number }: { $tiles }.
no-such-line = Linhas e colunas vão de 1 a { $high }.
    .braille = Só de 1 a { $high }.
no-such-tile = As peças vão de 1 a { $high }.
    .braille = Só de 1 a { $high }.
ask-tile = Qual peça?
    .braille = Peça?
fifteen-counts = Peças em casa: { $home } de { $tiles }. Jogadas: { $slides }.
count-row = Linha { $number }
    .braille = l{ $number }
count-slides = Jogadas: { $count }
    .braille = { " " }j{ $count }
legend-board = Uma linha de peças, com { mark-gap } para o vazio. Depois de l vem o número dela. Cima e Baixo mudam de linha.
legend-slides = Depois de j vêm suas jogadas.

slid =
    Peça { $tile } { $side ->
        [left] para a esquerda
        [right] para a direita
        [up] para cima
       *[down] para baixo
    }.
    .brief =
        { $tile } { $side ->
            [left] para a esquerda
            [right] para a direita
            [up] para cima
           *[down] para baixo
        }.
slid-home = Em casa.
cannot-slide = Só deslizam as peças vizinhas do vazio: { $tiles }.
    .brief = Só deslizam as peças { $tiles }.
fifteen-won = Resolvido! Jogadas: { $slides }.
exchanged =
    { $solvable ->
        [yes] Agora tem solução.
       *[no] Agora não tem solução.
    } Peça { $one } permutada com a peça { $other }.
exchange-is-practice = Este tabuleiro agora é treino.
exchange-is-a-loss = Você pode continuar, mas esta rodada não pode mais contar como vitória.

solvable =
    { $solvable ->
        [yes] Tem solução.
       *[no] Não tem solução.
    }
why-swaps =
    Trocas para ordenar, com o vazio como a maior peça: { $count }, { $parity ->
        [even] par
       *[odd] ímpar
    }.
    .brief =
        Trocas: { $count }, { $parity ->
            [even] par
           *[odd] ímpar
        }.
why-swaps-gap-first =
    Trocas para ordenar, com o vazio como a menor peça: { $count }, { $parity ->
        [even] par
       *[odd] ímpar
    }.
why-gap =
    Passos do vazio até o canto dele: { $count }, { $parity ->
        [even] par
       *[odd] ímpar
    }.
    .brief =
        Passos do vazio: { $count }, { $parity ->
            [even] par
           *[odd] ímpar
        }.
quiz-question = Este tabuleiro tem solução?
    .braille = Tem solução?
quiz-hint = Conte as trocas que ordenariam o tabuleiro, com o vazio como a maior peça. Depois conte os passos do vazio até o canto dele. Há solução se os dois números forem pares ou os dois forem ímpares.

help-slide = Deslizar uma peça para o vazio
help-board-up = Subir
help-board-down = Descer
help-board-find = Buscar uma peça pelo número
help-gap = Buscar o vazio
help-row = Ler uma linha
help-column = Ler uma coluna
help-tiles = Ler o tabuleiro inteiro
help-why = Se o tabuleiro tem solução, e por quê
help-exchange = Permutar duas peças à mão
help-loyd = O tabuleiro de Sam Loyd
help-quiz = O teste: tem solução ou não
