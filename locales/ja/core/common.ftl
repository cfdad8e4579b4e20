### Model-made translation.
### Sudoku ナンプレ; cell マス; row 行; column 列; box ブロック; zone エリア; house ユニット;
### row 3, column 5 行3列5; given 初期数字; candidate 候補; note メモ; rule out 除外する;
### see 見える; strong link 強リンク; cage ケージ; sum 合計; thermometer 温度計; bulb 球部;
### technique テクニック; puzzle 問題; board 盤面; move 手; set aside 退避する;
### daily デイリー; streak 連続記録; undo 戻す; redo 進む; last cell フルハウス; pair 二国同盟.
### "Has to differ from" is 同じ数字は入らない or 見える.

list-comma = { $others }、{ $next }
list-and = { $others }と{ $last }
list-or = { $others }または{ $last }
sentences = { $first }{ $second }

position = 行{ $row }列{ $column }
level-name =
    { $level ->
        [classic] クラシック
        [starter] 入門
        [easy] 初級
        [medium] 中級
        [hard] 上級
        [expert] 難問
       *[extreme] 超難問
    }

no-solution = この問題には解がありません。
several-solutions = この問題には解が複数あります。
undecided = この盤面は確認に時間がかかりすぎるため、判定できませんでした。
level-not-offered = { $size }に「{ $level }」はありません。
out-of-budget = { $size }の「{ $level }」の問題を時間内に作れませんでした。もう一度お試しください。
not-square = 回転できるのは正方行列だけです。
