cell-given = Ligne { $row }, colonne { $column }, { $digit }, chiffre de départ
cell-filled = Ligne { $row }, colonne { $column }, { $digit }
cell-empty = Ligne { $row }, colonne { $column }, vide
cell-notes = notes { $digits }
cell-candidates = candidats { $digits }
cell-wrong = faux
cell-corner = marques de coin { $digits }
colour-name =
    { $colour ->
        [1] jaune
        [2] violet
        [3] vert
        [4] bleu
        [5] orange
        [6] rose
        [7] turquoise
        [8] marron
       *[9] gris
    }
cell-supposed = { $digit } par hypothèse
cell-shaded = { $digits } en { $colour }
