look-at-outside-clue = Fíjate en { $line } ({ $noun }).
look-at-line = Fíjate en lo que une { $first } con { $last } ({ $noun }).
sandwich-apart =
    { $most ->
        [0] Así que van juntos.
        [1] Para eso hace falta una casilla entre ambos.
       *[other] Para eso hacen falta { $counts } casillas entre ambos.
    }
sandwich-no-room = Desde { $places } no hay sitio para eso a ningún lado.
sandwich-no-crust = Con un { $digits } en { $places }, el otro de los dos no tendría lugar a esa distancia.
sandwich-unfilled = Con un { $digits } en { $cell } y el otro en { $places }, las casillas intermedias no podrían sumar { $sum }.
sandwich-spans = Para que las casillas intermedias den la suma, los dos solo caben en { $spans }.
sandwich-not-outside = Vayan donde vayan los dos, { $places } no puede quedar fuera.
sandwich-sets = Los números entre ambos solo pueden ser { $sets }.
sandwich-unused = Ningún relleno posible lleva un { $digits } en { $places }.
between-bounds = El círculo menor es al menos { $least }, y el mayor, como mucho { $most }.
between-order = El círculo menor está en { $cell }. Al revés, no cabría nada en { $other }.
between-nothing = En { $cell } no cabe nada entre { $low } y { $high }.
between-unfit =
    { $is_lower ->
        [true] Así que un { $digits } en { $cell } es demasiado alto para el círculo menor.
       *[false] Así que un { $digits } en { $cell } es demasiado bajo para el círculo mayor.
    }
skyscrapers-too-few = Con un { $digits } en { $cell }, esa cantidad sería como mucho { $most }.
quadruple-full = Aún necesita { $digits }, y no queda casilla para otro número.
quadruple-places = En torno al círculo, el { $digit } solo cabe en { $cells }.
clue-never-a-partner = Así, el { $digits } se queda sin pareja.
