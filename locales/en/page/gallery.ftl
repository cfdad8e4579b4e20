kropki-rule = The digits at a white dot differ by 1, and at a black dot one is double the other. Not all dots are shown.
mix-rule = Two or three rules share one board.
gallery-option = Gallery…
gallery-title = Kinds of Sudoku
gallery-about = Choose one to start a new game.
variant-try = Try an easy { $size }
variant-ideas-title = First ideas
variant-group =
    { $group ->
        [grid] The whole grid
        [sums] Sums
        [lines] Lines
        [marks] Marks
       *[several] Several rules
    }
# What the players of each variant learn first, on a 9 × 9.
variant-ideas =
    { $variant ->
        [diagonal] The centre lies on both diagonals, so start there. A cell that sees all of a digit's places on a diagonal cannot hold it.
        [jigsaw] A long zone can confine a digit to one row. What a few rows have outside their zones matches what those zones have outside the rows.
        [windoku] Scan each shaded square as you would a box. A digit that it confines to one row leaves the rest of that row.
        [antiknight] A digit reaches up to eight cells beyond its row and column. A cell that sees all of a digit's places in a box cannot hold it.
        [antiking] The rule matters only across the edges of boxes. If a digit must be in one of two cells side by side, no cell that touches both can hold it.
        [nonconsecutive] A 5 keeps 4 and 6 from its side neighbours. A cell that is 4 or 5 keeps both from them.
        [killer] Two cells that make 3 are 1 and 2, and two that make 17 are 8 and 9. Each row, column and box adds up to 45, which can give away a cell that sticks out.
        [arrow] A long arrow forces a high circle: three different digits make at least 6. An arrow of two cells or more never holds a 9.
        [sandwich] A large sum pushes the 1 and the 9 apart, and 35 puts them at the ends. A 0 puts them side by side. Find the 1s and 9s first.
        [littlekiller] Start with short diagonals whose sums are very low or very high. A digit can repeat only in another box.
        [thermo] Each cell leaves room for the rest: on a thermometer of six, the bulb is at most 4. A digit placed on it narrows both sides.
        [whispers] A whisper has no 5, and swings between low and high. A 4 goes only with 9, and a 6 only with 1.
        [renban] A renban of five cells holds a 5. One digit limits the rest: with a 1, a line of three is 1, 2 and 3.
        [palindrome] Matching cells share their candidates. What one of them sees is ruled out of both.
        [between] The cells between the circles are never 1 or 9. One circle is below them all, and the other above.
        [kropki] A black dot never touches 5, 7 or 9. A 1 at either dot has a 2 beside it, and a 9 at a white dot has an 8.
        [xv] A V is 1 and 4, or 2 and 3. An X never has a 5, and joins a low digit to a high one.
        [quadruple] Four digits in a circle leave no room for others. Where its places lie in one box, a digit leaves the rest of that box.
        [oddeven] There are only four even digits, so squares fill up quickly. Four squares in a row, column or box make all its other cells odd.
       *[mix] Start with the clue that allows the least. Then look where two kinds share a row, a column or a box.
    }
