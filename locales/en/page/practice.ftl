## Why an answer in Practise is not right

miss-gone = { $digit } is already ruled out of { $cell }.
# $right says whether the answer happens to agree with the solution.
miss-placement =
    { $right ->
        [true] { $digit } does go in { $cell }, but this technique does not show it.
       *[false] Nothing puts { $digit } in { $cell }.
    }
miss-other-blanks = Its row, its column and its box each have another empty cell.
miss-other-digits = The cell could still be { $others }.
miss-other-places = Its row, its column and its box each have another place for { $digit }.
miss-no-remainder = Look for a cage with one empty cell, and take its digits from its sum.
miss-no-overhang = Look for a row, column or box whose cages fit it exactly, but for one empty cell.
miss-other-way = It follows from a different step.
miss-removal =
    { $right ->
        [true] { CAPITALIZE($cell) } is indeed not { $digit }, but this technique does not show it.
       *[false] { $digit } cannot be ruled out of { $cell }: it is that cell's answer.
    }
miss-in-pattern = You are close: that candidate is part of the pattern. Look for what the pattern rules out.
