import-title = Import a puzzle
import-paste = Paste a line, grid, sheet or link
import-file = Choose or drop a file
import-empty-grid = Empty grid
import-start-empty = Start empty
import-givens = Givens
import-leave-blank = Leave blank
import-clear-cell = Clear the cell
import-previous = Previous puzzle
import-next = Next puzzle
import-number = Puzzle number
# Follows the field that holds the puzzle's number.
import-count = of { $count }
import-play = Play
import-undo = Undo the last change
import-wide = Wide boxes
import-upright = Upright boxes
import-name = Name to keep it under

## The word on the draft

import-invitation = Paste a puzzle, or type its givens row by row, with a dot or 0 for each blank.
import-reading = Reading…
import-checking = Checking…
# Follows the reason why a paste or a file gave no puzzle.
import-draft-stays = The grid is as it was.
import-no-givens = The grid in this text has no givens.
# After a reload. The rest is the other puzzles of the text, or the progress in this one.
import-rest-lost = Only these givens were saved from your last import. Import it again for the rest.
import-no-such-number = Choose a puzzle from 1 to { $count }.
import-missing = Puzzle { $number } is missing: it could not be read, or was not kept. Choose another.
# The count is of the cells that are marked.
import-no-solution =
    { $count ->
        [0] This puzzle has no solution. At least one of the givens must be wrong.
        [1] This puzzle has no solution. Without the marked given, it would have one.
       *[other] This puzzle has no solution. Without any one of the marked givens, it would have one.
    }
import-several-solutions =
    { $count ->
        [0] This puzzle has several solutions. It needs more givens.
       *[other] This puzzle has several solutions. Two of them differ in the marked cells, so it needs a given there.
    }
import-solved = This grid is solved already: it has no empty cell.
import-playable = One solution. Level: { $level }. Hardest step: { $technique }.
import-turned = It has one only with upright boxes, so it is played as a jigsaw.
import-either-shape = These givens make a puzzle with wide boxes, and another with upright boxes. Which does yours have?
import-has-progress = Its entries and notes come along.
import-was-won = You have solved it before.
import-skipped =
    { $count ->
        [one] { $count } part of the text was skipped.
       *[other] { $count } parts of the text were skipped.
    }

## What was skipped

import-skipped-heading = Skipped
import-skipped-more = And { $count } more.

## Kept collections

import-shelf = Your collections
import-unnamed = Pasted puzzles
import-shelf-solved = { $solved } of { $count } solved
import-shelf-open = Open
import-shelf-open-named = Open { $name }
import-shelf-remove = Remove { $name }
import-shelf-put-back = Put back
import-shelf-limit = Up to { $most } are kept, each with up to 1,000 puzzles of 9 × 9, or fewer larger ones.

## Beside the board, afterwards

import-done = Puzzle imported.
import-moves-back = Your moves on it are back.
import-kept = Its collection is kept under Import.
import-kept-part = Its collection is too large to keep whole. Puzzles { $first } to { $last } are kept under Import.
import-shelf-full = Its collection is not kept, as you have { $most } already. Remove one under Import to make room.
import-onward = Puzzle { $number } of { $count } in { $name }.
