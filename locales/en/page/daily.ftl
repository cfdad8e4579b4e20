## The daily puzzles

# The button, and the title of its dialog.
daily = Daily
# A puzzle's name in My games and in a shared result. $date is a date-long.
daily-name = Daily { $level }, { $date }
# One small line over the level, beside the clock. $date is a date-long.
daily-dateline = Daily · { $date }
# A daily-name as a sentence: read out as it opens, and shown under "You are brilliant!".
daily-sentence = { $daily }.
# $result is a win-shared, and $link an address that nothing may follow.
daily-shared = { $result } { $link }
# One line over the calendar.
daily-streak =
    { $days ->
        [0] Four puzzles a day, the same for everyone.
        [one] Your streak is { $days } day.
       *[other] Your streak is { $days } days.
    }
# A figure of the win, and the caption under it.
daily-streak-figure =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
daily-streak-caption = in a row
# Follows daily-streak, while a puzzle that was opened yesterday is unsolved.
daily-yesterday-counts = Finish yesterday’s puzzle today, and it still counts for your streak.
# Over the four puzzles of the chosen day. $date is a date-long.
daily-selected =
    { $today ->
        [true] Today, { $date }
       *[false] { $date }
    }
# Under a level's name, on a button a third of a phone wide.
daily-solved = Solved
daily-unsolved =
    { $begun ->
        [true] Resume
       *[false] Play
    }
daily-date-shape = The date must be written as YYYY-MM-DD, as in 2027-01-31.
daily-no-such-date = There is no such date as { $date }.
# The four levels are words of an address, and stay in English.
daily-not-offered = A daily puzzle is a 9 × 9 with rules of its own, and its level must be easy, medium, hard or variant.

## The calendar. $month goes from 1 to 12, and $weekday from 1 for Monday to 7 for Sunday.

calendar-previous = Previous month
calendar-next = Next month
calendar-month = { month-name } { $year }
# What a screen reader says of a day. $date is a date-long, and $levels lists the $count that are solved.
calendar-day =
    { $count ->
        [0] { weekday-name }, { $date }
       *[other] { weekday-name }, { $date }, solved: { $levels }
    }
date-long = { $day } { month-name } { $year }
month-name =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
weekday-name =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }
# Over a column of the calendar: three letters at most.
weekday-short =
    { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
