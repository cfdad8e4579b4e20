library-title = Mis partidas
library-empty = No tienes partidas sin terminar. Aquí se guarda toda partida en la que hagas una jugada.
library-list = Partidas guardadas
library-solved = Resueltas
library-clear-solved = Borrar las resueltas
library-view = Ver
library-safekeeping = Las partidas solo se guardan en este navegador. Safari las borra tras siete días sin visitas, salvo que el juego esté en tu pantalla de inicio. Allí tiene su propio almacenamiento: guarda una copia aquí y restáurala allí.
library-unclear = Recuperar las resueltas
library-checking = Aún se están comprobando algunas partidas.
library-newer =
    { $count ->
        [one] { $count } partida se guardó con una versión más reciente y se abre en ella.
       *[other] { $count } partidas se guardaron con una versión más reciente y se abren en ella.
    }
library-more = Mostrar más
library-aside =
    { $count ->
        [one] Apartada e incluida en cada copia de seguridad: { $count } partida que no se pudo abrir.
       *[other] Apartadas e incluidas en cada copia de seguridad: { $count } partidas que no se pudieron abrir.
    }
library-back-up = Guardar una copia
library-restore = Restaurar una copia
library-delete = Eliminar
library-bring-back = Recuperar
library-vanished = Esa partida ya no está.
library-deleted = Eliminada. Puedes recuperarla hasta que cierres esta lista.
library-brought-back = Recuperada.
library-begun-again = Ese sudoku se ha vuelto a empezar, así que la partida eliminada no se recupera.
library-open-stays = La partida del tablero se conserva porque está abierta.
library-cleared =
    { $count ->
        [one] Se ha borrado { $count } partida resuelta. Tus estadísticas se conservan.
       *[other] Se han borrado { $count } partidas resueltas. Tus estadísticas se conservan.
    }

library-about = { $progress } · { $time } · { $when }
library-about-untimed = { $progress } · { $when }
library-when-deleted = eliminada
library-when-open = abierta ahora
minutes-ago =
    { $minutes ->
        [0] ahora mismo
        [one] hace { $minutes } minuto
       *[other] hace { $minutes } minutos
    }
hours-ago =
    { $hours ->
        [one] hace { $hours } hora
       *[other] hace { $hours } horas
    }
days-ago =
    { $days ->
        [one] hace { $days } día
       *[other] hace { $days } días
    }

backup-made =
    Descargando una copia con { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }, tus estadísticas y tus ajustes.
backup-foreign = Ese archivo no es una copia de seguridad de este juego.
backup-newer = Esa copia de seguridad es de una versión más reciente del juego.
backup-restored =
    { $games ->
        [one] Se ha restaurado { $games } partida.
       *[other] Se han restaurado { $games } partidas.
    }
backup-kept =
    { $games ->
        [one] { $games } partida ya estaba aquí.
       *[other] { $games } partidas ya estaban aquí.
    }
backup-begun-again =
    { $games ->
        [one] Se ha omitido { $games } partida porque su sudoku se ha vuelto a empezar. Elimina la partida nueva para restaurarla.
       *[other] Se han omitido { $games } partidas porque sus sudokus se han vuelto a empezar. Elimina las partidas nuevas para restaurarlas.
    }
backup-unstored =
    { $games ->
        [one] No se ha podido almacenar { $games } más, que solo durará hasta que salgas de esta página.
       *[other] No se han podido almacenar { $games } más, que solo durarán hasta que salgas de esta página.
    }
backup-statistics = Las victorias de la copia se han sumado a tus estadísticas.
backup-collections = Las colecciones de la copia están en Importar.
backup-settings = Ahora se aplican los ajustes de la copia.
backup-aid = Se ha activado «Mostrar errores al instante», que cuenta como ayuda.
backup-rest = También se han recuperado otros datos, como tu avance en Del día, Aprender, Importar o Imprimir.
backup-partly-unstored = No se ha podido almacenar parte de lo demás, como las estadísticas.
backup-skipped =
    { $lines ->
        [one] Se ha omitido { $lines } línea, dañada o de una versión más reciente.
       *[other] Se han omitido { $lines } líneas, dañadas o de una versión más reciente.
    }
backup-truncated = El archivo está cortado.
