import-title = Importar un sudoku
import-paste = Pega una línea, cuadrícula, hoja o enlace
import-file = Elegir un archivo
import-empty-grid = Cuadrícula vacía
import-start-empty = Empezar en blanco
import-givens = Números iniciales
import-leave-blank = Dejar en blanco
import-clear-cell = Borrar la casilla
import-previous = Sudoku anterior
import-next = Sudoku siguiente
import-number = Número de sudoku
import-count = de { $count }
import-play = Jugar
import-undo = Deshacer el último cambio
import-wide = Cajas horizontales
import-upright = Cajas verticales
import-name = Guardar con el nombre

import-invitation = Pega un sudoku o escríbelo fila por fila, con un punto o un 0 en cada casilla vacía.
import-reading = Leyendo…
import-checking = Comprobando…
import-draft-stays = La cuadrícula sigue como estaba.
import-no-givens = La cuadrícula de este texto no tiene números iniciales.
import-rest-lost = De tu última importación solo se guardaron estos números iniciales. Repítela para recuperar el resto.
import-no-such-number = Elige un sudoku del 1 al { $count }.
import-missing = Falta el sudoku { $number }: no se pudo leer o no se guardó. Elige otro.
import-no-solution =
    { $count ->
        [0] Este sudoku no tiene solución. Al menos un número inicial tiene que estar mal.
        [1] Este sudoku no tiene solución. La tendría sin el número marcado.
       *[other] Este sudoku no tiene solución. La tendría si quitaras uno cualquiera de los números marcados.
    }
import-several-solutions =
    { $count ->
        [0] Este sudoku tiene varias soluciones. Necesita más números iniciales.
       *[other] Este sudoku tiene varias soluciones. Dos de ellas difieren en las casillas marcadas, así que necesita ahí un número inicial.
    }
import-solved = Esta cuadrícula ya está resuelta: no tiene casillas vacías.
import-playable = Solución única. Nivel: { $level }. Paso más difícil: { $technique }.
import-turned = Solo la tiene con cajas verticales, así que se juega como un sudoku irregular.
import-either-shape = Estos números forman un sudoku con cajas horizontales y otro con cajas verticales. ¿Cómo son las del tuyo?
import-has-progress = Se incluyen los números ya puestos y las notas.
import-was-won = Ya lo habías resuelto.
import-skipped =
    { $count ->
        [one] Se ha omitido { $count } parte del texto.
       *[other] Se han omitido { $count } partes del texto.
    }

import-skipped-heading = Omitido
import-skipped-more = Y { $count } más.

import-shelf = Tus colecciones
import-unnamed = Sudokus pegados
import-shelf-solved = Resueltos: { $solved } de { $count }
import-shelf-open = Abrir
import-shelf-open-named = Abrir { $name }
import-shelf-remove = Quitar { $name }
import-shelf-put-back = Recuperar
import-shelf-limit = Se guardan hasta { $most }, cada una con un máximo de 1000 sudokus de 9 × 9, o menos si son más grandes.

import-done = Sudoku importado.
import-moves-back = Se han recuperado tus jugadas.
import-kept = Su colección queda guardada en Importar.
import-kept-part = Su colección es demasiado grande para guardarla entera. Los sudokus del { $first } al { $last } quedan guardados en Importar.
import-shelf-full = Su colección no se guarda, porque ya tienes { $most }. Quita una en Importar para hacer sitio.
import-onward = Sudoku { $number } de { $count } en { $name }.
