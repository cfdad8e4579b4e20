learn = 学ぶ
learn-contents = レッスン一覧
learn-continue = 次：{ $topic }
learn-next = 次のレッスン
learn-done = 完了
learn-not-found = リンクのレッスンが見つからないため、一覧を表示します。
learn-board = レッスンの盤面
learn-example = 例
learn-sees =
    { $rule ->
        [standard] 同じ行・列・ブロックにあるマスどうしを、互いに「見える」といいます。
        [diagonal] 同じ行・列・ブロック・対角線にあるマスどうしを、互いに「見える」といいます。
        [jigsaw] 同じ行・列・エリアにあるマスどうしを、互いに「見える」といいます。
        [antiknight] 同じ行・列・ブロックにあるマスどうしや、ナイトの動きで届くマスどうしを、互いに「見える」といいます。
        [killer] 同じ行・列・ブロック・ケージにあるマスどうしを、互いに「見える」といいます。
        [thermo] 同じ行・列・ブロック・温度計にあるマスどうしを、互いに「見える」といいます。
       *[other] 同じ行や列など、ルールによって同じ数字が入らないマスどうしを、互いに「見える」といいます。
    }
learn-band = 帯でつながったマスは、まとめて1か所と数えます。
chapter-title =
    { $chapter ->
        [rules] ルール
        [singles] シングル
        [sets] 行・列・ブロックと同盟
        [one-digit] 1つの数字のパターン
        [wings] ウイングとレクタングル
        [almost-locked] ALS（ほぼ確定した組）
        [chains] チェーン
        [forcing] フォーシングチェーン
       *[variants] 追加ルールのある問題
    }
chapter-progress = { $done } / { $count } 完了

first-moves-title = はじめの いっぽ
first-moves-rule =
    { $kind ->
        [row] よこの ならびには 1、2、3、4が はいります。
        [column] たての ならびには 1、2、3、4が はいります。
       *[box] ブロックには 1、2、3、4が はいります。
    }
first-moves-question = どれが たりませんか？
first-moves-taken =
    { $kind ->
        [row] この よこの ならびには もう { $digit }が あります。もういちど！
        [column] この たての ならびには もう { $digit }が あります。もういちど！
       *[box] この ブロックには もう { $digit }が あります。もういちど！
    }
first-moves-done = できました！
first-moves-all = よこにも たてにも ブロックにも、どの すうじも ひとつずつ。これが ナンプレです。
first-moves-play = もんだいで あそぶ

practise = 練習
practice-task =
    { $places ->
        [true] このテクニックで決まる数字はどれでしょう？マス、数字の順に選んでください。
       *[false] このテクニックで除外できる候補はどれでしょう？マス、数字の順に選んでください。
    }
practice-nudge = 注目する場所
practice-give-up = 答えを見る
practice-again = もう1問
practice-right = 正解！
practice-wrong = それではありません。
practice-answer = 解答例

walk-title = 解き方の解説
walk-start = 今の問題の解き方を見る
walk-cost = 解き方の解説はヒントとして数えます。レッスンは、ゲームにもタイムにも影響しません。
walk-place = 手順 { $step } / { $steps }
walk-leaves-out = 盤面の数字のうち{ $count }個は間違っているため、ここでは除いています。
walk-stops-short = 空きマスを{ $blanks }個残して、論理的な手が見つからなくなります。
outcome-places = { $cell }に{ $digit }を入れる
outcome-rules-out = { $candidates }を除外

learn-deal = このテクニックを使う問題
learn-dealt = この問題で最も難しい手順は「{ $technique }」です。
learn-no-puzzle = 問題が見つかりませんでした。もう一度お試しください。
learn-direct = メモなしで：{ $topic }
