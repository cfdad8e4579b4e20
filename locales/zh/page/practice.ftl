miss-gone = { $cell }的{ $digit }已经被排除了。
miss-placement =
    { $right ->
        [true] { $cell }确实填{ $digit }，但用这个技巧推不出来。
       *[false] 没有依据能推出{ $cell }填{ $digit }。
    }
miss-other-blanks = 它所在的行、列、宫都还有别的空格。
miss-other-digits = 这一格还可能是{ $others }。
miss-other-places = 它所在的行、列、宫都还有别的位置可填{ $digit }。
miss-no-remainder = 找一个只剩一个空格的虚线框，用它的和减去已填的数字。
miss-no-overhang = 找出与虚线框恰好吻合、只差一个空格的行、列或宫。
miss-other-way = 这要用别的步骤推出。
miss-removal =
    { $right ->
        [true] { $cell }确实不是{ $digit }，但用这个技巧推不出来。
       *[false] 不能排除{ $cell }的{ $digit }：它正是这一格的答案。
    }
miss-in-pattern = 很接近了：这个候选数是结构的一部分。找找这个结构能排除什么。
