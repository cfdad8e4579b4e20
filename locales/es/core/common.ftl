### Model-made translation.
### Tratamiento: tú. puzzle: sudoku; board: tablero; grid: cuadrícula; cell: casilla; digit: número;
### given: número inicial; row: fila; column: columna; line: línea; box: caja; zone: zona; house: unidad;
### cage: jaula; bulb: bulbo; candidate: candidato; note: nota; rule out: descartar; hint: pista;
### game: partida; move: jugada; naked: desnudo; hidden: oculto; strong link: enlace fuerte.
### daily puzzle: sudoku del día; streak: racha; band: franja; leftover: sobrante; check: revisar.
### Los lugares son femeninos y llevan su artículo. «El grupo» y los candidatos («el 7 en…») nunca van tras «a» ni «de».

list-comma = { $others }, { $next }
list-and = { $others } y { $last }
list-or =
    { $last ->
        [8] { $others } u { $last }
        [11] { $others } u { $last }
       *[other] { $others } o { $last }
    }
sentences = { $first } { $second }

position = la fila { $row }, columna { $column }
level-name =
    { $level ->
        [classic] Clásico
        [starter] Inicial
        [easy] Fácil
        [medium] Medio
        [hard] Difícil
        [expert] Experto
       *[extreme] Extremo
    }

no-solution = Este sudoku no tiene solución.
several-solutions = Este sudoku tiene varias soluciones.
undecided = La búsqueda no es concluyente: comprobar esta cuadrícula lleva demasiado tiempo.
level-not-offered = No hay nivel { $level } en { $size }.
out-of-budget = No ha salido a tiempo ningún sudoku { $size } de nivel { $level }. Inténtalo de nuevo.
not-square = Solo se puede girar una matriz cuadrada.
