kropki-rule = 白丸をはさむ数字の差は1、黒丸では一方が他方の2倍です。丸がすべて示されるとは限りません。
mix-rule = 2つか3つのルールを1つの盤面で使います。
gallery-option = ギャラリー…
gallery-title = 数独の種類
gallery-about = 選ぶと新しいゲームが始まります。
variant-try = やさしい{ $size }を解く
variant-ideas-title = 最初のコツ（{ $size }の場合）
variant-group =
    { $group ->
        [grid] 盤面全体
        [sums] 合計
        [lines] ライン
        [marks] 記号
       *[several] 複数のルール
    }
mix-advice = いちばん制約の強い手がかりから始めましょう。次に、2種類が同じ行・列・ブロックにある場所を見ます。
