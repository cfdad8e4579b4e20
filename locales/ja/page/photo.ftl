photo-choose = 写真
photo-straightened = 画像の盤面（ゆがみ補正済み）
photo-whole = 選んだ画像
photo-frame = 四隅を調整
photo-next-unsure = 次の印のマス
photo-corner = 角{ $number }
photo-drag = 四隅を盤面の角までドラッグするか、矢印キーで動かしてください。
photo-read = 盤面を読み取る
photo-cancel = キャンセル
photo-unsure = 印の付いた{ $count }マスを画像と見比べてください。
photo-entries = 画像の入力済みの数字も引き継ぎます。

photo-no-grid = この画像には、全体が写った9×9、6×6、4×4の盤面が見つかりませんでした。
photo-illegible = この画像には、はっきり読める数字が足りません。
photo-cages = この盤面にはキラーのケージがあり、画像からは読み取れません。
photo-undecodable = このブラウザでは、このファイルを画像として開けません。JPEGかPNGをお試しください。
photo-too-large = 画像が大きすぎます。上限は40 MB、6500万画素です。
photo-no-reader = 画像の読み取りを実行できませんでした。オフラインの場合は、接続してからもう一度お試しください。
