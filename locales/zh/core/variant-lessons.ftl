name-cage = { $cell }所在的虚线框
sum-of-digits = { $first }+{ $second }
sum-of-numbers = { $first } + { $second }
sum-of-cage =
    { $count ->
        [1] { $cage }只有一格，和为{ $sum }。
       *[other] { $cage }有{ $count }格，和为{ $sum }。
    }
sum-left-in-cage =
    { $cage }总和为{ $sum }，已填数字之和为{ $placed }，{ $count ->
        [1] 最后一格
       *[other] 其余{ $count }格之和
    }应为{ $sum } − { $placed } = { $left }。
sum-one-set =
    { $is_whole ->
        [true] 唯一的组合是{ $set }。
       *[false] 框内数字不能重复，所以唯一的组合是{ $set }。
    }
sum-one-fits = 其中只有{ $digit }能填在{ $cell }。
sum-ways = 用剩下的候选数凑成{ $sum }，只能是{ $sets }。
sum-needs-partner = 如果{ $cell }填{ $digits }，{ $other }就得填{ $partners }才能凑成{ $sum }，但那一格不能填{ $partners }。
sum-needs-twin = 如果{ $cell }填{ $digit }，{ $other }也得填{ $digit }才能凑成{ $sum }，但这两格不能相同。
sum-needs-rest = 如果{ $cell }填{ $digits }，要凑成{ $sum }，其余{ $count }格就得凑出{ $rests }，但它们的候选数凑不出来，或者会有冲突。
sum-used-up =
    如果{ $cell }填{ $digits }，和就已达到或超过{ $sum }，{ $count ->
        [1] 另一格
       *[other] 其余{ $count }格
    }便无数可填。
sum-always-uses = 凑成{ $sum }的每种组合都含有{ $digit }。
sum-empties-cell = 但{ $cell }只能是{ $digits }，用{ $set }会使它无数可填。
sum-starves-cage = 但{ $set }会使{ $cage }用不了{ $digits }，从而无法凑成{ $sum }。
sum-starves-house = 但{ $set }不含{ $digit }，而{ $house }的{ $digit }必在这个虚线框内。
sum-other-ways = 所以这个虚线框要用别的组合。

sum-of-houses =
    { $count ->
        [1] { $houses }中每个数字各出现一次，所以总和为{ $sum }。
       *[other] { $houses }的总和为{ $count } × { $each } = { $sum }。
    }
sum-left-in-houses = 已填数字之和为{ $placed }，所以空格之和应为{ $sum } − { $placed } = { $left }。
sum-of-inner-cages =
    { $count ->
        [1] 有一个虚线框的空格全在这个范围内，它还差{ $sum }。
       *[other] 有{ $count }个虚线框的空格全在这个范围内，它们还差{ $terms } = { $sum }。
    }
sum-of-reaching-cages =
    { $count ->
        [1] 有一个虚线框覆盖了这个范围内的所有空格，并伸到范围之外。它还差{ $sum }。
       *[other] 有{ $count }个虚线框覆盖了这个范围内的所有空格，它们还差{ $terms } = { $sum }。
    }
sum-of-innies = 余下的{ $of_houses } − { $of_cages } = { $sum }属于{ $cells }。
sum-of-outies = 多出的{ $of_cages } − { $of_houses } = { $sum }属于伸出去的部分：{ $cells }。
sum-of-overlapping = 有几组和已知的格子全部或部分位于这个范围内，它们还差{ $needs }。
sum-innies-more = 所以留在里面的部分（{ $innies }）比伸出去的部分（{ $outies }）大{ $gap }。
sum-outies-more = 所以伸出去的部分（{ $outies }）比留在里面的部分（{ $innies }）大{ $gap }。
sum-sides-equal = 所以留在里面的部分（{ $innies }）与伸出去的部分（{ $outies }）的和相等。
sum-out-of-balance = 如果{ $cell }填{ $digits }，就无法凑出这个结果。

look-at-thermometer = 观察经过{ $cell }的温度计。
range-whole = 从{ $from }开始的温度计有{ $count }格，数字必须逐格递增。
range-after =
    温度计上，{ $below }之后还有{ $count ->
        [1] { $from }这一格
       *[other] 从{ $from }起的{ $count }格
    }，数字必须逐格递增。
range-before =
    温度计上，{ $above }之前还有{ $count ->
        [1] { $from }这一格
       *[other] 从{ $from }起的{ $count }格
    }，数字必须逐格递增。
range-between =
    温度计上，{ $below }和{ $above }之间还有{ $count ->
        [1] { $from }这一格
       *[other] 从{ $from }起的{ $count }格
    }，数字必须逐格递增。
range-span = { $least }～{ $most }
range-in-turn =
    { $count ->
        [1] 所以这一格只能是{ $spans }。
       *[other] 所以它们依次只能是{ $spans }。
    }
