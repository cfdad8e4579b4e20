## Cages. A $set reads like 1+2+5.

# A cage is known by its first cell, which shows its sum.
name-cage = the cage at { $cell }
sum-of-digits = { $first }+{ $second }
sum-of-numbers = { $first } + { $second }
sum-of-cage =
    { $count ->
        [one] { CAPITALIZE($cage) } is one cell, with the sum { $sum }.
       *[other] { CAPITALIZE($cage) } has { $count } cells that add up to { $sum }.
    }
sum-left-in-cage =
    { CAPITALIZE($cage) } adds up to { $sum } and has { $placed } so far. That leaves { $sum } − { $placed } = { $left } for { $count ->
        [one] its last cell
       *[other] its other { $count } cells
    }.
sum-one-set =
    { $is_whole ->
        [true] The only way to make that is { $set }.
       *[false] With no digit twice in the cage, the only way is { $set }.
    }
sum-one-fits = Of those, only { $digit } fits in { $cell }.
# $sets is a list with "or".
sum-ways = From the candidates left, { $sum } can be made only as { $sets }.
# $digits is a list with "or". $partners and $rests give what each of those leaves of the sum, in turn.
sum-needs-partner = Putting { $digits } in { $cell } would need { $partners } in { $other } to make { $sum }, and that cell cannot be { $partners }.
sum-needs-twin = Putting { $digit } in { $cell } would need another { $digit } in { $other } to make { $sum }, and the two have to differ.
# $count is 2 or more. $rests reads like "7+9 or 6+9", or like "16 or 15".
sum-needs-rest = To make { $sum } with { $digits } in { $cell }, the other { $count } cells would need { $rests }, which their candidates cannot make without a clash.
sum-used-up =
    With { $digits } in { $cell }, nothing of the { $sum } would be left for the other { $count ->
        [one] cell
       *[other] { $count } cells
    }.
sum-always-uses = Every way to make { $sum } uses { -a-digit }.
# $digits is a list with "or".
sum-empties-cell = But { $set } would leave no digit for { $cell }, which can be only { $digits }.
# $digits is a list with "and".
sum-starves-cage = But { $set } would take { $digits } from { $cage }, and leave it no way to make { $sum }.
sum-starves-house = But { $set } has no { $digit }, and the { $digit } of { $house } has to be in this cage.
sum-other-ways = So the cage is filled in some other way.

## The rule of 45. $terms reads like 15 + 10.

sum-of-houses =
    { $count ->
        [one] { CAPITALIZE($houses) } holds each digit once, so it adds up to { $sum }.
       *[other] { CAPITALIZE($houses) } add up to { $count } × { $each } = { $sum }.
    }
sum-left-in-houses = The digits so far make { $placed }, so the empty cells need { $sum } − { $placed } = { $left }.
sum-of-inner-cages =
    { $count ->
        [one] One cage has all its empty cells in there. It still needs { $sum }.
       *[other] The { $count } cages with all their empty cells in there still need { $terms } = { $sum }.
    }
sum-of-reaching-cages =
    { $count ->
        [one] One cage covers all the empty cells in there, and sticks out. It still needs { $sum }.
       *[other] The { $count } cages that cover all the empty cells in there still need { $terms } = { $sum }.
    }
sum-of-innies = That leaves { $of_houses } − { $of_cages } = { $sum } for { $cells }.
sum-of-outies = That is { $of_cages } − { $of_houses } = { $sum } too much, which belongs to what sticks out: { $cells }.
sum-of-overlapping = Some groups of cells with known sums lie in there, wholly or in part. They still need { $needs }.
sum-innies-more = So what is left inside ({ $innies }) comes to { $gap } more than what sticks out ({ $outies }).
sum-outies-more = So what sticks out ({ $outies }) comes to { $gap } more than what is left inside ({ $innies }).
sum-sides-equal = So what is left inside ({ $innies }) comes to the same as what sticks out ({ $outies }).
sum-out-of-balance = With { $digits } in { $cell }, that could not work out.

## Thermometers. $from is the lowest of some empty cells in a row.

look-at-thermometer = Look at the thermometer through { $cell }.
range-whole = The thermometer at { $from } has to rise through { $count } cells.
range-after =
    After its { $below }, the thermometer has to rise through { $count ->
        [one] { $from }
       *[other] { $count } more cells, from { $from }
    }.
range-before =
    Before its { $above }, the thermometer has to rise through { $count ->
        [one] { $from }
       *[other] { $count } cells, from { $from }
    }.
range-between =
    Between its { $below } and its { $above }, the thermometer has to rise through { $count ->
        [one] { $from }
       *[other] { $count } cells, from { $from }
    }.
range-span = { $least }–{ $most }
range-in-turn =
    { $count ->
        [one] So that cell can be only { $spans }.
       *[other] So they can be only { $spans }, in that order.
    }
