share-title = 分享这道题
share-line = 复制为单行文本
share-grid = 复制为盘面
share-link = 复制链接
share-progress = 复制带进度的链接
share-sudokupad = 在SudokuPad中打开
share-fpuzzles = 在f-puzzles中打开
share-words-left-out = 单行或网格文本不含作者的文字和图形，链接则包含。
share-text = 要复制的文本
share-report =
    { $copied ->
        [true] 已复制。
       *[false] 浏览器未能复制。请选中上方文本，手动复制。
    }
share-no-link = 本页面是从文件打开的，链接只在这台设备上有效，所以无法分享链接。你的朋友可以把单行文本粘贴到“导入”中。
share-send = 用其他应用发送…
share-not-sent = 浏览器未能发送，请改用复制。

progress-unused =
    { $in_link ->
        [true] 未使用链接中的进度。
       *[false] 未使用导入的进度。
    }
progress-too-long = 它超过了{ $moves }步或{ $characters }个字符的上限。
progress-own = 你已经有自己的进度。
progress-damaged = 它已损坏，或违反了规则。
progress-cut-short = 链接不完整，请让对方重新发送。
progress-keep = 保留我的
progress-accept = 用对方的
progress-used = 盘面已换成对方的进度。
progress-undo = 点“撤销”可逐步撤回对方的操作，之后会恢复你的进度。
progress-left-out = 随题附带的填写内容中有{ $count }处违反规则，已略去。
link-values-too-large = 链接中的格数只够一道{ $size }题目，却含有更大盘面才有的数字。
link-cut-short = 链接可能不完整。请让对方重新发送，或改发题目的单行文本。
