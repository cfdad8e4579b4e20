hint-thinking = 考え中…
hint-logic-ran-out = ここから先は、論理的な手が見つかりません。
hint-offer-reveal = { $position }の答えを表示しますか？

hint-mistake =
    { $others ->
        [0] { $position }の数字が間違っています。
       *[other] { $position }の数字が間違っています。間違いはほかに{ $others }個あります。
    }
hint-offer-remedies =
    { $count ->
        [1] その数字を消すか、間違いのなかった最後の盤面まで{ $moves }手戻りましょう。
       *[other] それらの数字を消すか、間違いのなかった最後の盤面まで{ $moves }手戻りましょう。
    }
hint-cost-of-going-back =
    { $digits ->
        [0] 戻っても、正しい数字は消えません。
       *[other] 戻ると、正しい数字も{ $digits }個消えます。
    }
hint-struck-out = { $position }のメモから、正しい数字が抜けています。

hint-remove = 消す
hint-go-back = 戻る
hint-put-back = メモに戻す
hint-reveal = 表示
hint-show-why = 理由を見る
hint-apply = 適用
hint-earlier-step = 前提の手順

slide-count = （{ $step }/{ $steps }）
slide-previous = 前の手順
slide-next = 次の手順
slide-unfold = くわしく
slide-fold = 証明に戻る
why-not = なぜだめ？
why-not-which = マスを選び、調べたい数字を押してください。
why-not-digit = なぜ{ $digit }はだめ？
why-not-offer-verdict = { $position }が{ $digit }かどうか、知りたいですか？
why-not-tell = 教えて
why-not-verdict =
    { $right ->
        [true] はい、{ $position }は{ $digit }です。
       *[false] いいえ、{ $position }は{ $digit }ではありません。ただし、理由は見つけられませんでした。
    }
why-not-leaves-out = ほかの間違った数字は除いてあります。

hint-named = 探すのは「{ $technique }」です。
hint-one-of-a-lot = （手順{ $step }/{ $steps }）

plain-nudge = 色のついたマスを見てね。
plain-place = 色のついたマスには{ $digit }がまだないよ。入るのは1か所だけ。
plain-wrong = しるしのところがちがうよ。
plain-struck-out = しるしのマスのメモがたりないよ。
