## Why a file or some pasted text cannot be read

read-too-large = This is over the limit of { $megabytes } MB. Split it into smaller parts.
read-empty = There is nothing to read. Paste a puzzle, or choose a file that holds one.
read-not-text = This is not plain text in UTF-8. Copy the cells and paste them, or save them as CSV or text in UTF-8.
read-no-puzzle = No puzzle was found. Write its cells on one line, or a row to a line, with a dot or 0 for each blank.
read-clash = Puzzle { $puzzle } breaks a rule. { $clash } Change one of them.
read-cell-count = On line { $line }, the puzzle has { $cells } cells, but it needs 81 (or 16, 36, 144 or 256). Look for a missing or extra cell.
read-uneven-line = On line { $line }, the cells stand in uneven groups, so a stray number may be among them. Remove the spaces.
read-lone-row = On line { $line }, a row stands apart from any whole grid. Join it to its grid, or remove it.
read-row-length = On line { $line }, row { $row } has { $cells } cells, but it needs { $needed }. Look for a missing or extra cell.
read-shape = On line { $line }, a grid starts that is { $columns } cells wide and { $rows } high. It must be 4, 6, 9, 12 or 16 each way. Look for a missing or extra row; an empty row counts too.
read-stack = From line { $line } on, { $rows } rows of { $columns } cells do not divide into whole grids. Look for a missing or extra row, and put an empty line after each grid.
read-symbol = On line { $line }, { $at } holds { $symbol }, which is not a value of a { $size } puzzle. Use a dot for a blank.
read-quoted = "{ $text }"
read-other-text = other text
read-ambiguous-zero = On line { $line }, the puzzle has both 0 and other blanks, so 0 could be a blank or a value. Write every blank as a dot, and count the values from 1.
read-ambiguous-edges = On line { $line }, a grid starts that has extra empty rows or columns, and it is not clear which belong to the puzzle. Remove the others.
read-ambiguous-number = On line { $line }, the number could be a title or a row of the puzzle. Remove it if it is a title, or else the empty rows around the grid.
read-ambiguous-size = On line { $line }, sixteen lines start that could be one 16x16 puzzle or sixteen 4x4 puzzles. If they are 4x4, put an empty line after each.
read-ambiguous-link = On line { $line }, the link holds two different puzzles. Paste only the one that you want.
read-empty-link = On line { $line }, the link does not hold a puzzle, and links are never opened. Copy the puzzle itself.
read-solo-seed = On line { $line }, the Solo ID is a random seed. In Solo, copy the ID under Game, Specific instead.
read-solo-length = On line { $line }, the Solo ID has { $cells } cells, but it needs { $needed }. Copy the whole of it again.
read-undecoded = On line { $line }, some characters are not UTF-8. Save the file as UTF-8, or paste its text.
read-line = The puzzle on line { $line } cannot be used. { $fault }
read-side = On line { $line }, the puzzle is { $side } cells wide. It must be 4, 6, 9, 12 or 16.
read-rule = On line { $line }, the puzzle has a rule that this game lacks: "{ $name }".
read-lone-rule = On line { $line }, a rule does not follow a whole puzzle. Write it straight after the last cell, or on the next line.
read-lone-solution = On line { $line }, there is a solved grid, but its puzzle could not be read. Copy the puzzle's givens instead.
read-one-diagonal = On line { $line }, the puzzle has a single diagonal, and this game plays only both together.
read-open-cage = On line { $line }, the puzzle has a cage without a sum, which this game lacks.
read-no-boxes = On line { $line }, the puzzle has cells outside any box or region, which this game lacks.
read-cut-short = On line { $line }, the link seems to be cut short. Copy the whole of it again.
read-damaged =
    { $source ->
        [Exchange] On line { $line }, the Sudoku Exchange link is damaged or cut short. Copy the whole of it again.
        [FPuzzles] On line { $line }, the f-puzzles link is damaged or cut short. Copy the whole of it again.
        [Maker] On line { $line }, the Sudoku Maker link is damaged or cut short. Copy the whole of it again.
        [SudokuPad] On line { $line }, the SudokuPad link is damaged or cut short. Copy the whole of it again.
        [Ipuz] On line { $line }, the ipuz file is damaged or cut short, or it is not of a Sudoku.
        [Killer] On line { $line }, the killer's code is damaged or cut short. Copy the whole of it again.
        [OpenSudoku] On line { $line }, a game in the OpenSudoku file is damaged or cut short. Export it again.
        [Solo] On line { $line }, the regions or cages of the Solo ID are damaged or cut short. Copy the whole of it again.
       *[Wiki] On line { $line }, the SudokuWiki link is damaged or cut short. Copy the whole of it again.
    }
read-unread =
    { $source ->
        [Coach] On line { $line }, the puzzle is in sudoku.coach's own format, which is not read. Copy its 81 digits from there instead.
        [Sukaku] On line { $line }, the puzzle is a Sukaku, which has candidates in place of givens and is not read. Copy a puzzle's givens instead.
       *[Wiki] On line { $line }, the SudokuWiki link is for a kind of puzzle that is not read from there. Only its Sudoku and Sudoku X links are.
    }
