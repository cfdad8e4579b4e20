rules-select = Règles
variant-puzzle-name = { $name } { $puzzle }
variant-more-rules = (+{ $count }) { $puzzle }
rules-named = { $title } : { $rule }
rules-all = Toutes les règles
rules-at = En { $position }
rules-of-row = Ligne { $row } : { $asks }
rules-of-column = Colonne { $column } : { $asks }
rules-of-slant = Depuis { $position } : { $asks }
checking-for = Vérification de la grille… { $seconds } s
checking-name = Vérification de la grille
checking-announced = Vérification de la grille.
address-rules = Les règles doivent être { $names }.

cage-pieces = Les morceaux portant la même lettre forment une seule cage.

cage-sets-button = Sommes
cage-sets = { $sum } = { $sets }
cage-sets-more = { $sum } = { $sets }, et { $count } de plus
cage-sets-none = Aucune combinaison avec ces chiffres ne fait { $sum }.
cage-sets-uncaged = Cette case n’est dans aucune cage.
cage-sets-no-sum = Cette case ne fait partie d’aucune somme.
cage-sets-empty = aucun chiffre
cage-sets-next = { $others } · { $next }

cell-cage =
    cage de { $count ->
        [one] 1 case
       *[other] { $count } cases
    } à partir de { $head }, somme { $sum }, reste { $left }
cell-thermometer =
    { $place ->
        [1] bulbe du thermomètre, 1 sur { $count }
       *[other] thermomètre, { $place } sur { $count }
    }
cell-thermometer-next = monte vers { $next }
cell-numbered = { $noun } ({ $numbers })
cell-line = { $clue }, { $place } sur { $count }
cell-line-next = continue vers { $next }
cell-pair = { $clue } avec { $other }
cell-group = { $clue } à partir de { $head }
cell-zone = zone { $number }
cell-diagonal =
    { $falling ->
        [true] diagonale descendante
       *[false] diagonale montante
    }
