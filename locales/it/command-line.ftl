heading-usage = Uso:
heading-commands = Comandi
heading-flags = Opzioni
heading-arguments = Argomenti

value-flags = OPZIONI
value-command = COMANDO
value-mode = MODO
value-tag = CODICE
value-level = LIVELLO
value-number = NUMERO
value-row = FILA
value-name = NOME
value-folder = CARTELLA
value-date = DATA
value-tiles = TESSERE
value-shell = SHELL

command-card-sort = Ordina una fila di carte scambiando quelle vicine: a orecchio, in braille o sullo schermo
command-daily = Gioca la smazzata di oggi, uguale per tutti
command-tutorial = Impara giocando
command-rank-sort = Ordina ribaltando l'inizio della fila
command-race = Ordina cinque file contro il tempo
command-gap-logic = Deduci un ordine segreto
command-fifteen = Risolvi il gioco del quindici
command-fifteen-quiz = Stabilisci se una griglia è risolvibile
command-fifteen-loyd = Prova la griglia impossibile di Sam Loyd
command-lab = Segui la lezione sulla parità, o apri una parte del laboratorio
command-lab-routes = Ordina la stessa fila per strade diverse
command-lab-cycles = Dividi e unisci i cicli
command-lab-halves = Sfoglia le permutazioni pari e dispari
command-deal = Stampa smazzate, una per riga
command-analyze = Analizza una fila o una griglia
command-verify = Verifica la parità su molte file mescolate
command-stats = Mostra le tue statistiche
command-voices = Elenca le voci per la lingua
command-languages = Elenca le lingue, o controlla una traduzione
command-doctor = Controlla sintesi vocale, suoni, terminale e salvataggio
command-completions = Stampa i completamenti per una shell
command-manual = Stampa la pagina di manuale
command-help = Mostra l'aiuto di un comando

flag-mode = Come giocare: voice, reader, braille, screen o typed
flag-lang = La lingua, per esempio it o pt-BR
flag-level = Quanto aiuto ricevi: guided, unaided, memory o ear
flag-cards = Quante carte o gettoni, da 3 a 13
flag-size = Il lato della griglia, da 3 a 5
flag-seed = Dai le carte in base a questo numero, uguali su ogni computer
flag-row = Gioca questa fila, per esempio "7 Q 3 10 A K"
flag-verbosity = Quanto viene detto: full o brief
flag-cells = Le celle del display braille, almeno 12
flag-rate = Velocità della voce, da 0 a 100
flag-pitch = Tono della voce, da 0 a 100
flag-volume = Volume della voce, da 0 a 100
flag-voice = Una delle voci elencate dal comando voices
flag-sound-volume = Volume dei suoni, da 0 a 100
flag-locales = Carica una traduzione da questa cartella
flag-speech = Attiva la sintesi vocale
flag-no-speech = Disattiva la sintesi vocale
flag-sounds = Attiva i suoni
flag-no-sounds = Disattiva i suoni
flag-help = Mostra questo aiuto
flag-version = Mostra la versione
flag-date = Gioca la smazzata di questa data, nella forma anno-mese-giorno
flag-board = Gioca questa griglia: le tessere riga per riga, 0 per il vuoto
flag-boards = Leggi griglie: le tessere riga per riga, 0 per il vuoto
flag-cycles = Leggi la notazione ciclica, anche dove potrebbe essere una fila
flag-goal = Dove sta il vuoto nella griglia finale: gap-last, come di solito, o gap-first
flag-count = Quante smazzate stampare
flag-json = Rispondi in JSON
flag-shuffles = Quante file mescolate verificare
flag-check = Segnala gli errori nella cartella di una traduzione
argument-items = Carte o numeri interi; se mancano, ogni riga dello standard input
argument-shell = bash, elvish, fish, powershell o zsh
argument-topic = Il comando da spiegare

