## Around the board

board-name = Sudoku board
keypad-name = Digits
digits-left =
    { $is_noted ->
        [true] { $left } left, noted in this cell
       *[false] { $left } left
    }
grading = Grading…
cells-to-go =
    { $blanks ->
        [0] solved
       *[other] { $blanks } to go
    }
pause = Pause
paused = Paused
undo = Undo
redo = Redo
erase = Erase
notes = Notes
check = Check
hint = Hint
finish = Finish
magnify = Magnify the board
modes-name = What the keys give
mode-name =
    { $mode ->
        [corner] Corner
        [colour] Colour
        [notes]
            { $centred ->
                [true] Centre
               *[false] Notes
            }
       *[digit] Digit
    }
# Two short lines under the board. $digit_first is whether the setting "Digit first" is on.
how-to-tap =
    { $digit_first ->
        [true] Tap a digit, then its cells. Each row, column and box holds every digit once.
       *[false] Tap a cell, then a digit. Each row, column and box holds every digit once.
    }
# The same, for a mouse and a keyboard.
how-to =
    { $digit_first ->
        [true] Press a digit, then pick its cells. Each row, column and box holds every digit once.
       *[false] Pick a cell, then type or press a digit. Each row, column and box holds every digit once.
    }
# The same, for either, where shapes stand in for digits.
how-to-with-shapes =
    { $digit_first ->
        [true] Pick a shape, then its cells. Each row, column and box holds every shape once.
       *[false] Pick a cell, then a shape. Each row, column and box holds every shape once.
    }

## Messages

digit-in-the-way = The { $digit } in { $position } is in the way.
notes-need-blank = Notes go in empty cells.
erase-first = Erase this one first.
restarted = Restarted.
restarted-after-win = The clock starts again, and your win stays in Statistics.
undo-brings-back = Undo brings your moves back.
ruled-out =
    { $count ->
        [one] { $count } candidate ruled out.
       *[other] { $count } candidates ruled out.
    }
notes-show-the-rest = The notes show what is left.
back-before-mistake = Back to before the mistake.
redo-returns = Redo returns.
brilliant = You are brilliant!
solved-in =
    { $hints ->
        [0] Solved in { $time } with no hints.
        [one] Solved in { $time } with { $hints } hint.
       *[other] Solved in { $time } with { $hints } hints.
    }
solved-with-checks = Your digits were checked.
solved-with-head-start = You had a head start.
solved-before = Only your first solve of a puzzle counts.
# A link or an import held a full board. The next is the button that starts it afresh.
came-solved = This board came already solved.
solve-it-yourself = Solve it yourself
not-a-candidate = { $digit } cannot go there.
candidates-are-automatic = Automatic candidates shows only what can.
no-such-colour = The colours go from 1 to { $count }.
bookmark-set-it = Set a bookmark
bookmark-return = Return to the bookmark
bookmark-set = Bookmark set.
bookmark-is-in-menu = Return to it from the menu.
bookmark-returned = Back at the bookmark.

## Check

check-nothing-yet = There is nothing to check yet.
check-all-correct = All correct so far.
check-wrong =
    { $count ->
        [one] { $count } digit is wrong.
       *[other] { $count } digits are wrong.
    }
check-wrong-shapes =
    { $count ->
        [one] { $count } shape is wrong.
       *[other] { $count } shapes are wrong.
    }
check-struck-out =
    { $count ->
        [one] The right digit is struck out in { $count } cell.
       *[other] The right digit is struck out in { $count } cells.
    }
check-again-to-see = Press Check again to see which.
check-marked = They are marked on the board.
check-marked-at = See { $places }.
list-of-places = { $others }; { $next }

## The win. The first four are captions under a time.

win-time = this game
win-new-best = new best
win-best = your best
win-average = your average
win-hardest-step = Hardest step: { $technique }
win-share = Share result
win-next = Next puzzle
# $result is the sentences under "You are brilliant!".
win-shared = Sudoku, { $puzzle }. { $result }
win-copied =
    { $copied ->
        [true] Your result is copied, ready to paste.
       *[false] The browser would not copy your result.
    }

## For screen readers alone. $cells is a position, or several-cells.

several-cells = { $count } cells
digit-placed = { $digit } placed. { CAPITALIZE($cells) }.
cells-cleared = { CAPITALIZE($cells) } cleared.
note-toggled =
    { $added ->
        [true] Note { $digit } added. { CAPITALIZE($cells) }.
       *[false] Note { $digit } removed. { CAPITALIZE($cells) }.
    }
it-is-wrong = It is wrong.
corner-toggled =
    { $added ->
        [true] Corner mark { $digit } added. { CAPITALIZE($cells) }.
       *[false] Corner mark { $digit } removed. { CAPITALIZE($cells) }.
    }
colour-toggled =
    { $added ->
        [true] Coloured { $colour }. { CAPITALIZE($cells) }.
       *[false] { cells-uncoloured }
    }
cells-uncoloured = Colour removed. { CAPITALIZE($cells) }.
digit-latched =
    { $as_note ->
        [true] Each tap now notes { $digit }.
       *[false] Each tap now gives { $digit }.
    }
digit-released = A tap now only selects.
mode-switched =
    { $mode ->
        [corner] The keys give corner marks.
        [colour] The keys give colours.
        [notes] The keys give notes.
       *[digit] The keys give digits.
    }
finished-for-you = The last { $count } digits are placed.
candidates-noted = All candidates noted.
undone = Undone.
redone = Redone.
cell-now-holds = { CAPITALIZE($position) } holds { $digit }.
cell-now-empty = { CAPITALIZE($position) } is empty.
notes-switched =
    { $on ->
        [true] Notes on.
       *[false] Notes off.
    }
pause-switched =
    { $on ->
        [true] Paused.
       *[false] Resumed.
    }
# The links under a win. At most one of these three shows.
coach-practise = You needed help with “{ $technique }”. Practise it
coach-step-up = Ready for more? Try { $puzzle }
coach-daily = Play today’s daily puzzle

## Expert tools

no-note-to-shade = There is no note { $digit } here to colour.
note-shaded = Note { $digit } changed colour. { CAPITALIZE($cells) }.
cross-out-set = Cross out
# What the selected cells of a killer add up to. $blanks of them are in no cage that is wholly selected.
selection-total =
    { $blanks ->
        [0] Selected: { $sum }
        [one] Selected: { $sum } + { $blanks } empty cell
       *[other] Selected: { $sum } + { $blanks } empty cells
    }
brush-tip = Hold a colour to use it on notes.
brush-taken = Each key now colours its note { $colour }.
pairs = Pairs
pairs-about = Light the cells that have two candidates
