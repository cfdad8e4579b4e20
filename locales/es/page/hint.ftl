hint-thinking = Pensando…
hint-logic-ran-out = Aquí la lógica no da para más.
hint-offer-reveal = ¿Revelar el número de { $position }?

hint-mistake =
    { $others ->
        [0] El número de { $position } es incorrecto.
        [one] El número de { $position } es incorrecto, y hay { $others } error más.
       *[other] El número de { $position } es incorrecto, y hay { $others } errores más.
    }
hint-offer-remedies =
    { $count ->
        [1] Quítalo
       *[other] Quítalos
    } o retrocede { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }, hasta el último tablero sin errores.
hint-cost-of-going-back =
    { $digits ->
        [0] No perderías ningún número correcto.
        [one] Al retroceder también se quita { $digits } número correcto.
       *[other] Al retroceder también se quitan { $digits } números correctos.
    }
hint-struck-out = En las notas de { $position } falta el número correcto.

hint-remove = Quitar
hint-go-back = Retroceder
hint-put-back = Reponer
hint-reveal = Revelar
hint-show-why = Explicar
hint-apply = Aplicar
hint-earlier-step = Paso previo

slide-count = { $step } de { $steps }
slide-previous = Paso anterior
slide-next = Paso siguiente
slide-unfold = Ver pasos
slide-fold = Volver a la prueba
why-not = ¿Por qué no?
why-not-which = Selecciona una casilla y elige el número por el que preguntas.
why-not-digit = ¿Por qué no el { $digit }?
why-not-offer-verdict = ¿Quieres saber si el { $digit } va en { $position }?
why-not-tell = Dímelo
why-not-verdict =
    { $right ->
        [true] Sí, el { $digit } va en { $position }.
       *[false] No, el { $digit } no va en { $position }, pero la lógica no llegó a encontrar el motivo.
    }
why-not-leaves-out = Aquí se omite cualquier otro número incorrecto.

hint-named = Qué buscar: { $technique }.
hint-one-of-a-lot = (paso { $step } de { $steps })

plain-nudge = Mira las casillas de color.
plain-place = A las casillas de color les falta: { $digit }. Solo cabe en una.
plain-wrong = Lo que está marcado no está bien.
plain-struck-out = A la casilla marcada le falta una nota que necesita.
