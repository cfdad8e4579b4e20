name-lines =
    { $kind ->
        [row] 行{ $numbers }
       *[column] 列{ $numbers }
    }
name-some-line =
    { $kind ->
        [row] 行{ $numbers }
       *[column] 列{ $numbers }
    }
name-cells-of-line = { $line }の{ $crossing }
name-more-cells = { $others }、{ $next }
name-all-cells =
    { $count ->
        [2] { $others }と{ $last }
       *[other] { $others }、および{ $last }
    }
name-some-cell =
    { $count ->
        [2] { $others }または{ $last }
       *[other] { $others }、または{ $last }
    }
name-group = グループ（{ $cells }）
name-box =
    { $place ->
        [top-left] 左上のブロック
        [top-middle] 上段中央のブロック
        [top-right] 右上のブロック
        [middle-left] 中段左のブロック
        [middle-right] 中段右のブロック
        [bottom-left] 左下のブロック
        [bottom-middle] 下段中央のブロック
        [bottom-right] 右下のブロック
       *[middle-middle] 中央のブロック
    }
name-inner-box = 行{ $top }～{ $bottom }・列{ $left }～{ $right }のブロック
name-zone = { $cell }から始まるエリア
name-diagonal =
    { $falling ->
        [true] 右下がりの対角線
       *[false] 右上がりの対角線
    }
name-candidates = { $cells }の候補{ $digits }
name-more-candidates = { $others }、さらに{ $next }

look-at = { LIST($place, between: "と") }に注目しましょう。
look-at-cells = 色の付いた{ $count }マスに注目しましょう。

lead-last-cell = 残りは1マス
lead-one-place = { $digit }が入る場所は1つだけ
lead-one-digit = 入る数字は1つだけ
lead-last-in-cage = ケージの残りは1マス
lead-one-over = 合計の差で1マスが決まる
lead-one-set = { $sum }の作り方は1通り
lead-room-to-rise = 順に大きくなる余地が必要

last-cell = { $house }の空きマスは1つで、足りない数字は{ $digit }だけです。{ single-goes }
single-needed = { $house }には{ $digit }が必要です。
single-blocked = { LIST($houses, between: "と") }には、すでにその数字があります。
single-blocked-widely =
    { $wholly ->
        [true] すでに盤面にある{ $digit }のため、ほかの空きマスには入りません。
       *[false] すでに盤面にある{ $digit }のため、一部のマスには入りません。
    }
single-cells-gone = { $cells }は、前の手順で除外済みです。
single-goes = したがって、{ $cell }に{ $digit }が入ります。
single-fits = { $cell }に入る数字は{ $digit }だけです。
single-sees =
    { $standard ->
        [true] 同じ行・列・ブロックに、すでに{ $digits }があります。
       *[false] このマスから見えるマスに、すでに{ $digits }があります。
    }
single-digits-gone = { $digits }は、前の手順で除外済みです。
single-left =
    { $alone ->
        [true] これで、{ $house }で{ $digit }が入る場所は{ $cell }だけになります。
       *[false] 前の手順と合わせると、{ $house }で{ $digit }が入る場所は{ $cell }だけになります。
    }

rules-out = これで、{ $candidates }を除外できます。
locked =
    { $base }の{ $digit }は必ず{ $cover }に入るので、{ $kind ->
        [box] そのブロック
        [zone] そのエリア
        [diagonal] その対角線
       *[other] { $cover }
    }のほかのマスに{ $digit }は入りません。
naked-set = { $cells }には{ $digits }しか入らないので、{ $house }のほかのマスにこれらの数字は入りません。
hidden-set = { $house }で{ $digits }が入る場所は{ $cells }だけなので、そこにほかの数字は入りません。
fish =
    { $bases }では、{ $digit }は必ず{ $covers }に1つずつ入るので、{ $kind ->
        [row] これらの行
       *[column] これらの列
    }のほかのマスに{ $digit }は入りません。

cell-choices = { $cell }は、{ $digits }のいずれかです。
wing-case = それが{ $link }なら、{ $pincer }は{ $digit }です。
wing-set-case = それが{ $link }なら、{ $cells }で{ $digits }をすべて使うことになります。
wing-closed = { $cells }には{ $digits }しか入らず、どの数字も2回は使えません。
wing-holds-all = したがって、どの数字もこれらのマスのどれかに入ります。
so-one-holds = したがって、{ $places }に{ $digits }が入ります。

deadly-loop = もし{ $cells }に{ $digits }しか入らないとすると、数字を入れ替えて別の解ができてしまいます。
deadly-grave = もし{ $candidates }がなければ、残りはすべて二択になり、解が1つに定まることはありません。
escape-by-set = そのマスは{ $cells }と合わせて、{ $house }の中で{ $digits }を使い切ります。
escape-by-lock = 2マスのうちもう一方は{ $digit }です。{ $house }には、ほかにその数字が入る場所がないからです。

chain-start =
    { $count ->
        [1] { $node }は{ $digit }ではないと仮定します。
       *[other] { $node }に{ $digit }は入らないと仮定します。
    }
then-last-in-house =
    { $count ->
        [1] すると、{ $house }ではほかに場所がないので、{ $node }は{ $digit }です。
       *[other] すると、{ $house }ではほかに場所がないので、{ $node }のどこかに{ $digit }が入ります。
    }
then-digit-taken =
    { $count ->
        [1] すると、{ $house }にはもう{ $digit }があるので、{ $node }は{ $digit }ではありません。
       *[other] すると、{ $house }にはもう{ $digit }があるので、{ $node }に{ $digit }は入りません。
    }
then-last-in-cell = すると、{ $node }では{ LIST($others, between: "と") }が除外済みなので、{ $digit }になります。
then-cell-taken = すると、{ $node }は{ $other }なので、{ $digit }ではありません。
chain-closes = これでループが閉じます。つまり、すべてがこのとおりになるか、すべてが逆になるかのどちらかです。
chain-ends = したがって、{ $first }に{ $first_digit }が入るか、そうでなければ{ $second }に{ $second_digit }が入ります。どちらの場合も、{ $candidates }を除外できます。

house-choices = { $house }の{ $digit }は、{ $places }のいずれかに入ります。
one-to-spare = { $cells }には{ $digits }しか入らず、余る数字は1つだけです。
sets-linked = 一方の組で{ $link }が入る場所は、もう一方の組のどの場所からも見えます。したがって、どちらかの組は{ $link }を使えず、残りの数字をすべて使います。
crossing-holds = { $houses }が交わる{ $cells }には、{ $digits }しか入りません。
crossing-closed = 合わせると、マスの数は{ $digits }の個数とちょうど同じで、どの数字も2回は使えません。
pair-of-twins = この2マスは互いに見えるので、両方を{ $digit }にはできません。
pair-has-no-partner = したがって、{ $digit }と組める数字はありません。
pair-starves = この2マスが{ $digit }と{ $other }だと、{ $cells }に入る数字が足りなくなります。
