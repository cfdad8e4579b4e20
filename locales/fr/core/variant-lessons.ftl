name-cage = la cage de { $cell }
sum-of-digits = { $first }+{ $second }
sum-of-numbers = { $first } + { $second }
sum-of-cage =
    { $count ->
        [one] { CAPITALIZE($cage) } n’a qu’une case, et sa somme est { $sum }.
       *[other] { CAPITALIZE($cage) } a { $count } cases dont la somme fait { $sum }.
    }
sum-left-in-cage =
    { CAPITALIZE($cage) } doit totaliser { $sum } et en est à { $placed }. Il reste { $sum } − { $placed } = { $left } pour { $count ->
        [one] sa dernière case
       *[other] ses { $count } autres cases
    }.
sum-one-set =
    { $is_whole ->
        [true] La seule façon d’y arriver est { $set }.
       *[false] Sans répéter de chiffre dans la cage, la seule façon est { $set }.
    }
sum-one-fits = Parmi eux, seul le { $digit } peut aller dans { $cell }.
sum-ways = Avec les candidats restants, on ne peut faire { $sum } qu’avec { $sets }.
sum-needs-partner = Avec un { $digits } dans { $cell }, il faudrait un { $partners } dans { $other } pour faire { $sum }. Or celle-ci ne peut pas valoir { LIST($partners, between: ", ", last: " ni ") }.
sum-needs-twin = Avec un { $digit } dans { $cell }, il faudrait un autre { $digit } dans { $other } pour faire { $sum }. Or ces deux chiffres doivent être différents.
sum-needs-rest = Pour faire { $sum } avec un { $digits } dans { $cell }, il faudrait { $rests } dans les { $count } autres cases, ce que leurs candidats ne permettent pas sans conflit.
sum-used-up =
    Avec un { $digits } dans { $cell }, il ne resterait rien de la somme { $sum } pour { $count ->
        [one] l’autre case
       *[other] les { $count } autres cases
    }.
sum-always-uses = Toutes les façons de faire { $sum } utilisent un { $digit }.
sum-empties-cell = Mais { $set } ne laisserait aucun chiffre pour { $cell }, qui ne peut valoir que { $digits }.
sum-starves-cage = Mais avec { $set }, { $cage } perdrait { $digits } et ne pourrait plus faire { $sum }.
sum-starves-house = Mais { $set } n’a pas de { $digit }, alors que dans { $house }, le { $digit } est forcément dans cette cage.
sum-other-ways = La cage se remplit donc autrement.

sum-of-houses =
    { $count ->
        [one] { CAPITALIZE($houses) } contient chaque chiffre une fois, et totalise donc { $sum }.
       *[other] { CAPITALIZE($houses) } totalisent { $count } × { $each } = { $sum }.
    }
sum-left-in-houses = Les chiffres déjà placés font { $placed }, donc les cases vides doivent faire { $sum } − { $placed } = { $left }.
sum-of-inner-cages =
    { $count ->
        [one] Une cage y a toutes ses cases vides. Il lui manque encore { $sum }.
       *[other] Aux { $count } cages qui y ont toutes leurs cases vides, il manque encore { $terms } = { $sum }.
    }
sum-of-reaching-cages =
    { $count ->
        [one] Une cage couvre toutes ces cases vides, et dépasse. Il lui manque encore { $sum }.
       *[other] Aux { $count } cages qui couvrent toutes ces cases vides, il manque encore { $terms } = { $sum }.
    }
sum-of-innies = Il reste { $of_houses } − { $of_cages } = { $sum } pour { $cells }.
sum-of-outies = Cela fait { $of_cages } − { $of_houses } = { $sum } de trop. Cet excédent revient à ce qui dépasse : { $cells }.
sum-of-overlapping = Des groupes de cases de somme connue s’y trouvent en tout ou en partie. Il leur manque encore { $needs }.
sum-innies-more = Ce qui reste à l’intérieur ({ $innies }) vaut donc { $gap } de plus que ce qui dépasse ({ $outies }).
sum-outies-more = Ce qui dépasse ({ $outies }) vaut donc { $gap } de plus que ce qui reste à l’intérieur ({ $innies }).
sum-sides-equal = Ce qui reste à l’intérieur ({ $innies }) vaut donc autant que ce qui dépasse ({ $outies }).
sum-out-of-balance = Avec un { $digits } dans { $cell }, le compte n’y serait pas.

look-at-thermometer = Regardez le thermomètre qui passe par { $cell }.
range-whole = Le thermomètre de { $from } doit monter le long de { $count } cases.
range-after =
    Après son { $below }, le thermomètre doit monter { $count ->
        [one] en passant par { $from }
       *[other] le long de { $count } autres cases, à partir de { $from }
    }.
range-before =
    Avant son { $above }, le thermomètre doit monter { $count ->
        [one] en passant par { $from }
       *[other] le long de { $count } cases, à partir de { $from }
    }.
range-between =
    Entre son { $below } et son { $above }, le thermomètre doit monter { $count ->
        [one] en passant par { $from }
       *[other] le long de { $count } cases, à partir de { $from }
    }.
range-span = { $least }–{ $most }
range-in-turn =
    { $count ->
        [one] Cette case ne peut donc valoir que { $spans }.
       *[other] Elles ne peuvent donc valoir que { $spans }, dans cet ordre.
    }
