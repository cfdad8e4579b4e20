import-title = 导入题目
import-paste = 粘贴单行文本、盘面、表格或链接
import-file = 选择或拖入文{ "\u2060" }件
import-empty-grid = 空白盘面
import-start-empty = 从空白开始
import-givens = 已知数
import-leave-blank = 留空
import-clear-cell = 清除此格
import-previous = 上一题
import-next = 下一题
import-number = 题号
import-count = / { $count }
import-play = 开始
import-undo = 撤销上次修改
import-wide = 横向宫
import-upright = 竖向宫
import-name = 保存名称

import-invitation = 粘贴题目，或逐行输入已知数，未填的格子用英文句点或0表示。
import-reading = 读取中…
import-checking = 检查中…
import-draft-stays = 盘面保持不变。
import-no-givens = 这段文本中的盘面没有已知数。
import-rest-lost = 上次导入的内容只保存了这些已知数。如需其余内容，请重新导入。
import-no-such-number = 请选择1至{ $count }的题号。
import-missing = 第{ $number }题无法读取或未被保存。请另选一题。
import-no-solution =
    { $count ->
        [0] 这道题无解。至少有一个已知数是错的。
        [1] 这道题无解。去掉标出的已知数就有解了。
       *[other] 这道题无解。去掉任意一个标出的已知数就有解了。
    }
import-several-solutions =
    { $count ->
        [0] 这道题有多个解，需要更多已知数。
       *[other] 这道题有多个解。其中两个解在标出的格子上不同，所以需要在那里补一个已知数。
    }
import-solved = 这个盘面已经完成，没有空格。
import-playable = 有唯一解。难度：{ $level }。最难的一步：{ $technique }。
import-turned = 它只在采用竖向宫时才有唯一解，所以按锯齿数独来玩。
import-either-shape = 这些已知数配横向宫是一道题，配竖向宫是另一道题。你的题目是哪一种？
import-has-progress = 已填的数字和笔记会一并导入。
import-was-won = 你之前完成过这道题。
import-skipped = 已跳过文本中的{ $count }处内容。

import-skipped-heading = 已跳过
import-skipped-more = 另有{ $count }处。

import-shelf = 你的题集
import-unnamed = 粘贴的题目
import-shelf-solved = 已完成{ $solved }题，共{ $count }题
import-shelf-open = 打开
import-shelf-open-named = 打开“{ $name }”
import-shelf-remove = 移除“{ $name }”
import-shelf-put-back = 恢复
import-shelf-limit = 最多保存{ $most }个题集，每个最多含1,000道9 × 9题目；盘面更大时，题数相应减少。

import-done = 题目已导入。
import-moves-back = 已恢复你在这道题上的进度。
import-kept = 所属题集已保存在“导入”中。
import-kept-part = 所属题集太大，无法全部保存。第{ $first }至{ $last }题已保存在“导入”中。
import-shelf-full = 你已有{ $most }个题集，所以没有保存这一个。在“导入”中移除一个即可腾出位置。
import-onward = “{ $name }”第{ $number }题，共{ $count }题。
