read-short-link = En la línea { $line }, el enlace solo nombra un sudoku de su sitio web, y los enlaces nunca se abren. Copia el enlace largo, que contiene el sudoku entero, de la página del autor o de la exportación del sitio.
read-off-the-board = En la línea { $line }, una pista de la regla «{ $rule }» nombra una casilla que no está en el tablero.
read-value = En la línea { $line }, una pista de la regla «{ $rule }» tiene un valor que este juego no puede usar.
read-prose = En la línea { $line }, el sudoku parece tener una regla que solo se explica con palabras: con las reglas que este juego conoce no tiene una única solución. Pide un enlace que incluya la solución.
read-drawing = En la línea { $line }, el sudoku lleva trazos o figuras que parecen representar una regla que este juego no admite. Pide un enlace que incluya la solución.
read-too-many-drawings = En la línea { $line }, el sudoku supera el límite de { $limit } dibujos.
read-too-many-links = En la línea { $line }, el texto llega al máximo que se puede descomprimir y comprobar de una vez. Importa menos enlaces cada vez.
read-packed-too-large = En la línea { $line }, el enlace supera el límite de { $megabytes } MB al descomprimirse.
read-lacks =
    { $rule ->
        [DigitGroups] En la línea { $line }, el sudoku tiene líneas de paridad u otras líneas de grupos de números, algo que este juego no admite.
        [Digits] En la línea { $line }, el sudoku tiene números distintos de los que van del 1 al ancho del tablero, algo que este juego no admite.
        [GlobalEntropy] En la línea { $line }, el sudoku tiene entropía global o una regla parecida para cada cuadrado de 2x2, algo que este juego no admite.
        [LookAndSay] En la línea { $line }, el sudoku tiene jaulas de «mira y di», algo que este juego no admite.
        [Negative] En la línea { $line }, el sudoku tiene una prohibición de ciertas sumas, diferencias o razones entre casillas vecinas, algo que este juego no admite.
        [NumberedRooms] En la línea { $line }, el sudoku tiene habitaciones numeradas, algo que este juego no admite.
        [Oblong] En la línea { $line }, el sudoku tiene un tablero que no es cuadrado, algo que este juego no admite.
        [Pill] En la línea { $line }, el sudoku tiene una flecha cuya suma se lee al revés, algo que este juego no admite.
        [RegionTotals] En la línea { $line }, el sudoku tiene líneas de suma por regiones que cuentan juntos todos los tramos de una caja, algo que este juego no admite.
        [Regions] En la línea { $line }, el sudoku tiene un segundo conjunto de regiones, algo que este juego no admite.
        [Repeats] En la línea { $line }, el sudoku tiene filas o columnas en las que los números pueden repetirse, algo que este juego no admite.
        [Sequence] En la línea { $line }, el sudoku tiene líneas de secuencia, algo que este juego no admite.
       *[Script] En la línea { $line }, el sudoku tiene una regla escrita como un script, y este juego nunca los ejecuta. Pide un enlace que incluya la solución.
    }
