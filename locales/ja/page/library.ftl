library-title = マイゲーム
library-empty = 途中のゲームはありません。1手でも進めたゲームは、ここに保存されます。
library-list = 保存したゲーム
library-solved = クリア済み
library-clear-solved = クリア済みを削除
library-view = 表示
library-safekeeping = ゲームはこのブラウザにのみ保存されます。Safariでは、ホーム画面に追加していない場合、7日間アクセスしないと消去されます。ホーム画面のアプリは保存場所が別なので、ここでバックアップして、アプリで復元してください。
library-unclear = クリア済みを元に戻す
library-checking = 一部のゲームはまだ確認中です。
library-newer = { $count }件のゲームは新しいバージョンで保存されており、そのバージョンで開けます。
library-more = さらに表示
library-aside = 開けなかった保存データ{ $count }件は退避してあり、バックアップにも毎回含まれます。
library-back-up = バックアップ
library-restore = 復元
library-delete = 削除
library-bring-back = 元に戻す
library-vanished = そのゲームはもうありません。
library-deleted = 削除しました。この一覧を閉じるまでは元に戻せます。
library-brought-back = 元に戻しました。
library-begun-again = その問題は削除後に新しく始められているため、削除したゲームは元に戻せません。
library-open-stays = いま開いているゲームは残しました。
library-cleared = クリア済みのゲームを{ $count }件削除しました。成績は残ります。

library-about = { $progress } · { $time } · { $when }
library-about-untimed = { $progress } · { $when }
library-when-deleted = 削除済み
library-when-open = プレイ中
minutes-ago =
    { $minutes ->
        [0] たった今
       *[other] { $minutes }分前
    }
hours-ago = { $hours }時間前
days-ago = { $days }日前

backup-made = { $games }件のゲームと成績、設定を含むバックアップをダウンロードします。
backup-foreign = そのファイルは、このゲームのバックアップではありません。
backup-newer = そのバックアップは、このゲームの新しいバージョンで作られたものです。
backup-restored = ゲームを{ $games }件復元しました。
backup-kept = { $games }件のゲームは、すでにありました。
backup-begun-again = { $games }件は、同じ問題が新しく始められているため復元しませんでした。復元するには、新しいゲームを削除してください。
backup-unstored = ほかの{ $games }件はストレージに保存できず、このページを離れると消えます。
backup-statistics = バックアップのクリア記録を成績に加えました。
backup-collections = バックアップの問題集は「読み込み」にあります。
backup-settings = バックアップの設定を適用しました。
backup-aid = 「間違いをすぐに表示」がオンになりました。これは補助として扱われます。
backup-rest = 「デイリー」「学ぶ」「読み込み」「印刷」の続きなど、ほかのデータも復元しました。
backup-partly-unstored = 成績など、そのほかのデータの一部をストレージに保存できませんでした。
backup-skipped = 壊れているか新しいバージョンのものである{ $lines }行をスキップしました。
backup-truncated = ファイルが途中で切れていました。
