help-title = How to play
help-goal = Fill the grid so that every row, every column and every box holds each digit once. Larger grids go on from 9 with the letters A to G. Every puzzle has exactly one solution.
help-colours = The bold red digits are given, and cannot change. The digit you placed last is blue, with a small triangle in its corner. A digit that breaks a rule is refused, and the cell in its way is marked. Your game is saved as you play.
help-settings = Settings can save you taps: choose the digit first, or have the candidates filled in for you.
help-reading-hints = Reading a hint
help-legend = A candidate is a digit that could still go in a cell. In a hint, a filled circle is a candidate that matters or is true, a dashed circle one that is false, and a struck one is ruled out. A solid arrow says “if this is false, that is true”. A dashed arrow says “if this is true, that is false”.
help-techniques = Techniques, easiest first

## Each key, and what it does. The letters are the same in every language.

help-keys = Keys
help-key-digit = 1–9, A–G
help-does-digit = Place a digit
help-key-clear = 0, Delete, Backspace
help-does-clear = Clear
help-key-move = Arrows
help-does-move = Move. Home and End go to the ends of the row, Page Up and Page Down to those of the column
help-key-select = Shift + arrows, or drag
help-does-select = Select several cells, for notes
help-key-note = Shift + 1–9, or right-click a key
help-does-note = Add or remove a note
help-key-notes-mode = N
help-does-notes-mode = Notes mode, in which every digit is a note
help-key-fill = M
help-does-fill = Mark all candidates as notes
help-key-undo = Ctrl + Z, Ctrl + Y
help-does-undo = Undo and redo (Cmd on a Mac)
help-key-expert = Space, Ctrl + A, double click
help-does-expert = With the expert tools: the next mode, select all, select a digit’s cells
help-key-hint = H
help-does-hint = Hint: where to look, what for, why, then do it
help-key-pause = P
help-does-pause = Pause
help-key-dismiss = Escape
help-does-dismiss = Put a hint or a message away
help-key-help = ?
help-does-help = This help

## On a touch screen

help-taps = Taps
# $digit_first is whether the setting "Digit first" is on, here and below.
help-tap-digit =
    { $digit_first ->
        [true] A digit, then cells
       *[false] A cell, then a digit
    }
help-tap-does-digit =
    { $digit_first ->
        [true] Place the digit in each. The same cell again clears it
       *[false] Place the digit. The same digit again clears it
    }
help-tap-hold = Hold a digit
help-tap-drag = Drag across cells
help-tap-twice =
    { $digit_first ->
        [true] Double tap a cell, with no digit chosen
       *[false] Double tap a cell
    }
help-tap-does-twice = Place its note, if it has just one
help-key-hint-back = Shift + H
help-key-why-not = W
help-proofs = A proof supposes a digit, shown in a solid ring, and plays on until something breaks. The digits in dashed rings follow from it. None of them goes into your game.
