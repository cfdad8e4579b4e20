learn = Aprender
learn-contents = Todas las lecciones
learn-continue = Siguiente: { $topic }
learn-next = Siguiente lección
learn-done = Hecho
learn-not-found = El enlace no corresponde a ninguna lección. Aquí están todas.
learn-board = Tablero de la lección
learn-example = Un ejemplo
learn-sees =
    { $rule ->
        [standard] Una casilla ve a las demás de su fila, su columna y su caja.
        [diagonal] Una casilla ve a las demás de su fila, su columna y su caja, y a las de toda diagonal principal que pase por ella.
        [jigsaw] Una casilla ve a las demás de su fila, su columna y su zona.
        [antiknight] Una casilla ve a las demás de su fila, su columna y su caja, y a las que están a un salto de caballo.
        [killer] Una casilla ve a las demás de su fila, su columna, su caja y su jaula.
        [thermo] Una casilla ve a las demás de su fila, su columna, su caja y su termómetro.
       *[other] Una casilla ve a las que, por las reglas, deben ser distintas de ella, como las de su fila y su columna.
    }
learn-band = Una franja une las casillas que cuentan como un solo lugar.
chapter-title =
    { $chapter ->
        [rules] Las reglas
        [singles] Únicos
        [sets] Líneas, cajas y conjuntos
        [one-digit] Patrones de un solo número
        [wings] Wings y rectángulos
        [almost-locked] Conjuntos casi bloqueados
        [chains] Cadenas
        [forcing] Cadenas forzadas
       *[variants] Sudokus con reglas adicionales
    }
chapter-progress = { $done } de { $count }

first-moves-title = Primeros pasos
first-moves-rule =
    { $kind ->
        [row] Una fila tiene 1, 2, 3, 4.
        [column] Una columna tiene 1, 2, 3, 4.
       *[box] Una caja tiene 1, 2, 3, 4.
    }
first-moves-question = ¿Cuál falta?
first-moves-taken =
    { $kind ->
        [row] Esta fila ya tiene su { $digit }. ¡Prueba otra vez!
        [column] Esta columna ya tiene su { $digit }. ¡Prueba otra vez!
       *[box] Esta caja ya tiene su { $digit }. ¡Prueba otra vez!
    }
first-moves-done = ¡Lo has logrado!
first-moves-all = Cada número una vez en cada fila, columna y caja. Eso es el sudoku.
first-moves-play = Jugar un sudoku

practise = Practicar
practice-task =
    { $places ->
        [true] ¿Qué número coloca esta técnica? Elige su casilla y luego el número.
       *[false] ¿Qué candidato descarta esta técnica? Elige su casilla y luego el número.
    }
practice-nudge = Dónde mirar
practice-give-up = Muéstramelo
practice-again = Otro
practice-right = ¡Correcto!
practice-wrong = Ese no es.
practice-answer = Una respuesta

walk-title = Paso a paso
walk-start = Ver mi sudoku paso a paso
walk-cost = El paso a paso cuenta como una pista. Las lecciones no afectan a tu partida ni a su reloj.
walk-place = Paso { $step } de { $steps }
walk-leaves-out =
    { $count ->
        [one] { $count } número de tu tablero es incorrecto y aquí se omite.
       *[other] { $count } números de tu tablero son incorrectos y aquí se omiten.
    }
walk-stops-short =
    { $blanks ->
        [one] La lógica se agota cuando aún queda { $blanks } casilla vacía.
       *[other] La lógica se agota cuando aún quedan { $blanks } casillas vacías.
    }
outcome-places = coloca el { $digit } en { $cell }
outcome-rules-out = descarta { $candidates }

learn-deal = Un sudoku para aprender
learn-dealt = El paso más difícil de este sudoku: { $technique }.
learn-no-puzzle = No ha salido ningún sudoku así. Inténtalo de nuevo.
learn-direct = Sin notas: { $topic }
