wrong-value = "{ $value }" ne convient pas. Donnez { $wanted }.
wants-one-of = l'une de ces valeurs: { $choices }
wants-number = un nombre entier de { $low } à { $high }
wants-name = un nom
wants-date = une date commençant par l'année, comme 2030-12-31
unknown-language = Langue inconnue: "{ $value }". Langues disponibles: { $known }.
language-entry = { $tag } ({ $name })

unknown-card = "{ $value }" n'est pas une carte. Donnez des nombres de 1 à 13, des noms de cartes, ou les lettres { $letters }.
duplicate-card = { RANK($rank, form: "def") } ({ RANK($rank, form: "braille") }) est en double. Chaque valeur ne peut figurer qu'une fois.
duplicate-number = Le nombre { $number } est en double. Chacun ne peut figurer qu'une fois.
suit-without-rank = La couleur "{ $value }" n'est accompagnée d'aucune valeur.
wrong-length = Il faut de { $low } à { $high } cartes par rangée. Cartes reçues: { $count }.
too-many-cards = Trop de cartes: { $count }. Le maximum est de { $most }, une par valeur.
wrong-pile-count = Il faut trois piles. Piles reçues: { $count }. Écrivez chacune de bas en haut, avec une barre oblique entre les piles, comme 4 5 / A 2 / 3 6.
wrong-size = Taille incorrecte: { $size }. Ce jeu accepte de { $low } à { $high }.
empty-row = La rangée est vide. Donnez des cartes ou des nombres entiers, comme 3 1 2.
too-many-items = Trop d'éléments. Maximum par rangée: { $most }.
number-too-large = Le nombre "{ $value }" est trop grand. Utilisez 18 chiffres au maximum.
empty-cell = Il manque un élément entre deux séparateurs. Ajoutez-le, avec 0 pour le trou d'une grille, ou retirez un séparateur.
comma-in-number = "{ $value }" est peut-être un seul nombre à virgule. Donnez des nombres entiers, avec une seule sorte de séparateur entre eux.
digits-run-together = "{ $value }" ne se découpe pas en chiffres tous différents. Mettez des espaces entre les éléments.
row-in-groups = Les éléments forment plusieurs groupes. Donnez une rangée sans parenthèses ni crochets intérieurs, ou des cycles entre parenthèses, comme (1 3)(2 4).
not-in-a-cycle = "{ $value }" ne peut pas figurer dans un cycle. Donnez des nombres entiers à partir de 0, comme (1 3)(2 4).
cycles-overlap = Le nombre { $number } figure deux fois dans les cycles. L'ordre de composition de tels cycles varie selon les livres: donnez donc des cycles sans nombre commun, ou la rangée.
unknown-tile = "{ $value }" n'est pas une tuile. Donnez des nombres entiers, ligne par ligne, avec 0 pour le trou.
board-not-square = Il faut un nombre carré de tuiles, comme 9, 16 ou 25, en comptant 0 pour le trou. Tuiles reçues: { $count }.
tile-out-of-range = Cette grille n'a pas de tuile { $tile }. Donnez de 1 à { $highest }, et 0 pour le trou.
size-without-board = Cela ressemble à la taille d'une grille, mais aucune grille de { $width } par { $width } ne suit.
grid-incomplete = La grille qui commence ici doit avoir { $width } lignes de { $width } tuiles. Lignes trouvées: { $count }.

cannot-save =
    Impossible d'enregistrer pour l'instant: { $cause ->
        [full] le disque est plein
        [locked] le dossier est en lecture seule
        [held] un autre programme a ouvert le fichier
       *[unknown] l'écriture du fichier échoue
    }. Fichier concerné: { $path }.
    .braille = Non enregistré: { $path }
file-read-only = Le fichier { $path } est en lecture seule. Il reste tel quel, et rien n'y est enregistré.
file-unreadable = Le fichier { $path } est illisible. Il reste tel quel, et rien n'y est enregistré.
file-damaged = Le fichier { $path } est endommagé. Il reste tel quel. Pour enregistrer de nouveau, réparez-le ou déplacez-le.
file-damaged-at = Le fichier { $path } est endommagé à la ligne { $line }. Il reste tel quel. Pour enregistrer de nouveau, réparez-le ou déplacez-le.
save-damaged =
    La partie enregistrée dans { $path } est { $line ->
        [0] endommagée
       *[other] endommagée à la ligne { $line }
    }, et ne peut pas être reprise. Réparez le fichier, ou déplacez-le.
file-newer = Le fichier { $path } vient d'une version plus récente de Card Sort. Son contenu reste tel quel. Pour l'utiliser, mettez le jeu à jour.
history-line-skipped = La ligne { $line } de { $path } est endommagée et a été ignorée. Les autres parties restent valables.
file-wrong-setting = Ligne { $line } de { $path }: { $cause } Tant qu'elle n'est pas corrigée, les réglages modifiés ne sont pas enregistrés.
line-mended = Elle ne respecte pas le format TOML, et est comprise ainsi: { $text }.
line-dropped = Elle est incompréhensible, ou répète une ligne précédente, et est ignorée.
unknown-setting = Réglage inconnu: "{ $value }". Réglages disponibles: { $known }.
setting-needs-table = Le réglage { $name } est une table, avec une ligne par jeu ou par langue sous l'en-tête [{ $name }].
setting-misplaced = "{ $value }" figure sous [{ $name }], mais n'est pas un jeu. Les autres réglages vont avant le premier en-tête.
unknown-key-name = Touche inconnue: "{ $value }". Donnez un caractère, ou un nom comme enter, space, left ou f2.
another-copy = Ce jeu est déjà ouvert ailleurs: cette partie ne sera pas conservée si vous quittez. Si vous la terminez, elle compte.
    .braille = Ouvert ailleurs: partie non conservée.
