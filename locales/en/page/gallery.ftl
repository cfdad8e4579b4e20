kropki-rule = The digits at a white dot differ by 1, and at a black dot one is double the other. Not all dots are shown.
mix-rule = Two or three rules share one board.
gallery-option = Gallery…
gallery-title = Kinds of Sudoku
gallery-about = Choose one to start a new game.
variant-try = Try an easy { $size }
variant-ideas-title = First ideas, for a { $size }
variant-group =
    { $group ->
        [grid] The whole grid
        [sums] Sums
        [lines] Lines
        [marks] Marks
       *[several] Several rules
    }
mix-advice = Start with the clue that allows the least. Then look where two kinds share a row, a column or a box.
