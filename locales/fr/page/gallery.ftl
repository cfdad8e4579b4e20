kropki-rule = À un point blanc, les chiffres diffèrent de 1 ; à un point noir, l’un est le double de l’autre. Tous les points ne sont pas indiqués.
mix-rule = Deux ou trois règles se partagent une grille.
gallery-option = Galerie…
gallery-title = Types de sudoku
gallery-about = Choisissez-en un pour commencer une partie.
variant-try = Essayer une grille { $size } facile
variant-ideas-title = Premières idées, en { $size }
variant-group =
    { $group ->
        [grid] Toute la grille
        [sums] Sommes
        [lines] Lignes
        [marks] Repères
       *[several] Plusieurs règles
    }
mix-advice = Commencez par la contrainte qui permet le moins. Regardez ensuite où deux types partagent une ligne, une colonne ou un bloc.
