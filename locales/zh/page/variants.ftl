rules-select = 规则
variant-puzzle-name = { $name } { $puzzle }
variant-more-rules = 及另外{ $count }种 { $puzzle }
rules-named = { $title }：{ $rule }
rules-all = 全部规则
rules-at = { $position }的条件
rules-of-row = 第{ $row }行：{ $asks }
rules-of-column = 第{ $column }列：{ $asks }
rules-of-slant = 从{ $position }起：{ $asks }
checking-for = 正在检查题目… { $seconds }秒
checking-name = 正在检查题目
checking-announced = 正在检查题目。
address-rules = 规则必须是{ $names }。

cage-pieces = 标有相同字母的部分属于同一个虚线框。

cage-sets-button = 组合
cage-sets = { $sum } = { $sets }
cage-sets-more = { $sum } = { $sets }，另有{ $count }种
cage-sets-none = 含这些数字的组合都凑不成{ $sum }。
cage-sets-uncaged = 这一格不在任何虚线框内。
cage-sets-no-sum = 这一格不属于任何求和提示。
cage-sets-empty = 没有数字
cage-sets-next = { $others } · { $next }

cell-cage = 从{ $head }开始的{ $count }格虚线框，和为{ $sum }，还差{ $left }
cell-thermometer =
    { $place ->
        [1] 温度计球端，第1格，共{ $count }格
       *[other] 温度计，第{ $place }格，共{ $count }格
    }
cell-thermometer-next = 向{ $next }递增
cell-numbered = { $noun }（{ $numbers }）
cell-line = { $clue }，共{ $count }格中的第{ $place }格
cell-line-next = 下一格是{ $next }
cell-pair = 与{ $other }之间的{ $clue }
cell-group = 从{ $head }开始的{ $clue }
cell-zone = 第{ $number }个不规则宫
cell-diagonal =
    { $falling ->
        [true] 左上至右下的对角线
       *[false] 左下至右上的对角线
    }
