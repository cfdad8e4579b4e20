## Names of places. A $digit is 1 to 9 or A to G. A $kind is row or column.

# $numbers is a list such as "1 and 3".
name-lines =
    { $kind ->
        [row] { $count ->
            [one] row { $numbers }
           *[other] rows { $numbers }
        }
       *[column] { $count ->
            [one] column { $numbers }
           *[other] columns { $numbers }
        }
    }
# $numbers is a list such as "1 or 3".
name-some-line =
    { $kind ->
        [row] row { $numbers }
       *[column] column { $numbers }
    }
# As in "row 3, columns 4 and 7".
name-cells-of-line = { $line }, { $crossing }
# Lists of places, which have commas of their own. $count is the number of cells.
name-more-cells = { $others }; { $next }
name-all-cells =
    { $count ->
        [2] { $others } and { $last }
       *[other] { $others }; and { $last }
    }
name-some-cell =
    { $count ->
        [2] { $others } or { $last }
       *[other] { $others }; or { $last }
    }
# Cells that a chain treats as one place.
name-group = the group in { $cells }
name-box =
    { $place ->
        [top-left] the top-left box
        [top-middle] the top-middle box
        [top-right] the top-right box
        [middle-left] the middle-left box
        [middle-right] the middle-right box
        [bottom-left] the bottom-left box
        [bottom-middle] the bottom-middle box
        [bottom-right] the bottom-right box
       *[middle-middle] the middle box
    }
name-inner-box = the box in rows { $top }-{ $bottom }, columns { $left }-{ $right }
# A jigsaw's region, known by its first cell.
name-zone = the zone that starts in { $cell }
name-diagonal =
    { $falling ->
        [true] the falling diagonal
       *[false] the rising diagonal
    }
name-candidates = { $digits } in { $cells }
name-more-candidates = { $others }; also { $next }
-a-digit =
    { $digit ->
        [8] an 8
        [A] an A
        [E] an E
        [F] an F
       *[other] a { $digit }
    }

## Where to look, before anything is given away

look-at = Look at { LIST($place, between: " and ") }.
look-at-cells = Look at the { $count } highlighted cells.

## Headings for a beginner

lead-last-cell = One cell left
lead-one-place = Only one place for { $digit }
lead-one-digit = Only one digit fits
lead-last-in-cage = One cell left in the cage
lead-one-over = The sums leave one cell over
lead-one-set = Only one way to make { $sum }
# On a thermometer.
lead-room-to-rise = Digits need room to rise

## Singles

last-cell = { CAPITALIZE($house) } has one empty cell, and only { $digit } is missing. { single-goes }
single-needed = { CAPITALIZE($house) } needs { -a-digit }.
# A bare list would open like the name of a cell: "row 1, column 2".
single-blocked =
    { $count ->
        [one] { CAPITALIZE($houses) } already has one.
       *[other] There is already one in { LIST($houses, between: ", in ", last: " and in ") }.
    }
single-blocked-widely =
    { $wholly ->
        [true] The { $digit }s already on the board rule out its other empty cells.
       *[false] The { $digit }s already on the board rule out some of its cells.
    }
single-cells-gone =
    { $count ->
        [one] An earlier step ruled out { $cells }.
       *[other] Earlier steps ruled out { $cells }.
    }
single-goes = So { $digit } goes in { $cell }.
single-fits = Only { $digit } fits in { $cell }.
single-sees =
    { $standard ->
        [true] Its row, column and box already hold { $digits }.
       *[false] The cells that it must differ from already hold { $digits }.
    }
single-digits-gone =
    { $count ->
        [one] An earlier step ruled out { $digits }.
       *[other] Earlier steps ruled out { $digits }.
    }
single-left =
    { $alone ->
        [true] That leaves one place for { $digit } in { $house }: { $cell }.
       *[false] With earlier steps, that leaves one place for { $digit } in { $house }: { $cell }.
    }

## Patterns

rules-out = This rules out { $candidates }.
# $kind is that of $cover, whose name is said twice only if it is short.
locked =
    The { $digit } of { $base } has to be in { $cover }, so the rest of { $kind ->
        [box] that box
        [zone] that zone
        [diagonal] that diagonal
       *[other] { $cover }
    } cannot hold { -a-digit }.
naked-set = { CAPITALIZE($cells) } can hold only { $digits }, so the rest of { $house } cannot have those.
hidden-set = The only places for { $digits } in { $house } are in { $cells }, so no other digit fits there.
fish =
    The { $digit }s of { $bases } have to be in { $covers }, one in each, so the rest of { $kind ->
        [row] those rows
       *[column] those columns
    } cannot hold { -a-digit }.

## Wings

# $digits is a list with "or".
cell-choices = { CAPITALIZE($cell) } has to be { $digits }.
wing-case = If it is { $link }, then { $pincer } is { $digit }.
wing-set-case = If it is { $link }, then { $cells } must use all of { $digits }.
wing-closed = { CAPITALIZE($cells) } can hold only { $digits }, and none of those twice.
wing-holds-all = So each of those digits goes in one of those cells.
# Both are lists with "or".
so-one-holds = So { $digits } goes in { $places }.

## Patterns that would give a second solution

deadly-loop = If { $cells } held only { $digits }, those could swap to give a second solution.
deadly-grave = Without { $candidates }, every choice left would be two-way, which never gives just one solution.
escape-by-set = With { $cells }, that cell uses up { $digits } in { $house }.
escape-by-lock = The other of the two is { $digit }, which fits nowhere else in { $house }.

## Chains. A $node is a cell if $count is 1, and otherwise a group of cells.

chain-start =
    { $count ->
        [1] Suppose that { $node } is not { $digit }.
       *[other] Suppose that { $node } has no { $digit }.
    }
then-last-in-house =
    { $count ->
        [1] Then { $node } is { $digit }, as { $house } has no other place for it.
       *[other] Then { $node } has { -a-digit }, as { $house } has no other place for it.
    }
then-digit-taken =
    { $count ->
        [1] Then { $node } is not { $digit }, as { $house } now has its { $digit }.
       *[other] Then { $node } has no { $digit }, as { $house } now has its { $digit }.
    }
then-last-in-cell = Then { $node } is { $digit }, as it cannot be { $others }.
then-cell-taken = Then { $node } is not { $digit }, as it is { $other }.
chain-closes = That closes the loop. So either all of this is true, or all of it is the other way round.
chain-ends = So { $first_digit } goes in { $first }, or else { $second_digit } goes in { $second }. Either way, this rules out { $candidates }.
house-choices = The { $digit } of { $house } has to be in { $places }.

## Almost locked sets and aligned pairs

one-to-spare = { CAPITALIZE($cells) } can hold only { $digits }, which is one digit to spare.
sets-linked = Every place for { $link } in one set has to differ from every one in the other. So one of the sets goes without { $link }, and uses all its other digits.
crossing-holds = Where { $houses } cross, { $cells } can hold only { $digits }.
crossing-closed = Together that is just one cell each for { $digits }, and none of those can be used twice.
pair-of-twins = They cannot both be { $digit }, as they have to differ.
pair-has-no-partner = So no digit there goes with the { $digit }.
pair-starves = With { $digit } and { $other } in those two, too few digits would be left for { $cells }.
