import-title = 問題の読み込み
import-paste = 1行の文字列、盤面、表、リンクを貼り付け
import-file = ファイル選択かドロップ
import-empty-grid = 空の盤面
import-start-empty = 空の盤面から作る
import-givens = 初期数字
import-leave-blank = 空きマスにする
import-clear-cell = マスを消去
import-previous = 前の問題
import-next = 次の問題
import-number = 問題番号
import-count = / { $count }
import-play = プレイ
import-undo = 直前の変更を元に戻す
import-wide = 横長のブロック
import-upright = 縦長のブロック
import-name = 保存する名前

import-invitation = 問題を貼り付けるか、初期数字を1行ずつ入力してください。空きマスはピリオドか0にします。
import-reading = 読み込み中…
import-checking = 確認中…
import-draft-stays = 盤面は元のままです。
import-no-givens = このテキストの盤面には初期数字がありません。
import-rest-lost = 前回の読み込みで保存されたのは、この初期数字だけです。残りが必要なら、もう一度読み込んでください。
import-no-such-number = 問題は1～{ $count }から選んでください。
import-missing = 問題{ $number }は、読み取れなかったか保存されていません。別の問題を選んでください。
import-no-solution =
    { $count ->
        [0] この問題には解がありません。初期数字の少なくとも1つが間違っています。
        [1] この問題には解がありません。印の付いた初期数字を消せば、解ができます。
       *[other] この問題には解がありません。印の付いた初期数字のどれか1つを消せば、解ができます。
    }
import-several-solutions =
    { $count ->
        [0] この問題には解が複数あります。初期数字がもっと必要です。
       *[other] この問題には解が複数あります。そのうち2つは印の付いたマスで異なるため、そこに初期数字が必要です。
    }
import-solved = この盤面には空きマスがなく、すでに完成しています。
import-playable = 解は1つです。難易度：{ $level }。最も難しい手順：{ $technique }。
import-turned = 縦長のブロックでのみ解が1つになるため、ジグソーとしてプレイします。
import-either-shape = この初期数字は、横長のブロックでも縦長のブロックでも、それぞれ別の問題になります。どちらの問題ですか？
import-has-progress = 入力済みの数字とメモも引き継ぎます。
import-was-won = 以前にクリアした問題です。
import-skipped = テキストのうち{ $count }か所をスキップしました。

import-skipped-heading = スキップした箇所
import-skipped-more = ほか{ $count }件。

import-shelf = 問題集
import-unnamed = 貼り付けた問題
import-shelf-solved = { $count }問中{ $solved }問クリア
import-shelf-open = 開く
import-shelf-open-named = 「{ $name }」を開く
import-shelf-remove = 「{ $name }」を削除
import-shelf-put-back = 元に戻す
import-shelf-limit = 問題集は{ $most }件まで保存できます。1件につき9×9なら1,000問までで、大きな盤面ではそれより少なくなります。

import-done = 問題を読み込みました。
import-moves-back = この問題の前回の入力を復元しました。
import-kept = 問題集は「読み込み」に保存しました。
import-kept-part = 問題集が大きいため、全体は保存できません。問題{ $first }～{ $last }を「読み込み」に保存しました。
import-shelf-full = 問題集がすでに{ $most }件あるため、保存しませんでした。「読み込み」で1件削除すると空きができます。
import-onward = 「{ $name }」の{ $count }問中{ $number }問目です。
