name-cage = { $cell }のケージ
sum-of-digits = { $first }+{ $second }
sum-of-numbers = { $first } + { $second }
sum-of-cage =
    { $count ->
        [1] { $cage }は1マスだけで、合計は{ $sum }です。
       *[other] { $cage }は{ $count }マスで、合計は{ $sum }です。
    }
sum-left-in-cage =
    { $cage }の合計は{ $sum }で、入っている数字の合計は{ $placed }です。{ $count ->
        [1] 最後の1マス
       *[other] 残り{ $count }マスの合計
    }は{ $sum } − { $placed } = { $left }になります。
sum-one-set =
    { $is_whole ->
        [true] この合計になる組み合わせは{ $set }だけです。
       *[false] ケージ内で同じ数字は使えないので、組み合わせは{ $set }だけです。
    }
sum-one-fits = そのうち、{ $cell }に入るのは{ $digit }だけです。
sum-ways = 残りの候補で合計が{ $sum }になるのは、{ $sets }だけです。
sum-needs-partner = { $cell }に{ $digits }を入れると、合計を{ $sum }にするには{ $other }に{ $partners }が必要ですが、そのマスでは{ LIST($partners, between: "と") }は除外済みです。
sum-needs-twin = { $cell }に{ $digit }を入れると、合計を{ $sum }にするには{ $other }にも{ $digit }が必要ですが、この2マスに同じ数字は入りません。
sum-needs-rest = { $cell }に{ $digits }を入れて合計を{ $sum }にするには、ほかの{ $count }マスで{ $rests }を作る必要がありますが、今の候補では重複なしに作れません。
sum-used-up =
    { $cell }に{ $digits }を入れると、それだけで{ $sum }以上になり、{ $count ->
        [1] もう1マス
       *[other] ほかの{ $count }マス
    }の分が残りません。
sum-always-uses = 合計が{ $sum }になる組み合わせは、どれも{ $digit }を使います。
sum-empties-cell = しかし{ $set }では、候補が{ $digits }だけの{ $cell }に、入る数字がなくなります。
sum-starves-cage = しかし{ $set }では、{ $cage }で{ $digits }が使えなくなり、その合計を{ $sum }にできません。
sum-starves-house = しかし{ $set }には{ $digit }がありません。{ $house }の{ $digit }は、必ずこのケージに入ります。
sum-other-ways = したがって、このケージには別の組み合わせが入ります。

sum-of-houses =
    { $count ->
        [1] { $houses }には各数字が1つずつ入るので、合計は{ $sum }です。
       *[other] { $houses }の合計は、{ $count } × { $each } = { $sum }です。
    }
sum-left-in-houses = 入っている数字の合計は{ $placed }なので、空きマスの合計は{ $sum } − { $placed } = { $left }です。
sum-of-inner-cages =
    { $count ->
        [1] 空きマスがすべてこの範囲に収まるケージが1つあり、あと{ $sum }必要です。
       *[other] 空きマスがすべてこの範囲に収まる{ $count }個のケージには、あと{ $terms } = { $sum }必要です。
    }
sum-of-reaching-cages =
    { $count ->
        [1] 1つのケージがこの範囲の空きマスをすべて含み、外にはみ出しています。このケージには、あと{ $sum }必要です。
       *[other] この範囲の空きマスをすべて覆う{ $count }個のケージには、あと{ $terms } = { $sum }必要です。
    }
sum-of-innies = 差し引き{ $of_houses } − { $of_cages } = { $sum }が、{ $cells }の分です。
sum-of-outies = 超過分は{ $of_cages } − { $of_houses } = { $sum }で、これが外にはみ出した{ $cells }の分です。
sum-of-overlapping = 全部または一部がこの範囲に入る、合計のわかる部分があります。あと{ $needs }必要です。
sum-innies-more = したがって、内側に残る部分（{ $innies }）は、はみ出した部分（{ $outies }）より{ $gap }大きくなります。
sum-outies-more = したがって、はみ出した部分（{ $outies }）は、内側に残る部分（{ $innies }）より{ $gap }大きくなります。
sum-sides-equal = したがって、内側に残る部分（{ $innies }）と、はみ出した部分（{ $outies }）は合計が等しくなります。
sum-out-of-balance = { $cell }に{ $digits }を入れると、計算が合いません。

look-at-thermometer = { $cell }を通る温度計に注目しましょう。
range-whole = { $from }から始まる温度計では、{ $count }マスにわたって数字が順に大きくなります。
range-after =
    この温度計では、{ $below }の後に{ $count ->
        [1] { $from }
       *[other] { $from }からの{ $count }マス
    }があり、数字は順に大きくなります。
range-before =
    この温度計では、{ $above }の手前に{ $count ->
        [1] { $from }
       *[other] { $from }からの{ $count }マス
    }があり、数字は順に大きくなります。
range-between =
    この温度計では、{ $below }と{ $above }の間に{ $count ->
        [1] { $from }
       *[other] { $from }からの{ $count }マス
    }があり、数字は順に大きくなります。
