hint-thinking = 思考中…
hint-logic-ran-out = 到这里已找不到可用的推理。
hint-offer-reveal = 要揭晓{ $position }的数字吗？

hint-mistake =
    { $others ->
        [0] { $position }的数字填错了。
       *[other] { $position }的数字填错了，另外还有{ $others }处错误。
    }
hint-offer-remedies =
    { $count ->
        [1] 可以删除它，或回退{ $moves }步，回到最近一次没有错误的盘面。
       *[other] 可以删除它们，或回退{ $moves }步，回到最近一次没有错误的盘面。
    }
hint-cost-of-going-back =
    { $digits ->
        [0] 回退不会丢失正确的数字。
       *[other] 回退也会撤掉{ $digits }个正确的数字。
    }
hint-struck-out = { $position }的笔记中少了正确的数字。

hint-remove = 删除
hint-go-back = 回退
hint-put-back = 补回
hint-reveal = 揭晓
hint-show-why = 查看理由
hint-apply = 应用
hint-earlier-step = 之前的推理

slide-count = 第{ $step }/{ $steps }步
slide-previous = 上一步
slide-next = 下一步
slide-unfold = 展开
slide-fold = 返回证明
why-not = 为何不行？
why-not-which = 请选一格，再选要问的数字。
why-not-digit = 为何不是{ $digit }？
why-not-offer-verdict = 想知道{ $position }是不是{ $digit }吗？
why-not-tell = 告诉我
why-not-verdict =
    { $right ->
        [true] 是的，{ $position }就是{ $digit }。
       *[false] 不，{ $position }不是{ $digit }，但推理未能找出原因。
    }
why-not-leaves-out = 其他错误的数字在此略去。

hint-named = 要找的是：{ $technique }。
hint-one-of-a-lot = （第{ $step }步，共{ $steps }步）

plain-nudge = 看看有颜色的格子。
plain-place = 有颜色的格子里还缺{ $digit }，只有一格放得下。
plain-wrong = 做了记号的地方不对。
plain-struck-out = 做了记号的格子少了一个要用的笔记。