range-one-fits =
    { $count ->
        [1] 所以{ $cell }填{ $digit }。
       *[other] 这样{ $cell }只能是{ $span }，其中只有{ $digit }可填。
    }
squeeze =
    { $is_from_below ->
        [true] 温度计上，{ $upper }的数字大于{ $lower }，而后者至少是{ $digit }。
       *[false] 温度计上，{ $lower }的数字小于{ $upper }，而后者至多是{ $digit }。
    }

leftovers-same =
    { $count ->
        [1] { $lines }与大部分落在其中的那个不规则宫含有相同的数字。
       *[other] { $lines }与大部分落在其中的{ $count }个不规则宫含有相同的数字。
    }
leftovers-match = 所以两边剩余部分的数字相同：一边是{ $inside }，另一边是{ $outside }。
leftovers-lack = { $cells }中不可能有{ $digits }，所以另一边的剩余部分中也没有。

differs-from = { $cell }不能与{ $places }填相同的数字。
name-seen-cells =
    { $cells }（{ $bond ->
        [row] 同行
        [column] 同列
        [box] 同宫
        [zone] 同一不规则宫
        [diagonal] 同一对角线
        [antiknight] 相隔一个马步
        [antiking] 相隔一个王步
        [killer] 同一虚线框
        [thermo] 同一温度计
        [region] 同一额外区域
        [group] 宫内同一位置
       *[other] 规则：{ $title }
    }）
common-peer = 无论{ $digit }填在其中哪一处，必须与这几处都不同的格子都不能再填{ $digit }。
single-blocked-by-rule =
    { $holder }的{ $digit }排除了{ $rule ->
        [antiknight] 与它相隔一个马步
        [antiking] 与它相隔一个王步
        [killer] 同一虚线框内
        [thermo] 同一温度计上
       *[other] 按“{ $title }”规则须与它不同
    }的{ $cells }。
then-twin-by-rule =
    那么{ $cell }不是{ $digit }，因为它与{ $place }的{ $digit }{ $rule ->
        [antiknight] 相隔一个马步
        [antiking] 相隔一个王步
        [killer] 在同一虚线框内
        [thermo] 在同一温度计上
       *[other] 按“{ $title }”规则不能相同
    }。
then-seen =
    { $count ->
        [1] 那么{ $node }不是{ $digit }，因为它不能与{ $place }相同。
       *[other] 那么{ $node }中没有{ $digit }，因为其中的数字不能与{ $place }相同。
    }
then-sum-missed = 那么{ $cell }不是{ $digit }，否则加上{ $place }的{ $other }，所在虚线框就凑不出规定的和。
then-out-of-range =
    那么{ $cell }不是{ $digit }，因为温度计要求它比{ $place }的{ $other }至少{ $is_higher ->
        [true] 大
       *[false] 小
    }{ $count }。

look-at-clue = 观察{ $cell }处的{ $noun }。
lead-clue-limits = 规则允许的数字
clue-leaves = 于是{ $cells }只能填{ $digits }。
clue-no-partner = 如果{ $places }填{ $digits }，就没有能与它搭配的数字。
clue-shared-partner = 如果{ $cell }填{ $digit }，{ $cells }就都得填{ $partner }，但这两格不能相同。
clue-ways = 按阅读顺序，它的空格只能是{ $ways }。
clue-sets = 不计顺序，它的数字只能是{ $sets }。
clue-no-way = 如果{ $places }填{ $digits }，其余各格就无法满足这条规则。
clue-always-uses = 剩下的每种填法都含有{ $digit }。
clue-side =
    { $form ->
        [single] { $cells }的数字为{ $amount }。
        [several] { $cells }的和为{ $amount }。
        [rest] 其余各格的和为{ $amount }。
       *[weighted] { $cells }所表示的数为{ $amount }。
    }
amount-least = 至少{ $least }
amount-most = 至多{ $most }
amount-between = { $least }到{ $most }
clue-some-differ = 互相看见的格子不能相同。
arrow-bound = 箭头上其余各格的和为{ $amount }，所以圆圈不能填{ $digits }。
then-clue-broken = 那么{ $cell }不是{ $digit }，否则加上{ $place }的{ $other }就违反了“{ $title }”规则。
sum-of-clues =
    { $is_outies ->
        [true] 和已知的部分覆盖了这个范围内的所有空格，并伸到范围外，还差{ $needs }。
       *[false] 和已知、空格又全在这个范围内的部分还差{ $needs }。
    }
sum-equals = { $terms } = { $sum }
name-many-cells = 高亮的{ $count }格
name-region = 从{ $cell }开始的额外区域
name-disjoint-group = 从{ $cell }开始的同位组