range-one-fits =
    { $count ->
        [one] So { $digit } goes in { $cell }.
       *[other] That leaves { $span } for { $cell }, and of those only { $digit } fits.
    }
squeeze =
    { $is_from_below ->
        [true] On the thermometer, { $upper } is higher than { $lower }, which is at least { $digit }.
       *[false] On the thermometer, { $lower } is lower than { $upper }, which is at most { $digit }.
    }

## Jigsaws

leftovers-same =
    { $count ->
        [one] { CAPITALIZE($lines) } holds the same digits as the zone that lies mostly in it.
       *[other] { CAPITALIZE($lines) } hold the same digits as the { $count } zones that lie mostly in them.
    }
leftovers-match = So the leftovers match: what is in { $inside } is also in { $outside }.
# $digits is a list with "or".
leftovers-lack = There can be no { $digits } in { $cells }, so there is none in the other leftover.

## Cells that see each other through an extra rule. $rule is the name of a kind, and $title its title.

# $places is a list of name-seen-cells.
differs-from = { CAPITALIZE($cell) } has to differ from { $places }.
# Some cells, and what they have in common with the cell that the sentence is about.
name-seen-cells =
    { $cells } ({ $bond ->
        [row] same row
        [column] same column
        [box] same box
        [zone] same zone
        [diagonal] same diagonal
        [antiknight] a knight's move away
        [antiking] a king's move away
        [killer] same cage
        [thermo] same thermometer
        [region] same extra region
        [group] same place in its box
       *[other] rule: { $title }
    })
common-peer = Whichever of those places takes the { $digit }, a cell that has to differ from them all cannot.
# $holder is the cell that has the digit, and $cells are one or more empty ones.
single-blocked-by-rule =
    The { $digit } in { $holder } rules out { $cells }, { $rule ->
        [antiknight] a knight's move away
        [antiking] a king's move away
        [killer] in the same cage
        [thermo] on the same thermometer
       *[other] by an extra rule ({ $title })
    }.
then-twin-by-rule =
    Then { $cell } is not { $digit }, as the { $digit } in { $place } is { $rule ->
        [antiknight] a knight's move away
        [antiking] a king's move away
        [killer] in the same cage
        [thermo] on the same thermometer
       *[other] tied to it by a rule ({ $title })
    }.
then-seen =
    { $count ->
        [1] Then { $node } is not { $digit }, as it has to differ from { $place }.
       *[other] Then { $node } has no { $digit }, as it has to differ from { $place }.
    }
then-sum-missed = Then { $cell } is not { $digit }, as with the { $other } in { $place } their cage could not make its sum.
then-out-of-range =
    Then { $cell } is not { $digit }, as the thermometer makes it at least { $count } { $is_higher ->
        [true] higher
       *[false] lower
    } than the { $other } in { $place }.

## Any clue. A lesson first says what it asks. $digits and $places are lists with "or".

# $noun has no article.
look-at-clue = Look at the { $noun } at { $cell }.
lead-clue-limits = What the clue allows
clue-leaves = That leaves { $digits } for { $cells }.
clue-no-partner = That leaves no partner for { $digits } in { $places }.
# $cells are two.
clue-shared-partner = If { $cell } were { $digit }, then { $cells } would both be { $partner }, and they have to differ.
# Each way, and each set, reads like 134.
clue-ways = In reading order, its empty cells can be only { $ways }.
clue-sets = Its digits can be only { $sets }, in some order.
clue-no-way = With { $digits } in { $places }, the other cells could not meet that.
clue-always-uses = Every way left to meet that uses { -a-digit }.
# $amount is a number or one of the three below. In a weighted sum a digit may count as tens.
clue-side =
    { $form ->
        [single] { CAPITALIZE($cells) } is { $amount }.
        [several] { CAPITALIZE($cells) } add up to { $amount }.
        [rest] The other cells add up to { $amount }.
       *[weighted] What stands in { $cells } counts for { $amount }.
    }
amount-least = at least { $least }
amount-most = at most { $most }
amount-between = between { $least } and { $most }
clue-some-differ = Cells that see each other have to differ.
arrow-bound = The arrow's other cells add up to { $amount }, so its circle cannot be { $digits }.
# $title names a kind of rule.
then-clue-broken = Then { $cell } is not { $digit }, as with the { $other } in { $place } that would break a rule ({ $title }).
# The rule of 45 with sums other than cages. $needs is a number, or a sum-equals.
sum-of-clues =
    { $is_outies ->
        [true] The known sums cover all the empty cells in there, and stick out. They still need { $needs }.
       *[false] The known sums whose empty cells all lie in there still need { $needs }.
    }
sum-equals = { $terms } = { $sum }
# $count is 6 or more.
name-many-cells = the { $count } highlighted cells
name-region = the extra region that starts in { $cell }
name-disjoint-group = the disjoint group that starts in { $cell }
