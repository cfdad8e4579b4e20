miss-gone = El { $digit } ya está descartado en { $cell }.
miss-placement =
    { $right ->
        [true] El { $digit } sí va en { $cell }, pero esta técnica no lo demuestra.
       *[false] Nada lleva a poner el { $digit } en { $cell }.
    }
miss-other-blanks = Su fila, su columna y su caja tienen cada una otra casilla vacía.
miss-other-digits = La casilla aún podría ser { $others }.
miss-other-places = Su fila, su columna y su caja tienen cada una otro lugar para el { $digit }.
miss-no-remainder = Busca una jaula con una sola casilla vacía y resta sus números de la suma.
miss-no-overhang = Busca una fila, columna o caja cuyas jaulas encajen justo en ella, salvo por una casilla vacía.
miss-other-way = Se deduce con otro paso.
miss-removal =
    { $right ->
        [true] Es cierto que el { $digit } no va en { $cell }, pero esta técnica no lo demuestra.
       *[false] No se puede descartar el { $digit } en { $cell }: es la solución de esa casilla.
    }
miss-in-pattern = Casi: ese candidato forma parte del patrón. Busca lo que el patrón descarta.
