## Why a digit is refused. From refusal-given on, the English is fixed.

refusal-no-such-cell = That cell is outside the { $size } grid.
refusal-no-such-value = A { $size } grid takes the values 1 to { $largest }.
refusal-given = You cannot modify an initial value (in red)
refusal-in-row = Sorry, it is already present in the row!
refusal-in-column = Sorry, it is already present in the column!
refusal-in-box = Sorry, it is already present in the { $rows }x{ $columns } zone!
refusal-in-zone = Sorry, it is already present in the zone!
refusal-in-diagonal = Sorry, it is already present in the diagonal!
refusal-knights-move = Sorry, it is already present a knight's move away!
refusal-in-cage = Sorry, it is already present in the cage!
refusal-cage-sum = Sorry, the cage must add up to { $sum }!
refusal-out-of-order = Sorry, digits must rise from the bulb!
# $title names a kind of rule, and $rule is the sentence that states it.
refusal-clue = Sorry, that breaks a rule ({ $title })! { $rule }

## Givens that break a rule. $first and $second are positions.

clash =
    The { $digit } at { $first } and the { $digit } at { $second } are { $place ->
        [row] in the same row
        [column] in the same column
        [zone] in the same zone
        [diagonal] in the same diagonal
        [cage] in the same cage
        [knight] a knight's move apart
       *[box] in the same box
    }.
clash-sum = The digits in the cage at { $at } cannot add up to { $sum }.
clash-order = The digits at { $first } and { $second } do not rise from their thermometer's bulb.
clash-clue = The digit at { $at } breaks a rule ({ $title }). { $rule }

## Why a line cannot be read

line-length = A puzzle has 16, 36, 81, 144 or 256 cells, but this one has { $cells }.
line-symbol = Cell { $cell } is "{ $symbol }", which is not a value of a { $size } puzzle.

## Why a rule cannot be read. $rule is its name in a line, which is never translated.
## $clue is the noun of a kind, with no article.

rule-unknown = This game does not know the rule "{ $name }".
rule-repeated = The rule "{ $rule }" is given twice.
rule-unreadable =
    The rule "{ $rule }" is malformed. { $shape ->
        [flag] Nothing may follow its name.
        [map] It takes a hyphen, and then a label for each cell's zone.
       *[clues] Each clue is a hyphen, any numbers and its cells, as in "killer-3_0001" or "thermo-000102".
    }
rule-answer = The answer of a { $size } puzzle must be { $needed } letters that stand for its digits.
rule-too-large = A puzzle's clues may name at most { $limit } cells in all.
rule-too-many = A { $size } puzzle may have at most { $limit } clues of one kind ({ $clue }).
rule-off-the-board = The rule "{ $rule }" names the cell { $cell }, which is outside the { $size } grid.
rule-cell-twice = The { $clue } has { $at } twice.
rule-no-cells = One { $clue } has no cells.
rule-exact-length = The { $clue } at { $at } has the wrong number of cells: { $found } in place of { $needed }.
rule-length = The { $clue } at { $at } needs { $least } to { $most } cells, but has { $found }.
rule-gap = The { $clue } is broken between { $from } and { $to }, which do not touch.
rule-misshapen = The cells of the { $clue } at { $at } do not lie as that rule needs.
rule-number = The { $clue } at { $at } cannot have the number { $number }.
rule-zone-labels = A { $size } jigsaw gives the zones of { $needed } cells, but this one gives { $found }.
rule-zone-size = The jigsaw zone at { $at } needs { $needed } cells, but has { $found }.
rule-cages-overlap = Two killer cages overlap at { $at }.
rule-impossible-sum =
    The killer cage at { $at } is impossible: { $cells ->
        [one] no digit is
       *[other] no { $cells } different digits add up to
    } { $sum }.

## Variants

variant-not-offered = { $name } has no { $size } { $level } puzzles.
