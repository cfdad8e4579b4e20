kropki-rule = 白点两侧的数字相差1，黑点两侧一个是另一个的两倍。并非所有的点都已标出。
mix-rule = 一道题同时使用两到三种规则。
gallery-option = 图鉴…
gallery-title = 数独的种类
gallery-about = 选择一种即可开始新游戏。
variant-try = 试一道简单的{ $size }
variant-ideas-title = 入门思路（以{ $size }为例）
variant-group =
    { $group ->
        [grid] 全盘规则
        [sums] 求和
        [lines] 线条
        [marks] 标记
       *[several] 多种规则
    }
mix-advice = 从限制最强的提示入手，再看两种提示同在一行、一列或一宫的地方。
