print-title = Imprimir
print-open-puzzle = Imprimir este sudoku
print-worksheets = Fichas
print-size = Cuadrícula
print-level = Dificultad
print-top-level = Subiendo hasta
print-count = Sudokus (1–{ $most })
print-per-page = Por página
print-heading = Título (opcional)
print-name-line = Una línea para el nombre
print-answers = Soluciones
print-make = Crear fichas
print-go = Imprimir fichas
print-another = Otra serie
print-progress = Sudokus creados
print-making = Creando sudokus…
print-bad-count = Elige entre 1 y { $most } sudokus.
print-exhausted =
    { $kind } solo tiene { $count ->
        [one] { $count } sudoku
       *[other] { $count } sudokus distintos
    }. Pide menos o elige Fácil.
print-ready =
    { $count ->
        [one] { $count } sudoku listo para imprimir.
       *[other] { $count } sudokus listos para imprimir.
    }
print-uneven = Cada sudoku conserva el número y el nivel que tenía en la serie de { $count }. Con Otra serie, el nivel vuelve a subir de manera uniforme.

paper-name = Nombre
paper-rules =
    { $has_zones ->
        [true] Escribe los números del 1 al { $largest } una vez en cada fila y columna.
       *[false] Escribe los números del 1 al { $largest } una vez en cada fila, columna y caja.
    }
paper-rules-with-letters = Escribe del 1 al 9 y de la A a la { $largest } una vez en cada fila, columna y caja.
paper-puzzle = Sudoku { $number } · { $level }
paper-answer = Solución { $number } · { $level }
paper-answers = Soluciones
paper-answers-to = Soluciones: { $title }
paper-rules-with-shapes =
    { $has_zones ->
        [true] Dibuja { $shapes } una vez en cada fila y columna.
       *[false] Dibuja { $shapes } una vez en cada fila, columna y caja.
    }
