daily = Tagesrätsel
daily-name = Tagesrätsel { $level }, { $date }
daily-dateline = Tagesrätsel · { $date }
daily-sentence = { $daily }.
daily-shared = { $result } { $link }
daily-streak =
    { $days ->
        [0] Jeden Tag vier Rätsel, für alle dieselben.
        [one] Deine Serie: { $days } Tag.
       *[other] Deine Serie: { $days } Tage in Folge.
    }
daily-streak-figure =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
daily-streak-caption = in Folge
daily-yesterday-counts = Löse das gestrige Rätsel heute, dann zählt es noch für deine Serie.
daily-selected =
    { $today ->
        [true] Heute, { $date }
       *[false] { $date }
    }
daily-solved = Gelöst
daily-unsolved =
    { $begun ->
        [true] Fortsetzen
       *[false] Spielen
    }
daily-date-shape = Das Datum muss die Form JJJJ-MM-TT haben, etwa 2027-01-31.
daily-no-such-date = Das Datum { $date } gibt es nicht.
daily-not-offered = Ein Tagesrätsel hat die Größe 9 × 9 und feste Regeln, und seine Stufe muss easy, medium, hard oder variant sein.

calendar-previous = Vorheriger Monat
calendar-next = Nächster Monat
calendar-month = { month-name } { $year }
calendar-day =
    { $count ->
        [0] { weekday-name }, { $date }
       *[other] { weekday-name }, { $date }, gelöst: { $levels }
    }
date-long = { $day }. { month-name } { $year }
month-name =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
weekday-name =
    { $weekday ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }
weekday-short =
    { $weekday ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }
