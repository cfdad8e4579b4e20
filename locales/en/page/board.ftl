## What a screen reader calls a cell. What it notes follows, after a comma.

cell-given = Row { $row }, column { $column }, { $digit }, given
cell-filled = Row { $row }, column { $column }, { $digit }
cell-empty = Row { $row }, column { $column }, empty
cell-notes = notes { $digits }
cell-candidates = candidates { $digits }
cell-wrong = wrong
cell-corner = corner marks { $digits }
colour-name =
    { $colour ->
        [1] yellow
        [2] purple
        [3] green
        [4] blue
        [5] orange
        [6] pink
        [7] teal
        [8] brown
       *[9] grey
    }
# A digit that is in the cell only while a proof is shown.
cell-supposed = supposed { $digit }
cell-shaded = { $digits } in { $colour }
