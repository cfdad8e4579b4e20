refusal-no-such-cell = そのマスは{ $size }の盤面の外です。
refusal-no-such-value = { $size }の盤面で使える数字は1～{ $largest }です。
refusal-given = 初期数字（赤）は変更できません。
refusal-in-row = その数字は、同じ行にすでにあります。
refusal-in-column = その数字は、同じ列にすでにあります。
refusal-in-box = その数字は、同じ{ $rows }x{ $columns }のブロックにすでにあります。
refusal-in-zone = その数字は、同じエリアにすでにあります。
refusal-in-diagonal = その数字は、同じ対角線にすでにあります。
refusal-knights-move = その数字は、ナイトの動きで届くマスにすでにあります。
refusal-in-cage = その数字は、同じケージにすでにあります。
refusal-cage-sum = ケージの合計は{ $sum }にする必要があります。
refusal-out-of-order = 数字は球部から順に大きくする必要があります。
refusal-clue = その数字は「{ $title }」のルールに反します。{ $rule }

clash =
    { $first }の{ $digit }と{ $second }の{ $digit }が、{ $place ->
        [row] 同じ行
        [column] 同じ列
        [zone] 同じエリア
        [diagonal] 同じ対角線
        [cage] 同じケージ
        [knight] ナイトの動きで届く位置
       *[box] 同じブロック
    }にあります。
clash-sum = { $at }のケージの数字は、合計が{ $sum }になりません。
clash-order = { $first }と{ $second }の数字が、温度計の球部から順に大きくなっていません。
clash-clue = { $at }の数字は「{ $title }」のルールに反します。{ $rule }

line-length = 問題のマス数は16、36、81、144、256のいずれかですが、この問題は{ $cells }マスです。
line-symbol = { $cell }番目のマスの「{ $symbol }」は、{ $size }の問題では使えません。

rule-unknown = このゲームに「{ $name }」というルールはありません。
rule-repeated = ルール「{ $rule }」が2回指定されています。
rule-unreadable =
    ルール「{ $rule }」の書き方が正しくありません。{ $shape ->
        [flag] 名前の後には何も続けられません。
        [map] ハイフンの後に、各マスのエリアのラベルを並べます。
       *[clues] 「killer-3_0001」や「thermo-000102」のように、ハイフン、数（あれば）、マスの順に書きます。
    }
rule-answer = { $size }の問題の答えには、数字を表す英字が{ $needed }個必要です。
rule-too-large = 1つの問題のルールが指定できるマスは、延べ{ $limit }個までです。
rule-too-many = { $size }の問題に置ける{ $clue }は{ $limit }個までです。
rule-off-the-board = ルール「{ $rule }」で指定されたマス{ $cell }は、{ $size }の盤面の外です。
rule-cell-twice = { $clue }が{ $at }を2回含んでいます。
rule-no-cells = マスのない{ $clue }があります。
rule-exact-length = { $at }の{ $clue }には{ $needed }マス必要ですが、{ $found }マスあります。
rule-length = { $at }の{ $clue }には{ $least }～{ $most }マス必要ですが、{ $found }マスあります。
rule-gap = { $clue }が、接していない{ $from }と{ $to }の間で途切れています。
rule-misshapen = { $at }の{ $clue }のマスの並びが、ルールに合いません。
rule-number = { $at }の{ $clue }に{ $number }は指定できません。
rule-zone-labels = { $size }のジグソーでは{ $needed }マス分のエリア指定が必要ですが、{ $found }マス分になっています。
rule-zone-size = { $at }のエリアは{ $needed }マス必要ですが、{ $found }マスになっています。
rule-cages-overlap = 2つのケージが{ $at }で重なっています。
rule-impossible-sum =
    { $at }のケージは成り立ちません。{ $cells ->
        [1] 1つの数字で
       *[other] 異なる{ $cells }個の数字で
    }合計を{ $sum }にすることはできません。

variant-not-offered = 「{ $name }」には、{ $size }の「{ $level }」の問題はありません。
