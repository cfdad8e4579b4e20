game-unsaved = 这局游戏无法保存。
something-unsaved = 你的部分游戏或成绩无法保存。
moves-in-reserve = 你的操作已保存在浏览器的备用存储中。
storage-blocked = 浏览器禁用了存储。你可以继续玩，并在“我的游戏”中备份。
storage-full = 存储空间已满。你可以继续玩。请在“我的游戏”中备份或删除游戏。

saves-unopened = 有{ $count }个存档无法打开。
save-truncated =
    { $count ->
        [1] 它不完整，已单独保留。
       *[other] 第一个不完整，已单独保留。
    }
save-damaged =
    { $count ->
        [1] 它已损坏，已单独保留。
       *[other] 第一个已损坏，已单独保留。
    }
save-breaks-rules =
    { $count ->
        [1] 它违反了规则，已单独保留。
       *[other] 第一个违反了规则，已单独保留。
    }
save-no-puzzle =
    { $count ->
        [1] 无法证明它有唯一解，已单独保留。
       *[other] 无法证明第一个有唯一解，已单独保留。
    }
game-no-puzzle = 刚才打开的游戏无法继续。
other-games-safe = 你的其他游戏不受影响。

save-newer = 本游戏的较新版本已在这里保存过数据。请重新加载页面以使用新版本。
copies-joined = 这局游戏也在别处玩过。
other-copies-joined = 你的另一局游戏在两个地方玩过。
copies-joined-whole = 盘面已合并两边的操作。
copies-clashed = 两边的操作已合并，但有{ $moves }步因冲突而被略去。
game-started-over = 这局游戏已被删除或重新开始，所以盘面已恢复初始状态。
game-shelved = 上一局游戏在菜单的“我的游戏”中。
