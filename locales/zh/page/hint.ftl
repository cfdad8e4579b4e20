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
