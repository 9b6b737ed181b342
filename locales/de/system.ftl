wrong-value = "{ $value }" geht nicht. Erwartet wird { $wanted }.
wants-one-of = eins davon: { $choices }
wants-number = eine ganze Zahl von { $low } bis { $high }
wants-name = ein Name
wants-date = ein Datum mit dem Jahr zuerst, etwa 2030-12-31
unknown-language = Die Sprache "{ $value }" gibt es nicht. Es gibt: { $known }.
language-entry = { $tag } ({ $name })

unknown-card = "{ $value }" ist keine Karte. Erlaubt sind Zahlen von 1 bis 13, Kartennamen oder die Buchstaben { $letters }.
duplicate-card = { RANK($rank) } ({ RANK($rank, form: "braille") }) kommt doppelt vor. Jeder Wert darf nur einmal vorkommen.
duplicate-number = Die Zahl { $number } kommt doppelt vor. Jede darf nur einmal vorkommen.
suit-without-rank = Bei der Farbe "{ $value }" fehlt der Wert.
wrong-length = Eine Reihe braucht { $low } bis { $high } Karten. Anzahl in dieser: { $count }.
too-many-cards = Zu viele Karten: { $count }. Erlaubt sind höchstens { $most }, eine von jedem Wert.
wrong-pile-count = Es müssen drei Stapel sein. Anzahl hier: { $count }. Schreibe jeden von unten nach oben, mit einem Schrägstrich zwischen den Stapeln, etwa 4 5 / A 2 / 3 6.
wrong-size = Falsche Größe: { $size }. Dieses Spiel erlaubt { $low } bis { $high }.
empty-row = Die Reihe ist leer. Gib Karten oder ganze Zahlen an, etwa 3 1 2.
too-many-items = Zu viele Elemente. Eine Reihe darf höchstens { $most } haben.
number-too-large = Die Zahl "{ $value }" ist zu groß. Erlaubt sind höchstens 18 Ziffern.
empty-cell = Zwischen zwei Trennzeichen fehlt ein Element. Ergänze es, mit 0 für die Lücke eines Bretts, oder entferne ein Trennzeichen.
comma-in-number = "{ $value }" könnte eine einzige Zahl mit Komma sein. Gib ganze Zahlen an, mit nur einer Art von Trennzeichen dazwischen.
digits-run-together = "{ $value }" lässt sich nicht in lauter verschiedene Ziffern zerlegen. Setze Leerzeichen zwischen die Elemente.
row-in-groups = Die Elemente stehen in mehreren Gruppen. Gib eine Reihe ohne innere Klammern an, oder Zyklen in runden Klammern, etwa (1 3)(2 4).
not-in-a-cycle = "{ $value }" kann nicht in einem Zyklus stehen. Gib ganze Zahlen ab 0 an, etwa (1 3)(2 4).
cycles-overlap = Die Zahl { $number } kommt in den Zyklen doppelt vor. Bücher multiplizieren solche Zyklen in unterschiedlicher Reihenfolge. Gib daher Zyklen ohne gemeinsame Zahl an, oder die Reihe.
unknown-tile = "{ $value }" ist kein Stein. Gib Zeile für Zeile ganze Zahlen an, mit 0 für die Lücke.
board-not-square = Ein Brett braucht eine Quadratzahl von Steinen, etwa 9, 16 oder 25, die 0 für die Lücke mitgezählt. Anzahl auf diesem: { $count }.
tile-out-of-range = Stein { $tile } gibt es auf diesem Brett nicht. Erlaubt sind 1 bis { $highest }, und 0 für die Lücke.
size-without-board = Das sieht aus wie die Größe eines Bretts, aber es folgt kein Brett der Größe { $width } mal { $width }.
grid-incomplete = Das Raster, das hier beginnt, braucht { $width } Zeilen mit je { $width } Steinen. Gefundene Zeilen: { $count }.

cannot-save =
    Speichern geht gerade nicht: { $cause ->
        [full] Der Datenträger ist voll
        [locked] Der Ordner ist schreibgeschützt
        [held] Ein anderes Programm hat die Datei geöffnet
       *[unknown] Die Datei lässt sich nicht schreiben
    }. Betroffen ist { $path }.
    .braille = Nicht gespeichert: { $path }
