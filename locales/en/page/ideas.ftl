idea-practise = Practise: { $idea }
idea-of-technique = { $idea } ({ $technique })
# What a hint calls a step, so it has to hold at any size and for any numbers of a clue.
idea-name =
    { $idea ->
        [diagonal-scan] Scan the diagonal
        [diagonal-confines] Confined on a diagonal
        [diagonal-points] Pointing along a diagonal
        [zone-confines] Confined in a zone
        [region-scan] Scan the extra region
        [region-confines] Confined in a region
        [knight-reach] Knight's reach
        [knight-fork] Knight's fork
        [king-reach] King's reach
        [king-fork] King's fork
        [next-digits] One up, one down
        [close-candidates] Close candidates
        [high-circle] High circle
        [low-shaft] Low digits on the arrow
        [arrow-rest] Last cell of the arrow
        [far-crusts] Large sandwich
        [other-crust] The other crust
        [filling] The filling
        [small-sum] Too high for the sum
        [large-sum] Too low for the sum
        [diagonal-rest] Last cell of the diagonal
        [no-middle] No middle digit
        [low-high] Low and high by turns
        [one-partner] Only one partner
        [run-reach] Within reach
        [run-needs] In every run
        [run-fits] Runs that fit
        [mirror-digit] Mirrored digit
        [mirror-candidates] Mirrored candidates
        [no-extremes] No extremes between
        [within-circles] Within the circles
        [beyond-line] Beyond the line
        [black-dot] Never at a black dot
        [across-dot] Across the dot
        [dot-pairs] Pairs at a dot
        [low-v] Low digits at a V
        [no-half-x] No 5 at an X
        [xv-partner] The rest of the sum
        [quadruple-full] No room for others
        [quadruple-place] One place at the circle
        [quadruple-needs] Claimed by the circle
        [odd-only] Odd only
       *[even-only] Even only
    }
# How it works on a 9 × 9 with the usual numbers. An idea that has no name above is a technique.
idea-claim =
    { $idea ->
        [diagonal-scan] Each diagonal needs every digit, so look for one that has a single place there.
        [diagonal-confines] A cell that sees all of a digit's places on a diagonal cannot hold it.
        [diagonal-points] If all of a digit's places in a box lie on a diagonal, it leaves the rest of that diagonal.
        [zone-confines] A long zone often confines a digit to one row or column. A cell that sees all its places there cannot hold it.
        [law-of-leftovers] What a few rows have outside their zones matches what those zones have outside the rows.
        [region-scan] Each shaded square needs every digit, so scan it as you would a box.
        [region-confines] A cell that sees all of a digit's places in a shaded square cannot hold it.
        [knight-reach] A digit keeps itself from up to eight cells a knight's move away. That may leave it one place in a box, row or column.
        [knight-fork] A cell that sees all of a digit's places in a box, row or column, some by a knight's move, cannot hold it.
        [king-reach] A digit keeps itself from the cells at its corners, even in the next box. That may leave it one place there.
        [king-fork] If a digit must be in one of two cells side by side, no cell that touches both can hold it.
        [next-digits] A 5 keeps 4 and 6 from its side neighbours, and so on for every digit.
        [close-candidates] A cell that is 4 or 5 keeps both from its side neighbours. One that is 4 or 6 keeps 5 from them.
        [unique-sum] Two cells that make 3 are 1 and 2, and two that make 17 are 8 and 9.
        [rule-of-45] Each row, column and box adds up to 45, which can give away a cell that sticks out.
        [high-circle] A long arrow forces a high circle: three different digits make at least 6.
        [low-shaft] Each cell leaves room for the others, so an arrow of two cells or more never holds a 9.
        [arrow-rest] Once all its other cells are filled, an arrow gives its last one away.
        [far-crusts] A large sum pushes the 1 and the 9 apart. From 22 up neither is in the middle cell, and 35 puts them at the ends.
        [other-crust] Once the 1 or the 9 is placed, the sum says how far off the other can be. A 0 puts them side by side.
        [filling] With the 1 and the 9 placed, the cells between are like a cage: two that make 5 are 2 and 3.
        [small-sum] A small sum needs low digits: three cells that make 6 hold nothing above 4.
        [large-sum] A large sum needs high digits: three cells that make 24 hold nothing below 6.
        [diagonal-rest] The last empty cell of a diagonal takes what is left of its sum.
        [thermometer-range] Each cell leaves room for the rest: on a thermometer of six, the bulb is at most 4.
        [thermometer-squeeze] A cell is above the least that the one before it can be, and below the most that the next can be.
        [no-middle] A whisper has no 5, as no digit is 5 away from it.
        [low-high] A whisper swings between low and high: 1 to 4 stand only beside 6 to 9.
        [one-partner] A 4 goes only with 9, and a 6 only with 1. So neither fits between two cells that see each other.
        [run-reach] One digit limits the rest: with a 1, a line of three is 1, 2 and 3.
        [run-needs] A renban of five cells holds a 5. A digit that every run needs leaves the cells that see all its places.
        [run-fits] A run has no gap. If a line of three cannot hold a 3, it has no 1 or 2 either.
        [mirror-digit] A digit on the line stands again at the same distance from the other end.
        [mirror-candidates] Matching cells share their candidates. What one of them sees is ruled out of both.
        [no-extremes] The cells between the circles are never 1 or 9.
        [within-circles] The circles bound the line: between a 3 and a 7 there is only 4, 5 or 6.
        [beyond-line] One circle is below every digit between them, and the other is above. With 4 and 6 on the line, neither is 5.
        [black-dot] A black dot never touches 5, 7 or 9.
        [across-dot] One digit leaves few for the other side. A 1 at either dot has a 2 beside it, and a 9 at a white dot has an 8.
        [dot-pairs] A candidate needs a partner across the dot. At a black dot, a 3 goes only with a 6.
        [low-v] A V is 1 and 4, or 2 and 3.
        [no-half-x] An X never has a 5, which would need another beside it.
        [xv-partner] One digit gives the other away: a 3 has a 7 across an X, and a 2 across a V.
        [quadruple-full] Four digits in a circle leave no room for any other in its cells.
        [quadruple-place] A digit of the circle that fits only one of its four cells rules out all others there.
        [quadruple-needs] A digit of the circle is in one of its cells, so it leaves any cell that sees all its places there.
        [odd-only] A grey circle is 1, 3, 5, 7 or 9. Cross off those that it sees.
       *[even-only] A grey square is 2, 4, 6 or 8. With so few to choose from, squares are the place to start.
    }
