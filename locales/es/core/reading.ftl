read-too-large = Esto supera el límite de { $megabytes } MB. Divídelo en partes más pequeñas.
read-empty = No hay nada que leer. Pega un sudoku o elige un archivo que contenga uno.
read-not-text = Esto no es texto sin formato en UTF-8. Copia las casillas y pégalas, o guárdalas como CSV o texto en UTF-8.
read-no-puzzle = No se ha encontrado ningún sudoku. Escribe sus casillas en una sola línea, o una fila por línea, con un punto o un 0 en cada casilla vacía.
read-clash = El sudoku { $puzzle } incumple una regla. { $clash } Cambia uno de ellos.
read-cell-count =
    En la línea { $line }, el sudoku tiene { $cells ->
        [one] { $cells } casilla
       *[other] { $cells } casillas
    }, pero necesita 81 (o 16, 36, 144 o 256). Mira si falta o sobra alguna.
read-uneven-line = En la línea { $line }, las casillas forman grupos desiguales, así que puede haberse colado un número. Quita los espacios.
read-lone-row = En la línea { $line } hay una fila suelta, fuera de toda cuadrícula completa. Únela a su cuadrícula o quítala.
read-row-length =
    En la línea { $line }, la fila { $row } tiene { $cells ->
        [one] { $cells } casilla
       *[other] { $cells } casillas
    }, pero necesita { $needed }. Mira si falta o sobra alguna.
read-shape = En la línea { $line } empieza una cuadrícula de { $columns } de ancho por { $rows } de alto. Debe tener 4, 6, 9, 12 o 16 casillas por lado. Mira si falta o sobra una fila; las filas vacías también cuentan.
read-stack = A partir de la línea { $line } hay { $rows } filas de { $columns } casillas que no se pueden dividir en cuadrículas completas. Mira si falta o sobra una fila, y deja una línea vacía después de cada cuadrícula.
read-symbol = En la línea { $line }, la casilla de { $at } contiene { $symbol }, que no es un valor de un sudoku { $size }. Usa un punto para las casillas vacías.
read-quoted = «{ $text }»
read-other-text = otro texto
read-ambiguous-zero = En la línea { $line }, el sudoku tiene ceros y otros signos de casilla vacía, así que el 0 podría ser un hueco o un valor. Escribe un punto en cada casilla vacía y cuenta los valores desde 1.
read-ambiguous-edges = En la línea { $line } empieza una cuadrícula con filas o columnas vacías de más, y no está claro cuáles son del sudoku. Quita las que sobren.
read-ambiguous-number = En la línea { $line }, el número podría ser un título o una fila del sudoku. Si es un título, quítalo; si no, quita las filas vacías que rodean la cuadrícula.
read-ambiguous-size = En la línea { $line } empiezan dieciséis líneas que podrían ser un sudoku 16x16 o dieciséis sudokus 4x4. Si son 4x4, deja una línea vacía después de cada uno.
read-ambiguous-link = En la línea { $line }, el enlace contiene dos sudokus distintos. Pega solo el que quieras.
read-empty-link = En la línea { $line }, el enlace no contiene un sudoku, y los enlaces nunca se abren. Copia el propio sudoku.
read-solo-seed = En la línea { $line }, el ID de Solo es una semilla aleatoria. En Solo, copia el ID que aparece en Game, Specific.
read-solo-length =
    En la línea { $line }, el ID de Solo tiene { $cells ->
        [one] { $cells } casilla
       *[other] { $cells } casillas
    }, pero necesita { $needed }. Vuelve a copiarlo entero.
read-undecoded = En la línea { $line } hay caracteres que no son UTF-8. Guarda el archivo como UTF-8 o pega su texto.
read-line = No se puede usar el sudoku de la línea { $line }. { $fault }
read-side = En la línea { $line }, el ancho del sudoku es { $side }. Debe ser de 4, 6, 9, 12 o 16 casillas.
read-rule = En la línea { $line }, el sudoku tiene una regla que este juego no admite: «{ $name }».
read-lone-rule = En la línea { $line } hay una regla que no va tras un sudoku completo. Escríbela justo después de la última casilla o en la línea siguiente.
read-lone-solution = En la línea { $line } hay una cuadrícula resuelta, pero no se ha podido leer su sudoku. Copia los números iniciales en su lugar.
read-one-diagonal = En la línea { $line }, el sudoku tiene una sola diagonal, y este juego solo admite las dos juntas.
read-open-cage = En la línea { $line }, el sudoku tiene una jaula sin suma, algo que este juego no admite.
read-no-boxes = En la línea { $line }, el sudoku tiene casillas fuera de toda caja o región, algo que este juego no admite.
read-cut-short = En la línea { $line }, el enlace parece estar cortado. Vuelve a copiarlo entero.
read-damaged =
    { $source ->
        [Exchange] En la línea { $line }, el enlace de Sudoku Exchange está dañado o cortado. Vuelve a copiarlo entero.
        [FPuzzles] En la línea { $line }, el enlace de f-puzzles está dañado o cortado. Vuelve a copiarlo entero.
        [Maker] En la línea { $line }, el enlace de Sudoku Maker está dañado o cortado. Vuelve a copiarlo entero.
        [SudokuPad] En la línea { $line }, el enlace de SudokuPad está dañado o cortado. Vuelve a copiarlo entero.
        [Ipuz] En la línea { $line }, el archivo ipuz está dañado o cortado, o no es de un sudoku.
        [Killer] En la línea { $line }, el código del sudoku killer está dañado o cortado. Vuelve a copiarlo entero.
        [OpenSudoku] En la línea { $line }, una partida del archivo de OpenSudoku está dañada o cortada. Vuelve a exportarla.
        [Solo] En la línea { $line }, las regiones o jaulas del ID de Solo están dañadas o cortadas. Vuelve a copiarlo entero.
       *[Wiki] En la línea { $line }, el enlace de SudokuWiki está dañado o cortado. Vuelve a copiarlo entero.
    }
read-unread =
    { $source ->
        [Coach] En la línea { $line }, el sudoku está en el formato propio de sudoku.coach, que no se admite. Copia de allí sus 81 números.
        [Sukaku] En la línea { $line } hay un Sukaku, que lleva candidatos en vez de números iniciales y no se admite. Copia los números iniciales de un sudoku.
       *[Wiki] En la línea { $line }, el enlace de SudokuWiki es de un tipo de pasatiempo que no se admite desde allí. Solo se leen sus enlaces de Sudoku y Sudoku X.
    }