file-read-only = Die Datei { $path } ist schreibgeschützt. Sie bleibt unverändert, und nichts wird darin gespeichert.
file-unreadable = Die Datei { $path } ist nicht lesbar. Sie bleibt unverändert, und nichts wird darin gespeichert.
file-damaged = Die Datei { $path } ist beschädigt. Sie bleibt unverändert. Um wieder zu speichern, repariere oder verschiebe sie.
file-damaged-at = Die Datei { $path } ist in Zeile { $line } beschädigt. Sie bleibt unverändert. Um wieder zu speichern, repariere oder verschiebe sie.
save-damaged =
    Die gespeicherte Runde in { $path } ist { $line ->
        [0] beschädigt
       *[other] in Zeile { $line } beschädigt
    } und lässt sich nicht fortsetzen. Repariere oder verschiebe die Datei.
file-newer = Die Datei { $path } stammt von einem neueren Card Sort. Ihr Inhalt bleibt unverändert. Um sie zu nutzen, aktualisiere das Spiel.
history-line-skipped = Zeile { $line } von { $path } ist beschädigt und wurde übersprungen. Die anderen Runden zählen weiter.
file-wrong-setting = Zeile { $line } von { $path }: { $cause } Bis das behoben ist, werden geänderte Einstellungen nicht gespeichert.
line-mended = Sie ist kein gültiges TOML und wird so verstanden: { $text }.
line-dropped = Sie ist unverständlich oder wiederholt eine frühere Zeile und wird übersprungen.
unknown-setting = Die Einstellung "{ $value }" gibt es nicht. Es gibt: { $known }.
setting-needs-table = Die Einstellung { $name } ist eine Tabelle, mit einer Zeile je Spiel oder Sprache unter der Überschrift [{ $name }].
setting-misplaced = "{ $value }" steht unter [{ $name }], ist aber kein Spiel. Andere Einstellungen gehören vor die erste Überschrift.
unknown-key-name = Die Taste "{ $value }" gibt es nicht. Gib ein Zeichen an oder einen Namen wie enter, space, left oder f2.
another-copy = Dieses Spiel ist schon woanders geöffnet. Wenn du gehst, wird diese Runde daher nicht gespeichert. Spielst du sie zu Ende, zählt sie.
    .braille = Schon woanders offen: Runde nicht gespeichert.
another-copy-uncounted = Dieses Spiel ist schon woanders geöffnet. Wenn du gehst, wird dein Stand hier daher nicht gespeichert.
    .braille = Woanders offen: nicht gespeichert.
daily-elsewhere = Dein erster Versuch an diesem Rätsel ist woanders geöffnet, das hier ist also Übung.
    .braille = Erster Versuch woanders offen: Übung.
no-home = Es gibt keinen persönlichen Ordner zum Speichern. Setze CARD_SORT_HOME auf einen Ordner.

binding-taken = Die Taste { $key } lässt sich nicht mit { $verb } belegen, weil sie schon zu { $rival } gehört.
binding-is-digit = Die Taste { $key } lässt sich nicht mit { $verb } belegen, weil Ziffern für Zahlen stehen.
binding-unsafe = Die Taste { $key } lässt sich nicht mit { $verb } belegen, weil eine Routing-Taste der Braille-Zeile sie versehentlich auslösen könnte.
binding-unknown = Die Einstellungen belegen eine Taste mit "{ $verb }", aber diese Aktion gibt es nicht.

speech-absent = Keine Sprachausgabe: Speech Dispatcher läuft nicht, also nutzt das Spiel Text. Installiere die Pakete speech-dispatcher und speech-dispatcher-espeak-ng und versuche dann: spd-say hallo
    .braille = Keine Sprachausgabe. Starte: card-sort doctor
speech-silent = Keine Sprachausgabe: Speech Dispatcher ist beschäftigt oder hat kein Audiogerät. Das Spiel nutzt Text und spricht wieder, sobald es geht. Wenn das so bleibt, starte: card-sort doctor
    .braille = Keine Sprachausgabe. Starte: card-sort doctor
