idea-practise = Practicar: { $idea }
idea-of-technique = { $idea } ({ $technique })
idea-name =
    { $idea ->
        [diagonal-scan] Recorrer la diagonal
        [diagonal-confines] Confinado en la diagonal
        [diagonal-points] Apuntando por la diagonal
        [zone-confines] Confinado en una zona
        [region-scan] Recorrer la región extra
        [region-confines] Confinado en una región
        [knight-reach] Alcance del caballo
        [knight-fork] Horquilla de caballo
        [king-reach] Alcance del rey
        [king-fork] Horquilla de rey
        [next-digits] Uno más, uno menos
        [close-candidates] Candidatos cercanos
        [high-circle] Círculo alto
        [low-shaft] Flecha de números bajos
        [arrow-rest] Última casilla de la flecha
        [far-crusts] Sándwich grande
        [other-crust] El otro pan
        [filling] El relleno
        [small-sum] Muy alto para la suma
        [large-sum] Muy bajo para la suma
        [diagonal-rest] Última de la diagonal
        [no-middle] Sin número central
        [low-high] Bajos y altos alternos
        [one-partner] Una sola pareja
        [run-reach] Al alcance
        [run-needs] En toda serie
        [run-fits] Series que caben
        [mirror-digit] Número reflejado
        [mirror-candidates] Candidatos reflejados
        [no-extremes] Sin extremos en medio
        [within-circles] Entre los círculos
        [beyond-line] Más allá de la línea
        [black-dot] Nunca en un punto negro
        [across-dot] Al otro lado del punto
        [dot-pairs] Parejas en un punto
        [low-v] Números bajos en la V
        [no-half-x] Sin 5 en la X
        [xv-partner] El resto de la suma
        [quadruple-full] Sin sitio para otros
        [quadruple-place] Un lugar junto al círculo
        [quadruple-needs] Reservado por el círculo
        [odd-only] Solo impares
       *[even-only] Solo pares
    }
idea-claim =
    { $idea ->
        [diagonal-scan] Cada diagonal necesita todos los números: busca uno que solo tenga un lugar en ella.
        [diagonal-confines] Una casilla que ve todos los lugares de un número en una diagonal no puede llevarlo.
        [diagonal-points] Si todos los lugares de un número en una caja están en una diagonal, sale del resto de esa diagonal.
        [zone-confines] Una zona larga suele limitar un número a una fila o columna. Una casilla que ve todos sus lugares en ella no puede llevarlo.
        [law-of-leftovers] Lo que unas filas tienen fuera de sus zonas es lo que esas zonas tienen fuera de las filas.
        [region-scan] Cada cuadrado sombreado necesita todos los números: recórrelo como una caja.
        [region-confines] Una casilla que ve todos los lugares de un número en un cuadrado sombreado no puede llevarlo.
        [knight-reach] Un número se descarta de hasta ocho casillas a salto de caballo. Eso puede dejarle un solo lugar en una caja, fila o columna.
        [knight-fork] Una casilla que ve todos los lugares de un número en una caja, fila o columna, alguno a salto de caballo, no puede llevarlo.
        [king-reach] Un número se descarta de las casillas de sus esquinas, incluso en la caja vecina. Eso puede dejarle un solo lugar en ella.
        [king-fork] Si un número va en una de dos casillas contiguas, no va en ninguna que toque ambas.
        [next-digits] Junto a un 5 no van ni el 4 ni el 6, y lo mismo con cada número.
        [close-candidates] Junto a una casilla que es 4 o 5 no va ninguno de los dos. Junto a una que es 4 o 6 no va el 5.
        [unique-sum] Dos casillas que suman 3 son 1 y 2; si suman 17, son 8 y 9.
        [rule-of-45] Cada fila, columna y caja suma 45, lo que puede delatar una casilla que sobresale.
        [high-circle] Una flecha larga exige un círculo alto: tres números distintos suman al menos 6.
        [low-shaft] Cada casilla deja sitio a las demás: una flecha de dos casillas o más nunca lleva un 9.
        [arrow-rest] Con las demás casillas llenas, una flecha delata la última.
        [far-crusts] Una suma grande separa el 1 y el 9. Desde 22, ninguno va en la casilla central, y 35 los lleva a los extremos.
        [other-crust] Colocado el 1 o el 9, la suma dice a qué distancia puede estar el otro. Con 0 van juntos.
        [filling] Con el 1 y el 9 colocados, las casillas intermedias son como una jaula: dos que suman 5 son 2 y 3.
        [small-sum] Una suma pequeña pide números bajos: en tres casillas que suman 6, ninguno pasa de 4.
        [large-sum] Una suma grande pide números altos: en tres casillas que suman 24, ninguno baja de 6.
        [diagonal-rest] La última casilla vacía de una diagonal lleva lo que falta para su suma.
        [thermometer-range] Cada casilla deja sitio a las demás: en un termómetro de seis, el bulbo es como mucho 4.
        [thermometer-squeeze] Una casilla supera el mínimo posible de la anterior y queda por debajo del máximo de la siguiente.
        [no-middle] Una línea de susurros no lleva 5, pues ningún número dista 5 de él.
        [low-high] La línea alterna bajos y altos: del 1 al 4 solo van junto a números del 6 al 9.
        [one-partner] El 4 solo va con el 9, y el 6 solo con el 1. Ninguno cabe entre dos casillas que se ven.
        [run-reach] Un número limita a los demás: con un 1, una línea de tres es 1, 2 y 3.
        [run-needs] Una línea renban de cinco casillas lleva un 5. El número que toda serie necesita sale de las casillas que ven todos sus lugares.
        [run-fits] Una serie no tiene huecos. Si una línea de tres no admite el 3, tampoco lleva 1 ni 2.
        [mirror-digit] Un número de la línea se repite a la misma distancia del otro extremo.
        [mirror-candidates] Las casillas simétricas comparten candidatos. Lo que ve una se descarta en las dos.
        [no-extremes] Entre los círculos nunca hay un 1 ni un 9.
        [within-circles] Los círculos acotan la línea: entre un 3 y un 7 solo hay 4, 5 o 6.
        [beyond-line] Un círculo es menor que todos los números intermedios, y el otro, mayor. Con 4 y 6 en la línea, ninguno es 5.
        [black-dot] Un punto negro nunca toca un 5, un 7 ni un 9.
        [across-dot] Un número deja pocos para el otro lado. En cualquier punto, un 1 va con un 2; en uno blanco, un 9 va con un 8.
        [dot-pairs] Un candidato necesita pareja al otro lado del punto. En uno negro, el 3 solo va con el 6.
        [low-v] Una V es 1 y 4, o 2 y 3.
        [no-half-x] Una X nunca lleva un 5, que necesitaría otro al lado.
        [xv-partner] Un número delata al otro: el 3 va con un 7 en una X, y con un 2 en una V.
        [quadruple-full] Cuatro números en un círculo no dejan sitio a otros en sus casillas.
        [quadruple-place] Un número del círculo que solo cabe en una de sus cuatro casillas descarta ahí todos los demás.
        [quadruple-needs] Un número del círculo está en una de sus casillas, así que sale de toda casilla que vea todos sus lugares.
        [odd-only] Un círculo gris es 1, 3, 5, 7 o 9. Descarta los que ve.
       *[even-only] Un cuadrado gris es 2, 4, 6 u 8. Con tan pocas opciones, conviene empezar por los cuadrados.
    }
