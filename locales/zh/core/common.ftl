### Model-made translation.
### Sudoku 数独; cell 格; row 行; column 列; box 宫; zone 不规则宫; house 区域;
### given 已知数; candidate 候选数; note 笔记; rule out 排除; see 看见; strong link 强链;
### group 区块; cage 虚线框; sum 和; thermometer 温度计; bulb 球端;
### technique 技巧; puzzle 题目; board 盘面; save 存档; set aside 单独保留;
### common peer 共同作用格; daily 每日数独.

list-comma = { $others }、{ $next }
list-and = { $others }和{ $last }
list-or = { $others }或{ $last }
sentences = { $first }{ $second }

position = 第{ $row }行第{ $column }列
level-name =
    { $level ->
        [classic] 经典
        [starter] 入门
        [easy] 简单
        [medium] 中等
        [hard] 困难
        [expert] 专家
       *[extreme] 极限
    }

no-solution = 这道题无解。
several-solutions = 这道题有多个解。
undecided = 无法判定：检查这个盘面耗时太长。
level-not-offered = { $size }没有“{ $level }”难度。
out-of-budget = 未能及时生成{ $size }的“{ $level }”题目，请重试。
not-square = 只有方阵才能旋转。
