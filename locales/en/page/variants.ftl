rules-select = Rules
# $name is a variant's name, and $puzzle reads like "9 × 9 Hard".
variant-puzzle-name = { $name } { $puzzle }
# It follows the names of the first rules, and counts the others.
variant-more-rules = (+{ $count }) { $puzzle }
rules-named = { $title }: { $rule }
rules-all = All rules
# A heading over what the clues of the selected cell ask.
rules-at = At { $position }
# $asks is a whole sentence.
rules-of-row = Row { $row }: { $asks }
rules-of-column = Column { $column }: { $asks }
rules-of-slant = From { $position }: { $asks }
checking-for = Checking the puzzle… { $seconds } s
checking-name = Checking the puzzle
checking-announced = Checking the puzzle.
address-rules = The rules must be { $names }.

cage-pieces = Pieces with the same letter are one cage.

## The sets of digits that make a cage's sum. $sets is a list like "1+5, 2+4".

cage-sets-button = Sums
cage-sets = { $sum } = { $sets }
cage-sets-more = { $sum } = { $sets }, and { $count } more
cage-sets-none = No set with those digits makes { $sum }.
cage-sets-uncaged = This cell is in no cage.
cage-sets-no-sum = This cell is part of no sum.
# What makes a sandwich of 0, in place of $sets.
cage-sets-empty = no digits
cage-sets-next = { $others } · { $next }

## What a screen reader hears of a cell, after its digit and notes

cell-cage =
    cage of { $count ->
        [one] 1 cell
       *[other] { $count } cells
    } from { $head }, sum { $sum }, { $left } left
cell-thermometer =
    { $place ->
        [1] thermometer bulb, 1 of { $count }
       *[other] thermometer, { $place } of { $count }
    }
cell-thermometer-next = rising to { $next }
# $noun and $clue name a clue, with no article, as "arrow" and "sandwich (15)" do.
cell-numbered = { $noun } ({ $numbers })
cell-line = { $clue }, { $place } of { $count }
cell-line-next = on to { $next }
cell-pair = { $clue } with { $other }
cell-group = { $clue } from { $head }
cell-zone = zone { $number }
cell-diagonal =
    { $falling ->
        [true] falling diagonal
       *[false] rising diagonal
    }
