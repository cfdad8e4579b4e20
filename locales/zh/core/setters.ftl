read-short-link = 文本第{ $line }行的链接只是指向网站上某道题的短链接，本游戏不会打开链接。请从作者的页面或网站的导出功能复制包含整道题的长链接。
read-off-the-board = 文本第{ $line }行的题目中，规则“{ $rule }”的一条线索指向了盘面之外的格子。
read-value = 文本第{ $line }行的题目中，规则“{ $rule }”的一条线索带有本游戏无法使用的值。
read-prose = 文本第{ $line }行的题目似乎有只用文字说明的规则：按本游戏支持的规则，它没有唯一解。请索取包含答案的链接。
read-drawing = 文本第{ $line }行的题目画有线条或图形，似乎代表本游戏不支持的规则。请索取包含答案的链接。
read-too-many-drawings = 文本第{ $line }行的题目超过了{ $limit }个图形的上限。
read-too-many-links = 文本第{ $line }行已达到一次能解压和检查的上限。请每次少导入一些链接。
read-packed-too-large = 文本第{ $line }行的链接解压后超过{ $megabytes } MB的上限。
read-lacks =
    { $rule ->
        [DigitGroups] 文本第{ $line }行的题目含有奇偶线或其他数字分组线，本游戏不支持。
        [Digits] 文本第{ $line }行的题目含有不是从1到盘面宽度的数字，本游戏不支持。
        [GlobalEntropy] 文本第{ $line }行的题目含有全局熵或其他针对每个2x2区域的规则，本游戏不支持。
        [LookAndSay] 文本第{ $line }行的题目含有外观数列虚线框，本游戏不支持。
        [Negative] 文本第{ $line }行的题目含有禁止相邻格出现特定和、差或比的规则，本游戏不支持。
        [NumberedRooms] 文本第{ $line }行的题目含有编号房间，本游戏不支持。
        [Oblong] 文本第{ $line }行的题目含有非正方形的盘面，本游戏不支持。
        [Pill] 文本第{ $line }行的题目含有总和需要倒着读的箭头，本游戏不支持。
        [RegionTotals] 文本第{ $line }行的题目含有把同一宫内各段合并计算的区域和线，本游戏不支持。
        [Regions] 文本第{ $line }行的题目含有第二套区域，本游戏不支持。
        [Repeats] 文本第{ $line }行的题目含有允许数字重复的行或列，本游戏不支持。
        [Sequence] 文本第{ $line }行的题目含有等差数列线，本游戏不支持。
       *[Script] 文本第{ $line }行的题目含有用脚本编写的规则，本游戏从不运行脚本。请索取包含答案的链接。
    }
