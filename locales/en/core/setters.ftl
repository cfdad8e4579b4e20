## Why a setter's link cannot be opened

read-short-link = On line { $line }, the link only names a puzzle on its site, and links are never opened. Copy the long link, which holds the whole puzzle, from the setter's page or from the site's export.
read-off-the-board = On line { $line }, a clue of the rule "{ $rule }" names a cell that is not on the board.
read-value = On line { $line }, a clue of the rule "{ $rule }" has a value that this game cannot use.
read-prose = On line { $line }, the puzzle seems to state a rule only in words: the rules that this game knows do not give it just one solution. Ask for a link that includes the solution.
read-drawing = On line { $line }, the puzzle has lines or shapes that seem to stand for a rule that this game lacks. Ask for a link that includes the solution.
read-too-many-drawings = On line { $line }, the puzzle has more than the limit of { $limit } drawings.
read-too-many-links = On line { $line }, the text has reached the most that can be unpacked and checked at once. Import fewer links at a time.
read-packed-too-large = On line { $line }, the link unpacks to more than the limit of { $megabytes } MB.
read-lacks =
    { $rule ->
        [DigitGroups] On line { $line }, the puzzle has parity lines or other lines of digit groups, which this game lacks.
        [Digits] On line { $line }, the puzzle has other digits than 1 up to the width of its board, which this game lacks.
        [GlobalEntropy] On line { $line }, the puzzle has global entropy or a like rule for each 2x2 square, which this game lacks.
        [LookAndSay] On line { $line }, the puzzle has look-and-say cages, which this game lacks.
        [Negative] On line { $line }, the puzzle has a ban on certain sums, differences or ratios between neighbours, which this game lacks.
        [NumberedRooms] On line { $line }, the puzzle has numbered rooms, which this game lacks.
        [Oblong] On line { $line }, the puzzle has a board that is not square, which this game lacks.
        [Pill] On line { $line }, the puzzle has an arrow whose bulb reads backward, which this game lacks.
        [RegionTotals] On line { $line }, the puzzle has region sum lines that count all visits to a box as one, which this game lacks.
        [Regions] On line { $line }, the puzzle has a second set of regions, which this game lacks.
        [Repeats] On line { $line }, the puzzle has rows or columns in which digits may repeat, which this game lacks.
        [Sequence] On line { $line }, the puzzle has sequence lines, which this game lacks.
       *[Script] On line { $line }, the puzzle has a rule written as a script, which this game will never run. Ask for a link that includes the solution.
    }