speech-stuck = Keine Sprachausgabe: Speech Dispatcher hängt oder hat kein Audiogerät. Prüfe zuerst den Ton. Starte Speech Dispatcher nur als letztes Mittel neu, denn dabei verstummt auch ein Screenreader, der dann vielleicht selbst einen Neustart braucht. Der Befehl lautet: pkill -9 speech-dispatch
speech-failed = Keine Sprachausgabe: Der Sprachdienst des Systems antwortet nicht, also nutzt das Spiel Text. Prüfe in den Systemeinstellungen die Sprachausgabe.
speech-not-built = Keine Sprachausgabe: Diese Version wurde ohne sie gebaut, also nutzt das Spiel Text. Für Sprachausgabe installiere es neu, mit den Standardfunktionen.
speech-back = Die Sprachausgabe ist wieder da.
no-voice =
    Für { $language } ist keine Stimme installiert. { $system ->
        [windows] Füge in den Windows-Einstellungen eine hinzu, unter Zeit und Sprache, Spracherkennung.
        [macos] Füge in den Systemeinstellungen eine hinzu, unter Bedienungshilfen, Gesprochene Inhalte.
       *[linux] Füge deiner Sprachausgabe eine hinzu oder installiere das Paket speech-dispatcher-espeak-ng.
    }
unknown-voice = Die Stimme "{ $value }" gibt es für diese Sprache nicht, also spricht die Standardstimme. Es gibt: { $known }.
sound-absent =
    Keine Klänge: Das Audiogerät lässt sich nicht öffnen. { $system ->
        [windows] Prüfe das Ausgabegerät in den Windows-Einstellungen, unter System, Sound.
        [macos] Prüfe das Ausgabegerät in den Systemeinstellungen, unter Ton.
       *[linux] Prüfe den Ton mit: speaker-test -l 1
    }
    .braille = Keine Klänge. Starte: card-sort doctor
sound-not-built = Keine Klänge: Diese Version wurde ohne sie gebaut. Für Klänge installiere das Spiel neu, mit den Standardfunktionen.
io-failed = Lesen oder Schreiben ist fehlgeschlagen: { $cause }.
window-stays = Um dieses Fenster zu schließen, drücke Enter.

doctor-sample = Sprachtest.
doctor-speech = Die Sprachausgabe funktioniert.
doctor-screen-reader = Die Sprachausgabe läuft über deinen Screenreader, { $name }.
doctor-system-voice = Die Sprachausgabe funktioniert, mit der Systemstimme.
doctor-voice = Es gibt eine Stimme für { $language }. Grundstimmen: { $count }.
doctor-voice-unchecked = Stimmen lassen sich erst prüfen, wenn die Sprachausgabe funktioniert.
doctor-sound = Klänge funktionieren.
doctor-display = Die Braille-Zeile funktioniert. Module: { $columns }. Zeilen: { $rows }.
doctor-no-display = Über BRLTTY wurde keine Braille-Zeile gefunden.
doctor-louis = Literaturbraille wird mit liblouis gemessen.
doctor-no-louis = liblouis fehlt oder hat keine Tabelle für diese Sprache, daher bleiben Seiten in Literaturbraille kurz.
display-absent = Die Braille-Zeile ist nicht erreichbar. Prüfe, ob BRLTTY läuft und ob du seine Schlüsseldatei lesen darfst.
doctor-terminal = Das Terminal funktioniert.
doctor-no-terminal = Eingabe oder Ausgabe ist hier kein Terminal, also würde das Spiel getippte Wörter lesen. Das geht auch.
doctor-dumb-terminal = Dies ist ein einfaches Terminal, daher gibt der Bildschirmmodus Zeilen aus, und eingefügter Text gilt als Tastendrücke. Wenn einzelne Tasten nicht ankommen, spiele mit: card-sort --mode typed
doctor-folders = Speichern funktioniert. Einstellungen liegen in { $settings }, Runden in { $saves }.
doctor-folders-mend =
    { $cause } Schaffe dort Platz oder erlaube das Schreiben, oder wähle einen anderen Ordner mit: { $system ->
        [windows] setx CARD_SORT_HOME Ordner
       *[linux] export CARD_SORT_HOME=Ordner
    }
doctor-total =
    { $count ->
        [0] Alles in Ordnung.
        [one] Ein Problem ist zu beheben.
       *[other] { $count } Probleme sind zu beheben.
    }
