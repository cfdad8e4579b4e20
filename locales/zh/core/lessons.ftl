name-lines =
    { $kind ->
        [row] 第{ LIST($numbers, between: "、") }行
       *[column] 第{ LIST($numbers, between: "、") }列
    }
name-some-line =
    { $kind ->
        [row] 第{ $numbers }行
       *[column] 第{ $numbers }列
    }
name-cells-of-line = { $line }{ $crossing }
name-more-cells = { $others }、{ $next }
name-all-cells =
    { $count ->
        [2] { $others }和{ $last }
       *[other] { $others }以及{ $last }
    }
name-some-cell =
    { $count ->
        [2] { $others }或{ $last }
       *[other] { $others }或者{ $last }
    }
name-group = 区块（{ $cells }）
name-box =
    { $place ->
        [top-left] 左上宫
        [top-middle] 中上宫
        [top-right] 右上宫
        [middle-left] 左中宫
        [middle-right] 右中宫
        [bottom-left] 左下宫
        [bottom-middle] 中下宫
        [bottom-right] 右下宫
       *[middle-middle] 中央宫
    }
name-inner-box = 第{ $top }至{ $bottom }行、第{ $left }至{ $right }列的宫
name-zone = 从{ $cell }开始的不规则宫
name-diagonal =
    { $falling ->
        [true] 左上至右下的对角线
       *[false] 左下至右上的对角线
    }
name-candidates = { $cells }中的{ $digits }
name-more-candidates = { $others }；{ $next }

look-at = 观察{ LIST($place, between: "和") }。
look-at-cells = 观察高亮的{ $count }个格子。

lead-last-cell = 只剩一格
lead-one-place = { $digit }只有一处可填
lead-one-digit = 只有一个数字可填
lead-last-in-cage = 虚线框只剩一格
lead-one-over = 求和后只差一格
lead-one-set = 凑成{ $sum }只有一种组合
lead-room-to-rise = 要给递增留出余地

last-cell = { $house }只剩一个空格，而且只缺{ $digit }。{ single-goes }
single-needed = { $house }还缺{ $digit }。
single-blocked = { LIST($houses, between: "和") }已经有这个数字了。
single-blocked-widely =
    { $wholly ->
        [true] 盘面上已有的{ $digit }排除了其中的其他空格。
       *[false] 盘面上已有的{ $digit }排除了其中的部分格子。
    }
single-cells-gone = 之前的步骤已排除{ $cells }。
single-goes = 所以{ $cell }填{ $digit }。
single-fits = { $cell }只能填{ $digit }。
single-sees =
    { $standard ->
        [true] 它所在的行、列、宫中已有{ $digits }。
       *[false] 必须与它不同的格子中已有{ $digits }。
    }
single-digits-gone = 之前的步骤已排除{ $digits }。
single-left =
    { $alone ->
        [true] 这样，{ $digit }在{ $house }中只剩一个位置：{ $cell }。
       *[false] 结合之前的步骤，{ $digit }在{ $house }中只剩一个位置：{ $cell }。
    }

rules-out = 由此可排除{ $candidates }。
locked =
    { $base }的{ $digit }必在{ $cover }中，所以{ $kind ->
        [box] 这一宫
        [zone] 这个不规则宫
        [diagonal] 这条对角线
       *[other] { $cover }
    }的其余格子不能填{ $digit }。
naked-set = { $cells }只能填{ $digits }，所以{ $house }的其余格子不能填这些数字。
hidden-set = 在{ $house }中，{ $digits }只能填在{ $cells }，所以这些格子不能填其他数字。
fish =
    { $bases }的{ $digit }必在{ $covers }中，{ $kind ->
        [row] 每行一个，所以这几行
       *[column] 每列一个，所以这几列
    }的其余格子不能填{ $digit }。

cell-choices = { $cell }只能是{ $digits }。
wing-case = 如果它是{ $link }，那么{ $pincer }是{ $digit }。
wing-set-case = 如果它是{ $link }，那么{ $cells }必须把{ $digits }全部用上。
wing-closed = { $cells }只能填{ $digits }，而且都不能重复。
wing-holds-all = 所以每个数字都会填在其中一格。
so-one-holds = 所以{ $digits }必定填在{ $places }。

deadly-loop = 如果{ $cells }只填{ $digits }，这些数字就能互换，得出第二个解。
deadly-grave = 如果没有{ $candidates }，剩下的选择就全是二选一，这样不可能有唯一解。
escape-by-set = 那一格与{ $cells }一起，占用了{ $house }中的{ $digits }。
escape-by-lock = 两格中的另一格是{ $digit }，因为这个数字在{ $house }中没有别的位置。

chain-start =
    { $count ->
        [1] 假设{ $node }不是{ $digit }。
       *[other] 假设{ $node }中没有{ $digit }。
    }
then-last-in-house =
    { $count ->
        [1] 那么{ $node }是{ $digit }，因为这个数字在{ $house }中没有别的位置。
       *[other] 那么{ $node }中有{ $digit }，因为这个数字在{ $house }中没有别的位置。
    }
then-digit-taken =
    { $count ->
        [1] 那么{ $node }不是{ $digit }，因为{ $house }已经有{ $digit }了。
       *[other] 那么{ $node }中没有{ $digit }，因为{ $house }已经有{ $digit }了。
    }
then-last-in-cell = 那么{ $node }是{ $digit }，因为它不能是{ $others }。
then-cell-taken = 那么{ $node }不是{ $digit }，因为它是{ $other }。
chain-closes = 至此首尾成环。所以以上各步要么全部成立，要么全部相反。
chain-ends = 所以{ $first_digit }填在{ $first }，否则{ $second_digit }就填在{ $second }。无论哪种情况，都可排除{ $candidates }。

house-choices = { $house }的{ $digit }必在{ $places }。
one-to-spare = { $cells }只能填{ $digits }，数字只比格子多一个。
sets-linked = 一组中{ $link }的每个位置都能看见另一组中它的每个位置。所以必有一组不含{ $link }，并用上其余全部数字。
crossing-holds = 在{ $houses }的交叉处，{ $cells }只能填{ $digits }。
crossing-closed = 合起来，格子数恰好等于{ $digits }的个数，而且这些数字都不能重复。
pair-of-twins = 这两格互相看见，不能都是{ $digit }。
pair-has-no-partner = 所以那一格没有数字能与{ $digit }搭配。
pair-starves = 如果这两格是{ $digit }和{ $other }，{ $cells }可填的数字就不够了。
