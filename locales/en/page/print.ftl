## The dialog

print-title = Print
print-open-puzzle = Print this puzzle
print-worksheets = Worksheets
print-size = Grid
print-level = Difficulty
print-top-level = Rising to
print-count = Puzzles (1 to { $most })
print-per-page = On each page
print-heading = Title (optional)
print-name-line = A line for the name
print-answers = Answer key
print-make = Make worksheets
print-go = Print worksheets
print-another = Another set
print-progress = Puzzles made
print-making = Making puzzles…
print-bad-count = Choose from 1 to { $most } puzzles.
print-exhausted = { $kind } has only { $count } different puzzles. Ask for fewer, or for Easy.
print-ready =
    { $count ->
        [one] { $count } puzzle ready to print.
       *[other] { $count } puzzles ready to print.
    }
# The count is the one that the set was first made with.
print-uneven = Each number keeps its puzzle and level from the set of { $count }. Another set rises evenly again.

## On paper

paper-name = Name
paper-rules =
    { $has_zones ->
        [true] Put 1 to { $largest } once in every row and column.
       *[false] Put 1 to { $largest } once in every row, column and box.
    }
paper-rules-with-letters = Put 1 to 9 and A to { $largest } once in every row, column and box.
# The level may follow the name of a variant, as in "Killer Hard".
paper-puzzle = Puzzle { $number } · { $level }
paper-answer = Answer { $number } · { $level }
paper-answers = Answers
paper-answers-to = Answers: { $title }
paper-rules-with-shapes =
    { $has_zones ->
        [true] Put { $shapes } once in every row and column.
       *[false] Put { $shapes } once in every row, column and box.
    }
