help-title = Cómo jugar
help-goal = Completa la cuadrícula de modo que cada fila, cada columna y cada caja contengan cada número una sola vez. En las cuadrículas más grandes, tras el 9 vienen las letras de la A a la G. Cada sudoku tiene una única solución.
help-colours = Los números rojos en negrita son los iniciales y no se pueden cambiar. El último número que has puesto es azul y lleva un pequeño triángulo en la esquina. Si un número incumple una regla, se rechaza y se marca la casilla que lo impide. La partida se guarda mientras juegas.
help-settings = En Ajustes puedes ahorrarte toques: elige primero el número o deja que los candidatos se anoten solos.
help-reading-hints = Cómo leer una pista
help-legend = Un candidato es un número que aún podría ir en una casilla. En una pista, un círculo relleno señala un candidato importante o verdadero; uno discontinuo, un candidato falso; y uno tachado, un candidato descartado. Una flecha continua dice «si esto es falso, aquello es verdadero». Una flecha discontinua dice «si esto es verdadero, aquello es falso».
help-techniques = Técnicas, de la más fácil a la más difícil

help-keys = Teclas
help-key-digit = 1–9, A–G
help-does-digit = Poner un número
help-key-clear = 0, Supr, Retroceso
help-does-clear = Borrar
help-key-move = Flechas
help-does-move = Moverse. Inicio y Fin van a los extremos de la fila; Re Pág y Av Pág, a los de la columna
help-key-select = Mayús + flechas, o arrastrar
help-does-select = Seleccionar varias casillas, para las notas
help-key-note = Mayús + 1–9, o clic derecho en una tecla
help-does-note = Añadir o quitar una nota
help-key-notes-mode = N
help-does-notes-mode = Modo de notas, en el que cada número es una nota
help-key-fill = M
help-does-fill = Anotar todos los candidatos
help-key-undo = Ctrl + Z, Ctrl + Y
help-does-undo = Deshacer y rehacer (Cmd en Mac)
help-key-expert = Espacio, Ctrl + A, doble clic
help-does-expert = Con las herramientas avanzadas: modo siguiente, seleccionar todo, seleccionar las casillas de un número
help-key-hint = H
help-does-hint = Pista: dónde mirar, qué buscar, por qué y, al final, hacerlo
help-key-pause = P
help-does-pause = Pausa
help-key-dismiss = Esc
help-does-dismiss = Ocultar una pista o un mensaje
help-key-help = ?
help-does-help = Esta ayuda

help-taps = Toques
help-tap-digit =
    { $digit_first ->
        [true] Un número y luego casillas
       *[false] Una casilla y luego un número
    }
help-tap-does-digit =
    { $digit_first ->
        [true] Poner el número en cada una. Si repites la casilla, se borra
       *[false] Poner el número. Si lo repites, se borra
    }
help-tap-hold = Mantener pulsado un número
help-tap-drag = Arrastrar por las casillas
help-tap-twice =
    { $digit_first ->
        [true] Tocar dos veces una casilla, sin número elegido
       *[false] Tocar dos veces una casilla
    }
help-tap-does-twice = Poner el número de su nota, si solo tiene una
help-key-hint-back = Mayús + H
help-key-why-not = W
help-proofs = Una prueba supone un número, que aparece en un aro continuo, y sigue hasta que algo falla. Los números en aros discontinuos se deducen de él. Ninguno pasa a tu partida.
