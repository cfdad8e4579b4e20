print-title = 打印
print-open-puzzle = 打印这道题
print-worksheets = 练习卷
print-size = 盘面
print-level = 难度
print-top-level = 递增至
print-count = 题数（1至{ $most }）
print-per-page = 每页题数
print-heading = 标题（选填）
print-name-line = 姓名栏
print-answers = 附答案
print-make = 生成练习卷
print-go = 打印练习卷
print-another = 换一套
print-progress = 已生成的题目
print-making = 正在出题…
print-bad-count = 题数应为1至{ $most }。
print-exhausted = { $kind }只有{ $count }道不同的题目。请减少题数，或改选“简单”。
print-ready = { $count }道题已生成，可以打印。
print-uneven = 各题号的题目和难度仍与原先{ $count }道题的那一套相同。点“换一套”可让难度重新均匀递增。

paper-name = 姓名
paper-rules =
    { $has_zones ->
        [true] 在每行、每列中填入1至{ $largest }，不能重复。
       *[false] 在每行、每列、每宫中填入1至{ $largest }，不能重复。
    }
paper-rules-with-letters = 在每行、每列、每宫中填入1至9和A至{ $largest }，不能重复。
paper-puzzle = 第{ $number }题 · { $level }
paper-answer = 第{ $number }题答案 · { $level }
paper-answers = 答案
paper-answers-to = 答案：{ $title }
paper-rules-with-shapes =
    { $has_zones ->
        [true] 在每行、每列中填入{ $shapes }，不能重复。
       *[false] 在每行、每列、每宫中填入{ $shapes }，不能重复。
    }
