kropki-rule = En un punto blanco, los números difieren en 1; en uno negro, uno es el doble del otro. No se muestran todos los puntos.
mix-rule = Dos o tres reglas comparten un tablero.
gallery-option = Galería…
gallery-title = Tipos de sudoku
gallery-about = Elige uno para empezar una partida nueva.
variant-try = Probar un { $size } fácil
variant-ideas-title = Primeras ideas
variant-group =
    { $group ->
        [grid] Todo el tablero
        [sums] Sumas
        [lines] Líneas
        [marks] Marcas
       *[several] Varias reglas
    }
variant-ideas =
    { $variant ->
        [diagonal] El centro está en las dos diagonales: empieza ahí. Una casilla que ve todos los lugares de un número en una diagonal no puede llevarlo.
        [jigsaw] Una zona larga puede limitar un número a una fila. Lo que unas filas tienen fuera de sus zonas es lo que esas zonas tienen fuera de las filas.
        [windoku] Recorre cada cuadrado sombreado como una caja. Si limita un número a una fila, este sale del resto de la fila.
        [antiknight] Un número alcanza hasta ocho casillas fuera de su fila y su columna. Una casilla que ve todos los lugares de un número en una caja no puede llevarlo.
        [antiking] La regla solo importa entre cajas distintas. Si un número va en una de dos casillas contiguas, no va en ninguna que toque ambas.
        [nonconsecutive] Junto a un 5 no van ni el 4 ni el 6. Junto a una casilla que es 4 o 5 no va ninguno de los dos.
        [killer] Dos casillas que suman 3 son 1 y 2; si suman 17, son 8 y 9. Cada fila, columna y caja suma 45, lo que puede delatar una casilla que sobresale.
        [arrow] Una flecha larga exige un círculo alto: tres números distintos suman al menos 6. Una flecha de dos casillas o más nunca lleva un 9.
        [sandwich] Una suma grande separa el 1 y el 9, y 35 los lleva a los extremos. Con 0 van juntos. Busca primero los unos y los nueves.
        [littlekiller] Empieza por las diagonales cortas de suma muy baja o muy alta. Un número solo puede repetirse en otra caja.
        [thermo] Cada casilla deja sitio a las demás: en un termómetro de seis, el bulbo es como mucho 4. Un número colocado acota ambos lados.
        [whispers] Una línea de susurros no lleva 5 y alterna bajos y altos. El 4 solo va con el 9, y el 6 solo con el 1.
        [renban] Una línea renban de cinco casillas lleva un 5. Un número limita a los demás: con un 1, una línea de tres es 1, 2 y 3.
        [palindrome] Las casillas simétricas comparten candidatos. Lo que ve una se descarta en las dos.
        [between] Entre los círculos nunca hay un 1 ni un 9. Un círculo es menor que todos los números intermedios, y el otro, mayor.
        [kropki] Un punto negro nunca toca un 5, un 7 ni un 9. En cualquier punto, un 1 va con un 2; en uno blanco, un 9 va con un 8.
        [xv] Una V es 1 y 4, o 2 y 3. Una X nunca lleva un 5, y une un número bajo con uno alto.
        [quadruple] Cuatro números en un círculo no dejan sitio a otros. Si los lugares de uno están en una sola caja, sale del resto de la caja.
        [oddeven] Solo hay cuatro números pares, así que los cuadrados se llenan pronto. Con cuatro cuadrados en una fila, columna o caja, el resto es impar.
       *[mix] Empieza por la pista que menos permite. Luego mira dónde dos tipos comparten fila, columna o caja.
    }
