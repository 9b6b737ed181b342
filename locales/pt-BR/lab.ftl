### Brazilian Portuguese: the parity lab.

token = Ficha { $token }.
    .brief = { $token }, fora de casa.
token-home = Ficha { $token }, em casa.
    .brief = { $token }, em casa.
token-picked = Ficha { $token }, na mão.
    .brief = { $token }, na mão.
token-put-down = Ficha { $token }, devolvida.
    .brief = { $token }, devolvida.
pick-another = Pegue outra para trocar com ela.
token-order = Fichas { $tokens }.
    .braille = { $tokens }
tokens-swapped = Ficha { $one } trocada com a ficha { $other }.
    .brief = { $one } trocada com { $other }.
swaps-made = Trocas feitas: { $count }.
count-swaps-made = Trocas feitas: { $count }
    .braille = t{ $count }
legend-tokens = { mark-boundary } separa as fichas, { mark-finished } vem depois de uma em casa, { mark-picked } de uma na mão.
legend-routes = Depois de t vêm as trocas feitas.
help-pick = Pegar uma ficha; pegar a segunda troca as duas
help-lab-swap = Trocar duas posições pelos números

game-lab-routes = Laboratório de paridade, caminhos
about-lab-routes = Ordene a mesma mistura várias vezes, por caminhos diferentes. O número de trocas muda. Repare no que não muda.
route-hand = à mão
route-bubble = por bolha
route-selection = por seleção
routes-begun = Ordenando { $route }. Fichas { $tokens }.
    .braille = { $route }
routes-by-hand = Para pegar cada uma das duas fichas, { $pick }.
routes-by-method = Para uma troca, { $step }. Para todas, { $finish }.
routes-choose = Para o método da bolha, { $bubble }. Para o da seleção, { $selection }.
routes-again = Já está em ordem. Para recomeçar à mão, { $hand }. Para o método da bolha, { $bubble }. Para o da seleção, { $selection }.
routes-sorted =
    Ordenada { $route }. Trocas: { $count }, { $parity ->
        [even] par
       *[odd] ímpar
    }.
routes-moral =
    Seus totais até agora são { $counts }: todos { $parity ->
        [even] pares
       *[odd] ímpares
    }.
routes-attempt =
    Tentativa { $number }, { $route }. Trocas: { $count }, { $parity ->
        [even] par
       *[odd] ímpar
    }.
    .braille =
        { $count } { $parity ->
            [even] par
           *[odd] ímpar
        }, { $route }
routes-log-empty = Nenhuma tentativa concluída ainda.
help-hand = Recomeçar à mão
help-bubble = Recomeçar pelo método da bolha
help-selection = Recomeçar pelo método da seleção
help-step = Fazer a próxima troca do método
help-finish = Fazer todas as trocas do método
help-log = O histórico de tentativas

game-lab-cycles = Laboratório de paridade, ciclos
about-lab-cycles = Siga uma ficha até a casa dela, depois a ficha que estiver lá, até voltar ao início. Isso é um ciclo. Toda troca divide um ciclo ou une dois.
cycles-how = Para pegar cada uma das duas fichas, { $pick }. Para seguir um ciclo, { $follow }.
cycles-split = Dividiu.
cycles-merge = Uniu.
cycles-tally =
    Ciclos: { $cycles }. Fichas menos ciclos: { $tokens } menos { $cycles } dá { $difference }, { $parity ->
        [even] par
       *[odd] ímpar
    }.
    .brief =
        Ciclos: { $cycles }, paridade { $parity ->
            [even] par
           *[odd] ímpar
        }.
    .braille =
        { $tokens }-{ $cycles }={ $difference } { $parity ->
            [even] par
           *[odd] ímpar
        }
cycles-ring = Um ciclo com as fichas { $tokens }.
    .braille = ({ $tokens })
cycles-home = Em casa: { $tokens }.
cycles-step = A casa da ficha { $token } é a posição { $slot }, onde está a ficha { $next }.
    .brief = Posição { $slot }, ficha { $next }.
cycles-closed = O ciclo se fechou.
    .brief = Fechou.
cycles-alone = A ficha { $token } está em casa: um ciclo de uma só.
count-cycles = Ciclos: { $count }
    .braille = c{ $count }
