### Model-made translation.
### The player is "du". A cell or a line is a label without an article, which fits after any preposition: Zeile 3.
### A house is asked for with FORM, as "nominative", "genitive", "in" or "zu": im Block oben links.
### A cage and a group have an article, and always stand in the nominative.
### puzzle: Rätsel; game: Spiel; grid: Gitter; board: Spielfeld; cell: Feld; digit: Ziffer; given: Vorgabe
### row: Zeile; column: Spalte; line: Linie; line of text: Textzeile; box: Block; zone: Gebiet; house: Einheit
### candidate: Kandidat; note: Notiz; corner mark: Ecknotiz; a digit's place: Platz; rule out: ausschließen, streichen
### hint: Tipp; level: Stufe; move: Zug; save: Spielstand; backup: Sicherung; strong link: starke Verbindung
### cage: Käfig; set: Kombination; bulb: Kolben; knight's move: Springerzug; jigsaw: Chaos-Sudoku
### daily puzzle: Tagesrätsel; streak: Serie; long diagonal: Hauptdiagonale; undo: Zurück; redo: Vor
### No-break spaces hold together a sum, a size, and Zeile or Spalte with its number.

list-comma = { $others }, { $next }
list-and = { $others } und { $last }
list-or = { $others } oder { $last }
sentences = { $first } { $second }

position = Zeile { $row }, Spalte { $column }
level-name =
    { $level ->
        [classic] Klassisch
        [starter] Einstieg
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
        [expert] Experte
       *[extreme] Extrem
    }

no-solution = Dieses Rätsel hat keine Lösung.
several-solutions = Dieses Rätsel hat mehrere Lösungen.
undecided = Die Suche bleibt ohne Ergebnis: Dieses Gitter zu prüfen dauert zu lange.
level-not-offered = Für { $size } gibt es die Stufe „{ $level }“ nicht.
out-of-budget = Die Zeit hat nicht gereicht, um ein { $size }-Rätsel der Stufe „{ $level }“ zu finden. Versuch es bitte noch einmal.
not-square = Nur eine quadratische Matrix lässt sich drehen.
