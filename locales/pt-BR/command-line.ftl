heading-usage = Uso:
heading-commands = Comandos
heading-flags = Opções
heading-arguments = Argumentos

value-flags = OPÇÕES
value-command = COMANDO
value-mode = MODO
value-tag = CÓDIGO
value-level = NÍVEL
value-number = NÚMERO
value-row = FILA
value-name = NOME
value-folder = PASTA
value-date = DATA
value-tiles = PEÇAS
value-shell = SHELL

command-card-sort = Ordene uma fila de cartas trocando vizinhas: de ouvido, em braille ou na tela
command-daily = Jogar a fila que todos recebem hoje
command-tutorial = Aprender jogando
command-rank-sort = Ordenar virando o começo da fila
command-race = Ordenar cinco filas contra o relógio
command-gap-logic = Deduzir uma ordem secreta
command-fifteen = Jogar o quebra-cabeça de deslizar
command-fifteen-quiz = Dizer se um tabuleiro tem solução
command-fifteen-loyd = Tentar o tabuleiro impossível de Sam Loyd
command-lab = Fazer a lição de paridade ou abrir uma parte do laboratório
command-lab-routes = Ordenar a mesma mistura por caminhos diferentes
command-lab-cycles = Dividir e unir ciclos
command-lab-halves = Percorrer os arranjos pares e os ímpares
command-deal = Imprimir filas sorteadas, uma por linha
command-analyze = Analisar uma fila ou um tabuleiro de deslizar
command-verify = Conferir a paridade em muitas misturas
command-stats = Mostrar seus recordes
command-voices = Listar as vozes do idioma
command-languages = Listar os idiomas ou conferir uma tradução
command-doctor = Conferir a fala, o som, o terminal e o salvamento
command-completions = Imprimir o script de autocompletar de um shell
command-manual = Imprimir a página de manual
command-help = Mostrar a ajuda de um comando

flag-mode = Como jogar: voice, reader, braille, screen ou typed
flag-lang = O idioma, como en ou pt-BR
flag-level = Quanta ajuda você recebe: guided, unaided, memory ou ear
flag-cards = Quantas cartas ou fichas, de 3 a 13
flag-size = A largura do tabuleiro de deslizar, de 3 a 5
flag-seed = Sortear a partir deste número, igual em qualquer máquina
flag-row = Jogar esta fila, como "7 Q 3 10 A K"
flag-verbosity = Quanto é dito: full ou brief
flag-cells = O número de celas da linha braille, 12 ou mais
flag-rate = Velocidade da fala, de 0 a 100
flag-pitch = Tom da fala, de 0 a 100
flag-volume = Volume da fala, de 0 a 100
flag-voice = Uma das vozes que o comando voices lista
flag-sound-volume = Volume dos sons, de 0 a 100
flag-locales = Carregar os arquivos de tradução desta pasta
flag-speech = Falar
flag-no-speech = Não falar
flag-sounds = Tocar sons
flag-no-sounds = Não tocar sons
flag-help = Mostrar esta ajuda
flag-version = Mostrar a versão
flag-date = Jogar o desafio desta data, no formato ano-mês-dia
flag-board = Jogar este tabuleiro: as peças linha por linha, com 0 para o vazio
flag-boards = Ler tabuleiros de deslizar: as peças linha por linha, com 0 para o vazio
flag-cycles = Ler notação de ciclos, mesmo quando poderia ser uma fila
flag-goal = Onde fica o vazio no objetivo: gap-last, como de costume, ou gap-first
flag-count = Quantas filas imprimir
flag-json = Responder em JSON
flag-shuffles = Quantas misturas conferir
flag-check = Apontar os erros de uma pasta de tradução
argument-items = Cartas ou números inteiros; sem eles, cada linha da entrada padrão
argument-shell = bash, elvish, fish, powershell ou zsh
argument-topic = O comando a explicar

