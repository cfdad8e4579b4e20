cell-given = Zeile { $row }, Spalte { $column }, { $digit }, Vorgabe
cell-filled = Zeile { $row }, Spalte { $column }, { $digit }
cell-empty = Zeile { $row }, Spalte { $column }, leer
cell-notes = Notizen { $digits }
cell-candidates = Kandidaten { $digits }
cell-wrong = falsch
cell-corner = Ecknotizen { $digits }
colour-name =
    { $colour ->
        [1] Gelb
        [2] Lila
        [3] Grün
        [4] Blau
        [5] Orange
        [6] Rosa
        [7] Türkis
        [8] Braun
       *[9] Grau
    }
cell-supposed = angenommen { $digit }
cell-shaded = { $digits } in { $colour }
