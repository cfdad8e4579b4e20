cell-given = 第{ $row }行第{ $column }列，{ $digit }，已知数
cell-filled = 第{ $row }行第{ $column }列，{ $digit }
cell-empty = 第{ $row }行第{ $column }列，空
cell-notes = 笔记{ $digits }
cell-candidates = 候选数{ $digits }
cell-wrong = 错误
cell-corner = 角标{ $digits }
colour-name =
    { $colour ->
        [1] 黄色
        [2] 紫色
        [3] 绿色
        [4] 蓝色
        [5] 橙色
        [6] 粉色
        [7] 青色
        [8] 棕色
       *[9] 灰色
    }
cell-supposed = 假设为{ $digit }
cell-shaded = { $digits }为{ $colour }
