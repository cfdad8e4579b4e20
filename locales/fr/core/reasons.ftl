look-at-outside-clue = Regardez { $line } ({ $noun }).
look-at-line = Regardez ce qui relie { $first } et { $last } ({ $noun }).
sandwich-apart =
    { $most ->
        [0] Ils sont donc côte à côte.
        [1] Il faut pour cela une case entre eux.
       *[other] Il faut pour cela { $counts } cases entre eux.
    }
sandwich-no-room = Depuis { $places }, la place manque des deux côtés.
sandwich-no-crust = Avec un { $digits } dans { $places }, l’autre des deux n’aurait aucune place à cette distance.
sandwich-unfilled = Avec un { $digits } dans { $cell } et l’autre dans { $places }, les cases entre eux ne pourraient pas faire { $sum }.
sandwich-spans = Pour que les cases entre eux fassent la somme, les deux ne tiennent que dans { $spans }.
sandwich-not-outside = Où que soient les deux, { $places } ne peut pas être à l’extérieur.
sandwich-sets = Les chiffres entre eux ne peuvent être que { $sets }.
sandwich-unused = Aucune garniture possible n’a de { $digits } dans { $places }.
between-bounds = Le plus petit cercle vaut au moins { $least }, et le plus grand au plus { $most }.
between-order = Le plus petit cercle est { $cell }. Dans l’autre sens, rien n’irait dans { $other }.
between-nothing = { CAPITALIZE($cell) } ne peut rien valoir entre { $low } et { $high }.
between-unfit =
    { $is_lower ->
        [true] Un { $digits } dans { $cell } est donc trop grand pour le plus petit cercle.
       *[false] Un { $digits } dans { $cell } est donc trop petit pour le plus grand cercle.
    }
skyscrapers-too-few = Avec un { $digits } dans { $cell }, ce nombre serait au plus { $most }.
quadruple-full = Il lui faut encore { $digits }, ce qui ne laisse aucune case à un autre chiffre.
quadruple-places = Autour du cercle, le { $digit } ne tient que dans { $cells }.
clue-never-a-partner = Il ne reste alors aucun partenaire pour le { $digits }.
