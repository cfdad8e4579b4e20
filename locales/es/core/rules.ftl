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

line-length = Un sudoku tiene 16, 36, 81, 144 o 256 casillas, pero este tiene { $cells }.
line-symbol = La casilla { $cell } es «{ $symbol }», que no es un valor de un sudoku { $size }.

rule-unknown = Este juego no conoce la regla «{ $name }».
rule-repeated = La regla «{ $rule }» aparece dos veces.
rule-unreadable =
    La regla «{ $rule }» está mal escrita. { $rule ->
        [killer] Cada jaula se escribe con su suma y sus casillas, como en «killer-3_0001».
        [thermo] Cada termómetro se escribe con sus casillas desde el bulbo, como en «thermo-000102».
        [jigsaw] Lleva un guion y, después, una etiqueta para la zona de cada casilla.
       *[other] No puede llevar nada después del nombre.
    }
rule-off-the-board = La regla «{ $rule }» nombra la casilla { $cell }, que está fuera de la cuadrícula { $size }.
rule-cell-twice =
    { $rule ->
        [killer] Una jaula incluye dos veces la casilla de { $at }.
       *[thermo] Un termómetro pasa dos veces por { $at }.
    }
rule-zone-labels = Un sudoku irregular { $size } asigna una zona a cada una de sus { $needed } casillas, pero este lo hace para { $found }.
rule-zone-size = La zona de { $at } necesita { $needed } casillas, pero tiene { $found }.
rule-cages-overlap = Dos jaulas se solapan en { $at }.
rule-impossible-sum =
    La jaula de { $at } es imposible: { $cells ->
        [one] ningún número vale
       *[other] no hay { $cells } números distintos que sumen
    } { $sum }.
rule-too-many-thermometers = Un sudoku { $size } puede tener como máximo { $limit } termómetros.
rule-thermometer-length = El termómetro de { $at } necesita de 2 a { $limit } casillas, pero tiene { $found }.
rule-broken-thermometer = Un termómetro se corta entre { $from } y { $to }, que no se tocan.

variant-name =
    { $variant ->
       *[standard] Normal
        [diagonal] Diagonal
        [jigsaw] Irregular
        [antiknight] Anticaballo
        [killer] Killer
        [thermo] Termo
    }
variant-not-offered = La variante { $name } no tiene sudokus { $size } de nivel { $level }.
