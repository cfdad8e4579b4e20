daily = Del día
daily-name = Sudoku del día ({ $level }), { $date }
daily-dateline = Del día · { $date }
daily-sentence = { $daily }.
daily-shared = { $result } { $link }
daily-streak =
    { $days ->
        [0] Cuatro sudokus al día, iguales para todos.
        [one] Llevas una racha de { $days } día.
       *[other] Llevas una racha de { $days } días.
    }
daily-streak-figure =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
daily-streak-caption = de racha
daily-yesterday-counts = Termina hoy el sudoku de ayer y aún contará para tu racha.
daily-selected =
    { $today ->
        [true] Hoy, { $date }
       *[false] { $date }
    }
daily-solved = Resuelto
daily-unsolved =
    { $begun ->
        [true] Continuar
       *[false] Jugar
    }
daily-date-shape = La fecha debe escribirse como AAAA-MM-DD; por ejemplo, 2027-01-31.
daily-no-such-date = La fecha { $date } no existe.
daily-not-offered = El sudoku del día es un 9 × 9 con sus propias reglas, y su nivel debe ser easy, medium, hard o variant.

calendar-previous = Mes anterior
calendar-next = Mes siguiente
calendar-month = { month-name } de { $year }
calendar-day =
    { $count ->
        [0] { weekday-name }, { $date }
        [one] { weekday-name }, { $date }, resuelto: { $levels }
       *[other] { weekday-name }, { $date }, resueltos: { $levels }
    }
date-long = { $day } de { month-name } de { $year }
month-name =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
weekday-name =
    { $weekday ->
        [1] lunes
        [2] martes
        [3] miércoles
        [4] jueves
        [5] viernes
        [6] sábado
       *[7] domingo
    }
weekday-short =
    { $weekday ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    }
