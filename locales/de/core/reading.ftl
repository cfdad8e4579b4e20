read-too-large = Das überschreitet die Grenze von { $megabytes } MB. Teile es in kleinere Stücke auf.
read-empty = Es gibt nichts zu lesen. Füge ein Rätsel ein oder wähle eine Datei, die eines enthält.
read-not-text = Das ist kein reiner Text in UTF-8. Kopiere die Felder und füge sie ein, oder speichere sie als CSV oder Text in UTF-8.
read-no-puzzle = Es wurde kein Rätsel gefunden. Schreibe alle Felder hintereinander oder Zeile für Zeile, mit einem Punkt oder einer 0 für jedes leere Feld.
read-clash = Rätsel { $puzzle } verstößt gegen eine Regel. { $clash } Ändere eine der Ziffern.
read-cell-count =
    Textzeile { $line }: Das Rätsel hat { $cells ->
        [one] { $cells } Feld
       *[other] { $cells } Felder
    }, braucht aber 81 (oder 16, 36, 144 oder 256). Prüfe, ob ein Feld fehlt oder zu viel ist.
read-uneven-line = Textzeile { $line }: Die Felder stehen in ungleichen Gruppen, vielleicht hat sich eine Zahl dazwischen verirrt. Entferne die Leerzeichen.
read-lone-row = Textzeile { $line }: Diese Zeile gehört zu keinem vollständigen Gitter. Hänge sie an ihr Gitter an oder entferne sie.
read-row-length =
    Textzeile { $line }: Zeile { $row } hat { $cells ->
        [one] { $cells } Feld
       *[other] { $cells } Felder
    }, braucht aber { $needed }. Prüfe, ob ein Feld fehlt oder zu viel ist.
read-shape = Textzeile { $line }: Hier beginnt ein Gitter mit Breite { $columns } und Höhe { $rows }. Es muss je Richtung 4, 6, 9, 12 oder 16 Felder haben. Prüfe, ob eine Zeile fehlt oder zu viel ist; auch eine leere Zeile zählt.
read-stack = Ab Textzeile { $line }: { $rows } Zeilen mit je { $columns } Feldern lassen sich nicht in ganze Gitter aufteilen. Prüfe, ob eine Zeile fehlt oder zu viel ist, und setze nach jedem Gitter eine Leerzeile.
read-symbol = Textzeile { $line }: In { $at } steht { $symbol }. Das ist kein Wert eines { $size }-Rätsels. Schreibe für ein leeres Feld einen Punkt.
read-quoted = „{ $text }“
read-other-text = anderer Text
read-ambiguous-zero = Textzeile { $line }: Das Rätsel enthält neben 0 auch andere Zeichen für leere Felder. Die 0 könnte also ein leeres Feld oder ein Wert sein. Schreibe jedes leere Feld als Punkt und zähle die Werte ab 1.
read-ambiguous-edges = Textzeile { $line }: Hier beginnt ein Gitter mit überzähligen leeren Zeilen oder Spalten, und es ist unklar, welche zum Rätsel gehören. Entferne die anderen.
read-ambiguous-number = Textzeile { $line }: Die Zahl könnte ein Titel oder eine Zeile des Rätsels sein. Ist sie ein Titel, entferne sie, sonst die leeren Zeilen um das Gitter.
read-ambiguous-size = Textzeile { $line }: Hier beginnen sechzehn Zeilen, die ein 16x16-Rätsel oder sechzehn 4x4-Rätsel sein könnten. Sind es 4x4-Rätsel, setze nach jedem eine Leerzeile.
read-ambiguous-link = Textzeile { $line }: Der Link enthält zwei verschiedene Rätsel. Füge nur das gewünschte ein.
read-empty-link = Textzeile { $line }: Der Link enthält kein Rätsel, und Links werden nie geöffnet. Kopiere das Rätsel selbst.
read-solo-seed = Textzeile { $line }: Die Solo-ID ist ein Zufallsstartwert. Kopiere in Solo stattdessen die ID unter „Game“, „Specific“.
read-solo-length =
    Textzeile { $line }: Die Solo-ID hat { $cells ->
        [one] { $cells } Feld
       *[other] { $cells } Felder
    }, braucht aber { $needed }. Kopiere sie noch einmal vollständig.
