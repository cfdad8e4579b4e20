settings-title = 設定
setting-digit-first = 数字を先に選ぶ
setting-digit-first-about = 数字を選んでから、入れるマスをタップします。
setting-automatic = 候補の自動表示
setting-automatic-about = 各マスに候補を表示します。あとは消していくだけです。
setting-mistakes = 間違いをすぐに表示
setting-mistakes-about = 補助として扱われ、ベストタイムには記録されません。
setting-expert = 上級者ツール
setting-expert-about = 隅のメモ、マスやメモの色、しおりを使えます。
setting-centred = メモを中央に表示
setting-theme = テーマ
theme-name =
    { $theme ->
        [light] ライト
        [dark] ダーク
       *[system] システム
    }
setting-timer = タイマーを表示
setting-language = 言語
setting-language-automatic = 自動
language-not-loaded = { $name }を読み込めませんでした。接続を確認して、ページを再読み込みしてください。
setting-shapes = 数字の代わりに図形を使う
setting-shapes-about = 4 × 4と6 × 6の盤面とプリントで使います。数が必要なルールは除きます。
