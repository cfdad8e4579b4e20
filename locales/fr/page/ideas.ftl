idea-practise = S’entraîner : { $idea }
idea-of-technique = { $idea } ({ $technique })
idea-name =
    { $idea ->
        [diagonal-scan] Balayer la diagonale
        [diagonal-confines] Confiné sur la diagonale
        [diagonal-points] Pointage en diagonale
        [zone-confines] Confiné dans une zone
        [region-scan] Balayer la région
        [region-confines] Confiné dans une région
        [knight-reach] Portée du cavalier
        [knight-fork] Fourchette du cavalier
        [king-reach] Portée du roi
        [king-fork] Fourchette du roi
        [next-digits] Un de plus, un de moins
        [close-candidates] Candidats proches
        [high-circle] Grand chiffre au cercle
        [low-shaft] Flèche de petits chiffres
        [arrow-rest] Dernière case de la flèche
        [far-crusts] Gros sandwich
        [other-crust] L’autre tranche
        [filling] La garniture
        [small-sum] Trop grand pour la somme
        [large-sum] Trop petit pour la somme
        [diagonal-rest] Fin de la diagonale
        [no-middle] Pas de chiffre médian
        [low-high] Petits et grands alternés
        [one-partner] Un seul partenaire
        [run-reach] À portée
        [run-needs] Dans toutes les suites
        [run-fits] Suites possibles
        [mirror-digit] Chiffre en miroir
        [mirror-candidates] Candidats en miroir
        [no-extremes] Pas d’extrêmes au milieu
        [within-circles] Entre les cercles
        [beyond-line] Au-delà de la ligne
        [black-dot] Jamais à un point noir
        [across-dot] De l’autre côté du point
        [dot-pairs] Paires à un point
        [low-v] Petits chiffres au V
        [no-half-x] Pas de 5 au X
        [xv-partner] Le reste de la somme
        [quadruple-full] Pas de place pour d’autres
        [quadruple-place] Une place autour du cercle
        [quadruple-needs] Réservé par le cercle
        [odd-only] Impairs seulement
       *[even-only] Pairs seulement
    }
