about-journey = Cem fases, em dez capítulos que ensinam uma ideia cada um. Nenhuma é bloqueada, e seu melhor resultado em cada uma fica guardado.
help-journey = A jornada, ou uma de suas fases pelo número
help-today = Os seis desafios de hoje
puzzle-name = fase { $number }, { $game }
    .braille = { $number } { $game }
no-such-puzzle = As fases vão de 1 a { $high }.
    .braille = Só de 1 a { $high }.
retrying-puzzle = A mesma fase de novo.
what-next-puzzle = Para a próxima fase, { $new }. Para tentar de novo, { $retry }. Para revisar, { $review }.
    .brief = Próxima: { $new }. De novo: { $retry }.
chapter-title = Capítulo { $number }, { $name }
    .braille = { $name }
journey-puzzles = Fases da jornada
journey-progress = { $name }: venceu { $won } de { $count }, perfeitas { $perfect }
    .braille = { $name } { $won }/{ $count }
journey-won = Você venceu todas as fases da jornada!
menu-go-on = Continuar na fase { $number }
menu-idea = A ideia deste capítulo
puzzle-line = { $names }. Mínimo: { $minimum }. Seu melhor: { $grade }.

# Nouns, so that they suit both "fase" and the name of any game.
grade-none = sem tentativa
grade-begun = em andamento
grade-lost = derrota
grade-won = vitória
grade-perfect = vitória perfeita

chapter-1 = Pares
idea-1 = Duas vizinhas estão fora de ordem quando a maior está à esquerda. Troque só esses pares, e você sempre vence com o mínimo.
chapter-2 = Para a frente, depois para o lugar
idea-2 = Com uma virada, traga para a frente a maior carta fora do lugar. Com outra, leve essa carta ao lugar dela, e faça o mesmo com a próxima.
chapter-3 = Não enterre
idea-3 = Desenterre a próxima carta. Coloque cada carta que a cobre em uma pilha só de cartas maiores, para não ter que movê-la de novo.
chapter-4 = A outra ponta
idea-4 = O caminho curto até a próxima carta pode passar por cartas crescentes, e cada uma abre uma pilha. A outra ponta pode estar mais longe e ainda assim pedir menos pilhas, se as cartas forem decrescentes.
chapter-5 = Toda resposta conta
idea-5 = Cada resposta descarta todas as ordens que ficam a outra distância da sua fila. Pergunte com uma fila que bata com as respostas já dadas e seja bem diferente das anteriores.
chapter-6 = Junte as vizinhas
idea-6 = Levar a maior carta ao lugar muitas vezes desperdiça viradas. Procure a virada que junta a carta da frente à sua vizinha na fila em ordem, e nunca separe duas que já se juntaram.
chapter-7 = Abra espaço antes
idea-7 = Às vezes nenhuma pilha serve para a carta que você precisa mover. Então, para abrir espaço, mova antes uma carta entre as outras duas pilhas.
chapter-8 = Uma carta por vez
idea-8 = Leve a maior carta até a ponta direita, e toda troca no caminho ajuda. As outras mantêm a ordem, então basta lembrar a fila sem ela.
chapter-9 = Gire a roda
idea-9 = Quando o vazio dá a volta em um quadrado de quatro posições, cada uma das três peças avança uma posição. Use esses giros para colocar as peças, mesmo que uma tenha que sair de casa e voltar.
chapter-10 = Planeje antes
idea-10 = Aqui a primeira jogada que vem à cabeça raramente é a melhor. Consultar não custa nada, então refaça o caminho de cabeça até ele ter só as jogadas necessárias.

menu-today = Desafios de hoje
daily-share = Card Sort do dia, { $date }: { $results }.
daily-result = { $game }: { $grade }

suggest-level = Você já pode passar ao nível { $level }: { $about }. Para escolher, { $settings }.
    .brief = Tente o nível { $level }: { $settings }.
suggest-journey = Para cem fases cada vez mais difíceis, { $journey }.
    .brief = Tente a jornada: { $journey }.
