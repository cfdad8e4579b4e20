name-cage = la jaula de { $cell }
sum-of-digits = { $first }+{ $second }
sum-of-numbers = { $first } + { $second }
sum-of-cage =
    { $count ->
        [one] { CAPITALIZE($cage) } tiene una sola casilla, y su suma es { $sum }.
       *[other] { CAPITALIZE($cage) } tiene { $count } casillas que suman { $sum }.
    }
sum-left-in-cage =
    { CAPITALIZE($cage) } suma { $sum } y por ahora lleva { $placed }. Eso deja { $sum } − { $placed } = { $left } para { $count ->
        [one] su última casilla
       *[other] sus otras { $count } casillas
    }.
sum-one-set =
    { $is_whole ->
        [true] La única forma de conseguirlo es { $set }.
       *[false] Sin repetir números en la jaula, la única forma es { $set }.
    }
sum-one-fits = De ellos, solo el { $digit } cabe en { $cell }.
sum-ways = Con los candidatos que quedan, solo se puede sumar { $sum } con { $sets }.
sum-needs-partner = Con un { $digits } en { $cell }, haría falta un { $partners } en { $other } para sumar { $sum }, y esa casilla no puede ser { LIST($partners, between: ", ", last: " ni ") }.
sum-needs-twin = Con un { $digit } en { $cell }, haría falta otro { $digit } en { $other } para sumar { $sum }, y los dos tienen que ser distintos.
sum-needs-rest = Para sumar { $sum } con un { $digits } en { $cell }, las otras { $count } casillas tendrían que aportar { $rests }, y con sus candidatos no pueden hacerlo sin conflicto.
sum-used-up =
    Con un { $digits } en { $cell }, de la suma { $sum } no quedaría nada para { $count ->
        [one] la otra casilla
       *[other] las otras { $count } casillas
    }.
sum-always-uses = Todas las formas de sumar { $sum } usan un { $digit }.
sum-empties-cell = Pero { $set } dejaría sin candidatos a la casilla de { $cell }, que solo puede ser { $digits }.
sum-starves-cage = Pero { $set } dejaría sin el { LIST($digits, between: ", el ", last: " y el ") } a { $cage }, que ya no podría sumar { $sum }.
sum-starves-house = Pero { $set } no incluye el { $digit }, y el { $digit } de { $house } tiene que estar en esta jaula.
sum-other-ways = Así que la jaula se completa de otra forma.

sum-of-houses =
    { $count ->
        [one] { CAPITALIZE($houses) } contiene cada número una vez, así que suma { $sum }.
       *[other] { CAPITALIZE($houses) } suman { $count } × { $each } = { $sum }.
    }
sum-left-in-houses = Los números ya puestos suman { $placed }, así que las casillas vacías deben sumar { $sum } − { $placed } = { $left }.
sum-of-inner-cages =
    { $count ->
        [one] Una jaula tiene ahí todas sus casillas vacías. Aún necesita { $sum }.
       *[other] Las { $count } jaulas que tienen ahí todas sus casillas vacías aún necesitan { $terms } = { $sum }.
    }
sum-of-reaching-cages =
    { $count ->
        [one] Una jaula cubre todas las casillas vacías que hay ahí, y sobresale. Aún necesita { $sum }.
       *[other] Las { $count } jaulas que cubren todas las casillas vacías que hay ahí aún necesitan { $terms } = { $sum }.
    }
sum-of-innies = Eso deja { $of_houses } − { $of_cages } = { $sum } para { $cells }.
sum-of-outies = Hay un exceso de { $of_cages } − { $of_houses } = { $sum }, que corresponde a lo que sobresale: { $cells }.
sum-of-overlapping = Algunos grupos de casillas de suma conocida están ahí del todo o en parte. Aún necesitan { $needs }.
sum-innies-more = Así que lo que queda dentro ({ $innies }) suma { $gap } más que lo que sobresale ({ $outies }).
sum-outies-more = Así que lo que sobresale ({ $outies }) suma { $gap } más que lo que queda dentro ({ $innies }).
sum-sides-equal = Así que lo que queda dentro ({ $innies }) suma lo mismo que lo que sobresale ({ $outies }).
sum-out-of-balance = Con un { $digits } en { $cell }, no saldría la cuenta.

look-at-thermometer = Fíjate en el termómetro que pasa por { $cell }.
range-whole = El termómetro de { $from } tiene que subir a lo largo de { $count } casillas.
range-after =
    Después de su { $below }, el termómetro tiene que subir por { $count ->
        [one] { $from }
       *[other] { $count } casillas más, desde { $from }
    }.
range-before =
    Antes de su { $above }, el termómetro tiene que subir por { $count ->
        [one] { $from }
       *[other] { $count } casillas, desde { $from }
    }.
range-between =
    Entre su { $below } y su { $above }, el termómetro tiene que subir por { $count ->
        [one] { $from }
       *[other] { $count } casillas, desde { $from }
    }.
