import-title = Rätsel importieren
import-paste = Text, Gitter, Tabelle oder Link einfügen
import-file = Datei wählen
import-empty-grid = Leeres Gitter
import-start-empty = Leer beginnen
import-givens = Vorgaben
import-leave-blank = Feld frei lassen
import-clear-cell = Feld leeren
import-previous = Vorheriges Rätsel
import-next = Nächstes Rätsel
import-number = Rätselnummer
import-count = von { $count }
import-play = Spielen
import-undo = Letzte Änderung zurücknehmen
import-wide = Breite Blöcke
import-upright = Hohe Blöcke
import-name = Name der Sammlung

import-invitation = Füge ein Rätsel ein oder tippe es zeilenweise ab, mit Punkt oder 0 für Lücken.
import-reading = Wird gelesen…
import-checking = Wird geprüft…
import-draft-stays = Das Gitter bleibt unverändert.
import-no-givens = Das Gitter in diesem Text hat keine Vorgaben.
import-rest-lost = Von deinem letzten Import wurden nur diese Vorgaben gespeichert. Wiederhole ihn, um auch den Rest zu bekommen.
import-no-such-number = Wähle ein Rätsel von 1 bis { $count }.
import-missing = Rätsel { $number } fehlt: Es ließ sich nicht lesen oder wurde nicht aufbewahrt. Wähle ein anderes.
import-no-solution =
    { $count ->
        [0] Dieses Rätsel hat keine Lösung. Mindestens eine Vorgabe muss falsch sein.
        [1] Dieses Rätsel hat keine Lösung. Ohne die markierte Vorgabe wäre es lösbar.
       *[other] Dieses Rätsel hat keine Lösung. Ohne eine beliebige der markierten Vorgaben wäre es lösbar.
    }
import-several-solutions =
    { $count ->
        [0] Dieses Rätsel hat mehrere Lösungen. Es braucht mehr Vorgaben.
       *[other] Dieses Rätsel hat mehrere Lösungen. Zwei davon unterscheiden sich in den markierten Feldern, dort braucht es also eine Vorgabe.
    }
import-solved = Dieses Gitter ist schon gelöst: Es hat kein leeres Feld.
import-playable = Genau eine Lösung. Stufe: { $level }. Schwerster Schritt: { $technique }.
import-turned = Das gilt nur mit hohen Blöcken, daher wird es als Chaos-Sudoku gespielt.
import-either-shape = Diese Vorgaben ergeben ein Rätsel mit breiten Blöcken und ein anderes mit hohen. Welche Blöcke hat deines?
import-has-progress = Einträge und Notizen werden übernommen.
import-was-won = Du hast es schon einmal gelöst.
import-skipped =
    { $count ->
        [one] { $count } Textteil übersprungen.
       *[other] { $count } Textteile übersprungen.
    }

import-skipped-heading = Übersprungen
import-skipped-more = Und noch { $count } mehr.

import-shelf = Deine Sammlungen
import-unnamed = Eingefügte Rätsel
import-shelf-solved = { $solved } von { $count } gelöst
import-shelf-open = Öffnen
import-shelf-open-named = { $name } öffnen
import-shelf-remove = { $name } entfernen
import-shelf-put-back = Zurückholen
import-shelf-limit = Bis zu { $most } werden gespeichert, jede mit bis zu 1000 Rätseln der Größe 9 × 9, bei größeren entsprechend weniger.

import-done = Rätsel importiert.
import-moves-back = Deine Züge darin sind wieder da.
import-kept = Die Sammlung dazu findest du unter „Importieren“.
import-kept-part = Die Sammlung dazu ist zu groß, um sie ganz zu speichern. Die Rätsel { $first } bis { $last } findest du unter „Importieren“.
import-shelf-full = Die Sammlung dazu wird nicht gespeichert, denn du hast schon { $most }. Entferne eine unter „Importieren“, um Platz zu schaffen.
import-onward = Rätsel { $number } von { $count } aus „{ $name }“.