idea-claim =
    { $idea ->
        [diagonal-scan] Chaque diagonale a besoin de tous les chiffres : cherchez-en un qui n’y a qu’une place.
        [diagonal-confines] Une case qui voit toutes les places d’un chiffre sur une diagonale ne peut pas le contenir.
        [diagonal-points] Si toutes les places d’un chiffre dans un bloc sont sur une diagonale, il quitte le reste de cette diagonale.
        [zone-confines] Une zone allongée confine souvent un chiffre à une ligne ou une colonne. Une case qui y voit toutes ses places ne peut pas le contenir.
        [law-of-leftovers] Ce que des lignes ont hors de leurs zones, ces zones l’ont hors des lignes.
        [region-scan] Chaque carré grisé a besoin de tous les chiffres : parcourez-le comme un bloc.
        [region-confines] Une case qui voit toutes les places d’un chiffre dans un carré grisé ne peut pas le contenir.
        [knight-reach] Un chiffre s’exclut des cases à un saut de cavalier, huit au plus. Il peut ne lui rester qu’une place dans un bloc, une ligne ou une colonne.
        [knight-fork] Une case qui voit toutes les places d’un chiffre dans une unité, certaines par un saut de cavalier, ne peut pas le contenir.
        [king-reach] Un chiffre s’exclut des cases à ses coins, même dans le bloc voisin. Il peut ne lui y rester qu’une place.
        [king-fork] Si un chiffre est dans l’une de deux cases voisines, il quitte toute case qui touche les deux.
        [next-digits] À côté d’un 5, ni 4 ni 6, et de même pour chaque chiffre.
        [close-candidates] À côté d’une case qui vaut 4 ou 5, aucun des deux. À côté d’une case qui vaut 4 ou 6, pas de 5.
        [unique-sum] Deux cases qui font 3 sont 1 et 2 ; si elles font 17, 8 et 9.
        [rule-of-45] Chaque ligne, colonne et bloc fait 45, ce qui peut trahir une case qui dépasse.
        [high-circle] Une longue flèche impose un grand chiffre au cercle : trois chiffres différents font au moins 6.
        [low-shaft] Chaque case laisse de la place aux autres : une flèche de deux cases ou plus n’a jamais de 9.
        [arrow-rest] Une fois ses autres cases remplies, une flèche livre la dernière.
        [far-crusts] Une grande somme écarte le 1 et le 9. Dès 22, aucun n’est dans la case du milieu, et 35 les met aux extrémités.
        [other-crust] Une fois le 1 ou le 9 placé, la somme dit à quelle distance peut être l’autre. Avec 0, ils sont côte à côte.
        [filling] Le 1 et le 9 placés, les cases entre eux sont comme une cage : deux cases qui font 5 sont 2 et 3.
        [small-sum] Une petite somme veut de petits chiffres : dans trois cases qui font 6, aucun ne dépasse 4.
        [large-sum] Une grande somme veut de grands chiffres : dans trois cases qui font 24, chacun vaut au moins 6.
        [diagonal-rest] La dernière case vide d’une diagonale prend ce qui reste de sa somme.
        [thermometer-range] Chaque case laisse de la place aux autres : sur six cases, le bulbe vaut au plus 4.
        [thermometer-squeeze] Une case dépasse le minimum possible de la précédente, et reste sous le maximum de la suivante.
        [no-middle] Une ligne de murmures n’a pas de 5, car aucun chiffre n’en diffère de 5.
        [low-high] La ligne alterne petits et grands chiffres : ceux de 1 à 4 ne côtoient que ceux de 6 à 9.
        [one-partner] Le 4 ne va qu’avec le 9, et le 6 qu’avec le 1. Aucun ne tient donc entre deux cases qui se voient.
        [run-reach] Un chiffre limite les autres : avec un 1, trois cases sont 1, 2 et 3.
        [run-needs] Une ligne renban de cinq cases contient un 5. Un chiffre nécessaire à toute suite quitte les cases qui voient toutes ses places.
        [run-fits] Une suite n’a pas de trou. Si une ligne de trois cases ne peut pas avoir de 3, elle n’a ni 1 ni 2.
        [mirror-digit] Un chiffre de la ligne se retrouve à la même distance de l’autre bout.
        [mirror-candidates] Les cases symétriques partagent leurs candidats. Ce que l’une voit est exclu des deux.
        [no-extremes] Entre les cercles, il n’y a jamais de 1 ni de 9.
        [within-circles] Les cercles bornent la ligne : entre un 3 et un 7, il n’y a que 4, 5 ou 6.
        [beyond-line] Un cercle est plus petit que tous les chiffres de la ligne, et l’autre plus grand. Avec 4 et 6 sur la ligne, aucun ne vaut 5.
        [black-dot] Un point noir ne touche jamais 5, 7 ou 9.
        [across-dot] Un chiffre en laisse peu à l’autre côté. À tout point, un 1 va avec un 2 ; à un point blanc, un 9 va avec un 8.
        [dot-pairs] Un candidat a besoin d’un partenaire de l’autre côté. À un point noir, le 3 ne va qu’avec le 6.
        [low-v] Un V, c’est 1 et 4, ou 2 et 3.
        [no-half-x] Un X n’a jamais de 5 : il en faudrait un autre à côté.
        [xv-partner] Un chiffre livre l’autre : le 3 va avec un 7 à un X, et avec un 2 à un V.
        [quadruple-full] Quatre chiffres dans un cercle n’en laissent entrer aucun autre dans ses cases.
        [quadruple-place] Un chiffre du cercle qui ne tient que dans une de ses quatre cases y exclut tous les autres.
        [quadruple-needs] Un chiffre du cercle est dans l’une de ses cases : il quitte toute case qui y voit toutes ses places.
        [odd-only] Un disque gris vaut 1, 3, 5, 7 ou 9. Éliminez ceux qu’il voit.
       *[even-only] Un carré gris vaut 2, 4, 6 ou 8. Avec si peu de choix, commencez par les carrés.
    }
