# Avec FORM(…, as: "bare"), une ligne perd son article. Avec « head », elle donne le mot qui désigne ses cases.
-la =
    { FORM() ->
        [bare] { "" }
       *[whole] la{ " " }
    }
-les =
    { FORM() ->
        [bare] { "" }
       *[whole] les{ " " }
    }
-lignes =
    { $kind ->
        [row] { $count ->
            [one] { -la }ligne { $numbers }
           *[other] { -les }lignes { $numbers }
        }
       *[column] { $count ->
            [one] { -la }colonne { $numbers }
           *[other] { -les }colonnes { $numbers }
        }
    }
name-lines =
    { FORM() ->
        [head] les cases
       *[whole] { -lignes }
    }
-une-ligne =
    { $kind ->
        [row] { -la }ligne { $numbers }
       *[column] { -la }colonne { $numbers }
    }
name-some-line =
    { FORM() ->
        [head] la case
       *[whole] { -une-ligne }
    }
name-cells-of-line = { FORM($crossing, as: "head") } { FORM($line, as: "bare") }, { FORM($crossing, as: "bare") }
name-more-cells = { $others }, { $next }
name-all-cells = { $others } et { $last }
name-some-cell = { $others } ou { $last }
name-group = le groupe formé par { $cells }
name-box =
    { $place ->
        [top-left] le bloc en haut à gauche
        [top-middle] le bloc en haut au centre
        [top-right] le bloc en haut à droite
        [middle-left] le bloc au milieu à gauche
        [middle-right] le bloc au milieu à droite
        [bottom-left] le bloc en bas à gauche
        [bottom-middle] le bloc en bas au centre
        [bottom-right] le bloc en bas à droite
       *[middle-middle] le bloc central
    }
name-inner-box = le bloc des lignes { $top }-{ $bottom }, colonnes { $left }-{ $right }
name-zone = la zone qui commence à { $cell }
name-diagonal =
    { $falling ->
        [true] la diagonale descendante
       *[false] la diagonale montante
    }
name-candidates = { $digits } dans { $cells }
name-more-candidates = { $others } ; puis { $next }

look-at = Regardez { $place }.
look-at-cells =
    { $count ->
        [one] Regardez la case en surbrillance.
       *[other] Regardez les { $count } cases en surbrillance.
    }

lead-last-cell = Plus qu’une case
lead-one-place = Une seule place pour le { $digit }
lead-one-digit = Un seul chiffre convient
lead-last-in-cage = Plus qu’une case dans la cage
lead-one-over = Les sommes isolent une case
lead-one-set = Seule façon de faire { $sum }
lead-room-to-rise = Il faut de la marge pour monter

last-cell = { CAPITALIZE($house) } n’a qu’une case vide, et il n’y manque que le { $digit }. { single-goes }
single-needed = Il manque un { $digit } dans { $house }.
single-blocked =
    { $count ->
        [one] { CAPITALIZE($houses) } en a déjà un.
       *[other] { CAPITALIZE($houses) } en ont déjà un.
    }
single-blocked-widely =
    { $wholly ->
        [true] Les { $digit } déjà placés excluent ses autres cases vides.
       *[false] Les { $digit } déjà placés excluent certaines de ses cases.
    }
single-cells-gone =
    { $count ->
        [one] Une étape précédente a exclu { $cells }.
       *[other] Des étapes précédentes ont exclu { $cells }.
    }
single-goes = Le { $digit } va donc dans { $cell }.
single-fits = Seul le { $digit } peut aller dans { $cell }.
single-sees =
    { $standard ->
        [true] Sa ligne, sa colonne et son bloc contiennent déjà { $digits }.
       *[false] Les cases dont elle doit différer contiennent déjà { $digits }.
    }
single-digits-gone =
    { $count ->
        [one] Une étape précédente a éliminé le { $digits }.
       *[other] Des étapes précédentes ont éliminé { $digits }.
    }
single-left =
    { $alone ->
        [true] Il ne reste qu’une place pour le { $digit } dans { $house } : { $cell }.
       *[false] Avec les étapes précédentes, il ne reste qu’une place pour le { $digit } dans { $house } : { $cell }.
    }

