look-at-outside-clue = 观察{ $line }的{ $noun }。
look-at-line = 观察从{ $first }到{ $last }的{ $noun }。
sandwich-apart =
    { $most ->
        [0] 所以两者相邻。
        [1] 为此两者之间要有一格。
       *[other] 为此两者之间要有{ $counts }格。
    }
sandwich-no-room = 从{ $places }算起，两边都没有这么多格。
sandwich-no-crust = 如果{ $places }填{ $digits }，另一个在这样的距离上就没有位置。
sandwich-unfilled = 如果{ $cell }填{ $digits }，另一个填在{ $places }，中间各格就凑不成{ $sum }。
sandwich-spans = 要让中间各格凑成这个和，两者只能在{ $spans }。
sandwich-not-outside = 无论两者在哪里，{ $places }都不会在它们之外。
sandwich-sets = 两者之间的数字只能是{ $sets }。
sandwich-unused = 没有一种可行的填法在{ $places }填{ $digits }。
between-bounds = 较小的圆圈至少是{ $least }，较大的圆圈至多是{ $most }。
between-order = 较小的圆圈是{ $cell }。若反过来，{ $other }就无数可填。
between-nothing = { $cell }不能填{ $low }与{ $high }之间的任何数字。
between-unfit =
    { $is_lower ->
        [true] 所以{ $cell }填{ $digits }，作为较小的圆圈就太大了。
       *[false] 所以{ $cell }填{ $digits }，作为较大的圆圈就太小了。
    }
skyscrapers-too-few = 如果{ $cell }填{ $digits }，这样的数字至多有{ $most }个。
quadruple-full = 它还需要{ $digits }，没有格子留给别的数字。
quadruple-places = 在圆圈周围，{ $digit }只能填在{ $cells }。
clue-never-a-partner = 于是{ $digits }没有可搭配的数字。
