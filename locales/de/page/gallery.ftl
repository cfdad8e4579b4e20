kropki-rule = An einem weißen Punkt unterscheiden sich die Ziffern um 1, an einem schwarzen ist eine das Doppelte der anderen. Nicht alle Punkte sind eingezeichnet.
mix-rule = Zwei oder drei Regeln gelten zugleich.
gallery-option = Galerie…
gallery-title = Sudoku-Arten
gallery-about = Wähle eine Art, um ein neues Spiel zu beginnen.
variant-try = Ein leichtes { $size } spielen
variant-ideas-title = Erste Ideen für ein { $size }
variant-group =
    { $group ->
        [grid] Das ganze Gitter
        [sums] Summen
        [lines] Linien
        [marks] Markierungen
       *[several] Mehrere Regeln
    }
mix-advice = Beginne mit der Vorgabe, die am wenigsten zulässt. Sieh dann nach, wo sich zwei Arten eine Zeile, eine Spalte oder einen Block teilen.
