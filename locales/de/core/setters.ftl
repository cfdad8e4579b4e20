read-short-link = Textzeile { $line }: Der Link nennt nur ein Rätsel auf seiner Website, und Links werden nie geöffnet. Kopiere den langen Link, der das ganze Rätsel enthält, von der Seite des Autors oder aus dem Export der Website.
read-off-the-board = Textzeile { $line }: Eine Vorgabe der Regel „{ $rule }“ nennt ein Feld, das nicht auf dem Brett liegt.
read-value = Textzeile { $line }: Eine Vorgabe der Regel „{ $rule }“ hat einen Wert, den dieses Spiel nicht verwenden kann.
read-prose = Textzeile { $line }: Das Rätsel nennt eine Regel wohl nur in Worten: Mit den Regeln, die dieses Spiel kennt, hat es nicht genau eine Lösung. Bitte um einen Link, der die Lösung enthält.
read-drawing = Textzeile { $line }: Das Rätsel hat Linien oder Formen, die wohl für eine Regel stehen, die dieses Spiel nicht kennt. Bitte um einen Link, der die Lösung enthält.
read-too-many-drawings = Textzeile { $line }: Das Rätsel überschreitet die Grenze von { $limit } Zeichnungen.
read-too-many-links = Textzeile { $line }: Mehr lässt sich nicht auf einmal entpacken und prüfen. Importiere weniger Links auf einmal.
read-packed-too-large = Textzeile { $line }: Entpackt überschreitet der Link die Grenze von { $megabytes } MB.
read-lacks =
    { $rule ->
        [DigitGroups] Textzeile { $line }: Das Rätsel hat Paritätslinien oder andere Linien mit Zifferngruppen. Das kennt dieses Spiel nicht.
        [Digits] Textzeile { $line }: Das Rätsel hat andere Ziffern als 1 bis zur Breite des Bretts. Das kennt dieses Spiel nicht.
        [GlobalEntropy] Textzeile { $line }: Das Rätsel hat globale Entropie oder eine ähnliche Regel für jedes 2x2-Quadrat. Das kennt dieses Spiel nicht.
        [LookAndSay] Textzeile { $line }: Das Rätsel hat Look-and-Say-Käfige. Das kennt dieses Spiel nicht.
        [Negative] Textzeile { $line }: Das Rätsel hat ein Verbot bestimmter Summen, Differenzen oder Verhältnisse zwischen Nachbarn. Das kennt dieses Spiel nicht.
        [NumberedRooms] Textzeile { $line }: Das Rätsel hat Numbered Rooms. Das kennt dieses Spiel nicht.
        [Oblong] Textzeile { $line }: Das Rätsel hat ein Brett, das nicht quadratisch ist. Das kennt dieses Spiel nicht.
        [Pill] Textzeile { $line }: Das Rätsel hat einen Pfeil, dessen Summe rückwärts gelesen wird. Das kennt dieses Spiel nicht.
        [RegionTotals] Textzeile { $line }: Das Rätsel hat Regionssummenlinien, die alle Abschnitte in einem Block zusammenzählen. Das kennt dieses Spiel nicht.
        [Regions] Textzeile { $line }: Das Rätsel hat eine zweite Einteilung in Gebiete. Das kennt dieses Spiel nicht.
        [Repeats] Textzeile { $line }: Das Rätsel hat Zeilen oder Spalten, in denen sich Ziffern wiederholen dürfen. Das kennt dieses Spiel nicht.
        [Sequence] Textzeile { $line }: Das Rätsel hat Sequenzlinien. Das kennt dieses Spiel nicht.
       *[Script] Textzeile { $line }: Das Rätsel hat eine Regel in Form eines Skripts, und Skripte führt dieses Spiel nie aus. Bitte um einen Link, der die Lösung enthält.
    }
