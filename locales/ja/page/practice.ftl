miss-gone = { $cell }の{ $digit }は、すでに除外されています。
miss-placement =
    { $right ->
        [true] 確かに{ $cell }には{ $digit }が入りますが、このテクニックからは導けません。
       *[false] { $cell }に{ $digit }が入る根拠はありません。
    }
miss-other-blanks = そのマスの行・列・ブロックのどれにも、ほかに空きマスがあります。
miss-other-digits = そのマスには、まだ{ $others }が入る可能性があります。
miss-other-places = そのマスの行・列・ブロックのどれにも、ほかに{ $digit }が入る場所があります。
miss-no-remainder = 空きマスが1つだけのケージを探し、入っている数字を合計から引きましょう。
miss-no-overhang = 空きマス1つ分を除いてケージがぴったり収まる行・列・ブロックを探しましょう。
miss-other-way = それは別の手順から導かれます。
miss-removal =
    { $right ->
        [true] 確かに{ $cell }は{ $digit }ではありませんが、このテクニックからは導けません。
       *[false] { $cell }の{ $digit }は除外できません。それがこのマスの答えです。
    }
miss-in-pattern = 惜しい！その候補はパターンの一部です。パターンによって除外される候補を探しましょう。
