## Why a clue rules digits out. Each follows the sentence that says what the clue asks.
## $digits, $places, $counts, $spans and $sets are lists with "or".

# $noun has no article. $line is a row or a column.
look-at-outside-clue = Look at the { $noun } of { $line }.
look-at-line = Look at the { $noun } from { $first } to { $last }.
# "They" and "the two" are the lowest digit and the highest. $most is the last of the $counts.
sandwich-apart =
    { $most ->
        [0] So they stand side by side.
        [1] That takes one cell between them.
       *[other] That takes { $counts } cells between them.
    }
sandwich-no-room = From { $places }, there is no room for that on either side.
sandwich-no-crust = With { $digits } in { $places }, the other of the two would have no place at that distance.
sandwich-unfilled = With { $digits } in { $cell } and the other in { $places }, the cells between could not make { $sum }.
# A span reads like "columns 1 and 8", and a set like 2+5.
sandwich-spans = For the sum to work out, the two have to be in { $spans }.
sandwich-not-outside = Wherever the two fit, { $places } cannot lie outside them.
sandwich-sets = The digits between them can be only { $sets }.
sandwich-unused = No filling that fits has { $digits } in { $places }.
between-bounds = The lower circle is at least { $least }, and the higher is at most { $most }.
between-order = The lower circle is { $cell }. The other way round, nothing would fit in { $other }.
between-nothing = { CAPITALIZE($cell) } can be nothing between { $low } and { $high }.
between-unfit =
    { $is_lower ->
        [true] So { $digits } in { $cell } is too high for the lower circle.
       *[false] So { $digits } in { $cell } is too low for the higher circle.
    }
skyscrapers-too-few = With { $digits } in { $cell }, that count would be at most { $most }.
# Here $digits is a list with "and".
quadruple-full = It still needs { $digits }, which leaves no cell for any other digit.
quadruple-places = Round the circle, { $digit } fits only in { $cells }.
clue-never-a-partner = That leaves no partner for { $digits }.
