look-at-outside-clue = { $line }の{ $noun }に注目しましょう。
look-at-line = { $first }から{ $last }までの{ $noun }に注目しましょう。
sandwich-apart =
    { $most ->
        [0] つまり、この2つは隣り合います。
        [1] それには間に1マス必要です。
       *[other] それには間に{ $counts }マス必要です。
    }
sandwich-no-room = { $places }からでは、どちら側にもその余地がありません。
sandwich-no-crust = { $places }に{ $digits }を入れると、その距離にもう一方の入る場所がありません。
sandwich-unfilled = { $cell }に{ $digits }、{ $places }にもう一方を入れると、間のマスで{ $sum }を作れません。
sandwich-spans = 間のマスで合計を作れるのは、この2つが{ $spans }に入るときだけです。
sandwich-not-outside = この2つがどこに入っても、{ $places }はその外側になりません。
sandwich-sets = 間の数字は{ $sets }しかありえません。
sandwich-unused = どの入れ方でも、{ $places }に{ $digits }は入りません。
between-bounds = 小さい方の丸は{ $least }以上、大きい方の丸は{ $most }以下です。
between-order = 小さい方の丸は{ $cell }です。逆だと、{ $other }に入る数字がなくなります。
between-nothing = { $cell }には、{ $low }と{ $high }の間の数字が入りません。
between-unfit =
    { $is_lower ->
        [true] したがって、{ $cell }の{ $digits }は、小さい方の丸には大きすぎます。
       *[false] したがって、{ $cell }の{ $digits }は、大きい方の丸には小さすぎます。
    }
skyscrapers-too-few = { $cell }に{ $digits }を入れると、その数は多くても{ $most }個です。
quadruple-full = あと{ $digits }が必要なので、ほかの数字が入るマスはありません。
quadruple-places = 丸のまわりで{ $digit }が入るのは{ $cells }だけです。
clue-never-a-partner = すると、{ $digits }には相手がありません。
