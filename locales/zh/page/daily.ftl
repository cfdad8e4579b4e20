daily = 每日数独
daily-name = 每日数独（{ $level }），{ $date }
daily-dateline = 每日数独 · { $date }
daily-sentence = { $daily }。
daily-shared = { $result } { $link }
daily-streak =
    { $days ->
        [0] 每天四道题，所有人的题目都一样。
       *[other] 你已连续完成{ $days }天。
    }
daily-streak-figure = { $days }天
daily-streak-caption = 连续完成
daily-yesterday-counts = 今天完成昨天的题目，仍可计入连续天数。
daily-selected =
    { $today ->
        [true] 今天，{ $date }
       *[false] { $date }
    }
daily-solved = 已完成
daily-unsolved =
    { $begun ->
        [true] 继续
       *[false] 开始
    }
daily-date-shape = 日期应写成YYYY-MM-DD的格式，如2027-01-31。
daily-no-such-date = { $date }这个日期不存在。
daily-not-offered = 每日数独是规则固定的9 × 9题目，难度必须是easy、medium、hard或variant。

calendar-previous = 上个月
calendar-next = 下个月
calendar-month = { $year }年{ month-name }
calendar-day =
    { $count ->
        [0] { $date }，{ weekday-name }
       *[other] { $date }，{ weekday-name }，已完成：{ $levels }
    }
date-long = { $year }年{ month-name }{ $day }日
month-name =
    { $month ->
        [1] 1月
        [2] 2月
        [3] 3月
        [4] 4月
        [5] 5月
        [6] 6月
        [7] 7月
        [8] 8月
        [9] 9月
        [10] 10月
        [11] 11月
       *[12] 12月
    }
weekday-name =
    { $weekday ->
        [1] 星期一
        [2] 星期二
        [3] 星期三
        [4] 星期四
        [5] 星期五
        [6] 星期六
       *[7] 星期日
    }
weekday-short =
    { $weekday ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }
