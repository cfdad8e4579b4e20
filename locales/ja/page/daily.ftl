daily = デイリー
daily-name = デイリー{ $level }（{ $date }）
daily-dateline = デイリー · { $date }
daily-sentence = { $daily }。
daily-shared = { $result } { $link }
daily-streak =
    { $days ->
        [0] 毎日4問、みんなで同じ問題に挑戦。
       *[other] 連続記録は{ $days }日です。
    }
daily-streak-figure = { $days }日
daily-streak-caption = 連続記録
daily-yesterday-counts = 昨日の問題は、今日中に解けば連続記録に数えられます。
daily-selected =
    { $today ->
        [true] { $date }（今日）
       *[false] { $date }
    }
daily-solved = クリア
daily-unsolved =
    { $begun ->
        [true] 再開
       *[false] プレイ
    }
daily-date-shape = 日付は、2027-01-31のようにYYYY-MM-DDの形で指定してください。
daily-no-such-date = { $date }という日付はありません。
daily-not-offered = デイリーはルールの決まった9×9です。難易度はeasy、medium、hard、variantのいずれかにしてください。

calendar-previous = 前の月
calendar-next = 次の月
calendar-month = { $year }年{ month-name }
calendar-day =
    { $count ->
        [0] { $date } { weekday-name }
       *[other] { $date } { weekday-name }、クリア済み：{ $levels }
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
        [1] 月曜日
        [2] 火曜日
        [3] 水曜日
        [4] 木曜日
        [5] 金曜日
        [6] 土曜日
       *[7] 日曜日
    }
weekday-short =
    { $weekday ->
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[7] 日
    }
