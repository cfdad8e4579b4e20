board-name = ナンプレの盤面
keypad-name = 数字
digits-left =
    { $is_noted ->
        [true] 残り{ $left }個、このマスにメモあり
       *[false] 残り{ $left }個
    }
grading = 判定中…
cells-to-go =
    { $blanks ->
        [0] クリア
       *[other] 残り{ $blanks }マス
    }
pause = 一時停止
paused = 一時停止中
undo = 戻す
redo = 進む
erase = 消す
notes = メモ
check = チェック
hint = ヒント
finish = 仕上げ
magnify = 盤面を拡大
modes-name = 入力モード
mode-name =
    { $mode ->
        [corner] 隅
        [colour] 色
        [notes]
            { $centred ->
                [true] 中央
               *[false] メモ
            }
       *[digit] 数字
    }
how-to-tap =
    { $digit_first ->
        [true] 数字、マスの順にタップします。どの行・列・ブロックにも、各数字が1つずつ入ります。
       *[false] マス、数字の順にタップします。どの行・列・ブロックにも、各数字が1つずつ入ります。
    }
how-to =
    { $digit_first ->
        [true] 数字を押してから、マスを選びます。どの行・列・ブロックにも、各数字が1つずつ入ります。
       *[false] マスを選び、キーかボタンで数字を入れます。どの行・列・ブロックにも、各数字が1つずつ入ります。
    }
how-to-with-shapes =
    { $digit_first ->
        [true] 図形を選んでから、マスを選びます。どの行・列・ブロックにも、各図形が1つずつ入ります。
       *[false] マスを選んでから、図形を選びます。どの行・列・ブロックにも、各図形が1つずつ入ります。
    }

digit-in-the-way = { $position }の{ $digit }とぶつかります。
notes-need-blank = メモは空きマスにだけ書けます。
erase-first = 先にこのマスの中身を消してください。
restarted = 最初に戻しました。
restarted-after-win = タイムは計り直します。クリアの記録は「成績」に残ります。
undo-brings-back = 「{ undo }」で入力を復元できます。
ruled-out = 候補を{ $count }個除外しました。
notes-show-the-rest = 残りの候補はメモに表示されています。
back-before-mistake = 間違える前に戻りました。
redo-returns = 「{ redo }」で先ほどの盤面に戻れます。
brilliant = お見事です！
solved-in =
    { $hints ->
        [0] ヒントなし、タイム{ $time }でクリアしました。
       *[other] ヒント{ $hints }回、タイム{ $time }でクリアしました。
    }
solved-with-checks = 数字のチェックを利用しました。
solved-with-head-start = 途中まで進んだ状態から始めました。
solved-before = 記録されるのは、その問題の初回クリアだけです。
came-solved = この盤面は、解き終わった状態で届きました。
solve-it-yourself = 自分で解く
not-a-candidate = そこに{ $digit }は入りません。
candidates-are-automatic = 「候補の自動表示」では、入る可能性のある数字だけを表示します。
no-such-colour = 色は1～{ $count }です。
bookmark-set-it = しおりをはさむ
bookmark-return = しおりに戻る
bookmark-set = しおりをはさみました。
bookmark-is-in-menu = メニューからここに戻れます。
bookmark-returned = しおりに戻りました。

check-nothing-yet = チェックするものがまだありません。
check-all-correct = ここまではすべて正解です。
check-wrong = 数字が{ $count }個間違っています。
check-wrong-shapes = 図形が{ $count }個間違っています。
check-struck-out = { $count }マスで、正しい数字が候補から消されています。
check-again-to-see = もう一度「チェック」を押すと、場所を表示します。
check-marked = 盤面に印を付けました。
check-marked-at = { $places }を確認してください。
list-of-places = { $others }、{ $next }

win-time = 今回
win-new-best = ベスト更新
win-best = 自己ベスト
win-average = 平均
win-hardest-step = 最も難しい手順：{ $technique }
win-share = 結果を共有
win-next = 次の問題
win-shared = ナンプレ { $puzzle }。{ $result }
win-copied =
    { $copied ->
        [true] 結果をコピーしました。そのまま貼り付けられます。
       *[false] ブラウザで結果をコピーできませんでした。
    }

several-cells = { $count }マス
digit-placed = { $digit }を入れました。{ $cells }。
cells-cleared = { $cells }を消去しました。
note-toggled =
    { $added ->
        [true] メモ{ $digit }を付けました。{ $cells }。
       *[false] メモ{ $digit }を消しました。{ $cells }。
    }
it-is-wrong = 間違いです。
corner-toggled =
    { $added ->
        [true] 隅のメモ{ $digit }を付けました。{ $cells }。
       *[false] 隅のメモ{ $digit }を消しました。{ $cells }。
    }
colour-toggled =
    { $added ->
        [true] { $colour }に塗りました。{ $cells }。
       *[false] { cells-uncoloured }
    }
cells-uncoloured = 色を消しました。{ $cells }。
digit-latched =
    { $as_note ->
        [true] タップするたびに{ $digit }をメモします。
       *[false] タップするたびに{ $digit }を入力します。
    }
digit-released = タップは選択のみになりました。
mode-switched =
    { $mode ->
        [corner] キーで隅のメモを入力します。
        [colour] キーで色を塗ります。
        [notes] キーでメモを入力します。
       *[digit] キーで数字を入力します。
    }
finished-for-you = 残り{ $count }個の数字を入れました。
candidates-noted = 候補をすべてメモしました。
undone = 元に戻しました。
redone = 1手進みました。
cell-now-holds = { $position }は{ $digit }です。
cell-now-empty = { $position }は空きマスです。
notes-switched =
    { $on ->
        [true] メモをオンにしました。
       *[false] メモをオフにしました。
    }
pause-switched =
    { $on ->
        [true] 一時停止しました。
       *[false] 再開しました。
    }
coach-practise = 「{ $technique }」でヒントを使いました。練習する
coach-step-up = 次は{ $puzzle }に挑戦しませんか？
coach-daily = 今日のデイリーを解く

no-note-to-shade = ここには色をつける{ $digit }のメモがありません。
note-shaded = メモ{ $digit }の色を変えました。{ $cells }。
cross-out-set = 線で消す
selection-total =
    { $blanks ->
        [0] 選択の合計：{ $sum }
       *[other] 選択の合計：{ $sum }＋空きマス{ $blanks }個
    }
brush-tip = 色を長押しすると、メモに色をつけられます。
brush-taken = キーを押すと、そのメモが{ $colour }になります。
pairs = ペア
pairs-about = 候補が2つのマスを強調
