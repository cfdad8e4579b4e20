## Each kind of rule: what players call such a puzzle, what they call one clue (with no article),
## the rule, and what one clue asks where its numbers say more.

standard-title = Standard
# It follows the rule of dots, or of X and V.
marks-left-out = Such pairs may also be unmarked.

allratios-title = All black dots
allratios-noun = missing dot
allratios-rule = Side neighbours with no dot are in no ratio that a black dot shows, such as double.

allxv-title = Full XV
allxv-noun = missing X or V
allxv-rule = Side neighbours with no X or V add up to neither 10 nor 5.

antiking-title = Anti-king
antiking-noun = king's move
antiking-rule = Cells a king's move apart hold different digits.

antiknight-title = Anti-knight
antiknight-noun = knight's move
antiknight-rule = Cells a knight's move apart hold different digits.

arrow-title = Arrow
arrow-noun = arrow
arrow-rule = The digits on an arrow add up to the number in its circle.
arrow-asks = The digits on the arrow add up to the number in its pill, read left to right or downward.

between-title = Between
between-noun = between line
between-rule = The digits on a line between two circles lie strictly between those in the circles.

boxindexer-title = Box indexing
boxindexer-noun = box indexer
boxindexer-rule = A digit in a cell marked with a box names the place, in reading order, at which its box has the number of that cell's place.

cage-title = Cages
cage-noun = cage
cage-rule = A cage's digits differ, and add up to its sum if it shows one.
cage-asks = The cage's digits differ.

clone-title = Clone
clone-noun = clone
clone-rule = Two shapes marked = hold the same digits in the same places.

columnindexer-title = Column indexing
columnindexer-noun = column indexer
columnindexer-rule = A digit in a cell marked ↔ names the column in which its row has the number of that cell's column.

diagonal-title = Diagonal
diagonal-noun = diagonal
diagonal-rule = Each long diagonal also holds every digit once.

difference-title = White dots
difference-noun = white dot
difference-rule = The digits at a white dot differ by 1.
difference-numbered = The digits at a white dot differ by 1, or by the number in it.
difference-asks = The digits at the white dot differ by { $gap }.

disjointgroups-title = Disjoint groups
disjointgroups-noun = disjoint group
disjointgroups-rule = Cells at the same place in their boxes hold different digits.

doublearrow-title = Double arrow
doublearrow-noun = double arrow
doublearrow-rule = The digits on a double line add up to the same as the two circles at its ends.

entropic-title = Entropic
entropic-noun = entropic line
entropic-rule = Any three cells in a row on a dashed line hold a low digit (up to { $low }), a high one (from { $high }) and a middle one.

even-title = Even
even-noun = even square
even-rule = A grey square holds an even digit.

extraregion-title = Extra region
extraregion-noun = extra region
extraregion-rule = The digits in a shaded region differ.

falling-title = Falling diagonal
falling-noun = falling diagonal
falling-rule = The diagonal from the top left also holds every digit once.

jigsaw-title = Jigsaw
jigsaw-noun = zone
jigsaw-rule = Each outlined zone holds every digit once.

killer-title = Killer
killer-noun = killer cage
killer-rule = A cage's digits differ, and add up to its sum.
killer-asks = The cage's digits differ, and add up to { $sum }.

kropki-title = Kropki

littlekiller-title = Little killer
littlekiller-noun = little killer
littlekiller-rule = A number with an arrow, outside the grid, is the sum of that diagonal. Its digits may repeat.
littlekiller-asks = The diagonal adds up to { $sum }.

lockout-title = Lockout
lockout-noun = lockout line
lockout-rule = The two diamonds of a line differ by at least { $gap }, and its other digits lie outside their range.

maximum-title = Maximum
maximum-noun = maximum
maximum-rule = A cell with outward chevrons is higher than each side neighbour that has none.

minimum-title = Minimum
minimum-noun = minimum
minimum-rule = A cell with inward chevrons is lower than each side neighbour that has none.