wrong-flag = Em { $flag }: { $cause }
unknown-flag = Não há a opção { $flag } aqui. Para as opções, execute: card-sort --help
unknown-command = Não há o comando "{ $value }". Existem: { $known }.
stray-word = "{ $value }" não cabe aqui. Ponha entre aspas um valor com espaços, ou execute: card-sort --help
flag-needs-value = A opção { $flag } precisa de um valor. Para os valores, execute: card-sort --help
flag-takes-no-value = A opção { $flag } não aceita valor.
flag-not-here = { $game } não aceita a opção { $flag }.
flag-ignored = A opção { $flag } não tem efeito aqui.
wrong-command-line = Linha de comando não reconhecida. Para ajuda, execute: card-sort --help
on-line = Linha { $number }: { $cause }

analysis =
    Inversões: { $inversions }. Ciclos: { $cycles }. Trocas livres: { $swaps }. Paridade: { $parity ->
        [even] par
       *[odd] ímpar
    }.
analysis-flips = Viradas: { $count }.
read-row = Lido como a fila { $items }.
read-cycles = Lido como ciclos, que dão a fila { $items }.
read-board = Lido como um tabuleiro { $width } por { $width }: { $tiles }.
goal-gap-last = O objetivo tem o vazio no fim.
goal-gap-first = O objetivo tem o vazio no início.
may-be-a-cycle = Nota: "{ $value }" é lido como fila. Para ler como ciclo, acrescente --cycles.
heading-skipped = Nota: a linha { $number } foi considerada um cabeçalho.
verify-passed = A paridade se manteve. Misturas conferidas: { $count }. Fichas em cada uma: { $tokens }. Inversões, método da bolha, método da seleção e ciclos sempre deram a mesma paridade, e uma troca a mais sempre a mudou.
verify-failed = A paridade falhou na mistura { $number }. É um defeito deste programa.
verify-progress = { $percent } por cento concluído.

no-languages-there = Nenhuma tradução pode ser lida em { $path }. Indique uma pasta com arquivos ftl cujo nome seja o código do idioma, como sv, ou uma pasta de pastas assim.
folder-is-no-tag = A pasta { $path } tem arquivos ftl, mas o nome dela não é um código de idioma. Dê a ela um nome como sv ou pt-BR.
translation-unreadable = O arquivo { $path } não pode ser lido.
check-problem = { $path }:{ $line }: { $what }
check-total =
    { $count ->
        [0] Nenhum problema em: { $languages }.
        [one] Um problema em: { $languages }.
       *[other] { $count } problemas em: { $languages }.
    }
check-syntax = Esta entrada tem um erro de sintaxe.
check-twice = A mensagem { $id } aparece duas vezes.
check-not-utf-8 = Esta linha não está em UTF-8. Salve o arquivo de novo como UTF-8.
check-too-many-brackets = Esta mensagem tem mais de { $most } chaves ou parênteses de abertura.
check-circle = A mensagem { $id } se refere a si mesma, ou a uma mensagem que faz isso.
check-missing = Falta a mensagem { $id }. No inglês ela está nesta linha.
check-unknown = A mensagem { $id } é desconhecida.
check-missing-variable = A mensagem { $id } não usa a variável { $name }.
check-unknown-variable = A mensagem { $id } usa a variável desconhecida { $name }.
check-missing-attribute = Falta o atributo { $name } na mensagem { $id }.
check-unknown-attribute = A mensagem { $id } tem o atributo desconhecido { $name }.
check-unknown-key = A mensagem { $id } tem a variante desconhecida { $name }.
check-missing-key = Falta a variante { $name } na mensagem { $id }.
check-missing-form = A mensagem { $id } pede a forma { $name }, que falta em algum valor de carta.
check-unknown-reference = A mensagem { $id } se refere a { $name }, que não existe.
check-clash = A palavra "{ $word }" pertence a { $id } e também a { $other }.
check-same-mark = O sinal braille "{ $mark }" já tem outro significado.
check-too-long = A linha braille { $text } passa de { $most } celas.