count-parity =
    { $parity ->
        [even] Paridade: par
       *[odd] Paridade: ímpar
    }
    .braille =
        { $parity ->
            [even] { " " }par
           *[odd] { " " }ímpar
        }
legend-cycles = Depois de c vêm os ciclos, e então a paridade.
help-follow = Seguir a ficha no cursor até a casa dela
help-cycles = Todos os ciclos

game-lab-halves = Laboratório de paridade, metades
about-lab-halves = Todo arranjo fica na pilha par ou na pilha ímpar. Trocar as duas últimas posições dá a cada um o seu parceiro na outra pilha, então as pilhas têm o mesmo tamanho.
halves-how = Para o próximo arranjo, { $down }. Para o parceiro dele, { $partner }. Para a tabela de totais, { $counts }.
halves-position =
    Pilha { $parity ->
        [even] par
       *[odd] ímpar
    }, número { $number } de { $count }.
halves-partner =
    Parceiro { $parity ->
        [even] par
       *[odd] ímpar
    }: fichas { $tokens }.
halves-end = Fim da pilha.
halves-no-such = Os arranjos vão de 1 a { $high }.
    .braille = Só de 1 a { $high }.
halves-counts = Com { $tokens } fichas: { $even } pares, { $odd } ímpares.
    .braille = { $tokens }: { $even } par { $odd } ímpar
ask-arrangement = Qual arranjo?
    .braille = Número?
count-pile =
    { $parity ->
        [even] Pilha par
       *[odd] Pilha ímpar
    }
    .braille =
        { $parity ->
            [even] par
           *[odd] ímpar
        }
count-arrangement = Número { $number } de { $count }
    .braille = { " " }{ $number }/{ $count }
legend-halves = No fim vêm a pilha e número/tamanho da pilha.
help-partner = O parceiro na outra pilha
help-halves-down = O próximo arranjo desta pilha
help-halves-up = O arranjo anterior desta pilha
help-arrangement = Ir a um arranjo pelo número
help-counts = A tabela de totais

game-lab = Lição de paridade
about-lab = Por que uma vitória leva o mínimo de jogadas, ou duas a mais, e nunca uma a mais? Esta lição prova isso com fichas, e vale trocar duas quaisquer.
lesson-hand = As fichas são 4, 2, 3, 1. Ordene à mão. Para andar, { $right }. Para pegar cada uma das duas fichas a trocar, { $pick }.
lesson-other-route = Essa mistura levou um número ímpar de trocas. Um caminho mais longo poderia levar um número par?
lesson-other-route-moral = Vamos tentar um.
lesson-bubble = O método da bolha só troca vizinhas. Para começar com ele na mesma mistura, { $bubble }.
lesson-finish = Para uma troca, { $step }. Para todas, { $finish }.
lesson-finish-moral = Ser par ou ímpar se chama paridade, e ela é da mistura, não do caminho. Os ciclos mostram por quê.
lesson-merge = Siga uma ficha até a casa dela, depois a ficha que estiver lá, até voltar ao início: isso é um ciclo. Aqui as fichas de 1 a 4 estão todas em casa, então há quatro ciclos de uma só. Troque duas quaisquer.
lesson-unchanged = Sua troca uniu dois ciclos. Alguma troca pode manter o número de ciclos?
lesson-unchanged-moral = Uma troca entre dois ciclos une os dois, e uma troca dentro de um ciclo o divide. O número sempre muda em um.
lesson-split = Agora ordene a fila de novo.
lesson-split-moral = Então toda troca muda a paridade de fichas menos ciclos. Na fila em ordem isso dá zero, que é par. Isso fixa a paridade de qualquer caminho.
lesson-piles = Três fichas têm seis arranjos. Exatamente a metade deles é par?
lesson-partner = Este é o arranjo par 1, 2, 3. Para trocar as duas últimas posições, { $partner }.
lesson-partner-moral = Essa única troca liga cada arranjo par a um ímpar, então as pilhas têm o mesmo tamanho.
lesson-loyd = Por fim, o jogo do quinze. Cada jogada troca uma peça com o vazio. Este tabuleiro está em ordem, exceto pelas peças 14 e 15. Dá para corrigir deslizando?
lesson-why = Para saber por quê, { $why }.
lesson-why-moral = Sam Loyd ofereceu um prêmio a quem resolvesse, e a paridade protegeu o dinheiro dele. Aí vem um tabuleiro que tem solução.
