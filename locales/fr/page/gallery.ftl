kropki-rule = À un point blanc, les chiffres diffèrent de 1 ; à un point noir, l’un est le double de l’autre. Tous les points ne sont pas indiqués.
mix-rule = Deux ou trois règles se partagent une grille.
gallery-option = Galerie…
gallery-title = Types de sudoku
gallery-about = Choisissez-en un pour commencer une partie.
variant-try = Essayer une grille { $size } facile
variant-ideas-title = Premières idées
variant-group =
    { $group ->
        [grid] Toute la grille
        [sums] Sommes
        [lines] Lignes
        [marks] Repères
       *[several] Plusieurs règles
    }
variant-ideas =
    { $variant ->
        [diagonal] Le centre est sur les deux diagonales : commencez là. Une case qui voit toutes les places d’un chiffre sur une diagonale ne peut pas le contenir.
        [jigsaw] Une zone allongée peut confiner un chiffre à une ligne. Ce que des lignes ont hors de leurs zones, ces zones l’ont hors des lignes.
        [windoku] Parcourez chaque carré grisé comme un bloc. Un chiffre qu’il confine à une ligne quitte le reste de cette ligne.
        [antiknight] Un chiffre atteint jusqu’à huit cases hors de sa ligne et de sa colonne. Une case qui voit toutes les places d’un chiffre dans un bloc ne peut pas le contenir.
        [antiking] La règle ne compte que d’un bloc à l’autre. Si un chiffre est dans l’une de deux cases voisines, il quitte toute case qui touche les deux.
        [nonconsecutive] À côté d’un 5, ni 4 ni 6. À côté d’une case qui vaut 4 ou 5, aucun des deux.
        [killer] Deux cases qui font 3 sont 1 et 2 ; si elles font 17, 8 et 9. Chaque ligne, colonne et bloc fait 45, ce qui peut trahir une case qui dépasse.
        [arrow] Une longue flèche impose un grand chiffre au cercle : trois chiffres différents font au moins 6. Une flèche de deux cases ou plus n’a jamais de 9.
        [sandwich] Une grande somme écarte le 1 et le 9, et 35 les met aux extrémités. Avec 0, ils sont côte à côte. Cherchez d’abord les 1 et les 9.
        [littlekiller] Commencez par les diagonales courtes à somme très basse ou très haute. Un chiffre ne peut se répéter que dans un autre bloc.
        [thermo] Chaque case laisse de la place aux autres : sur six cases, le bulbe vaut au plus 4. Un chiffre placé resserre les deux côtés.
        [whispers] Une ligne de murmures n’a pas de 5 et alterne petits et grands chiffres. Le 4 ne va qu’avec le 9, et le 6 qu’avec le 1.
        [renban] Une ligne renban de cinq cases contient un 5. Un chiffre limite les autres : avec un 1, trois cases sont 1, 2 et 3.
        [palindrome] Les cases symétriques partagent leurs candidats. Ce que l’une voit est exclu des deux.
        [between] Entre les cercles, il n’y a jamais de 1 ni de 9. Un cercle est plus petit que tous ces chiffres, et l’autre plus grand.
        [kropki] Un point noir ne touche jamais 5, 7 ou 9. À tout point, un 1 va avec un 2 ; à un point blanc, un 9 va avec un 8.
        [xv] Un V, c’est 1 et 4, ou 2 et 3. Un X n’a jamais de 5, et unit un petit chiffre à un grand.
        [quadruple] Quatre chiffres dans un cercle n’en laissent entrer aucun autre. Si les places de l’un sont dans un seul bloc, il quitte le reste du bloc.
        [oddeven] Il n’y a que quatre chiffres pairs : les carrés se remplissent vite. Avec quatre carrés dans une ligne, une colonne ou un bloc, le reste est impair.
       *[mix] Commencez par la contrainte qui permet le moins. Regardez ensuite où deux types partagent une ligne, une colonne ou un bloc.
    }
