standard-title = 標準
marks-left-out = そのような組に印がないこともあります。

allratios-title = 黒丸すべて表示
allratios-noun = 丸のない境目
allratios-rule = 丸のない辺で隣り合う数字は、2倍など、黒丸が示すどの比にもなりません。

allxv-title = XVすべて表示
allxv-noun = XもVもない境目
allxv-rule = XもVもない辺で隣り合う数字の和は、10にも5にもなりません。

antiking-title = アンチキング
antiking-noun = キングの動き
antiking-rule = チェスのキングの動きで届くマスどうしに、同じ数字は入りません。

antiknight-title = アンチナイト
antiknight-noun = ナイトの動き
antiknight-rule = チェスのナイトの動きで届くマスどうしに、同じ数字は入りません。

arrow-title = アロー
arrow-noun = 矢印
arrow-rule = 矢印上の数字を足すと、丸の中の数になります。
arrow-asks = 矢印上の数字を足すと、楕円の数字を左または上から読んだ数になります。

between-title = ビトウィーン
between-noun = ビトウィーンライン
between-rule = 2つの丸を結ぶ線上の数字は、丸の数字の小さい方より大きく、大きい方より小さくなります。

boxindexer-title = ブロックインデックス
boxindexer-noun = ブロックインデックス
boxindexer-rule = 四角の印があるマスの数字は、そのマスの位置番号がブロック内の何番目に入るかを示します。

cage-title = ケージ
cage-noun = ケージ
cage-rule = ケージ内の数字は重複せず、合計が示されていればその値になります。
cage-asks = ケージ内の数字は重複しません。

clone-title = クローン
clone-noun = クローン
clone-rule = =の印がある2つの図形には、同じ位置に同じ数字が入ります。

columnindexer-title = 列インデックス
columnindexer-noun = 列インデックス
columnindexer-rule = ↔の印があるマスの数字は、そのマスの列番号が同じ行のどの列に入るかを示します。

diagonal-title = 対角線
diagonal-noun = 対角線
diagonal-rule = 2本の対角線にも、各数字が1つずつ入ります。

difference-title = 白丸
difference-noun = 白丸
difference-rule = 白丸をはさむ数字の差は1です。
difference-numbered = 白丸をはさむ数字の差は1、または丸の中の数です。
difference-asks = 白丸をはさむ数字の差は{ $gap }です。

disjointgroups-title = 同位置グループ
disjointgroups-noun = 同位置グループ
disjointgroups-rule = 各ブロックの同じ位置にあるマスどうしに、同じ数字は入りません。

doublearrow-title = ダブルアロー
doublearrow-noun = ダブルアロー
doublearrow-rule = 二重線上の数字の和は、両端の丸の数字の和と等しくなります。

entropic-title = エントロピー
entropic-noun = エントロピーライン
entropic-rule = 破線上の連続する3マスには、小さい数字（{ $low }以下）、大きい数字（{ $high }以上）、中間の数字が1つずつ入ります。

even-title = 偶数
even-noun = 偶数の四角
even-rule = 灰色の四角には偶数が入ります。

extraregion-title = 追加エリア
extraregion-noun = 追加エリア
extraregion-rule = 網掛けのエリア内の数字は重複しません。

falling-title = 右下がりの対角線
falling-noun = 右下がりの対角線
falling-rule = 左上からの対角線にも、各数字が1つずつ入ります。

jigsaw-title = ジグソー
jigsaw-noun = エリア
jigsaw-rule = 太枠のエリアには、各数字が1つずつ入ります。

killer-title = キラー
killer-noun = キラーのケージ
killer-rule = ケージ内の数字は重複せず、足すと示された合計になります。
killer-asks = ケージ内の数字は重複せず、合計は{ $sum }です。

kropki-title = クロプキ

littlekiller-title = リトルキラー
littlekiller-noun = リトルキラー
littlekiller-rule = 盤面の外の矢印つきの数は、その斜めの列の合計です。数字は重複してもかまいません。
littlekiller-asks = 斜めの列の合計は{ $sum }です。

lockout-title = ロックアウト
lockout-noun = ロックアウトライン
lockout-rule = 線の両端のひし形の数字は{ $gap }以上離れ、線上のほかの数字はその範囲の外になります。

maximum-title = 極大
maximum-noun = 極大のマス
maximum-rule = 外向きの山形があるマスは、同じ印のない上下左右のマスより大きくなります。

minimum-title = 極小
minimum-noun = 極小のマス
minimum-rule = 内向きの山形があるマスは、同じ印のない上下左右のマスより小さくなります。

mix-title = ミックス

