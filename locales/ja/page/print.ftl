print-title = 印刷
print-open-puzzle = この問題を印刷
print-worksheets = 問題プリント
print-size = 盤面
print-level = 難易度
print-top-level = 最後の難易度
print-count = 問題数（1～{ $most }）
print-per-page = 1ページの問題数
print-heading = タイトル（任意）
print-name-line = 名前の記入欄
print-answers = 解答を付ける
print-make = プリントを作成
print-go = プリントを印刷
print-another = 別のセット
print-progress = 作成済みの問題
print-making = 問題を作成中…
print-bad-count = 問題数は1～{ $most }にしてください。
print-exhausted = { $kind }の問題は{ $count }種類しかありません。数を減らすか、「初級」を選んでください。
print-ready = { $count }問を印刷できます。
print-uneven = 各番号の問題と難易度は、{ $count }問のセットのときのままです。「別のセット」を作ると、難易度がまた均等に上がります。

paper-name = 名前
paper-rules =
    { $has_zones ->
        [true] どの行・列にも、1～{ $largest }を1つずつ入れましょう。
       *[false] どの行・列・ブロックにも、1～{ $largest }を1つずつ入れましょう。
    }
paper-rules-with-letters = どの行・列・ブロックにも、1～9とA～{ $largest }を1つずつ入れましょう。
paper-puzzle = 問題{ $number } · { $level }
paper-answer = 解答{ $number } · { $level }
paper-answers = 解答
paper-answers-to = 解答：{ $title }
paper-rules-with-shapes =
    { $has_zones ->
        [true] どの行・列にも、{ $shapes }を1つずつ入れましょう。
       *[false] どの行・列・ブロックにも、{ $shapes }を1つずつ入れましょう。
    }
