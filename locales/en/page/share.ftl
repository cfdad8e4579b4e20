share-title = Share this puzzle
share-line = Copy as a line
share-grid = Copy as a grid
share-link = Copy link
share-progress = Copy link with progress
share-sudokupad = Open in SudokuPad
share-fpuzzles = Open in f-puzzles
share-words-left-out = A line or a grid leaves out the setter's words and drawings. A link has them.
share-text = Text to copy
share-report =
    { $copied ->
        [true] Copied.
       *[false] The browser would not copy it. Select the text above and copy it yourself.
    }
share-no-link = There is no link to share, as this page was opened from a file and a link to it would work only on this device. Your friend can paste the line into Import.
share-send = Send with another app…
share-not-sent = The browser would not send it. Copy it instead.

## Progress that comes with a puzzle, from a link or another program

progress-unused =
    { $in_link ->
        [true] The link's progress was not used.
       *[false] The imported progress was not used.
    }
progress-too-long = It is over the limit of { $moves } moves or { $characters } characters.
progress-own = You have made moves of your own.
progress-damaged = It is damaged, or it breaks a rule.
progress-cut-short = The link was cut short. Ask for it again.
progress-keep = Keep mine
progress-accept = Use theirs
progress-used = Their progress is on the board.
progress-undo = Undo takes their moves back one by one, and then yours return.
progress-left-out =
    { $count ->
        [one] { $count } entry that came with this puzzle breaks a rule, and was left out.
       *[other] { $count } entries that came with this puzzle break a rule, and were left out.
    }
link-values-too-large = The link has only the cells of a { $size } puzzle, but values of a larger one.
link-cut-short = The link may have been cut short. Ask for it again, or for the puzzle as a line.
