board-name = 数独盘面
keypad-name = 数字
digits-left =
    { $is_noted ->
        [true] 还剩{ $left }个，已记入此格笔记
       *[false] 还剩{ $left }个
    }
grading = 评级中…
cells-to-go =
    { $blanks ->
        [0] 已完成
       *[other] 还剩{ $blanks }格
    }
pause = 暂停
paused = 已暂停
undo = 撤销
redo = 重做
erase = 擦除
notes = 笔记
check = 检查
hint = 提示
finish = 补完
magnify = 放大盘面
modes-name = 输入模式
mode-name =
    { $mode ->
        [corner] 角标
        [colour] 颜色
        [notes]
            { $centred ->
                [true] 居中
               *[false] 笔记
            }
       *[digit] 数字
    }
how-to-tap =
    { $digit_first ->
        [true] 先点数字，再点格子。每个数字在每行、每列、每宫中各出现一次。
       *[false] 先点格子，再点数字。每个数字在每行、每列、每宫中各出现一次。
    }
how-to =
    { $digit_first ->
        [true] 先点数字，再选格子。每个数字在每行、每列、每宫中各出现一次。
       *[false] 先选格子，再输入或点击数字。每个数字在每行、每列、每宫中各出现一次。
    }
how-to-with-shapes =
    { $digit_first ->
        [true] 先选图形，再选格子。每种图形在每行、每列、每宫中各出现一次。
       *[false] 先选格子，再选图形。每种图形在每行、每列、每宫中各出现一次。
    }

digit-in-the-way = 与{ $position }的{ $digit }冲突。
notes-need-blank = 笔记只能记在空格里。
erase-first = 请先擦除这一格。
restarted = 已重新开始。
restarted-after-win = 重新计时，之前的成绩仍保留在“统计”中。
undo-brings-back = 点“撤销”可恢复你的进度。
ruled-out = 已排除{ $count }个候选数。
notes-show-the-rest = 笔记中是剩下的候选数。
back-before-mistake = 已回到出错之前。
redo-returns = 点“重做”可返回。
brilliant = 你真棒！
solved-in =
    { $hints ->
        [0] 用时{ $time }完成，未使用提示。
       *[other] 用时{ $time }完成，使用了{ $hints }次提示。
    }
solved-with-checks = 使用了检查功能。
solved-with-head-start = 开局时已有部分进度。
solved-before = 每道题只记录首次完成的成绩。
came-solved = 这个盘面在打开时就已解完。
solve-it-yourself = 自己来解
not-a-candidate = 那里不能填{ $digit }。
candidates-are-automatic = “自动候选数”只显示可填的数字。
no-such-colour = 颜色编号为1至{ $count }。
bookmark-set-it = 设置书签
bookmark-return = 回到书签
bookmark-set = 书签已设置。
bookmark-is-in-menu = 可从菜单回到这里。
bookmark-returned = 已回到书签处。

check-nothing-yet = 还没有可检查的内容。
check-all-correct = 目前全部正确。
check-wrong = 有{ $count }个数字填错了。
check-wrong-shapes = 有{ $count }个图形填错了。
check-struck-out = 有{ $count }格的正确数字被划掉了。
check-again-to-see = 再点一次“检查”可查看位置。
check-marked = 已在盘面上标出。
check-marked-at = 请看{ $places }。
list-of-places = { $others }、{ $next }

win-time = 本局
win-new-best = 新纪录
win-best = 个人最佳
win-average = 平均用时
win-hardest-step = 最难的一步：{ $technique }
win-share = 分享成绩
win-next = 下一题
win-shared = 数独，{ $puzzle }。{ $result }
win-copied =
    { $copied ->
        [true] 成绩已复制，可以粘贴了。
       *[false] 浏览器未能复制你的成绩。
    }

several-cells = { $count }个格子
digit-placed = 已填入{ $digit }。{ $cells }。
cells-cleared = 已清除{ $cells }。
note-toggled =
    { $added ->
        [true] 已添加笔记{ $digit }。{ $cells }。
       *[false] 已删除笔记{ $digit }。{ $cells }。
    }
it-is-wrong = 填错了。
corner-toggled =
    { $added ->
        [true] 已添加角标{ $digit }。{ $cells }。
       *[false] 已删除角标{ $digit }。{ $cells }。
    }
colour-toggled =
    { $added ->
        [true] 已涂成{ $colour }。{ $cells }。
       *[false] { cells-uncoloured }
    }
cells-uncoloured = 已清除颜色。{ $cells }。
digit-latched =
    { $as_note ->
        [true] 现在每次点击都会记下笔记{ $digit }。
       *[false] 现在每次点击都会输入{ $digit }。
    }
digit-released = 现在点击只会选中格子。
mode-switched =
    { $mode ->
        [corner] 按键用于输入角标。
        [colour] 按键用于涂色。
        [notes] 按键用于输入笔记。
       *[digit] 按键用于输入数字。
    }
finished-for-you = 已填入最后{ $count }个数字。
candidates-noted = 已记下所有候选数。
undone = 已撤销。
redone = 已重做。
cell-now-holds = { $position }是{ $digit }。
cell-now-empty = { $position }为空。
notes-switched =
    { $on ->
        [true] 笔记已开启。
       *[false] 笔记已关闭。
    }
pause-switched =
    { $on ->
        [true] 已暂停。
       *[false] 已继续。
    }
coach-practise = “{ $technique }”用到了提示，去练一练
coach-step-up = 想更进一步？试试{ $puzzle }
coach-daily = 来做今天的每日数独

no-note-to-shade = 这里没有可涂色的笔记{ $digit }。
note-shaded = 笔记{ $digit }已换色。{ $cells }。
cross-out-set = 划掉
selection-total =
    { $blanks ->
        [0] 所选之和：{ $sum }
       *[other] 所选之和：{ $sum }＋{ $blanks }个空格
    }
brush-tip = 长按一种颜色，即可给笔记涂色。
brush-taken = 现在按键会把对应的笔记涂成{ $colour }。
pairs = 双值格
pairs-about = 高亮只有两个候选数的格子
