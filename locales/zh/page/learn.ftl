learn = 学习
learn-contents = 全部课程
learn-continue = 下一课：{ $topic }
learn-next = 下一课
learn-done = 完成
learn-not-found = 找不到链接对应的课程，以下是全部课程。
learn-board = 课程盘面
learn-example = 示例
learn-sees =
    { $rule ->
        [standard] 一个格子能“看见”同行、同列、同宫的其他格子。
        [diagonal] 一个格子能“看见”同行、同列、同宫，以及同一条大对角线上的其他格子。
        [jigsaw] 一个格子能“看见”同行、同列、同一不规则宫的其他格子。
        [antiknight] 一个格子能“看见”同行、同列、同宫的其他格子，以及相隔一个马步的格子。
        [killer] 一个格子能“看见”同行、同列、同宫，以及同一虚线框内的其他格子。
        [thermo] 一个格子能“看见”同行、同列、同宫，以及同一温度计上的其他格子。
       *[other] 一个格子能“看见”按规则必须与它不同的格子，例如同行、同列的格子。
    }
learn-band = 用色带连在一起的格子算作一个位置。
chapter-title =
    { $chapter ->
        [rules] 规则
        [singles] 排除与唯一余数
        [sets] 区块与数组
        [one-digit] 单数字结构
        [wings] Wing与矩形
        [almost-locked] 待定数组
        [chains] 链
        [forcing] 强制链
       *[variants] 变型数独
    }
chapter-progress = 已完成{ $done } / { $count }

first-moves-title = 初识数独
first-moves-rule =
    { $kind ->
        [row] 一行里有1、2、3、4。
        [column] 一列里有1、2、3、4。
       *[box] 一个粗线框叫一宫，里面有1、2、3、4。
    }
first-moves-question = 少了哪一个？
first-moves-taken =
    { $kind ->
        [row] 这一行已经有{ $digit }了。再试试！
        [column] 这一列已经有{ $digit }了。再试试！
       *[box] 这一宫已经有{ $digit }了。再试试！
    }
first-moves-done = 你做到了！
first-moves-all = 每行、每列、每宫里，每个数字都只有一个。这就是数独。
first-moves-play = 玩一局

practise = 练习
practice-task =
    { $places ->
        [true] 用这个技巧能填出哪个数字？先选格子，再选数字。
       *[false] 用这个技巧能排除哪个候选数？先选格子，再选数字。
    }
practice-nudge = 该看哪里
practice-give-up = 看答案
practice-again = 再来一题
practice-right = 答对了！
practice-wrong = 不是这个。
practice-answer = 参考答案

walk-title = 逐步讲解
walk-start = 讲解我的题目
walk-cost = 讲解算作一次提示。课程不影响游戏和计时。
walk-place = 第{ $step }步，共{ $steps }步
walk-leaves-out = 你的盘面上有{ $count }个数字是错的，这里已略去。
walk-stops-short = 还剩{ $blanks }个空格时，就找不到可用的推理了。
outcome-places = 在{ $cell }填入{ $digit }
outcome-rules-out = 排除{ $candidates }

learn-deal = 用一道整题来学
learn-dealt = 本题最难的一步：{ $technique }。
learn-no-puzzle = 没有找到这样的题目，请再试一次。
learn-direct = 不用笔记：{ $topic }