another-copy-uncounted = Ce jeu est déjà ouvert ailleurs: votre progression ici ne sera pas conservée si vous quittez.
    .braille = Ouvert ailleurs: non conservé.
daily-elsewhere = Votre premier essai à ce défi est ouvert ailleurs: ceci est donc un entraînement.
    .braille = Premier essai ailleurs: entraînement.
no-home = Aucun dossier personnel où enregistrer. Indiquez un dossier dans CARD_SORT_HOME.

binding-taken = La touche { $key } ne peut pas être affectée à { $verb }, car { $rival } l'utilise.
binding-is-digit = La touche { $key } ne peut pas être affectée à { $verb }, car les chiffres servent aux nombres.
binding-unsafe = La touche { $key } ne peut pas être affectée à { $verb }, car un curseur routine de plage braille pourrait la déclencher par accident.
binding-unknown = Les réglages affectent une touche à "{ $verb }", mais cette action n'existe pas.

speech-absent = Pas de parole: Speech Dispatcher n'est pas lancé, le jeu passe donc au texte. Installez les paquets speech-dispatcher et speech-dispatcher-espeak-ng, puis essayez: spd-say bonjour
    .braille = Pas de parole. Lancez: card-sort doctor
speech-silent = Pas de parole: Speech Dispatcher est occupé ou n'a pas de périphérique audio. Le jeu passe au texte, et reparlera dès que possible. Si cela dure, lancez: card-sort doctor
    .braille = Pas de parole. Lancez: card-sort doctor
speech-stuck = Pas de parole: Speech Dispatcher est bloqué ou n'a pas de périphérique audio. Vérifiez d'abord le son. En dernier recours, redémarrez Speech Dispatcher, mais sachez que cela fait aussi taire le lecteur d'écran, qu'il faudra peut-être redémarrer à son tour. La commande est: pkill -9 speech-dispatch
speech-failed = Pas de parole: la synthèse vocale du système ne répond pas, le jeu passe donc au texte. Vérifiez les réglages vocaux de votre système.
speech-not-built = Pas de parole: cette version a été compilée sans elle, le jeu passe donc au texte. Pour la parole, réinstallez-le avec ses fonctionnalités par défaut.
speech-back = La parole est rétablie.
no-voice =
    Aucune voix installée pour cette langue: { $language }. { $system ->
        [windows] Ajoutez-en une dans les Paramètres de Windows, sous Heure et langue, Voix.
        [macos] Ajoutez-en une dans les Réglages Système, sous Accessibilité, Contenu énoncé.
       *[linux] Ajoutez-en une à votre synthèse vocale, ou installez le paquet speech-dispatcher-espeak-ng.
    }
unknown-voice = Cette langue n'a pas de voix "{ $value }": la voix par défaut est utilisée. Voix disponibles: { $known }.
sound-absent =
    Pas de sons: impossible d'ouvrir le périphérique audio. { $system ->
        [windows] Vérifiez le périphérique de sortie dans les Paramètres de Windows, sous Système, Son.
        [macos] Vérifiez le périphérique de sortie dans les Réglages Système, sous Son.
       *[linux] Vérifiez que le son fonctionne, avec: speaker-test -l 1
    }
    .braille = Pas de sons. Lancez: card-sort doctor
sound-not-built = Pas de sons: cette version a été compilée sans eux. Pour les sons, réinstallez le jeu avec ses fonctionnalités par défaut.
io-failed = Échec de lecture ou d'écriture: { $cause }.
window-stays = Pour fermer cette fenêtre, appuyez sur Entrée.

doctor-sample = Test vocal.
doctor-speech = La synthèse vocale fonctionne.
doctor-screen-reader = La parole passe par votre lecteur d'écran, { $name }.
doctor-system-voice = La parole fonctionne, avec la voix du système.
doctor-voice = Il y a une voix pour cette langue: { $language }. Voix de base: { $count }.
doctor-voice-unchecked = Impossible de vérifier les voix tant que la parole ne fonctionne pas.
doctor-sound = Le son fonctionne.
doctor-display = La plage braille fonctionne. Cellules: { $columns }. Lignes: { $rows }.
doctor-no-display = Aucune plage braille n'a été trouvée par BRLTTY.
doctor-louis = Le braille littéraire est mesuré par liblouis.
doctor-no-louis = liblouis est absent, ou n'a pas la table de cette langue: les pages de braille littéraire restent donc courtes.
display-absent = La plage braille est inaccessible. Vérifiez que BRLTTY est lancé, et que vous pouvez lire son fichier de clé.
doctor-terminal = Le terminal fonctionne.
doctor-no-terminal = Ici, l'entrée ou la sortie n'est pas un terminal: le jeu lirait donc des mots tapés. Cela fonctionne aussi.
doctor-dumb-terminal = Ce terminal est rudimentaire: le mode écran affiche donc des lignes, et le texte collé est pris pour des touches. Si les touches seules ne passent pas, jouez avec: card-sort --mode typed
doctor-folders = L'enregistrement fonctionne. Les réglages sont dans { $settings }, et les parties dans { $saves }.
doctor-folders-mend =
    { $cause } Libérez de la place, autorisez l'écriture à cet endroit, ou choisissez un autre dossier avec: { $system ->
        [windows] setx CARD_SORT_HOME dossier
       *[linux] export CARD_SORT_HOME=dossier
    }
doctor-total =
    { $count ->
        [0] Tout fonctionne.
        [one] Un problème à corriger.
       *[other] { $count } problèmes à corriger.
    }
