standard-title = 标准
marks-left-out = 这样的两格也可能没有标出。

allratios-title = 黑点全标
allratios-noun = 无点的边
allratios-rule = 没有圆点的相邻两格，不成黑点所表示的任何倍数关系，如两倍。

allxv-title = XV全标
allxv-noun = 无X或V的边
allxv-rule = 没有X或V的相邻两格，和既不是10也不是5。

antiking-title = 无缘
antiking-noun = 王步
antiking-rule = 相隔一个王步（含斜邻）的两格数字不能相同。

antiknight-title = 无马
antiknight-noun = 马步
antiknight-rule = 相隔一个马步（日字）的两格数字不能相同。

arrow-title = 箭头
arrow-noun = 箭头
arrow-rule = 箭头上的数字之和等于圆圈中的数。
arrow-asks = 箭头上的数字之和等于椭圆中从左到右或从上到下读出的数。

between-title = 区间线
between-noun = 区间线
between-rule = 两个圆圈之间的线上，数字严格介于两个圆圈的数字之间。

boxindexer-title = 宫索引
boxindexer-noun = 宫索引格
boxindexer-rule = 带小方框的格中的数字，指出该格的位置序号填在本宫按阅读顺序的第几格。

cage-title = 虚线框
cage-noun = 虚线框
cage-rule = 虚线框内数字不重复；若标有总和，则须等于它。
cage-asks = 虚线框内数字不重复。

clone-title = 克隆
clone-noun = 克隆区
clone-rule = 标有=的两个图形，相同位置上的数字相同。

columnindexer-title = 列索引
columnindexer-noun = 列索引格
columnindexer-rule = 标有↔的格中的数字，指出该格的列号填在本行的第几列。

diagonal-title = 对角线
diagonal-noun = 对角线
diagonal-rule = 每个数字在两条大对角线上也各出现一次。

difference-title = 白点
difference-noun = 白点
difference-rule = 白点两侧的数字相差1。
difference-numbered = 白点两侧的数字相差1，或相差点内的数。
difference-asks = 白点两侧的数字相差{ $gap }。

disjointgroups-title = 同位
disjointgroups-noun = 同位组
disjointgroups-rule = 各宫中位置相同的格，数字互不相同。

doublearrow-title = 双箭头
doublearrow-noun = 双箭头
doublearrow-rule = 双线上的数字之和等于两端圆圈的数字之和。

entropic-title = 熵线
entropic-noun = 熵线
entropic-rule = 虚线上任意连续三格，各含一个小数（不超过{ $low }）、一个大数（不小于{ $high }）和一个中间数。

even-title = 偶数
even-noun = 偶数方块
even-rule = 灰色方块中填偶数。

extraregion-title = 额外区域
extraregion-noun = 额外区域
extraregion-rule = 阴影区域内数字不重复。

falling-title = 主对角线
falling-noun = 主对角线
falling-rule = 每个数字在从左上角出发的对角线上也各出现一次。

jigsaw-title = 锯齿
jigsaw-noun = 不规则宫
jigsaw-rule = 每个数字在每个粗线围成的不规则宫中各出现一次。

killer-title = 杀手
killer-noun = 杀手虚线框
killer-rule = 虚线框内数字不重复，总和标在角上。
killer-asks = 虚线框内数字不重复，总和为{ $sum }。

kropki-title = 黑白点

littlekiller-title = 小杀手
littlekiller-noun = 小杀手
littlekiller-rule = 盘外带箭头的数是该斜线上的数字之和，数字可以重复。
littlekiller-asks = 这条斜线的和为{ $sum }。

lockout-title = 排除线
lockout-noun = 排除线
lockout-rule = 线两端菱形中的数字至少相差{ $gap }，线上其余数字都在这个范围之外。

maximum-title = 极大
maximum-noun = 极大格
maximum-rule = 带向外尖角的格，大于每个没有同样标记的相邻格。

minimum-title = 极小
minimum-noun = 极小格
minimum-rule = 带向内尖角的格，小于每个没有同样标记的相邻格。

mix-title = 混合

