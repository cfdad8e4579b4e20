refusal-no-such-cell = 该格不在{ $size }盘面内。
refusal-no-such-value = { $size }盘面只能填1至{ $largest }。
refusal-given = 已知数（红色）不能修改。
refusal-in-row = 这一行已有这个数字。
refusal-in-column = 这一列已有这个数字。
refusal-in-box = 这个{ $rows }x{ $columns }的宫已有这个数字。
refusal-in-zone = 这个不规则宫已有这个数字。
refusal-in-diagonal = 这条对角线已有这个数字。
refusal-knights-move = 相隔一个马步的格子已有这个数字。
refusal-in-cage = 这个虚线框已有这个数字。
refusal-cage-sum = 虚线框内的数字之和必须是{ $sum }。
refusal-out-of-order = 数字必须从球端起递增。
refusal-clue = 抱歉，这违反了“{ $title }”规则！{ $rule }

clash =
    { $first }的{ $digit }与{ $second }的{ $digit }{ $place ->
        [row] 在同一行
        [column] 在同一列
        [zone] 在同一个不规则宫
        [diagonal] 在同一条对角线上
        [cage] 在同一个虚线框内
        [knight] 相隔一个马步
       *[box] 在同一宫
    }。
clash-sum = { $at }所在虚线框的数字之和不可能是{ $sum }。
clash-order = { $first }和{ $second }的数字不符合从温度计球端起递增的规则。
clash-clue = { $at }的数字违反了“{ $title }”规则。{ $rule }

line-length = 题目应有16、36、81、144或256格，但这道题有{ $cells }格。
line-symbol = 第{ $cell }格是“{ $symbol }”，不是{ $size }题目的有效数字。

rule-unknown = 本游戏无法识别规则“{ $name }”。
rule-repeated = 规则“{ $rule }”出现了两次。
rule-unreadable =
    规则“{ $rule }”的格式有误。{ $shape ->
        [flag] 名称后面不能有任何内容。
        [map] 应先写连字符，再写出每一格所属不规则宫的标记。
       *[clues] 每条提示依次是连字符、数（如果有）和各格，如“killer-3_0001”或“thermo-000102”。
    }
rule-answer = { $size }题目的答案须由{ $needed }个代表数字的字母组成。
rule-too-large = 一道题目的提示总共最多涉及{ $limit }格。
rule-too-many = { $size }题目最多可有{ $limit }个{ $clue }。
rule-off-the-board = 规则“{ $rule }”指定的格子{ $cell }不在{ $size }盘面内。
rule-cell-twice = { $clue }两次包含{ $at }。
rule-no-cells = 有一个{ $clue }没有任何格。
rule-exact-length = { $at }的{ $clue }需要{ $needed }格，但有{ $found }格。
rule-length = { $at }的{ $clue }需要{ $least }到{ $most }格，但有{ $found }格。
rule-gap = { $clue }在{ $from }与{ $to }之间断开，这两格不相邻。
rule-misshapen = { $at }的{ $clue }各格的排列不符合该规则。
rule-number = { $at }的{ $clue }不能带有数{ $number }。
rule-zone-labels = { $size }锯齿数独应标明{ $needed }个格子所属的宫，但这道题标了{ $found }个。
rule-zone-size = { $at }所在的不规则宫应有{ $needed }格，但实际有{ $found }格。
rule-cages-overlap = 两个虚线框在{ $at }重叠。
rule-impossible-sum =
    { $at }所在的虚线框无法成立：{ $cells ->
        [1] 单个数字
       *[other] { $cells }个不同数字之和
    }不可能是{ $sum }。

variant-not-offered = { $name }数独没有{ $size }的“{ $level }”题目。
