share-title = Dieses Rätsel teilen
share-line = Als Textzeile kopieren
share-grid = Als Gitter kopieren
share-link = Link kopieren
share-progress = Link mit Fortschritt kopieren
share-sudokupad = In SudokuPad öffnen
share-fpuzzles = In f-puzzles öffnen
share-words-left-out = Einer Zeile oder einem Gitter fehlen die Texte und Zeichnungen des Autors. Ein Link enthält sie.
share-text = Text zum Kopieren
share-report =
    { $copied ->
        [true] Kopiert.
       *[false] Der Browser hat das Kopieren nicht zugelassen. Markiere den Text oben und kopiere ihn selbst.
    }
share-no-link = Es gibt keinen Link zum Teilen, denn diese Seite wurde aus einer Datei geöffnet, und ein Link darauf funktioniert nur auf diesem Gerät. Andere können die Textzeile unter „Importieren“ einfügen.
share-send = Mit anderer App senden…
share-not-sent = Der Browser hat das Senden nicht zugelassen. Kopiere es stattdessen.

progress-unused =
    { $in_link ->
        [true] Der Fortschritt aus dem Link wurde nicht übernommen.
       *[false] Der importierte Fortschritt wurde nicht übernommen.
    }
progress-too-long = Er überschreitet die Grenze von { $moves } Zügen oder { $characters } Zeichen.
progress-own = Du hast schon eigene Züge gemacht.
progress-damaged = Er ist beschädigt oder verstößt gegen eine Regel.
progress-cut-short = Der Link wurde abgeschnitten. Lass ihn dir noch einmal schicken.
progress-keep = Meinen behalten
progress-accept = Übernehmen
progress-used = Der übernommene Fortschritt steht auf dem Spielfeld.
progress-undo = „Zurück“ nimmt diese Züge einzeln zurück, danach sind deine wieder da.
progress-left-out =
    { $count ->
        [one] { $count } mitgelieferter Eintrag verstößt gegen eine Regel und wurde weggelassen.
       *[other] { $count } mitgelieferte Einträge verstoßen gegen eine Regel und wurden weggelassen.
    }
link-values-too-large = Der Link hat nur so viele Felder wie ein { $size }-Rätsel, aber Werte eines größeren.
link-cut-short = Vielleicht wurde der Link abgeschnitten. Lass ihn dir noch einmal schicken oder bitte um das Rätsel als Textzeile.
