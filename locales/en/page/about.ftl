## A setter's puzzle. One that opens "as drawn" has rules that the game cannot enforce.

about-title = About this puzzle
about-credit = { $title }, by { $author }
about-author = By { $author }
about-known-rules = Rules that the game enforces
about-as-drawn = This puzzle is shown as drawn. Hints know only part of its rules, so it has no level. Check goes by the setter's solution.
about-bare = Its other rules did not come with it. Ask for the setter's link, and paste that into Import.
about-fog = The setter hid clues under fog. Here the fog is lifted.
as-drawn = As drawn
as-drawn-hints = Hints know only part of this puzzle's rules.
as-drawn-playable = It opens as drawn, with the setter's solution. Hints know only part of its rules, so it has no level.
about-listed = { $credit } ({ $puzzle })
