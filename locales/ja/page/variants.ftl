rules-select = ルール
variant-puzzle-name = { $name } { $puzzle }
variant-more-rules = ほか{ $count }種 { $puzzle }
rules-named = { $title }：{ $rule }
rules-all = すべてのルール
rules-at = { $position }の条件
rules-of-row = { $row }行目：{ $asks }
rules-of-column = { $column }列目：{ $asks }
rules-of-slant = { $position }から：{ $asks }
checking-for = 問題を確認中… { $seconds }秒
checking-name = 問題を確認中
checking-announced = 問題を確認しています。
address-rules = ルールは{ $names }にしてください。

cage-pieces = 同じ文字の付いた部分は、合わせて1つのケージです。

cage-sets-button = 組合せ
cage-sets = { $sum } = { $sets }
cage-sets-more = { $sum } = { $sets }、ほか{ $count }通り
cage-sets-none = これらの数字を使って合計が{ $sum }になる組み合わせはありません。
cage-sets-uncaged = このマスはケージに含まれていません。
cage-sets-no-sum = このマスはどの合計にも含まれていません。
cage-sets-empty = 数字なし
cage-sets-next = { $others } · { $next }

cell-cage = { $head }から始まる{ $count }マスのケージ、合計{ $sum }、残り{ $left }
cell-thermometer =
    { $place ->
        [1] 温度計の球部、{ $count }マス中1番目
       *[other] 温度計、{ $count }マス中{ $place }番目
    }
cell-thermometer-next = 次は{ $next }
cell-numbered = { $noun }（{ $numbers }）
cell-line = { $clue }、{ $count }マス中{ $place }番目
cell-line-next = 次は{ $next }
cell-pair = { $other }との{ $clue }
cell-group = { $head }から始まる{ $clue }
cell-zone = エリア{ $number }
cell-diagonal =
    { $falling ->
        [true] 右下がりの対角線
       *[false] 右上がりの対角線
    }
