# Con FORM(…, as: "bare") una línea pierde su artículo.
-la =
    { FORM() ->
        [bare] { "" }
       *[whole] la{ " " }
    }
-las =
    { FORM() ->
        [bare] { "" }
       *[whole] las{ " " }
    }
name-lines =
    { $kind ->
        [row] { $count ->
            [one] { -la }fila { $numbers }
           *[other] { -las }filas { $numbers }
        }
       *[column] { $count ->
            [one] { -la }columna { $numbers }
           *[other] { -las }columnas { $numbers }
        }
    }
name-some-line =
    { $kind ->
        [row] { -la }fila { $numbers }
       *[column] { -la }columna { $numbers }
    }
name-cells-of-line = { $line }, { FORM($crossing, as: "bare") }
name-more-cells = { $others }; { $next }
name-all-cells =
    { $count ->
        [2] { $others } y { $last }
       *[other] { $others }; y { $last }
    }
name-some-cell =
    { $count ->
        [2] { $others } o { $last }
       *[other] { $others }; o { $last }
    }
name-group = el grupo de { $cells }
name-box =
    { $place ->
        [top-left] la caja superior izquierda
        [top-middle] la caja superior central
        [top-right] la caja superior derecha
        [middle-left] la caja central izquierda
        [middle-right] la caja central derecha
        [bottom-left] la caja inferior izquierda
        [bottom-middle] la caja inferior central
        [bottom-right] la caja inferior derecha
       *[middle-middle] la caja central
    }
name-inner-box = la caja de las filas { $top }-{ $bottom }, columnas { $left }-{ $right }
name-zone = la zona que empieza en { $cell }
name-diagonal =
    { $falling ->
        [true] la diagonal descendente
       *[false] la diagonal ascendente
    }
name-candidates = el { LIST($digits, between: ", el ", last: " y el ") } en { $cells }
name-more-candidates = { $others }; también { $next }

look-at = Fíjate en { $place }.
look-at-cells =
    { $count ->
        [one] Fíjate en la casilla resaltada.
       *[other] Fíjate en las { $count } casillas resaltadas.
    }

lead-last-cell = Queda una casilla
lead-one-place = Un solo lugar para el { $digit }
lead-one-digit = Solo cabe un número
lead-last-in-cage = Queda una casilla en la jaula
lead-one-over = En las sumas sobra una casilla
lead-one-set = Una sola forma de sumar { $sum }
lead-room-to-rise = Hace falta margen para subir

last-cell = { CAPITALIZE($house) } tiene una sola casilla vacía y solo le falta el { $digit }. { single-goes }
single-needed = { CAPITALIZE($house) } necesita un { $digit }.
single-blocked =
    { $count ->
        [one] { CAPITALIZE($houses) } ya tiene uno.
       *[other] { CAPITALIZE($houses) } ya tienen uno.
    }
single-blocked-widely =
    { $wholly ->
        [true] Los { $digit } que ya hay en el tablero descartan sus otras casillas vacías.
       *[false] Los { $digit } que ya hay en el tablero descartan algunas de sus casillas.
    }
single-cells-gone =
    { $count ->
        [one] Un paso anterior lo descartó en { $cells }.
       *[other] Los pasos anteriores lo descartaron en { $cells }.
    }
single-goes = Así que el { $digit } va en { $cell }.
single-fits = Solo el { $digit } cabe en { $cell }.
single-sees =
    { $standard ->
        [true] En su fila, su columna y su caja ya hay un { LIST($digits, between: ", un ", last: " y un ") }.
       *[false] Las casillas cuyo número no puede repetir ya tienen el { LIST($digits, between: ", el ", last: " y el ") }.
    }
single-digits-gone =
    { $count ->
        [one] Un paso anterior descartó el { $digits }.
       *[other] Los pasos anteriores descartaron el { LIST($digits, between: ", el ", last: " y el ") }.
    }
single-left =
    { $alone ->
        [true] Eso deja un solo lugar para el { $digit } en { $house }: { $cell }.
       *[false] Con los pasos anteriores, eso deja un solo lugar para el { $digit } en { $house }: { $cell }.
    }

rules-out = Esto permite descartar { $candidates }.
locked =
    El { $digit } de { $base } tiene que estar en { $cover }, así que en el resto de { $kind ->
        [box] esa caja
        [zone] esa zona
        [diagonal] esa diagonal
       *[other] { $cover }
    } no puede haber un { $digit }.
naked-set = En { $cells } solo caben el { LIST($digits, between: ", el ", last: " y el ") }, así que esos números no pueden ir en el resto de { $house }.
hidden-set = En { $house }, los números { $digits } solo caben en { $cells }, así que ahí no puede ir ningún otro.
fish =
    Los { $digit } de { $bases } tienen que estar en { $covers }, uno en cada una, así que en el resto de { $kind ->
        [row] esas filas
       *[column] esas columnas
    } no puede haber un { $digit }.

cell-choices = La casilla de { $cell } tiene que ser { $digits }.
wing-case = Si es { $link }, el { $digit } va en { $pincer }.
wing-set-case = Si es { $link }, los números { $digits } tienen que ir todos en { $cells }.
wing-closed = Solo caben el { LIST($digits, between: ", el ", last: " y el ") }, y ninguno dos veces, en { $cells }.
wing-holds-all = Así que cada uno de esos números va en una de esas casillas.
so-one-holds = Así que hay un { $digits } en { $places }.

deadly-loop = Los números { $digits } podrían intercambiarse y dar una segunda solución si fueran los únicos en { $cells }.
deadly-grave = Sin { $candidates }, siempre quedarían justo dos opciones, y eso nunca da una solución única.
escape-by-set = Junto con { $cells }, esa casilla acapara el { LIST($digits, between: ", el ", last: " y el ") } en { $house }.
escape-by-lock = En la otra de las dos va el { $digit }, que no cabe en ningún otro lugar de { $house }.

chain-start = Supón que el { $digit } no va en { $node }.
then-last-in-house = Entonces el { $digit } va en { $node }, pues no le queda otro lugar en { $house }.
then-digit-taken = Entonces el { $digit } no va en { $node }, pues { $house } ya tiene su { $digit }.
then-last-in-cell = Entonces el { $digit } va en { $node }, pues esa casilla no puede ser { LIST($others, between: ", ", last: " ni ") }.
then-cell-taken = Entonces el { $digit } no va en { $node }, pues ahí va el { $other }.
chain-closes = Así se cierra el ciclo. Por tanto, o todo esto es cierto, o todo es al revés.
chain-ends = Así que, si el { $first_digit } no va en { $first }, el { $second_digit } va en { $second }. En cualquier caso se puede descartar { $candidates }.

house-choices = En { $house }, el { $digit } tiene que estar en { $places }.
one-to-spare = En { $cells } solo caben { $digits }: sobra un solo número.
sets-linked = Cada lugar del { $link } en un conjunto ve todos los del otro. Así que uno de los conjuntos se queda sin { $link } y usa todos sus demás números.
crossing-holds = Donde se cruzan { $houses }, en { $cells } solo caben { $digits }.
crossing-closed = En total hay justo una casilla para cada uno de { $digits }, y ninguno puede repetirse.
pair-of-twins = No pueden ser { $digit } las dos, porque se ven.
pair-has-no-partner = Así que ningún número de esa casilla es compatible con el { $digit }.
pair-starves = Con el { $digit } y el { $other } en esas dos casillas, no quedarían números suficientes para { $cells }.
