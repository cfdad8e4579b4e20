standard-title = Normal
marks-left-out = Puede haber parejas así sin marcar.

allratios-title = Todos los puntos negros
allratios-noun = ausencia de punto
allratios-rule = Las vecinas por un lado sin punto no guardan ninguna razón que marque un punto negro, como el doble.

allxv-title = XV completo
allxv-noun = ausencia de X o V
allxv-rule = Las vecinas por un lado sin X ni V no suman 10 ni 5.

antiking-title = Antirrey
antiking-noun = paso de rey
antiking-rule = Las casillas a un paso de rey llevan números distintos.

antiknight-title = Anticaballo
antiknight-noun = salto de caballo
antiknight-rule = Las casillas a un salto de caballo llevan números distintos.

arrow-title = Flechas
arrow-noun = flecha
arrow-rule = Los números de una flecha suman el de su círculo.
arrow-asks = Los números de la flecha suman el de su cápsula, leído de izquierda a derecha o hacia abajo.

between-title = Entre círculos
between-noun = línea entre círculos
between-rule = Los números de una línea entre dos círculos están estrictamente entre los de los círculos.

boxindexer-title = Índice de caja
boxindexer-noun = índice de caja
boxindexer-rule = El número de una casilla marcada con un cuadro indica el lugar, en orden de lectura, en que su caja lleva el número del lugar de esa casilla.

cage-title = Jaulas
cage-noun = jaula
cage-rule = Los números de una jaula son distintos y, si muestra una suma, la dan.
cage-asks = Los números de la jaula son distintos.

clone-title = Clones
clone-noun = clon
clone-rule = Dos figuras marcadas con = llevan los mismos números en los mismos lugares.

columnindexer-title = Índice de columna
columnindexer-noun = índice de columna
columnindexer-rule = El número de una casilla marcada con ↔ indica la columna en que su fila lleva el número de la columna de esa casilla.

diagonal-title = Diagonal
diagonal-noun = diagonal
diagonal-rule = Las dos diagonales principales también llevan cada número una vez.

difference-title = Puntos blancos
difference-noun = punto blanco
difference-rule = Los números de un punto blanco difieren en 1.
difference-numbered = Los números de un punto blanco difieren en 1, o en el número que muestre.
difference-asks = Los números del punto blanco difieren en { $gap }.

disjointgroups-title = Grupos disjuntos
disjointgroups-noun = grupo disjunto
disjointgroups-rule = Las casillas que ocupan el mismo lugar en sus cajas llevan números distintos.

doublearrow-title = Flecha doble
doublearrow-noun = flecha doble
doublearrow-rule = Los números de una línea doble suman lo mismo que los dos círculos de sus extremos.

entropic-title = Entrópico
entropic-noun = línea entrópica
entropic-rule = Tres casillas seguidas de una línea discontinua llevan un número bajo (hasta { $low }), uno alto (desde { $high }) y uno medio.

even-title = Pares
even-noun = cuadrado par
even-rule = Un cuadrado gris lleva un número par.

extraregion-title = Región extra
extraregion-noun = región extra
extraregion-rule = Los números de una región sombreada son distintos.

falling-title = Diagonal descendente
falling-noun = diagonal descendente
falling-rule = La diagonal que sale de arriba a la izquierda también lleva cada número una vez.

jigsaw-title = Irregular
jigsaw-noun = zona
jigsaw-rule = Cada zona delimitada lleva cada número una vez.

killer-title = Killer
killer-noun = jaula killer
killer-rule = Los números de una jaula son distintos y dan su suma.
killer-asks = Los números de la jaula son distintos y suman { $sum }.

kropki-title = Kropki

littlekiller-title = Little killer
littlekiller-noun = little killer
littlekiller-rule = Un número con flecha, fuera de la cuadrícula, es la suma de esa diagonal. Sus números pueden repetirse.
littlekiller-asks = La diagonal suma { $sum }.

lockout-title = Exclusión
lockout-noun = línea de exclusión
lockout-rule = Los dos rombos de una línea difieren al menos en { $gap }, y sus demás números quedan fuera de ese intervalo.

maximum-title = Máximos
maximum-noun = máximo
maximum-rule = Una casilla con puntas hacia fuera es mayor que cada vecina por un lado que no las tenga.

minimum-title = Mínimos
minimum-noun = mínimo
minimum-rule = Una casilla con puntas hacia dentro es menor que cada vecina por un lado que no las tenga.

mix-title = Mezcla

modular-title = Modular
modular-noun = línea modular
modular-rule = Tres casillas seguidas de una línea de puntos y rayas dan restos distintos al dividir entre 3.

nabner-title = Nabner
nabner-noun = línea nabner
nabner-rule = En una línea de puntos no hay dos números iguales ni consecutivos.

nonconsecutive-title = No consecutivo
nonconsecutive-noun = pareja no consecutiva
nonconsecutive-rule = Las vecinas por un lado no son consecutivas.
nonconsecutive-dotted = Las vecinas por un lado no son consecutivas, salvo que haya un punto entre ellas.

odd-title = Impares
odd-noun = círculo impar
odd-rule = Un círculo gris lleva un número impar.

oddeven-title = Pares e impares

palindrome-title = Palíndromo
palindrome-noun = palíndromo
palindrome-rule = Una línea gris fina se lee igual en ambos sentidos.

pencilmark-title = Candidatos impresos
pencilmark-noun = candidatos impresos
pencilmark-rule = Una casilla con números pequeños impresos lleva uno de ellos.
pencilmark-asks = La casilla lleva { $digits }.

quadruple-title = Cuádruple
quadruple-noun = cuádruple
quadruple-rule = Los números del círculo de una esquina aparecen todos en las cuatro casillas que lo rodean.
quadruple-asks = Las cuatro casillas que rodean el círculo incluyen { $digits }.

ratio-title = Puntos negros
ratio-noun = punto negro
ratio-rule = En un punto negro, un número es el doble del otro.
ratio-numbered = En un punto negro, un número es el doble del otro, o el múltiplo que muestre el punto.
ratio-asks = En el punto negro, un número es el otro por { $times }.

regionsum-title = Suma por región
regionsum-noun = línea de suma por región
regionsum-rule = Una línea azul doble suma lo mismo en cada caja que atraviesa.

renban-title = Renban
renban-noun = línea renban
renban-rule = Una línea morada ancha lleva números consecutivos, en cualquier orden.

rising-title = Diagonal ascendente
rising-noun = diagonal ascendente
rising-rule = La diagonal que sale de abajo a la izquierda también lleva cada número una vez.

rowindexer-title = Índice de fila
rowindexer-noun = índice de fila
rowindexer-rule = El número de una casilla marcada con ↕ indica la fila en que su columna lleva el número de la fila de esa casilla.

sandwich-title = Sándwich
sandwich-noun = sándwich
sandwich-rule = Un número suelto fuera de la cuadrícula es la suma de los que hay entre el 1 y el { $top } de su fila o columna.
sandwich-asks = Los números entre el 1 y el { $top } suman { $sum }.

skyscrapers-title = Rascacielos
skyscrapers-noun = pista de rascacielos
skyscrapers-rule = Un número en un cuadrado, fuera de la cuadrícula, cuenta los números mayores que todos los anteriores, vistos desde allí.
skyscrapers-asks = Desde la pista, la cantidad de números mayores que todos los anteriores es { $count }.

slowthermo-title = Termo lento
slowthermo-noun = termómetro lento
slowthermo-rule = Los números nunca bajan por un termómetro discontinuo desde el bulbo.

thermo-title = Termo
thermo-noun = termómetro
thermo-rule = Los números suben por cada termómetro desde el bulbo.

whispers-title = Susurros
whispers-noun = línea de susurros
whispers-rule = Las vecinas de una línea verde estrecha difieren al menos en { $gap }.
whispers-numbered = Las vecinas de una línea de susurros difieren al menos en { $gap }, o en el número que muestre.
whispers-asks = Las vecinas de la línea difieren al menos en { $gap }.

windoku-title = Windoku

xsum-title = Sumas X
xsum-noun = suma X
xsum-rule = Un número en un círculo, fuera de la cuadrícula, es la suma de los X primeros desde allí, siendo X el primero.
xsum-asks = Los X primeros números desde la pista suman { $sum }, siendo X el primero.

xv-title = XV
xv-noun = X o V
xv-rule = Los números de una X suman 10, y los de una V, 5.
xv-asks =
    { $sum ->
        [5] Los números de la V suman 5.
       *[other] Los números de la X suman { $sum }.
    }

zipper-title = Cremallera
zipper-noun = cremallera
zipper-rule = En una cremallera, todas las parejas equidistantes del centro suman lo mismo, que es el número central si lo hay.

zones-title = Zonas propias
zones-noun = zona
zones-rule = No rigen las cajas habituales. Los números de cada zona delimitada son distintos.
