help-title = 遊び方
help-goal = どの行・列・ブロックにも各数字が1つずつ入るように、盤面を埋めます。大きな盤面では、9の次にA～Gの文字を使います。どの問題も、解は1つだけです。
help-colours = 赤い太字は初期数字で、変更できません。最後に入れた数字は青になり、隅に小さな三角が付きます。ルールに反する数字は入力できず、原因のマスに印が付きます。ゲームは自動で保存されます。
help-settings = 設定で、数字を先に選んだり候補を自動で表示したりすると、タップの回数を減らせます。
help-reading-hints = ヒントの見方
help-legend = 候補とは、そのマスにまだ入る可能性のある数字です。ヒントでは、塗りつぶした円は重要な候補か真の（入る）候補、破線の円は偽の（入らない）候補、線で消したものは除外される候補です。実線の矢印は「これが偽なら、あれは真」、破線の矢印は「これが真なら、あれは偽」を表します。
help-techniques = テクニック（やさしい順）

help-keys = キー操作
help-key-digit = 1～9、A～G
help-does-digit = 数字を入れる
help-key-clear = 0、Delete、Backspace
help-does-clear = 消す
help-key-move = 矢印キー
help-does-move = 移動。HomeとEndで行の端へ、Page UpとPage Downで列の端へ
help-key-select = Shift + 矢印キー、またはドラッグ
help-does-select = メモ用に複数選択
help-key-note = Shift + 1～9、または数字ボタンを右クリック
help-does-note = メモを付ける・消す
help-key-notes-mode = N
help-does-notes-mode = メモモード（数字がすべてメモになります）
help-key-fill = M
help-does-fill = 候補をすべてメモする
help-key-undo = Ctrl + Z、Ctrl + Y
help-does-undo = 1手戻す、1手進む（MacではCmd）
help-key-expert = Space、Ctrl + A、ダブルクリック
help-does-expert = 上級者ツール使用時：次のモード、すべて選択、同じ数字のマスを選択
help-key-hint = H
help-does-hint = ヒント：場所、探すもの、理由を示してから実行
help-key-pause = P
help-does-pause = 一時停止
help-key-dismiss = Esc
help-does-dismiss = ヒントやメッセージを閉じる
help-key-help = ?
help-does-help = このヘルプ

help-taps = タッチ操作
help-tap-digit =
    { $digit_first ->
        [true] 数字、マスの順にタップ
       *[false] マス、数字の順にタップ
    }
help-tap-does-digit =
    { $digit_first ->
        [true] 各マスに数字を入れる。同じマスをもう一度タップすると消える
       *[false] 数字を入れる。同じ数字をもう一度タップすると消える
    }
help-tap-hold = 数字を長押し
help-tap-drag = マスをなぞる
help-tap-twice =
    { $digit_first ->
        [true] 数字を選ばずにマスをダブルタップ
       *[false] マスをダブルタップ
    }
help-tap-does-twice = メモが1つだけなら、その数字を入れる
help-key-hint-back = Shift + H
help-key-why-not = W
help-proofs = 証明では、実線の輪で示した数字を仮定し、行き詰まるまで進めます。破線の輪の数字は、その仮定から決まるものです。どれも実際の盤面には入りません。
