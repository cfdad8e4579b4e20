## Lists. Three items are joined as list-and(list-comma(first, second), third).

list-comma = { $others }, { $next }
list-and = { $others } and { $last }
list-or = { $others } or { $last }
# Two whole sentences, one after the other.
sentences = { $first } { $second }

## Names

position = row { $row }, column { $column }
level-name =
    { $level ->
        [classic] Classic
        [starter] Starter
        [easy] Easy
        [medium] Medium
        [hard] Hard
        [expert] Expert
       *[extreme] Extreme
    }

## Why there is no puzzle. A $size reads like 9x9.

no-solution = This puzzle has no solution.
several-solutions = This puzzle has several solutions.
undecided = The search is undecided: this grid takes too long to check.
level-not-offered = { $size } has no { $level } level.
out-of-budget = No { $size } { $level } puzzle turned up in time. Please try again.
not-square = Only a square matrix can be rotated.