range-span = { $least }～{ $most }
range-in-turn =
    { $count ->
        [1] したがって、そのマスは{ $spans }に限られます。
       *[other] したがって、各マスは順に{ $spans }に限られます。
    }
range-one-fits =
    { $count ->
        [1] したがって、{ $cell }に{ $digit }が入ります。
       *[other] { $cell }は{ $span }に限られ、そのうち入るのは{ $digit }だけです。
    }
squeeze =
    { $is_from_below ->
        [true] { $lower }は{ $digit }以上で、温度計の先にある{ $upper }はそれより大きくなります。
       *[false] { $upper }は{ $digit }以下で、温度計の手前にある{ $lower }はそれより小さくなります。
    }

leftovers-same =
    { $count ->
        [1] { $lines }には、大部分がそこに重なるエリアと同じ数字が入ります。
       *[other] { $lines }には、大部分がそこに重なる{ $count }個のエリアと同じ数字が入ります。
    }
leftovers-match = したがって、はみ出した部分どうしは一致します。{ $inside }に入る数字は、{ $outside }にも入ります。
leftovers-lack = { $cells }では{ LIST($digits, between: "と") }が除外済みなので、もう一方のはみ出した部分にも入りません。

differs-from = { $cell }には、{ $places }と同じ数字は入りません。
name-seen-cells =
    { $cells }（{ $bond ->
        [row] 同じ行
        [column] 同じ列
        [box] 同じブロック
        [zone] 同じエリア
        [diagonal] 同じ対角線
        [antiknight] ナイトの動きで届く位置
        [antiking] キングの動きで届く位置
        [killer] 同じケージ
        [thermo] 同じ温度計
        [region] 同じ追加エリア
        [group] ブロック内の同じ位置
       *[other] ルール：{ $title }
    }）
common-peer = { $digit }がこれらの場所のどこに入っても、そのすべてが見えるマスには入りません。
single-blocked-by-rule =
    { $holder }に{ $digit }があるので、{ $rule ->
        [antiknight] そこからナイトの動きで届く
        [antiking] そこからキングの動きで届く
        [killer] 同じケージの
        [thermo] 同じ温度計の
       *[other] 「{ $title }」のルールで結ばれた
    }{ $cells }には入りません。
then-twin-by-rule =
    すると、{ $place }の{ $digit }が{ $rule ->
        [antiknight] ナイトの動きで届く位置
        [antiking] キングの動きで届く位置
        [killer] 同じケージ
        [thermo] 同じ温度計
       *[other] 「{ $title }」のルールで結ばれた位置
    }にあるので、{ $cell }は{ $digit }ではありません。
then-seen =
    { $count ->
        [1] すると、{ $place }とは別の数字になるので、{ $node }は{ $digit }ではありません。
       *[other] すると、{ $place }とは別の数字になるので、{ $node }に{ $digit }は入りません。
    }
then-sum-missed = すると、{ $cell }は{ $digit }ではありません。{ $place }の{ $other }と合わせると、ケージの合計を作れないからです。
then-out-of-range =
    すると、{ $cell }は{ $digit }ではありません。温度計により、{ $place }の{ $other }より{ $count }以上{ $is_higher ->
        [true] 大きく
       *[false] 小さく
    }なるからです。

look-at-clue = { $cell }の{ $noun }に注目しましょう。
lead-clue-limits = ルールが許す数字
clue-leaves = { $cells }に入るのは{ $digits }だけです。
clue-no-partner = { $places }に{ $digits }を入れると、組める相手がありません。
clue-shared-partner = { $cell }が{ $digit }だと、{ $cells }はどちらも{ $partner }になりますが、この2マスに同じ数字は入りません。
clue-ways = 空きマスの数字は、左上から順に{ $ways }しかありえません。
clue-sets = 入る数字の組は、順不同で{ $sets }だけです。
clue-no-way = { $places }に{ $digits }を入れると、ほかのマスでルールを満たせません。
clue-always-uses = 残っている入れ方は、どれも{ $digit }を使います。
clue-side =
    { $form ->
        [single] { $cells }は{ $amount }です。
        [several] { $cells }の合計は{ $amount }です。
        [rest] ほかのマスの合計は{ $amount }です。
       *[weighted] { $cells }が表す値は{ $amount }です。
    }
amount-least = { $least }以上
amount-most = { $most }以下
amount-between = { $least }以上{ $most }以下
clue-some-differ = 互いに見えるマスに同じ数字は入りません。
arrow-bound = 矢印のほかのマスの合計は{ $amount }なので、丸に{ $digits }は入りません。
then-clue-broken = すると、{ $cell }は{ $digit }ではありません。{ $place }の{ $other }と合わせると「{ $title }」のルールに反するからです。
sum-of-clues =
    { $is_outies ->
        [true] 合計のわかる部分がこの範囲の空きマスをすべて覆い、外にはみ出しています。あと{ $needs }必要です。
       *[false] 合計がわかり、空きマスがすべてこの範囲に収まる部分には、あと{ $needs }必要です。
    }
sum-equals = { $terms } = { $sum }
name-many-cells = 色の付いた{ $count }マス
name-region = { $cell }から始まる追加エリア
name-disjoint-group = { $cell }から始まる同位置グループ
