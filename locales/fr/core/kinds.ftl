standard-title = Standard
marks-left-out = De telles paires ne sont pas toujours marquées.

allratios-title = Tous les points noirs
allratios-noun = absence de point
allratios-rule = Deux voisines par un côté sans point ne sont dans aucun rapport que marque un point noir, comme le double.

allxv-title = XV complet
allxv-noun = absence de X ou de V
allxv-rule = Deux voisines par un côté sans X ni V ne font ni 10 ni 5.

antiking-title = Anti-roi
antiking-noun = pas de roi
antiking-rule = Deux cases à un pas de roi ont des chiffres différents.

antiknight-title = Anti-cavalier
antiknight-noun = saut de cavalier
antiknight-rule = Deux cases à un saut de cavalier ont des chiffres différents.

arrow-title = Flèches
arrow-noun = flèche
arrow-rule = La somme des chiffres d’une flèche est le nombre de son cercle.
arrow-asks = La somme des chiffres de la flèche est le nombre de sa gélule, lu de gauche à droite ou de haut en bas.

between-title = Entre-deux
between-noun = ligne entre-deux
between-rule = Les chiffres d’une ligne entre deux cercles sont strictement compris entre ceux des cercles.

boxindexer-title = Index de bloc
boxindexer-noun = index de bloc
boxindexer-rule = Le chiffre d’une case marquée d’un carré désigne la place, dans l’ordre de lecture, où son bloc a le numéro de la place de cette case.

cage-title = Cages
cage-noun = cage
cage-rule = Les chiffres d’une cage sont différents, et font sa somme si elle en indique une.
cage-asks = Les chiffres de la cage sont différents.

clone-title = Clones
clone-noun = clone
clone-rule = Deux formes marquées = ont les mêmes chiffres aux mêmes places.

columnindexer-title = Index de colonne
columnindexer-noun = index de colonne
columnindexer-rule = Le chiffre d’une case marquée ↔ désigne la colonne où sa ligne a le numéro de la colonne de cette case.

diagonal-title = Diagonal
diagonal-noun = diagonale
diagonal-rule = Chaque grande diagonale contient aussi chaque chiffre une fois.

difference-title = Points blancs
difference-noun = point blanc
difference-rule = Les chiffres d’un point blanc diffèrent de 1.
difference-numbered = Les chiffres d’un point blanc diffèrent de 1, ou du nombre qu’il indique.
difference-asks = Les chiffres du point blanc diffèrent de { $gap }.

disjointgroups-title = Groupes disjoints
disjointgroups-noun = groupe disjoint
disjointgroups-rule = Les cases à la même place dans leurs blocs ont des chiffres différents.

doublearrow-title = Double flèche
doublearrow-noun = double flèche
doublearrow-rule = Les chiffres d’une ligne double ont la même somme que les deux cercles à ses bouts.

entropic-title = Entropique
entropic-noun = ligne entropique
entropic-rule = Trois cases de suite sur une ligne en tirets ont un petit chiffre (jusqu’à { $low }), un grand (dès { $high }) et un moyen.

even-title = Pair
even-noun = carré pair
even-rule = Un carré gris contient un chiffre pair.

extraregion-title = Région en plus
extraregion-noun = région en plus
extraregion-rule = Les chiffres d’une région grisée sont différents.

falling-title = Diagonale descendante
falling-noun = diagonale descendante
falling-rule = La diagonale qui part d’en haut à gauche contient aussi chaque chiffre une fois.

jigsaw-title = Irrégulier
jigsaw-noun = zone
jigsaw-rule = Chaque zone délimitée contient chaque chiffre une seule fois.

killer-title = Killer
killer-noun = cage killer
killer-rule = Les chiffres d’une cage sont différents et font la somme indiquée.
killer-asks = Les chiffres de la cage sont différents et font { $sum }.

kropki-title = Kropki

littlekiller-title = Little killer
littlekiller-noun = little killer
littlekiller-rule = Un nombre fléché, hors de la grille, est la somme de cette diagonale. Ses chiffres peuvent se répéter.
littlekiller-asks = La somme de la diagonale est { $sum }.

lockout-title = Exclusion
lockout-noun = ligne d’exclusion
lockout-rule = Les deux losanges d’une ligne diffèrent d’au moins { $gap }, et ses autres chiffres sont hors de leur intervalle.

maximum-title = Maximum
maximum-noun = maximum
maximum-rule = Une case à chevrons sortants dépasse chaque voisine par un côté qui n’en a pas.

minimum-title = Minimum
minimum-noun = minimum
minimum-rule = Une case à chevrons rentrants est plus petite que chaque voisine par un côté qui n’en a pas.

mix-title = Mélange

