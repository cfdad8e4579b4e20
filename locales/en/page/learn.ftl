learn = Learn
learn-contents = All lessons
learn-continue = Next: { $topic }
learn-next = Next lesson
learn-done = Done
learn-not-found = The link names no lesson. Here are all of them.
learn-board = Lesson board
learn-example = An example
# In the legend under an example. $rule is that of the example's board.
learn-sees =
    { $rule ->
        [standard] A cell sees the others in its row, its column and its box.
        [diagonal] A cell sees the others in its row, its column and its box, and on any long diagonal through it.
        [jigsaw] A cell sees the others in its row, its column and its zone.
        [antiknight] A cell sees the others in its row, its column and its box, and those a knight's move away.
        [killer] A cell sees the others in its row, its column, its box and its cage.
        [thermo] A cell sees the others in its row, its column and its box, and on its thermometer.
       *[other] A cell sees those that the rules make differ from it, as in its row and its column.
    }
learn-band = A band ties together cells that count as one place.
chapter-title =
    { $chapter ->
        [rules] The rules
        [singles] Singles
        [sets] Lines, boxes and sets
        [one-digit] Patterns of one digit
        [wings] Wings and rectangles
        [almost-locked] Almost locked sets
        [chains] Chains
        [forcing] Forcing chains
       *[variants] Puzzles with extra rules
    }
chapter-progress = { $done } of { $count } done

## The first page, which a child of six should manage

first-moves-title = First moves
first-moves-rule =
    { $kind ->
        [row] A row has 1, 2, 3, 4.
        [column] A column has 1, 2, 3, 4.
       *[box] A box has 1, 2, 3, 4.
    }
first-moves-question = Which one is missing?
first-moves-taken =
    { $kind ->
        [row] This row has its { $digit }. Try again!
        [column] This column has its { $digit }. Try again!
       *[box] This box has its { $digit }. Try again!
    }
first-moves-done = You did it!
first-moves-all = Each number once in every row, column and box. That is Sudoku.
first-moves-play = Play a puzzle

## Practice

practise = Practise
practice-task =
    { $places ->
        [true] Which digit does this technique place? Select its cell, then the digit.
       *[false] Which candidate does this technique rule out? Select its cell, then the digit.
    }
practice-nudge = Where to look
practice-give-up = Show me
practice-again = Another
practice-right = Right!
practice-wrong = Not that one.
practice-answer = One answer

## The walk-through

walk-title = Walk-through
walk-start = Walk through my puzzle
walk-cost = A walk-through counts as a hint. Lessons leave your game and its clock alone.
walk-place = Step { $step } of { $steps }
walk-leaves-out =
    { $count ->
        [one] { $count } digit on your board is wrong, and is left out here.
       *[other] { $count } digits on your board are wrong, and are left out here.
    }
walk-stops-short =
    { $blanks ->
        [one] Logic runs out with { $blanks } cell still empty.
       *[other] Logic runs out with { $blanks } cells still empty.
    }
# What a step does, after its technique's name in a list.
outcome-places = places { $digit } in { $cell }
outcome-rules-out = rules out { $candidates }

## Under a technique's page

learn-deal = A puzzle to learn from
learn-dealt = The hardest step of this puzzle: { $technique }.
learn-no-puzzle = No such puzzle turned up. Try again.
learn-direct = Without notes: { $topic }
