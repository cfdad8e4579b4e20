share-title = この問題を共有
share-line = 1行でコピー
share-grid = 表形式でコピー
share-link = リンクをコピー
share-progress = 途中経過付きのリンクをコピー
share-sudokupad = SudokuPadで開く
share-fpuzzles = f-puzzlesで開く
share-words-left-out = 1行形式や盤面形式には、作者の文章と図は含まれません。リンクには含まれます。
share-text = コピーするテキスト
share-report =
    { $copied ->
        [true] コピーしました。
       *[false] ブラウザでコピーできませんでした。上のテキストを選択してコピーしてください。
    }
share-no-link = このページはファイルから開かれており、リンクはこの端末でしか使えないため共有できません。1行の文字列を送れば、相手は「読み込み」に貼り付けられます。
share-send = ほかのアプリで送る…
share-not-sent = ブラウザから送信できませんでした。代わりにコピーしてください。

progress-unused =
    { $in_link ->
        [true] リンクの途中経過は使いませんでした。
       *[false] 読み込んだ途中経過は使いませんでした。
    }
progress-too-long = 上限の{ $moves }手または{ $characters }文字を超えています。
progress-own = この問題には、すでに自分の入力があります。
progress-damaged = データが壊れているか、ルールに反しています。
progress-cut-short = リンクが途中で切れています。もう一度送ってもらってください。
progress-keep = 自分のを残す
progress-accept = 相手のを使う
progress-used = 相手の途中経過を盤面に反映しました。
progress-undo = 「{ undo }」で相手の入力を1手ずつ取り消していくと、自分の入力に戻ります。
progress-left-out = この問題に付いていた入力のうち{ $count }個は、ルールに反するため除きました。
link-values-too-large = リンクのマスは{ $size }の問題の分しかありませんが、もっと大きな盤面の数字が含まれています。
link-cut-short = リンクが途中で切れた可能性があります。もう一度送ってもらうか、問題を1行の文字列で送ってもらってください。
