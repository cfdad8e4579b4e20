cell-given = 行{ $row }列{ $column }、{ $digit }、初期数字
cell-filled = 行{ $row }列{ $column }、{ $digit }
cell-empty = 行{ $row }列{ $column }、空き
cell-notes = メモ { $digits }
cell-candidates = 候補 { $digits }
cell-wrong = 間違い
cell-corner = 隅のメモ { $digits }
colour-name =
    { $colour ->
        [1] 黄色
        [2] 紫
        [3] 緑
        [4] 青
        [5] オレンジ
        [6] ピンク
        [7] 青緑
        [8] 茶色
       *[9] 灰色
    }
cell-supposed = 仮定で{ $digit }
cell-shaded = { $digits }は{ $colour }
