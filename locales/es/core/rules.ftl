refusal-no-such-cell = Esa casilla está fuera de la cuadrícula { $size }.
refusal-no-such-value = Una cuadrícula { $size } admite los valores del 1 al { $largest }.
refusal-given = No puedes modificar un número inicial (en rojo)
refusal-in-row = ¡Ese número ya está en la fila!
refusal-in-column = ¡Ese número ya está en la columna!
refusal-in-box = ¡Ese número ya está en la caja de { $rows }x{ $columns }!
refusal-in-zone = ¡Ese número ya está en la zona!
refusal-in-diagonal = ¡Ese número ya está en la diagonal!
refusal-knights-move = ¡Ese número ya está a un salto de caballo!
refusal-in-cage = ¡Ese número ya está en la jaula!
refusal-cage-sum = ¡La jaula tiene que sumar { $sum }!
refusal-out-of-order = ¡Los números tienen que subir desde el bulbo!
refusal-clue = ¡Lo siento, eso incumple una regla ({ $title })! { $rule }

clash =
    El { $digit } de { $first } y el { $digit } de { $second } están { $place ->
        [row] en la misma fila
        [column] en la misma columna
        [zone] en la misma zona
        [diagonal] en la misma diagonal
        [cage] en la misma jaula
        [knight] a un salto de caballo
       *[box] en la misma caja
    }.
clash-sum = Los números de la jaula de { $at } no pueden sumar { $sum }.
clash-order = Los números de { $first } y de { $second } no suben desde el bulbo de su termómetro.
clash-clue = El número de { $at } incumple una regla ({ $title }). { $rule }

line-length = Un sudoku tiene 16, 36, 81, 144 o 256 casillas, pero este tiene { $cells }.
line-symbol = La casilla { $cell } es «{ $symbol }», que no es un valor de un sudoku { $size }.

rule-unknown = Este juego no conoce la regla «{ $name }».
rule-repeated = La regla «{ $rule }» aparece dos veces.
rule-unreadable =
    La regla «{ $rule }» está mal escrita. { $shape ->
        [flag] No puede seguir nada a su nombre.
        [map] Lleva un guion y luego una etiqueta para la zona de cada casilla.
       *[clues] Cada pista es un guion, sus números si los tiene y sus casillas, como en «killer-3_0001» o «thermo-000102».
    }
rule-answer = La solución de un sudoku de { $size } debe tener { $needed } letras que representen sus números.
rule-too-large = Las pistas de un sudoku pueden nombrar como mucho { $limit } casillas en total.
rule-too-many = Un sudoku de { $size } puede tener como mucho { $limit } pistas de un tipo ({ $clue }).
rule-off-the-board = La regla «{ $rule }» nombra la casilla { $cell }, que está fuera de la cuadrícula { $size }.
rule-cell-twice = Una pista ({ $clue }) pasa dos veces por { $at }.
rule-no-cells = Una pista ({ $clue }) no tiene casillas.
rule-exact-length = La pista de { $at } ({ $clue }) tiene mal el número de casillas: { $found } en vez de { $needed }.
rule-length = La pista de { $at } ({ $clue }) necesita de { $least } a { $most } casillas, pero tiene { $found }.
rule-gap = Una pista ({ $clue }) está cortada entre { $from } y { $to }, que no se tocan.
rule-misshapen = Las casillas de la pista de { $at } ({ $clue }) no están dispuestas como pide esa regla.
rule-number = La pista de { $at } ({ $clue }) no puede llevar el número { $number }.
rule-zone-labels = Un sudoku irregular { $size } asigna una zona a cada una de sus { $needed } casillas, pero este lo hace para { $found }.
rule-zone-size = La zona de { $at } necesita { $needed } casillas, pero tiene { $found }.
rule-cages-overlap = Dos jaulas se solapan en { $at }.
rule-impossible-sum =
    La jaula de { $at } es imposible: { $cells ->
        [one] ningún número vale
       *[other] no hay { $cells } números distintos que sumen
    } { $sum }.

variant-not-offered = La variante { $name } no tiene sudokus { $size } de nivel { $level }.