read-undecoded = Textzeile { $line }: Einige Zeichen sind nicht in UTF-8 kodiert. Speichere die Datei als UTF-8 oder füge ihren Text ein.
read-line = Das Rätsel in Textzeile { $line } lässt sich nicht verwenden. { $fault }
read-side = Textzeile { $line }: Das Rätsel hat die Breite { $side }. Es muss 4, 6, 9, 12 oder 16 Felder breit sein.
read-rule = Textzeile { $line }: Das Rätsel hat eine Regel, die dieses Spiel nicht kennt: „{ $name }“.
read-lone-rule = Textzeile { $line }: Vor dieser Regel steht kein vollständiges Rätsel. Schreibe sie direkt hinter das letzte Feld oder in die nächste Textzeile.
read-lone-solution = Textzeile { $line }: Hier steht ein gelöstes Gitter, aber das Rätsel dazu ließ sich nicht lesen. Kopiere stattdessen seine Vorgaben.
read-one-diagonal = Textzeile { $line }: Das Rätsel hat nur eine Diagonale, dieses Spiel kennt aber nur beide zusammen.
read-open-cage = Textzeile { $line }: Das Rätsel hat einen Käfig ohne Summe. Das kennt dieses Spiel nicht.
read-no-boxes = Textzeile { $line }: Das Rätsel hat Felder, die zu keinem Block oder Gebiet gehören. Das kennt dieses Spiel nicht.
read-cut-short = Textzeile { $line }: Der Link scheint abgeschnitten zu sein. Kopiere ihn noch einmal vollständig.
read-damaged =
    { $source ->
        [Exchange] Textzeile { $line }: Der Sudoku-Exchange-Link ist beschädigt oder abgeschnitten. Kopiere ihn noch einmal vollständig.
        [FPuzzles] Textzeile { $line }: Der f-puzzles-Link ist beschädigt oder abgeschnitten. Kopiere ihn noch einmal vollständig.
        [Maker] Textzeile { $line }: Der Sudoku-Maker-Link ist beschädigt oder abgeschnitten. Kopiere ihn noch einmal vollständig.
        [SudokuPad] Textzeile { $line }: Der SudokuPad-Link ist beschädigt oder abgeschnitten. Kopiere ihn noch einmal vollständig.
        [Ipuz] Textzeile { $line }: Die ipuz-Datei ist beschädigt oder abgeschnitten, oder sie enthält kein Sudoku.
        [Killer] Textzeile { $line }: Der Code des Killer-Sudokus ist beschädigt oder abgeschnitten. Kopiere ihn noch einmal vollständig.
        [OpenSudoku] Textzeile { $line }: Ein Spiel in der OpenSudoku-Datei ist beschädigt oder abgeschnitten. Exportiere es noch einmal.
        [Solo] Textzeile { $line }: Die Gebiete oder Käfige der Solo-ID sind beschädigt oder abgeschnitten. Kopiere die ID noch einmal vollständig.
       *[Wiki] Textzeile { $line }: Der SudokuWiki-Link ist beschädigt oder abgeschnitten. Kopiere ihn noch einmal vollständig.
    }
read-unread =
    { $source ->
        [Coach] Textzeile { $line }: Das Rätsel hat das eigene Format von sudoku.coach, das nicht gelesen wird. Kopiere dort stattdessen seine 81 Ziffern.
        [Sukaku] Textzeile { $line }: Das Rätsel ist ein Sukaku, hat also Kandidaten statt Vorgaben, und wird nicht gelesen. Kopiere stattdessen die Vorgaben eines Rätsels.
       *[Wiki] Textzeile { $line }: Der SudokuWiki-Link gehört zu einer Rätselart, die von dort nicht gelesen wird. Gelesen werden nur Links zu Sudoku und Sudoku X.
    }
