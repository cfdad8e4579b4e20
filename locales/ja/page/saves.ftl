game-unsaved = このゲームは保存できません。
something-unsaved = 一部のゲームや成績を保存できません。
moves-in-reserve = 入力はブラウザの予備のストレージに保存しています。
storage-blocked = ブラウザがストレージをブロックしています。プレイは続けられ、「マイゲーム」からバックアップできます。
storage-full = ストレージがいっぱいです。プレイは続けられます。「マイゲーム」でゲームをバックアップするか削除してください。

saves-unopened = 保存データ{ $count }件を開けませんでした。
save-truncated =
    { $count ->
        [1] 途中で切れていたため、退避しました。
       *[other] 1件目は途中で切れていたため、退避しました。
    }
save-damaged =
    { $count ->
        [1] 壊れているため、退避しました。
       *[other] 1件目は壊れているため、退避しました。
    }
save-breaks-rules =
    { $count ->
        [1] ルールに反しているため、退避しました。
       *[other] 1件目はルールに反しているため、退避しました。
    }
save-no-puzzle =
    { $count ->
        [1] 解がただ1つであることを確認できないため、退避しました。
       *[other] 1件目は解がただ1つであることを確認できないため、退避しました。
    }
game-no-puzzle = 開いていたゲームはプレイできません。
other-games-safe = ほかのゲームは無事です。

save-newer = このゲームの新しいバージョンがデータを保存しています。ページを再読み込みして、新しいバージョンを使ってください。
copies-joined = このゲームは別の場所でもプレイされていました。
other-copies-joined = ほかのゲームの1つが、2か所でプレイされていました。
copies-joined-whole = 両方の入力を盤面に反映しました。
copies-clashed = 入力をまとめましたが、食い違った{ $moves }手は除きました。
game-started-over = このゲームは削除されたか最初からやり直されたため、盤面が初期状態に戻りました。
game-shelved = 前のゲームはメニューの「マイゲーム」に保存してあります。