mix-title = Mix

modular-title = Modular
modular-noun = modular line
modular-rule = Any three cells in a row on a dash-dot line leave different remainders when divided by 3.

nabner-title = Nabner
nabner-noun = nabner line
nabner-rule = No two digits on a dotted line are equal or consecutive.

nonconsecutive-title = Non-consecutive
nonconsecutive-noun = non-consecutive pair
nonconsecutive-rule = Side neighbours are not consecutive.
nonconsecutive-dotted = Side neighbours are not consecutive, unless a dot lies between them.

odd-title = Odd
odd-noun = odd circle
odd-rule = A grey circle holds an odd digit.

oddeven-title = Odd and even

palindrome-title = Palindrome
palindrome-noun = palindrome
palindrome-rule = A thin grey line reads the same both ways.

pencilmark-title = Pencilmark
pencilmark-noun = set of printed marks
pencilmark-rule = A cell with small printed digits holds one of them.
pencilmark-asks = The cell holds { $digits }.

quadruple-title = Quadruple
quadruple-noun = quadruple
quadruple-rule = The digits in a circle on a corner all appear in the four cells round it.
quadruple-asks = The four cells round the circle include { $digits }.

ratio-title = Black dots
ratio-noun = black dot
ratio-rule = At a black dot, one digit is double the other.
ratio-numbered = At a black dot, one digit is double the other, or the multiple that the dot shows.
ratio-asks = At the black dot, one digit is { $times } times the other.

regionsum-title = Region sum
regionsum-noun = region sum line
regionsum-rule = A double blue line has the same sum in each box that it passes through.

renban-title = Renban
renban-noun = renban line
renban-rule = A wide purple line holds a run of consecutive digits, in any order.

rising-title = Rising diagonal
rising-noun = rising diagonal
rising-rule = The diagonal from the bottom left also holds every digit once.

rowindexer-title = Row indexing
rowindexer-noun = row indexer
rowindexer-rule = A digit in a cell marked ↕ names the row in which its column has the number of that cell's row.

sandwich-title = Sandwich
sandwich-noun = sandwich
sandwich-rule = A plain number outside the grid is the sum of the digits between the 1 and the { $top } of its row or column.
sandwich-asks = The digits between the 1 and the { $top } add up to { $sum }.

skyscrapers-title = Skyscrapers
skyscrapers-noun = skyscraper clue
skyscrapers-rule = A number in a square, outside the grid, counts the digits that are higher than all before them, seen from there.
skyscrapers-asks = Seen from the clue, the count of digits that are higher than all before them is { $count }.

slowthermo-title = Slow thermo
slowthermo-noun = slow thermometer
slowthermo-rule = Digits never fall along a dashed thermometer, from its bulb.

thermo-title = Thermo
thermo-noun = thermometer
thermo-rule = Digits rise along a thermometer, from its bulb.

whispers-title = Whispers
whispers-noun = whisper line
whispers-rule = Neighbours on a narrow green line differ by at least { $gap }.
whispers-numbered = Neighbours on a whisper line differ by at least { $gap }, or by at least the number on it.
whispers-asks = Neighbours on the line differ by at least { $gap }.

windoku-title = Windoku

xsum-title = X-sum
xsum-noun = X-sum
xsum-rule = A number in a circle, outside the grid, is the sum of the first X digits from there, where X is the first.
xsum-asks = The first X digits from the clue add up to { $sum }, where X is the first.

xv-title = XV
xv-noun = X or V
xv-rule = The digits at an X add up to 10, and those at a V to 5.
xv-asks =
    { $sum ->
        [5] The digits at the V add up to 5.
       *[other] The digits at the X add up to { $sum }.
    }

zipper-title = Zipper
zipper-noun = zipper line
zipper-rule = On a zipper line, all pairs equally far from the middle have the same sum, which is the middle digit if there is one.

zones-title = Own zones
zones-noun = zone
zones-rule = The usual boxes do not apply. The digits in any outlined zone differ.
