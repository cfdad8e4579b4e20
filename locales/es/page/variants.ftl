rules-select = Reglas
variant-puzzle-name = { $name } { $puzzle }
variant-more-rules = (+{ $count }) { $puzzle }
rules-named = { $title }: { $rule }
rules-all = Todas las reglas
rules-at = En { $position }
rules-of-row = Fila { $row }: { $asks }
rules-of-column = Columna { $column }: { $asks }
rules-of-slant = Desde { $position }: { $asks }
checking-for = Comprobando el sudoku… { $seconds } s
checking-name = Comprobando el sudoku
checking-announced = Comprobando el sudoku.
address-rules = Las reglas deben ser { $names }.

cage-pieces = Las partes con la misma letra forman una sola jaula.

cage-sets-button = Sumas
cage-sets = { $sum } = { $sets }
cage-sets-more = { $sum } = { $sets } y { $count } más
cage-sets-none = Ninguna combinación con esos números suma { $sum }.
cage-sets-uncaged = Esta casilla no está en ninguna jaula.
cage-sets-no-sum = Esta casilla no forma parte de ninguna suma.
cage-sets-empty = ningún número
cage-sets-next = { $others } · { $next }

cell-cage =
    jaula de { $count ->
        [one] 1 casilla
       *[other] { $count } casillas
    } desde { $head }, suma { $sum }, { $left } por sumar
cell-thermometer =
    { $place ->
        [1] bulbo del termómetro, 1 de { $count }
       *[other] termómetro, { $place } de { $count }
    }
cell-thermometer-next = sube hacia { $next }
cell-numbered = { $noun } ({ $numbers })
cell-line = { $clue }, { $place } de { $count }
cell-line-next = sigue hacia { $next }
cell-pair = { $clue } con { $other }
cell-group = { $clue } desde { $head }
cell-zone = zona { $number }
cell-diagonal =
    { $falling ->
        [true] diagonal descendente
       *[false] diagonal ascendente
    }