wrong-flag = Con { $flag }: { $cause }
unknown-flag = Qui l'opzione { $flag } non esiste. Per le opzioni, esegui: card-sort --help
unknown-command = Il comando "{ $value }" non esiste. Ci sono: { $known }.
stray-word = "{ $value }" non è previsto qui. Metti tra virgolette i valori con spazi, oppure esegui: card-sort --help
flag-needs-value = L'opzione { $flag } richiede un valore. Per i valori, esegui: card-sort --help
flag-takes-no-value = L'opzione { $flag } non accetta valori.
flag-not-here = { $game } non accetta l'opzione { $flag }.
flag-ignored = L'opzione { $flag } qui non ha effetto.
wrong-command-line = Riga di comando non riconosciuta. Per l'aiuto, esegui: card-sort --help
on-line = Riga { $number }: { $cause }

analysis =
    Inversioni: { $inversions }. Cicli: { $cycles }. Scambi liberi: { $swaps }. Parità: { $parity ->
        [even] pari
       *[odd] dispari
    }.
analysis-flips = Ribaltamenti: { $count }.
read-row = Letto come la fila { $items }.
read-cycles = Letto come cicli, che danno la fila { $items }.
read-board = Letto come griglia { $width } per { $width }: { $tiles }.
goal-gap-last = La griglia finale ha il vuoto all'ultimo posto.
goal-gap-first = La griglia finale ha il vuoto al primo posto.
may-be-a-cycle = Nota: "{ $value }" è letto come fila. Per leggerlo come ciclo, aggiungi --cycles.
heading-skipped = Nota: la riga { $number } è considerata un'intestazione.
verify-passed = Parità confermata. File mescolate verificate: { $count }, ognuna di { $tokens } gettoni. Inversioni, ordinamento a bolle, ordinamento per selezione e cicli hanno sempre dato la stessa parità, e uno scambio in più l'ha sempre cambiata.
verify-failed = Parità smentita alla fila { $number }. Si tratta di un difetto del programma.
verify-progress = Avanzamento: { $percent } per cento.

no-languages-there = Nessuna traduzione leggibile in { $path }. Indica una cartella che abbia per nome un codice di lingua, come sv, e contenga file ftl, oppure una cartella di tali cartelle.
folder-is-no-tag = La cartella { $path } contiene file ftl, ma il suo nome non è un codice di lingua. Dalle un nome come sv o pt-BR.
translation-unreadable = Il file { $path } non è leggibile.
check-problem = { $path }:{ $line }: { $what }
check-total =
    { $count ->
        [0] Nessun problema in: { $languages }.
        [one] Un problema in: { $languages }.
       *[other] { $count } problemi in: { $languages }.
    }
check-syntax = Questa voce ha un errore di sintassi.
check-twice = Il messaggio { $id } compare due volte.
check-not-utf-8 = Questa riga non è in UTF-8. Salva di nuovo il file in UTF-8.
check-too-many-brackets = Questo messaggio ha più di { $most } parentesi aperte.
check-circle = Il messaggio { $id } rimanda a sé stesso, o a un messaggio che lo fa.
check-missing = Manca il messaggio { $id }. In inglese è a questa riga.
check-unknown = Il messaggio { $id } è sconosciuto.
check-missing-variable = Il messaggio { $id } non usa la variabile { $name }.
check-unknown-variable = Il messaggio { $id } usa la variabile sconosciuta { $name }.
check-missing-attribute = Al messaggio { $id } manca l'attributo { $name }.
check-unknown-attribute = Il messaggio { $id } ha l'attributo sconosciuto { $name }.
check-unknown-key = Il messaggio { $id } ha la variante sconosciuta { $name }.
check-missing-key = Al messaggio { $id } manca la variante { $name }.
check-missing-form = Il messaggio { $id } chiede la forma { $name }, che manca a qualche valore.
check-unknown-reference = Il messaggio { $id } rimanda a { $name }, che non esiste.
check-clash = La parola "{ $word }" appartiene sia a { $id } sia a { $other }.
check-same-mark = Il segno braille "{ $mark }" ha già un altro significato.
check-too-long = La riga braille { $text } supera le { $most } celle.
