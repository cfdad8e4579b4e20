game-unsaved = Esta partida no se puede guardar.
something-unsaved = Parte de tus partidas o resultados no se puede guardar.
moves-in-reserve = Tus jugadas se guardan en el almacenamiento de reserva del navegador.
storage-blocked = El navegador bloquea el almacenamiento. Puedes seguir jugando y guardar una copia desde Mis partidas.
storage-full = El almacenamiento está lleno. Puedes seguir jugando. Guarda una copia o elimina partidas en Mis partidas.

saves-unopened =
    { $count ->
        [one] No se ha podido abrir { $count } partida guardada.
       *[other] No se han podido abrir { $count } partidas guardadas.
    }
save-truncated =
    { $count ->
        [1] Está incompleta y se ha apartado.
       *[other] La primera está incompleta y se ha apartado.
    }
save-damaged =
    { $count ->
        [1] Está dañada y se ha apartado.
       *[other] La primera está dañada y se ha apartado.
    }
save-breaks-rules =
    { $count ->
        [1] Incumple las reglas y se ha apartado.
       *[other] La primera incumple las reglas y se ha apartado.
    }
save-no-puzzle =
    { $count ->
        [1] No se ha podido demostrar que tenga una única solución, y se ha apartado.
       *[other] No se ha podido demostrar que la primera tenga una única solución, y se ha apartado.
    }
game-no-puzzle = La partida que estaba abierta no se puede jugar.
other-games-safe = Tus demás partidas están a salvo.

save-newer = Una versión más reciente del juego ha guardado datos aquí. Recarga la página para usarla.
copies-joined = Esta partida también se ha jugado en otro lugar.
other-copies-joined = Otra de tus partidas se ha jugado en dos lugares.
copies-joined-whole = El tablero tiene ahora las jugadas de ambos lugares.
copies-clashed =
    { $moves ->
        [one] Se han unido las jugadas, pero { $moves } era incompatible y se ha omitido.
       *[other] Se han unido las jugadas, pero { $moves } eran incompatibles y se han omitido.
    }
game-started-over = Esta partida se eliminó o se empezó de nuevo, así que su tablero vuelve a estar vacío.
game-shelved = Tu partida anterior está en Menú, Mis partidas.
