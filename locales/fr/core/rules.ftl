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

line-length = Une grille a 16, 36, 81, 144 ou 256 cases, mais celle-ci en a { $cells }.
line-symbol = La case { $cell } contient « { $symbol } », qui n’est pas une valeur d’une grille { $size }.

rule-unknown = Ce jeu ne connaît pas la règle « { $name } ».
rule-repeated = La règle « { $rule } » figure deux fois.
rule-unreadable =
    La règle « { $rule } » est mal écrite. { $rule ->
        [killer] Chaque cage s’écrit avec sa somme et ses cases, comme dans « killer-3_0001 ».
        [thermo] Chaque thermomètre s’écrit avec ses cases à partir du bulbe, comme dans « thermo-000102 ».
        [jigsaw] Il faut un tiret, puis une étiquette pour la zone de chaque case.
       *[other] Rien ne doit suivre son nom.
    }
rule-off-the-board = La règle « { $rule } » désigne la case { $cell }, qui est en dehors de la grille { $size }.
rule-cell-twice =
    { $rule ->
        [killer] Une cage cite deux fois { $at }.
       *[thermo] Un thermomètre passe deux fois par { $at }.
    }
rule-zone-labels = Une grille irrégulière { $size } attribue une zone à chacune de ses { $needed } cases, mais celle-ci le fait pour { $found }.
rule-zone-size = La zone de { $at } doit compter { $needed } cases, mais en a { $found }.
rule-cages-overlap = Deux cages se chevauchent sur { $at }.
rule-impossible-sum =
    La cage de { $at } est impossible : { $cells ->
        [one] aucun chiffre ne vaut
       *[other] il n’existe pas { $cells } chiffres différents dont la somme fasse
    } { $sum }.
rule-too-many-thermometers = Une grille { $size } peut avoir au plus { $limit } thermomètres.
rule-thermometer-length = Le thermomètre de { $at } doit compter de 2 à { $limit } cases, mais en a { $found }.
rule-broken-thermometer = Un thermomètre est interrompu entre { $from } et { $to }, qui ne se touchent pas.

variant-name =
    { $variant ->
       *[standard] Standard
        [diagonal] Diagonal
        [jigsaw] Irrégulier
        [antiknight] Anti-cavalier
        [killer] Killer
        [thermo] Thermo
    }
variant-not-offered = La variante { $name } n’a pas de grilles { $size } de niveau { $level }.
