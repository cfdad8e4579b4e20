refusal-no-such-cell = Cette case est en dehors de la grille { $size }.
refusal-no-such-value = Une grille { $size } accepte les valeurs de 1 à { $largest }.
refusal-given = Vous ne pouvez pas modifier un chiffre de départ (en rouge)
refusal-in-row = Ce chiffre est déjà dans la ligne !
refusal-in-column = Ce chiffre est déjà dans la colonne !
refusal-in-box = Ce chiffre est déjà dans le bloc { $rows }x{ $columns } !
refusal-in-zone = Ce chiffre est déjà dans la zone !
refusal-in-diagonal = Ce chiffre est déjà dans la diagonale !
refusal-knights-move = Ce chiffre est déjà à un saut de cavalier !
refusal-in-cage = Ce chiffre est déjà dans la cage !
refusal-cage-sum = La somme de la cage doit faire { $sum } !
refusal-out-of-order = Les chiffres doivent croître à partir du bulbe !
refusal-clue = Désolé, cela enfreint une règle ({ $title }) ! { $rule }

clash =
    Le { $digit } de { $first } et le { $digit } de { $second } sont { $place ->
        [row] dans la même ligne
        [column] dans la même colonne
        [zone] dans la même zone
        [diagonal] dans la même diagonale
        [cage] dans la même cage
        [knight] à un saut de cavalier l’un de l’autre
       *[box] dans le même bloc
    }.
clash-sum = Les chiffres de la cage de { $at } ne peuvent pas totaliser { $sum }.
clash-order = Les chiffres de { $first } et de { $second } ne croissent pas à partir du bulbe de leur thermomètre.
clash-clue = Le chiffre à { $at } enfreint une règle ({ $title }). { $rule }

line-length = Une grille a 16, 36, 81, 144 ou 256 cases, mais celle-ci en a { $cells }.
line-symbol = La case { $cell } contient « { $symbol } », qui n’est pas une valeur d’une grille { $size }.

rule-unknown = Ce jeu ne connaît pas la règle « { $name } ».
rule-repeated = La règle « { $rule } » figure deux fois.
rule-unreadable =
    La règle « { $rule } » est mal formée. { $shape ->
        [flag] Rien ne doit suivre son nom.
        [map] Il lui faut un tiret, puis une étiquette pour la zone de chaque case.
       *[clues] Chaque contrainte est un tiret, ses nombres éventuels et ses cases, comme dans « killer-3_0001 » ou « thermo-000102 ».
    }
rule-answer = La solution d’une grille { $size } doit compter { $needed } lettres qui représentent ses chiffres.
rule-too-large = Les contraintes d’une grille peuvent citer au plus { $limit } cases en tout.
rule-too-many = Une grille { $size } peut avoir au plus { $limit } contraintes d’un même type ({ $clue }).
rule-off-the-board = La règle « { $rule } » désigne la case { $cell }, qui est en dehors de la grille { $size }.
rule-cell-twice = Une contrainte ({ $clue }) passe deux fois par { $at }.
rule-no-cells = Une contrainte ({ $clue }) n’a aucune case.
rule-exact-length = La contrainte à { $at } ({ $clue }) n’a pas le bon nombre de cases : { $found } au lieu de { $needed }.
rule-length = La contrainte à { $at } ({ $clue }) doit avoir de { $least } à { $most } cases, mais en a { $found }.
rule-gap = Une contrainte ({ $clue }) est coupée entre { $from } et { $to }, qui ne se touchent pas.
rule-misshapen = Les cases de la contrainte à { $at } ({ $clue }) ne sont pas disposées comme la règle l’exige.
rule-number = La contrainte à { $at } ({ $clue }) ne peut pas porter le nombre { $number }.
rule-zone-labels = Une grille irrégulière { $size } attribue une zone à chacune de ses { $needed } cases, mais celle-ci le fait pour { $found }.
rule-zone-size = La zone de { $at } doit compter { $needed } cases, mais en a { $found }.
rule-cages-overlap = Deux cages se chevauchent sur { $at }.
rule-impossible-sum =
    La cage de { $at } est impossible : { $cells ->
        [one] aucun chiffre ne vaut
       *[other] il n’existe pas { $cells } chiffres différents dont la somme fasse
    } { $sum }.

variant-not-offered = La variante { $name } n’a pas de grilles { $size } de niveau { $level }.
