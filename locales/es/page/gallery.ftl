kropki-rule = En un punto blanco, los números difieren en 1; en uno negro, uno es el doble del otro. No se muestran todos los puntos.
mix-rule = Dos o tres reglas comparten un tablero.
gallery-option = Galería…
gallery-title = Tipos de sudoku
gallery-about = Elige uno para empezar una partida nueva.
variant-try = Probar un { $size } fácil
variant-ideas-title = Primeras ideas, para un { $size }
variant-group =
    { $group ->
        [grid] Todo el tablero
        [sums] Sumas
        [lines] Líneas
        [marks] Marcas
       *[several] Varias reglas
    }
mix-advice = Empieza por la pista que menos permite. Luego mira dónde dos tipos comparten fila, columna o caja.
