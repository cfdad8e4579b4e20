daily = تحدي اليوم
daily-name = التحدي اليومي ({ $level })، { $date }
daily-dateline = تحدي يوم { $date }
daily-sentence = { $daily }.
daily-shared = { $result }{ "\u200F" } { $link }
daily-streak =
    { $days ->
        [0] أربعة ألغاز كل يوم، هي نفسها للجميع.
        [one] سلسلة فوزك يوم واحد.
        [two] سلسلة فوزك يومان.
        [few] سلسلة فوزك { $days } أيام.
        [many] سلسلة فوزك { $days } يومًا.
       *[other] سلسلة فوزك { $days } يوم.
    }
daily-streak-figure =
    { $days ->
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }
daily-streak-caption = على التوالي
daily-yesterday-counts = أكمل لغز الأمس اليوم، وسيُحتسب ضمن أيامك المتتالية.
daily-selected =
    { $today ->
        [true] اليوم، { $date }
       *[false] { $date }
    }
daily-solved = تم الحل
daily-unsolved =
    { $begun ->
        [true] استئناف
       *[false] العب
    }
daily-date-shape = يجب أن يُكتب التاريخ بالصيغة { "\u2066" }YYYY-MM-DD{ "\u2069" }، مثل { "\u2066" }2027-01-31{ "\u2069" }.
daily-no-such-date = التاريخ { "\u2066" }{ $date }{ "\u2069" } غير موجود.
daily-not-offered = لغز التحدي اليومي بحجم 9{ "\u00A0" }×{ "\u00A0" }9 وله قواعده، ويجب أن يكون مستواه easy أو medium أو hard أو variant.

calendar-previous = الشهر السابق
calendar-next = الشهر التالي
calendar-month = { month-name } { $year }
calendar-day =
    { $count ->
        [0] { weekday-name }، { $date }
       *[other] { weekday-name }، { $date }، تم حل: { $levels }
    }
date-long = { $day } { month-name } { $year }
month-name =
    { $month ->
        [1] يناير
        [2] فبراير
        [3] مارس
        [4] أبريل
        [5] مايو
        [6] يونيو
        [7] يوليو
        [8] أغسطس
        [9] سبتمبر
        [10] أكتوبر
        [11] نوفمبر
       *[12] ديسمبر
    }
weekday-name =
    { $weekday ->
        [1] الاثنين
        [2] الثلاثاء
        [3] الأربعاء
        [4] الخميس
        [5] الجمعة
        [6] السبت
       *[7] الأحد
    }
weekday-short =
    { $weekday ->
        [1] ن
        [2] ث
        [3] ر
        [4] خ
        [5] ج
        [6] س
       *[7] ح
    }
