share-title = Compartir este sudoku
share-line = Copiar como línea
share-grid = Copiar como cuadrícula
share-link = Copiar enlace
share-progress = Copiar enlace con el progreso
share-sudokupad = Abrir en SudokuPad
share-fpuzzles = Abrir en f-puzzles
share-words-left-out = Una línea o una cuadrícula omite los textos y dibujos del autor. Un enlace los incluye.
share-text = Texto para copiar
share-report =
    { $copied ->
        [true] Copiado.
       *[false] El navegador no ha permitido copiarlo. Selecciona el texto de arriba y cópialo tú.
    }
share-no-link = No hay enlace que compartir: esta página se abrió desde un archivo y el enlace solo funcionaría en este dispositivo. La otra persona puede pegar la línea en Importar.
share-send = Enviar con otra aplicación…
share-not-sent = El navegador no ha permitido enviarlo. Prueba a copiarlo.

progress-unused =
    { $in_link ->
        [true] No se ha usado el progreso del enlace.
       *[false] No se ha usado el progreso importado.
    }
progress-too-long = Supera el límite de { $moves } jugadas o { $characters } caracteres.
progress-own = Ya has hecho tus propias jugadas.
progress-damaged = Está dañado o incumple una regla.
progress-cut-short = El enlace está cortado. Pídelo de nuevo.
progress-keep = Dejar el mío
progress-accept = Usar el suyo
progress-used = Su progreso está en el tablero.
progress-undo = Deshacer quita sus jugadas una a una, y luego vuelven las tuyas.
progress-left-out =
    { $count ->
        [one] { $count } entrada que venía con este sudoku incumple una regla y se ha omitido.
       *[other] { $count } entradas que venían con este sudoku incumplen una regla y se han omitido.
    }
link-values-too-large = El enlace solo tiene las casillas de un sudoku { $size }, pero con valores de uno más grande.
link-cut-short = Puede que el enlace esté cortado. Pídelo de nuevo, o pide el sudoku como línea.