rules-out = Cela élimine { $candidates }.
locked =
    Dans { $base }, le { $digit } se trouve forcément dans { $cover }. Il ne peut donc pas y avoir de { $digit } ailleurs dans { $kind ->
        [box] ce bloc
        [zone] cette zone
        [diagonal] cette diagonale
       *[other] { $cover }
    }.
naked-set = Dans { $cells }, seuls { $digits } sont possibles. Ils ne peuvent donc pas aller ailleurs dans { $house }.
hidden-set = Dans { $house }, les chiffres { $digits } ne peuvent aller que dans { $cells }. Aucun autre chiffre n’y a donc sa place.
fish =
    Dans { $bases }, les { $digit } sont forcément dans { $covers }, un dans chacune. Il ne peut donc pas y avoir de { $digit } dans le reste de { $kind ->
        [row] ces lignes
       *[column] ces colonnes
    }.

cell-choices = { CAPITALIZE($cell) } vaut forcément { $digits }.
wing-case = Si elle vaut { $link }, alors { $pincer } vaut { $digit }.
wing-set-case = Si elle vaut { $link }, il faut placer dans { $cells } chacun des chiffres { $digits }.
wing-closed = Dans { $cells }, seuls { $digits } sont possibles, et aucun ne peut s’y répéter.
wing-holds-all = Chacun de ces chiffres va donc dans l’une de ces cases.
so-one-holds = Il y a donc un { $digits } dans { $places }.

deadly-loop = S’il n’y avait que { $digits } dans { $cells }, on pourrait les échanger et obtenir une seconde solution.
deadly-grave = Sans { $candidates }, il ne resterait que des choix à deux options, ce qui ne donne jamais une solution unique.
escape-by-set = Avec { $cells }, cette case accapare { $digits } dans { $house }.
escape-by-lock = L’autre de ces deux cases vaut { $digit }, car ce chiffre n’a pas d’autre place dans { $house }.

chain-start =
    { $count ->
        [1] Supposons que { $node } ne vaille pas { $digit }.
       *[other] Supposons que { $node } n’ait pas de { $digit }.
    }
then-last-in-house =
    { $count ->
        [1] Alors { $node } vaut { $digit }, car ce chiffre n’a pas d’autre place dans { $house }.
       *[other] Alors { $node } contient un { $digit }, car ce chiffre n’a pas d’autre place dans { $house }.
    }
then-digit-taken =
    { $count ->
        [1] Alors { $node } ne vaut pas { $digit }, car { $house } a maintenant son { $digit }.
       *[other] Alors { $node } n’a pas de { $digit }, car { $house } a maintenant son { $digit }.
    }
then-last-in-cell = Alors { $node } vaut { $digit }, car elle ne peut pas valoir { LIST($others, between: ", ", last: " ni ") }.
then-cell-taken = Alors { $node } ne vaut pas { $digit }, car elle vaut { $other }.
chain-closes = La boucle est bouclée. Donc soit tout cela est vrai, soit tout est inversé.
chain-ends = Donc, si le { $first_digit } ne va pas dans { $first }, le { $second_digit } va dans { $second }. Dans tous les cas, cela élimine { $candidates }.

house-choices = Dans { $house }, le { $digit } occupe forcément { $places }.
one-to-spare = Dans { $cells }, seuls { $digits } sont possibles, soit un chiffre de trop.
sets-linked = Chaque place du { $link } dans un ensemble voit toutes celles de l’autre. L’un des ensembles se passe donc du { $link } et utilise tous ses autres chiffres.
crossing-holds = Là où se croisent { $houses }, seuls { $digits } sont possibles dans { $cells }.
crossing-closed = Cela fait en tout juste une case pour chacun des chiffres { $digits }, et aucun ne peut se répéter.
pair-of-twins = Elles ne peuvent pas valoir { $digit } toutes les deux, car elles se voient.
pair-has-no-partner = Aucun chiffre de cette case n’est donc compatible avec le { $digit }.
pair-starves = Avec { $digit } et { $other } dans ces deux cases, il ne resterait pas assez de chiffres pour { $cells }.