modular-title = 同余线
modular-noun = 同余线
modular-rule = 点划线上任意连续三格，除以3的余数各不相同。

nabner-title = 反连番
nabner-noun = 反连番线
nabner-rule = 点线上任意两个数字既不相同也不连续。

nonconsecutive-title = 不连续
nonconsecutive-noun = 不连续的相邻格
nonconsecutive-rule = 相邻两格的数字不连续。
nonconsecutive-dotted = 相邻两格的数字不连续，除非中间有圆点。

odd-title = 奇数
odd-noun = 奇数圆
odd-rule = 灰色圆中填奇数。

oddeven-title = 奇偶

palindrome-title = 回文
palindrome-noun = 回文线
palindrome-rule = 灰色细线从两端读起都一样。

pencilmark-title = 给定候选数
pencilmark-noun = 给定候选数
pencilmark-rule = 印有小数字的格，只能填其中之一。
pencilmark-asks = 此格填{ $digits }。

quadruple-title = 四格提示
quadruple-noun = 四格提示
quadruple-rule = 角上圆圈中的数字，都出现在它周围的四格里。
quadruple-asks = 圆圈周围的四格包含{ $digits }。

ratio-title = 黑点
ratio-noun = 黑点
ratio-rule = 黑点两侧，一个数字是另一个的两倍。
ratio-numbered = 黑点两侧，一个数字是另一个的两倍，或点内所示的倍数。
ratio-asks = 黑点两侧，一个数字是另一个的{ $times }倍。

regionsum-title = 区域和线
regionsum-noun = 区域和线
regionsum-rule = 蓝色双线在它经过的每个宫内，和都相同。

renban-title = 连番
renban-noun = 连番线
renban-rule = 紫色粗线上是一组连续的数字，顺序不限。

rising-title = 副对角线
rising-noun = 副对角线
rising-rule = 每个数字在从左下角出发的对角线上也各出现一次。

rowindexer-title = 行索引
rowindexer-noun = 行索引格
rowindexer-rule = 标有↕的格中的数字，指出该格的行号填在本列的第几行。

sandwich-title = 三明治
sandwich-noun = 三明治
sandwich-rule = 盘外不带框的数，是该行或该列中1与{ $top }之间的数字之和。
sandwich-asks = 1与{ $top }之间的数字之和为{ $sum }。

skyscrapers-title = 摩天楼
skyscrapers-noun = 摩天楼提示
skyscrapers-rule = 盘外方框中的数，是从那里看去比前面都大的数字的个数。
skyscrapers-asks = 从提示处看去，比前面都大的数字有{ $count }个。

slowthermo-title = 慢温度计
slowthermo-noun = 慢温度计
slowthermo-rule = 虚线温度计上的数字从球端起不会减小。

thermo-title = 温度计
thermo-noun = 温度计
thermo-rule = 温度计上的数字从球端起递增。

whispers-title = 耳语线
whispers-noun = 耳语线
whispers-rule = 绿色细线上相邻的数字至少相差{ $gap }。
whispers-numbered = 耳语线上相邻的数字至少相差{ $gap }，或至少相差线上标出的数。
whispers-asks = 线上相邻的数字至少相差{ $gap }。

windoku-title = 窗口

xsum-title = 前X和
xsum-noun = 前X和
xsum-rule = 盘外圆圈中的数，是从那里起前X个数字之和，X即第一个数字。
xsum-asks = 从提示处起前X个数字之和为{ $sum }，X即第一个数字。

xv-title = XV
xv-noun = X或V
xv-rule = X两侧的数字之和为10，V两侧的数字之和为5。
xv-asks =
    { $sum ->
        [5] V两侧的数字之和为5。
       *[other] X两侧的数字之和为{ $sum }。
    }

zipper-title = 拉链线
zipper-noun = 拉链线
zipper-rule = 拉链线上与中点等距的每一对数字之和都相同；若有正中一格，和就是它的数字。

zones-title = 自定区域
zones-noun = 不规则宫
zones-rule = 通常的宫不适用。每个粗线围成的区域内数字不重复。