range-one-fits =
    { $count ->
        [one] Le { $digit } va donc dans { $cell }.
       *[other] Il reste { $span } pour { $cell }, et parmi ces chiffres, seul le { $digit } convient.
    }
squeeze =
    { $is_from_below ->
        [true] Sur le thermomètre, { $upper } vaut plus que { $lower }, qui vaut au moins { $digit }.
       *[false] Sur le thermomètre, { $lower } vaut moins que { $upper }, qui vaut au plus { $digit }.
    }

leftovers-same =
    { $count ->
        [one] { CAPITALIZE($lines) } contient les mêmes chiffres que la zone qui s’y trouve en majeure partie.
       *[other] { CAPITALIZE($lines) } contiennent les mêmes chiffres que les { $count } zones qui s’y trouvent en majeure partie.
    }
leftovers-match = Les restes sont donc identiques : ce qui est dans { $inside } est aussi dans { $outside }.
leftovers-lack = Il ne peut pas y avoir de { LIST($digits, between: ", de ", last: " ni de ") } dans { $cells }. Il n’y en a donc pas non plus dans l’autre reste.

differs-from = { CAPITALIZE($cell) } ne peut pas avoir le même chiffre que { $places }.
name-seen-cells =
    { $cells } ({ $bond ->
        [row] même ligne
        [column] même colonne
        [box] même bloc
        [zone] même zone
        [diagonal] même diagonale
        [antiknight] à un saut de cavalier
        [antiking] à un pas de roi
        [killer] même cage
        [thermo] même thermomètre
        [region] même région en plus
        [group] même place dans son bloc
       *[other] règle : { $title }
    })
common-peer = Quelle que soit la place du { $digit } parmi celles-ci, une case qui doit différer de chacune d’elles ne peut pas valoir { $digit }.
single-blocked-by-rule =
    Le { $digit } de { $holder } exclut { $cells }, { $rule ->
        [antiknight] à un saut de cavalier
        [antiking] à un pas de roi
        [killer] dans la même cage
        [thermo] sur le même thermomètre
       *[other] par une règle en plus ({ $title })
    }.
then-twin-by-rule =
    Alors { $cell } ne vaut pas { $digit }, car le { $digit } dans { $place } est { $rule ->
        [antiknight] à un saut de cavalier
        [antiking] à un pas de roi
        [killer] dans la même cage
        [thermo] sur le même thermomètre
       *[other] lié à cette case par une règle ({ $title })
    }.
then-seen =
    { $count ->
        [1] Alors { $node } ne vaut pas { $digit }, car elle ne peut pas avoir le même chiffre que { $place }.
       *[other] Alors { $node } n’a pas de { $digit }, car il ne peut pas avoir le même chiffre que { $place }.
    }
then-sum-missed = Alors { $cell } ne vaut pas { $digit }, car avec le { $other } dans { $place }, leur cage ne pourrait pas faire sa somme.
then-out-of-range =
    Alors { $cell } ne vaut pas { $digit }, car le thermomètre lui impose un chiffre { $is_higher ->
        [true] supérieur
       *[false] inférieur
    } d’au moins { $count } au { $other } de { $place }.

look-at-clue = Regardez { $cell } ({ $noun }).
lead-clue-limits = Ce que permet la contrainte
clue-leaves = Il ne reste que { $digits } pour { $cells }.
clue-no-partner = Un { $digits } dans { $places } n’aurait donc aucun partenaire.
clue-shared-partner = Avec un { $digit } dans { $cell }, il faudrait un { $partner } dans { $cells }, or ces deux cases doivent différer.
clue-ways = Dans l’ordre de lecture, ses cases vides ne peuvent valoir que { $ways }.
clue-sets = Ses chiffres ne peuvent être que { $sets }, dans un ordre ou un autre.
clue-no-way = Avec un { $digits } dans { $places }, les autres cases ne pourraient pas respecter la règle.
clue-always-uses = Toutes les façons restantes de respecter la règle utilisent un { $digit }.
clue-side =
    { $form ->
        [single] { CAPITALIZE($cells) } vaut { $amount }.
        [several] Dans { $cells }, la somme vaut { $amount }.
        [rest] La somme des autres cases vaut { $amount }.
       *[weighted] Ce qui est dans { $cells } vaut en tout { $amount }.
    }
amount-least = au moins { $least }
amount-most = au plus { $most }
amount-between = entre { $least } et { $most }
clue-some-differ = Les cases qui se voient doivent différer.
arrow-bound = La somme des autres cases de la flèche vaut { $amount }, donc son cercle ne peut pas valoir { LIST($digits, between: ", ", last: " ni ") }.
then-clue-broken = Alors { $cell } ne vaut pas { $digit }, car avec le { $other } dans { $place }, cela enfreindrait une règle ({ $title }).
sum-of-clues =
    { $is_outies ->
        [true] Ce dont la somme est connue y couvre toutes les cases vides, et dépasse. Il lui manque encore { $needs }.
       *[false] À ce dont la somme est connue et qui y a toutes ses cases vides, il manque encore { $needs }.
    }
sum-equals = { $terms } = { $sum }
name-many-cells = les { $count } cases en surbrillance
name-region = la région en plus qui commence à { $cell }
name-disjoint-group = la famille disjointe qui commence à { $cell }
