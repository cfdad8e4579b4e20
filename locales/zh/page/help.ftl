help-title = 玩法
help-goal = 填满盘面，使每个数字在每行、每列、每宫中各出现一次。更大的盘面在9之后接着用字母A至G。每道题都有唯一解。
help-colours = 红色粗体数字是已知数，不能修改。你最后填入的数字显示为蓝色，角上带一个小三角。违反规则的数字无法填入，与它冲突的格子会被标出。游戏会随时自动保存。
help-settings = 想少点几下，可以在设置中改为先选数字，或自动显示候选数。
help-reading-hints = 看懂提示
help-legend = 候选数是某一格仍可能填入的数字。在提示中，实心圆表示关键的或为真的候选数，虚线圆表示为假的候选数，划掉的表示被排除。实线箭头表示“若此为假，则彼为真”，虚线箭头表示“若此为真，则彼为假”。
help-techniques = 技巧（由易到难）

help-keys = 按键
help-key-digit = 1–9、A–G
help-does-digit = 填入数字
help-key-clear = 0、Delete、Backspace
help-does-clear = 清除
help-key-move = 方向键
help-does-move = 移动。Home和End移到行的两端，Page Up和Page Down移到列的两端
help-key-select = Shift + 方向键，或拖动
help-does-select = 多选格子，以便记笔记
help-key-note = Shift + 1–9，或右键点击数字按钮
help-does-note = 添加或删除笔记
help-key-notes-mode = N
help-does-notes-mode = 笔记模式，输入的数字都记为笔记
help-key-fill = M
help-does-fill = 把所有候选数记为笔记
help-key-undo = Ctrl + Z、Ctrl + Y
help-does-undo = 撤销和重做（Mac上用Cmd）
help-key-expert = 空格键、Ctrl + A、双击
help-does-expert = 启用高级工具后：切换模式、全选、选中同一数字的格子
help-key-hint = H
help-does-hint = 提示：先看哪里、找什么、为什么，再执行
help-key-pause = P
help-does-pause = 暂停
help-key-dismiss = Esc
help-does-dismiss = 收起提示或消息
help-key-help = ?
help-does-help = 显示本帮助

help-taps = 触屏操作
help-tap-digit =
    { $digit_first ->
        [true] 点数字再点格子
       *[false] 点格子再点数字
    }
help-tap-does-digit =
    { $digit_first ->
        [true] 在所点的每一格填入该数字。再点同一格可清除
       *[false] 填入数字。再点同一数字可清除
    }
help-tap-hold = 长按数字
help-tap-drag = 滑过多个格子
help-tap-twice =
    { $digit_first ->
        [true] 未选数字时双击格子
       *[false] 双击格子
    }
help-tap-does-twice = 如果只有一个笔记数字，就将它填入
help-key-hint-back = Shift + H
help-key-why-not = W
help-proofs = 证明先假设一个数字（以实线圈标出），再往下推，直到出现矛盾。虚线圈中的数字由它推出。这些数字都不会填入你的盘面。