modular-title = Modulaire
modular-noun = ligne modulaire
modular-rule = Trois cases de suite sur une ligne en points et tirets ont des restes différents dans la division par 3.

nabner-title = Nabner
nabner-noun = ligne nabner
nabner-rule = Sur une ligne en pointillé, deux chiffres ne sont jamais égaux ni consécutifs.

nonconsecutive-title = Non consécutif
nonconsecutive-noun = paire non consécutive
nonconsecutive-rule = Deux voisines par un côté ne sont pas consécutives.
nonconsecutive-dotted = Deux voisines par un côté ne sont pas consécutives, sauf si un point les sépare.

odd-title = Impair
odd-noun = disque impair
odd-rule = Un disque gris contient un chiffre impair.

oddeven-title = Pair et impair

palindrome-title = Palindrome
palindrome-noun = palindrome
palindrome-rule = Une fine ligne grise se lit de même dans les deux sens.

pencilmark-title = Candidats imprimés
pencilmark-noun = candidats imprimés
pencilmark-rule = Une case à petits chiffres imprimés contient l’un d’eux.
pencilmark-asks = La case contient { $digits }.

quadruple-title = Quadruple
quadruple-noun = quadruple
quadruple-rule = Les chiffres d’un cercle posé sur un coin figurent tous dans les quatre cases qui l’entourent.
quadruple-asks = Les quatre cases autour du cercle comprennent { $digits }.

ratio-title = Points noirs
ratio-noun = point noir
ratio-rule = À un point noir, un chiffre est le double de l’autre.
ratio-numbered = À un point noir, un chiffre est le double de l’autre, ou le multiple que le point indique.
ratio-asks = Au point noir, un chiffre vaut { $times } fois l’autre.

regionsum-title = Somme par région
regionsum-noun = ligne de somme par région
regionsum-rule = Une double ligne bleue a la même somme dans chaque bloc qu’elle traverse.

renban-title = Renban
renban-noun = ligne renban
renban-rule = Une large ligne violette contient des chiffres consécutifs, dans un ordre quelconque.

rising-title = Diagonale montante
rising-noun = diagonale montante
rising-rule = La diagonale qui part d’en bas à gauche contient aussi chaque chiffre une fois.

rowindexer-title = Index de ligne
rowindexer-noun = index de ligne
rowindexer-rule = Le chiffre d’une case marquée ↕ désigne la ligne où sa colonne a le numéro de la ligne de cette case.

sandwich-title = Sandwich
sandwich-noun = sandwich
sandwich-rule = Un nombre seul, hors de la grille, est la somme des chiffres entre le 1 et le { $top } de sa ligne ou de sa colonne.
sandwich-asks = Les chiffres entre le 1 et le { $top } font { $sum }.

skyscrapers-title = Gratte-ciel
skyscrapers-noun = indice de gratte-ciel
skyscrapers-rule = Un nombre encadré, hors de la grille, compte les chiffres plus grands que tous les précédents, vus de là.
skyscrapers-asks = Depuis l’indice, le nombre de chiffres plus grands que tous les précédents est { $count }.

slowthermo-title = Thermo lent
slowthermo-noun = thermomètre lent
slowthermo-rule = Les chiffres d’un thermomètre en tirets ne décroissent jamais à partir du bulbe.

thermo-title = Thermo
thermo-noun = thermomètre
thermo-rule = Les chiffres d’un thermomètre croissent à partir du bulbe.

whispers-title = Murmures
whispers-noun = ligne de murmures
whispers-rule = Sur une fine ligne verte, deux voisines diffèrent d’au moins { $gap }.
whispers-numbered = Sur une ligne de murmures, deux voisines diffèrent d’au moins { $gap }, ou d’au moins le nombre indiqué.
whispers-asks = Sur la ligne, deux voisines diffèrent d’au moins { $gap }.

windoku-title = Windoku

xsum-title = Sommes X
xsum-noun = somme X
xsum-rule = Un nombre cerclé, hors de la grille, est la somme des X premiers chiffres à partir de là, X étant le premier.
xsum-asks = Les X premiers chiffres depuis l’indice font { $sum }, X étant le premier.

xv-title = XV
xv-noun = X ou V
xv-rule = Les chiffres d’un X font 10, et ceux d’un V font 5.
xv-asks =
    { $sum ->
        [5] Les chiffres du V font 5.
       *[other] Les chiffres du X font { $sum }.
    }

zipper-title = Zipper
zipper-noun = ligne zipper
zipper-rule = Sur une ligne zipper, toutes les paires à égale distance du milieu ont la même somme, qui est le chiffre du milieu s’il y en a un.

zones-title = Zones libres
zones-noun = zone
zones-rule = Les blocs habituels ne comptent pas. Les chiffres de chaque zone délimitée sont différents.
