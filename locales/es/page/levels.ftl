level-needs =
    { $level ->
        [starter] Un primer sudoku, con pocos huecos
        [classic] Sencillos, pero de unos pocos patrones fijos que se repiten, no siempre nuevos
        [easy] Busca el único lugar de un número
        [medium] Mira qué cabe en una casilla; cruza líneas y cajas
        [hard] Notas, pares, tríos y wings
        [expert] Wings grandes y cadenas
       *[extreme] Supón un número y sigue sus consecuencias
    }