modular-title = モジュラー
modular-noun = モジュラーライン
modular-rule = 一点鎖線上の連続する3マスは、3で割った余りがすべて異なります。

nabner-title = ナブナー
nabner-noun = ナブナーライン
nabner-rule = 点線上のどの2つの数字も、同じにも連続にもなりません。

nonconsecutive-title = ノンコンセキュティブ
nonconsecutive-noun = 連続しないペア
nonconsecutive-rule = 辺で隣り合う数字は連続しません。
nonconsecutive-dotted = 間に丸がないかぎり、辺で隣り合う数字は連続しません。

odd-title = 奇数
odd-noun = 奇数の丸
odd-rule = 灰色の丸には奇数が入ります。

oddeven-title = 偶数・奇数

palindrome-title = 回文
palindrome-noun = 回文ライン
palindrome-rule = 灰色の細い線は、どちらから読んでも同じ並びになります。

pencilmark-title = 候補指定
pencilmark-noun = 指定された候補
pencilmark-rule = 小さな数字が印刷されたマスには、そのどれかが入ります。
pencilmark-asks = このマスには{ $digits }が入ります。

quadruple-title = クアドラプル
quadruple-noun = クアドラプル
quadruple-rule = 角の丸の中の数字はすべて、そのまわりの4マスに現れます。
quadruple-asks = 丸のまわりの4マスに{ $digits }が現れます。

ratio-title = 黒丸
ratio-noun = 黒丸
ratio-rule = 黒丸をはさむ数字は、一方が他方の2倍になります。
ratio-numbered = 黒丸をはさむ数字は、一方が他方の2倍、または丸が示す倍数になります。
ratio-asks = 黒丸をはさむ数字は、一方が他方の{ $times }倍です。

regionsum-title = リージョンサム
regionsum-noun = リージョンサムライン
regionsum-rule = 青い二重線は、通過するどのブロックでも合計が同じになります。

renban-title = 連番
renban-noun = 連番ライン
renban-rule = 紫の太い線には、連続する数字が順不同で入ります。

rising-title = 右上がりの対角線
rising-noun = 右上がりの対角線
rising-rule = 左下からの対角線にも、各数字が1つずつ入ります。

rowindexer-title = 行インデックス
rowindexer-noun = 行インデックス
rowindexer-rule = ↕の印があるマスの数字は、そのマスの行番号が同じ列のどの行に入るかを示します。

sandwich-title = サンドイッチ
sandwich-noun = サンドイッチ
sandwich-rule = 盤面の外の枠のない数は、その行または列で1と{ $top }にはさまれた数字の合計です。
sandwich-asks = 1と{ $top }にはさまれた数字の合計は{ $sum }です。

skyscrapers-title = ビルディング
skyscrapers-noun = ビルディングの数
skyscrapers-rule = 盤面の外の四角の中の数は、そこから見て、手前のどれよりも大きい数字の個数です。
skyscrapers-asks = 外から見て、手前のどれよりも大きい数字は{ $count }個です。

slowthermo-title = スロー温度計
slowthermo-noun = スロー温度計
slowthermo-rule = 破線の温度計の数字は、球部から順に見て小さくなることはありません。

thermo-title = 温度計
thermo-noun = 温度計
thermo-rule = 温度計の数字は、球部から順に大きくなります。

whispers-title = ウィスパー
whispers-noun = ウィスパーライン
whispers-rule = 緑の細い線の上で隣り合う数字の差は{ $gap }以上です。
whispers-numbered = ウィスパーライン上で隣り合う数字の差は{ $gap }以上、または線に示された数以上です。
whispers-asks = 線上で隣り合う数字の差は{ $gap }以上です。

windoku-title = ウィンドク

xsum-title = Xサム
xsum-noun = Xサム
xsum-rule = 盤面の外の丸の中の数は、そこから最初のX個の数字の合計です。Xは最初の数字です。
xsum-asks = 最初のX個の数字の合計は{ $sum }です。Xは最初の数字です。

xv-title = XV
xv-noun = XまたはV
xv-rule = Xをはさむ数字の和は10、Vをはさむ数字の和は5です。
xv-asks =
    { $sum ->
        [5] Vをはさむ数字の和は5です。
       *[other] Xをはさむ数字の和は{ $sum }です。
    }

zipper-title = ジッパー
zipper-noun = ジッパーライン
zipper-rule = ジッパーラインでは、中央から等距離のペアの和がすべて等しく、中央のマスがあればその数字になります。

zones-title = 独自エリア
zones-noun = エリア
zones-rule = 通常のブロックはありません。太枠のエリア内の数字は重複しません。
