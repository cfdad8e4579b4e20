board-name = Tablero de sudoku
keypad-name = Números
digits-left =
    { $is_noted ->
        [true] { $left } por poner, anotado en esta casilla
       *[false] { $left } por poner
    }
grading = Evaluando…
cells-to-go =
    { $blanks ->
        [0] resuelto
        [one] falta { $blanks }
       *[other] faltan { $blanks }
    }
pause = Pausa
paused = En pausa
undo = Deshacer
redo = Rehacer
erase = Borrar
notes = Notas
check = Revisar
hint = Pista
finish = Terminar
magnify = Ampliar el tablero
modes-name = Qué ponen las teclas
mode-name =
    { $mode ->
        [corner] Esquina
        [colour] Color
        [notes]
            { $centred ->
                [true] Centro
               *[false] Nota
            }
       *[digit] Número
    }
how-to-tap =
    { $digit_first ->
        [true] Toca un número y luego sus casillas. No repitas números en filas, columnas ni cajas.
       *[false] Toca una casilla y luego un número. No repitas números en filas, columnas ni cajas.
    }
how-to =
    { $digit_first ->
        [true] Pulsa un número y elige sus casillas. No repitas números en filas, columnas ni cajas.
       *[false] Elige una casilla y escribe o pulsa un número. No repitas números en filas, columnas ni cajas.
    }
how-to-with-shapes =
    { $digit_first ->
        [true] Elige una figura y luego sus casillas. No repitas figuras en filas, columnas ni cajas.
       *[false] Elige una casilla y luego una figura. No repitas figuras en filas, columnas ni cajas.
    }

digit-in-the-way = Lo impide el { $digit } de { $position }.
notes-need-blank = Las notas van en casillas vacías.
erase-first = Borra primero esta casilla.
restarted = Partida reiniciada.
restarted-after-win = El reloj vuelve a empezar y tu victoria sigue en Estadísticas.
undo-brings-back = Con Deshacer recuperas tus jugadas.
ruled-out =
    { $count ->
        [one] { $count } candidato descartado.
       *[other] { $count } candidatos descartados.
    }
notes-show-the-rest = Las notas muestran lo que queda.
back-before-mistake = Has vuelto a antes del error.
redo-returns = Con Rehacer vuelves a donde estabas.
brilliant = ¡Eres genial!
solved-in =
    { $hints ->
        [0] Resuelto en { $time } sin pistas.
        [one] Resuelto en { $time } con { $hints } pista.
       *[other] Resuelto en { $time } con { $hints } pistas.
    }
solved-with-checks = Con revisión.
solved-with-head-start = Empezaste con ventaja.
solved-before = Solo cuenta la primera vez que resuelves un sudoku.
came-solved = Este tablero llegó ya resuelto.
solve-it-yourself = Resuélvelo tú
not-a-candidate = El { $digit } no puede ir ahí.
candidates-are-automatic = Los candidatos automáticos solo muestran los números posibles.
no-such-colour = Los colores van del 1 al { $count }.
bookmark-set-it = Poner un marcador
bookmark-return = Volver al marcador
bookmark-set = Marcador puesto.
bookmark-is-in-menu = Vuelve a él desde el menú.
bookmark-returned = Has vuelto al marcador.

check-nothing-yet = Aún no hay nada que revisar.
check-all-correct = Todo correcto por ahora.
check-wrong =
    { $count ->
        [one] Hay { $count } número incorrecto.
       *[other] Hay { $count } números incorrectos.
    }
check-wrong-shapes =
    { $count ->
        [one] Hay { $count } figura incorrecta.
       *[other] Hay { $count } figuras incorrectas.
    }
check-struck-out =
    { $count ->
        [one] El número correcto está tachado en { $count } casilla.
       *[other] El número correcto está tachado en { $count } casillas.
    }
check-again-to-see = Pulsa Revisar otra vez para ver dónde.
check-marked = Están marcados en el tablero.
check-marked-at = Mira { $places }.
list-of-places = { $others }; { $next }

win-time = esta partida
win-new-best = nuevo récord
win-best = tu récord
win-average = tu promedio
win-hardest-step = Paso más difícil: { $technique }
win-share = Compartir
win-next = Otro sudoku
win-shared = Sudoku, { $puzzle }. { $result }
win-copied =
    { $copied ->
        [true] Resultado copiado, listo para pegar.
       *[false] El navegador no ha permitido copiar tu resultado.
    }

several-cells = { $count } casillas
digit-placed = { $digit } colocado. { CAPITALIZE($cells) }.
cells-cleared = Borrado. { CAPITALIZE($cells) }.
note-toggled =
    { $added ->
        [true] Nota { $digit } añadida. { CAPITALIZE($cells) }.
       *[false] Nota { $digit } quitada. { CAPITALIZE($cells) }.
    }
it-is-wrong = Es incorrecto.
corner-toggled =
    { $added ->
        [true] Marca de esquina { $digit } añadida. { CAPITALIZE($cells) }.
       *[false] Marca de esquina { $digit } quitada. { CAPITALIZE($cells) }.
    }
colour-toggled =
    { $added ->
        [true] Color { $colour } aplicado. { CAPITALIZE($cells) }.
       *[false] { cells-uncoloured }
    }
cells-uncoloured = Color quitado. { CAPITALIZE($cells) }.
digit-latched =
    { $as_note ->
        [true] Ahora cada toque anota un { $digit }.
       *[false] Ahora cada toque pone un { $digit }.
    }
digit-released = Ahora un toque solo selecciona.
mode-switched =
    { $mode ->
        [corner] Las teclas ponen marcas de esquina.
        [colour] Las teclas ponen colores.
        [notes] Las teclas ponen notas.
       *[digit] Las teclas ponen números.
    }
finished-for-you =
    { $count ->
        [one] Se ha colocado el último número.
       *[other] Se han colocado los últimos { $count } números.
    }
candidates-noted = Todos los candidatos anotados.
undone = Deshecho.
redone = Rehecho.
cell-now-holds = Hay un { $digit } en { $position }.
cell-now-empty = La casilla de { $position } está vacía.
notes-switched =
    { $on ->
        [true] Notas activadas.
       *[false] Notas desactivadas.
    }
pause-switched =
    { $on ->
        [true] En pausa.
       *[false] Partida reanudada.
    }
coach-practise = Necesitaste ayuda con «{ $technique }». Practicar
coach-step-up = ¿Un paso más? Prueba { $puzzle }
coach-daily = Jugar el sudoku de hoy

no-note-to-shade = Aquí no hay ninguna nota { $digit } que colorear.
note-shaded = La nota { $digit } cambió de color. { CAPITALIZE($cells) }.
cross-out-set = Tachar
selection-total =
    { $blanks ->
        [0] Selección: { $sum }
        [one] Selección: { $sum } + { $blanks } casilla vacía
       *[other] Selección: { $sum } + { $blanks } casillas vacías
    }
brush-tip = Mantén pulsado un color para usarlo en las notas.
brush-taken = Ahora cada tecla pinta su nota de { $colour }.
pairs = Pares
pairs-about = Resaltar las casillas con dos candidatos
