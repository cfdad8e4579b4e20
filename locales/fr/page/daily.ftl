daily = Défis
daily-name = Défi du { $date }, { $level }
daily-dateline = Défi du { $date }
daily-sentence = { $daily }.
daily-shared = { $result } { $link }
daily-streak =
    { $days ->
        [0] Quatre défis par jour, les mêmes pour tous.
        [one] Série en cours : { $days } jour.
       *[other] Série en cours : { $days } jours.
    }
daily-streak-figure =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
daily-streak-caption = votre série
daily-yesterday-counts = Terminez la grille d’hier aujourd’hui : elle comptera encore pour votre série.
daily-selected =
    { $today ->
        [true] Aujourd’hui, { $date }
       *[false] { $date }
    }
daily-solved = Résolu
daily-unsolved =
    { $begun ->
        [true] Reprendre
       *[false] Jouer
    }
daily-date-shape = La date doit s’écrire AAAA-MM-JJ, comme 2027-01-31.
daily-no-such-date = La date { $date } n’existe pas.
daily-not-offered = Un défi du jour est une grille 9 × 9 aux règles fixées, et son niveau doit être easy, medium, hard ou variant.

calendar-previous = Mois précédent
calendar-next = Mois suivant
calendar-month = { month-name } { $year }
calendar-day =
    { $count ->
        [0] { weekday-name } { $date }
        [one] { weekday-name } { $date }, défi résolu : { $levels }
       *[other] { weekday-name } { $date }, défis résolus : { $levels }
    }
date-long =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { month-name } { $year }
month-name =
    { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
weekday-name =
    { $weekday ->
        [1] lundi
        [2] mardi
        [3] mercredi
        [4] jeudi
        [5] vendredi
        [6] samedi
       *[7] dimanche
    }
weekday-short =
    { $weekday ->
        [1] lun
        [2] mar
        [3] mer
        [4] jeu
        [5] ven
        [6] sam
       *[7] dim
    }