range-span = { $least }–{ $most }
range-in-turn =
    { $count ->
        [one] Así que esa casilla solo puede ser { $spans }.
       *[other] Así que solo pueden ser { $spans }, en ese orden.
    }
range-one-fits =
    { $count ->
        [one] Así que el { $digit } va en { $cell }.
       *[other] Eso deja { $span } para { $cell }, y de ellos solo cabe el { $digit }.
    }
squeeze =
    { $is_from_below ->
        [true] En el termómetro, el número de { $upper } es mayor que el de { $lower }, que es como mínimo { $digit }.
       *[false] En el termómetro, el número de { $lower } es menor que el de { $upper }, que es como máximo { $digit }.
    }

leftovers-same =
    { $count ->
        [one] { CAPITALIZE($lines) } contiene los mismos números que la zona que cae en su mayor parte dentro de ella.
       *[other] { CAPITALIZE($lines) } contienen los mismos números que las { $count } zonas que caen en su mayor parte dentro de ellas.
    }
leftovers-match = Así que los sobrantes coinciden. Uno está en { $inside }. El otro, con los mismos números, está en { $outside }.
leftovers-lack = No puede haber ningún { LIST($digits, between: ", ningún ", last: " ni ningún ") } en { $cells }, así que tampoco en el otro sobrante.

differs-from = El número de { $cell } tiene que ser distinto de lo que haya en { $places }.
name-seen-cells =
    { $cells } ({ $bond ->
        [row] misma fila
        [column] misma columna
        [box] misma caja
        [zone] misma zona
        [diagonal] misma diagonal
        [antiknight] a un salto de caballo
        [antiking] a un paso de rey
        [killer] misma jaula
        [thermo] mismo termómetro
        [region] misma región extra
        [group] mismo lugar de su caja
       *[other] regla: { $title }
    })
common-peer = Vaya donde vaya el { $digit }, no puede ir en una casilla que deba ser distinta de todos esos lugares.
single-blocked-by-rule =
    El { $digit } de { $holder } descarta { $cells }, por estar { $rule ->
        [antiknight] a un salto de caballo
        [antiking] a un paso de rey
        [killer] en la misma jaula
        [thermo] en el mismo termómetro
       *[other] bajo una misma regla ({ $title })
    }.
then-twin-by-rule =
    Entonces el { $digit } no va en { $cell }, pues el { $digit } de { $place } está { $rule ->
        [antiknight] a un salto de caballo
        [antiking] a un paso de rey
        [killer] en la misma jaula
        [thermo] en el mismo termómetro
       *[other] bajo la misma regla ({ $title })
    }.
then-seen = Entonces el { $digit } no va en { $node }, pues ahí no se puede repetir lo que hay en { $place }.
then-sum-missed = Entonces el { $digit } no va en { $cell }, pues con el { $other } de { $place } su jaula no daría la suma.
then-out-of-range =
    Entonces el { $digit } no va en { $cell }, pues el termómetro exige ahí un número que { $is_higher ->
        [true] supere al menos en { $count } al
       *[false] quede al menos { $count } por debajo del
    } { $other } de { $place }.

look-at-clue = Fíjate en { $cell } ({ $noun }).
lead-clue-limits = Lo que permite la regla
clue-leaves = Eso solo deja { $digits } para { $cells }.
clue-no-partner = Así, un { $digits } en { $places } se quedaría sin pareja.
clue-shared-partner = Con un { $digit } en { $cell }, habría un { $partner } en { $cells }, y esas dos casillas deben ser distintas.
clue-ways = En orden de lectura, sus casillas vacías solo pueden ser { $ways }.
clue-sets = Sus números solo pueden ser { $sets }, en algún orden.
clue-no-way = Con un { $digits } en { $places }, las demás casillas no podrían cumplir la regla.
clue-always-uses = Todas las formas que quedan de cumplir la regla usan un { $digit }.
clue-side =
    { $form ->
        [single] La casilla de { $cells } vale { $amount }.
        [several] Los números de { $cells } suman { $amount }.
        [rest] Las demás casillas suman { $amount }.
       *[weighted] Lo que hay en { $cells } aporta { $amount }.
    }
amount-least = al menos { $least }
amount-most = como mucho { $most }
amount-between = entre { $least } y { $most }
clue-some-differ = Las casillas que se ven deben ser distintas.
arrow-bound = Las demás casillas de la flecha suman { $amount }, así que su círculo no puede ser { LIST($digits, between: ", ", last: " ni ") }.
then-clue-broken = Entonces el { $digit } no va en { $cell }, pues con el { $other } de { $place } incumpliría una regla ({ $title }).
sum-of-clues =
    { $is_outies ->
        [true] Lo que tiene suma conocida cubre ahí todas las casillas vacías y sobresale. Aún necesita { $needs }.
       *[false] Lo que tiene suma conocida y todas sus casillas vacías ahí aún necesita { $needs }.
    }
sum-equals = { $terms } = { $sum }
name-many-cells = las { $count } casillas resaltadas
name-region = la región extra que empieza en { $cell }
name-disjoint-group = la serie disjunta que empieza en { $cell }
