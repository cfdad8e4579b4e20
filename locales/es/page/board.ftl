cell-given = Fila { $row }, columna { $column }, { $digit }, número inicial
cell-filled = Fila { $row }, columna { $column }, { $digit }
cell-empty = Fila { $row }, columna { $column }, vacía
cell-notes = notas { $digits }
cell-candidates = candidatos { $digits }
cell-wrong = incorrecto
cell-corner = marcas de esquina { $digits }
colour-name =
    { $colour ->
        [1] amarillo
        [2] morado
        [3] verde
        [4] azul
        [5] naranja
        [6] rosa
        [7] turquesa
        [8] marrón
       *[9] gris
    }
cell-supposed = se supone { $digit }
cell-shaded = { $digits } en { $colour }
