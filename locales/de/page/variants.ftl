rules-select = Regeln
variant-puzzle-name = { $name } { $puzzle }
variant-more-rules = (+{ $count }) { $puzzle }
rules-named = { $title }: { $rule }
rules-all = Alle Regeln
rules-at = In { $position }
rules-of-row = Zeile { $row }: { $asks }
rules-of-column = Spalte { $column }: { $asks }
rules-of-slant = Ab { $position }: { $asks }
checking-for = Rätsel wird geprüft… { $seconds } s
checking-name = Rätsel wird geprüft
checking-announced = Das Rätsel wird geprüft.
address-rules = Die Regeln müssen { $names } sein.

cage-pieces = Teile mit demselben Buchstaben bilden einen Käfig.

cage-sets-button = Summen
cage-sets = { $sum } = { $sets }
cage-sets-more = { $sum } = { $sets } und { $count } weitere
cage-sets-none = Keine Kombination mit diesen Ziffern ergibt { $sum }.
cage-sets-uncaged = Dieses Feld liegt in keinem Käfig.
cage-sets-no-sum = Dieses Feld gehört zu keiner Summe.
cage-sets-empty = keine Ziffer
cage-sets-next = { $others } · { $next }

cell-cage =
    Käfig mit { $count ->
        [one] einem Feld
       *[other] { $count } Feldern
    } ab { $head }, Summe { $sum }, Rest { $left }
cell-thermometer =
    { $place ->
        [1] Thermometerkolben, 1 von { $count }
       *[other] Thermometer, { $place } von { $count }
    }
cell-thermometer-next = steigt nach { $next }
cell-numbered = { $noun } ({ $numbers })
cell-line = { $clue }, { $place } von { $count }
cell-line-next = weiter nach { $next }
cell-pair = { $clue } mit { $other }
cell-group = { $clue } ab { $head }
cell-zone = Gebiet { $number }
cell-diagonal =
    { $falling ->
        [true] fallende Diagonale
       *[false] steigende Diagonale
    }
