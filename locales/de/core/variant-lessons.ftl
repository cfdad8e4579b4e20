name-cage = der Käfig bei { $cell }
sum-of-digits = { $first }+{ $second }
sum-of-numbers = { $first } + { $second }
sum-of-cage =
    { $count ->
        [one] { CAPITALIZE($cage) } besteht aus einem Feld und hat die Summe { $sum }.
       *[other] { CAPITALIZE($cage) } hat { $count } Felder mit der Summe { $sum }.
    }
sum-left-in-cage =
    { CAPITALIZE($cage) } hat die Summe { $sum } und kommt bisher auf { $placed }. Es bleibt der Rest { $sum } − { $placed } = { $left } für { $count ->
        [one] sein letztes Feld
       *[other] seine übrigen { $count } Felder
    }.
sum-one-set =
    { $is_whole ->
        [true] Das geht nur mit { $set }.
       *[false] Ohne doppelte Ziffer im Käfig geht das nur mit { $set }.
    }
sum-one-fits = Davon passt in { $cell } nur die { $digit }.
sum-ways = Mit den verbliebenen Kandidaten lässt sich { $sum } nur als { $sets } bilden.
sum-needs-partner = Eine { $digits } in { $cell } bräuchte für die Summe { $sum } eine { $partners } in { $other }. Dort kann aber keine { $partners } stehen.
sum-needs-twin = Eine { $digit } in { $cell } bräuchte für die Summe { $sum } eine zweite { $digit } in { $other }. Die beiden Ziffern müssen aber verschieden sein.
sum-needs-rest = Mit einer { $digits } in { $cell } bräuchten die anderen { $count } Felder noch { $rests }, um auf { $sum } zu kommen. Das geht mit ihren Kandidaten nicht ohne Konflikt.
sum-used-up =
    Mit einer { $digits } in { $cell } bliebe von der Summe { $sum } nichts für { $count ->
        [one] das andere Feld
       *[other] die anderen { $count } Felder
    } übrig.
sum-always-uses = Jede Kombination für { $sum } enthält eine { $digit }.
sum-empties-cell = Aber mit { $set } bliebe für { $cell } keine Ziffer übrig, denn dort passt nur eine { $digits }.
sum-starves-cage = Aber mit { $set } müsste { $cage } auf { $digits } verzichten und käme nicht mehr auf { $sum }.
sum-starves-house = Aber { $set } enthält keine { $digit }, und die { $digit } { FORM($house, as: "genitive") } muss in diesem Käfig stehen.
sum-other-ways = Der Käfig wird also anders gefüllt.

sum-of-houses =
    { $count ->
        [one] { CAPITALIZE(FORM($houses, as: "nominative")) } enthält jede Ziffer einmal, hat also die Summe { $sum }.
       *[other] { CAPITALIZE(FORM($houses, as: "nominative")) } ergeben zusammen { $count } × { $each } = { $sum }.
    }
sum-left-in-houses = Die bisherigen Ziffern ergeben { $placed }, die leeren Felder brauchen also { $sum } − { $placed } = { $left }.
sum-of-inner-cages =
    { $count ->
        [one] Ein Käfig liegt mit all seinen leeren Feldern darin. Er braucht noch { $sum }.
       *[other] Die { $count } Käfige, deren leere Felder alle darin liegen, brauchen noch { $terms } = { $sum }.
    }
sum-of-reaching-cages =
    { $count ->
        [one] Ein Käfig deckt alle leeren Felder darin ab und ragt hinaus. Er braucht noch { $sum }.
       *[other] Die { $count } Käfige, die alle leeren Felder darin abdecken, brauchen noch { $terms } = { $sum }.
    }
sum-of-innies = Es bleibt der Rest { $of_houses } − { $of_cages } = { $sum } für { $cells }.
sum-of-outies = Der Überschuss { $of_cages } − { $of_houses } = { $sum } entfällt auf das, was hinausragt: { $cells }.
sum-of-overlapping = Einige Feldgruppen mit bekannter Summe liegen ganz oder teilweise darin. Ihnen fehlen noch { $needs }.
sum-innies-more = Was innen übrig bleibt ({ $innies }), ergibt also { $gap } mehr als das, was hinausragt ({ $outies }).
sum-outies-more = Was hinausragt ({ $outies }), ergibt also { $gap } mehr als das, was innen übrig bleibt ({ $innies }).
sum-sides-equal = Was innen übrig bleibt ({ $innies }), ergibt also genauso viel wie das, was hinausragt ({ $outies }).
sum-out-of-balance = Mit einer { $digits } in { $cell } ginge diese Rechnung nicht auf.

look-at-thermometer = Schau dir das Thermometer an, das durch { $cell } läuft.
range-whole = Das Thermometer bei { $from } muss über { $count } Felder ansteigen.
range-after =
    Nach seiner { $below } muss das Thermometer { $count ->
        [one] über { $from }
       *[other] ab { $from } über { $count } weitere Felder
    } ansteigen.
range-before =
    Vor seiner { $above } muss das Thermometer { $count ->
        [one] über { $from }
       *[other] ab { $from } über { $count } Felder
    } ansteigen.
range-between =
    Zwischen seiner { $below } und seiner { $above } muss das Thermometer { $count ->
        [one] über { $from }
       *[other] ab { $from } über { $count } Felder
    } ansteigen.
range-span = { $least }–{ $most }
range-in-turn =
    { $count ->
        [one] Für dieses Feld bleibt also nur { $spans }.
       *[other] Für sie bleiben also nur { $spans }, in dieser Reihenfolge.
    }
range-one-fits =
    { $count ->
        [one] Also gehört die { $digit } in { $cell }.
       *[other] Für { $cell } bleibt damit { $span }, und davon passt nur die { $digit }.
    }
squeeze =
    { $is_from_below ->
        [true] In { $lower } steht mindestens eine { $digit }, und wegen des Thermometers muss die Ziffer in { $upper } größer sein.
       *[false] In { $upper } steht höchstens eine { $digit }, und wegen des Thermometers muss die Ziffer in { $lower } kleiner sein.
    }

leftovers-same =
    { $count ->
        [one] { CAPITALIZE($lines) } enthält dieselben Ziffern wie das Gebiet, das größtenteils darin liegt.
       *[other] { CAPITALIZE($lines) } enthalten dieselben Ziffern wie die { $count } Gebiete, die größtenteils darin liegen.
    }
leftovers-match = Also stimmen die Reste überein: Was in { $inside } steht, steht auch in { $outside }.
leftovers-lack = In { $cells } kann keine { $digits } stehen, also auch nicht im anderen Rest.
differs-from = In { $cell } darf nicht dieselbe Ziffer stehen wie in { $places }.
name-seen-cells =
    { $cells } ({ $bond ->
        [row] selbe Zeile
        [column] selbe Spalte
        [box] selber Block
        [zone] selbes Gebiet
        [diagonal] selbe Diagonale
        [antiknight] einen Springerzug entfernt
        [antiking] einen Königszug entfernt
        [killer] selber Käfig
        [thermo] selbes Thermometer
        [region] selbes Zusatzgebiet
        [group] selber Platz im Block
       *[other] Regel: { $title }
    })

common-peer = Egal, auf welchem dieser Plätze die { $digit } landet: In einem Feld, das sich von allen unterscheiden muss, kann sie nicht stehen.
single-blocked-by-rule =
    Die { $digit } in { $holder } schließt { $cells } aus ({ $rule ->
        [antiknight] einen Springerzug entfernt
        [antiking] einen Königszug entfernt
        [killer] im selben Käfig
        [thermo] auf demselben Thermometer
       *[other] Regel: { $title }
    }).
then-twin-by-rule =
    Dann steht in { $cell } keine { $digit }, denn die { $digit } in { $place } liegt { $rule ->
        [antiknight] einen Springerzug entfernt
        [antiking] einen Königszug entfernt
        [killer] im selben Käfig
        [thermo] auf demselben Thermometer
       *[other] im Bereich derselben Regel ({ $title })
    }.
then-seen =
    { $count ->
        [1] Dann steht in { $node } keine { $digit }, denn dieses Feld und { $place } dürfen keine Ziffer gemeinsam haben.
       *[other] Dann enthält { $node } keine { $digit }, denn sie und { $place } dürfen keine Ziffer gemeinsam haben.
    }
then-sum-missed = Dann steht in { $cell } keine { $digit }, denn zusammen mit der { $other } in { $place } käme der Käfig nicht auf seine Summe.
then-out-of-range =
    Dann steht in { $cell } keine { $digit }, denn wegen des Thermometers ist die Ziffer dort um mindestens { $count } { $is_higher ->
        [true] größer
       *[false] kleiner
    } als die { $other } in { $place }.

look-at-clue = Schau hier genauer hin: { $noun } bei { $cell }.
lead-clue-limits = Was die Regel zulässt
clue-leaves = Für { $cells } bleibt nur { $digits }.
clue-no-partner = Eine { $digits } in { $places } hätte so keinen Partner.
clue-shared-partner = Mit einer { $digit } in { $cell } stünde in { $cells } je eine { $partner }, doch die beiden müssen verschieden sein.
clue-ways = In Leserichtung können die leeren Felder nur { $ways } lauten.
clue-sets = Die Ziffern können nur { $sets } sein, in beliebiger Reihenfolge.
clue-no-way = Mit einer { $digits } in { $places } könnten die anderen Felder die Regel nicht erfüllen.
clue-always-uses = Jede verbliebene Möglichkeit enthält eine { $digit }.
clue-side =
    { $form ->
        [single] { $cells } ist { $amount }.
        [several] Die Summe in { $cells } ist { $amount }.
        [rest] Die Summe der anderen Felder ist { $amount }.
       *[weighted] Was in { $cells } steht, zählt { $amount }.
    }
amount-least = mindestens { $least }
amount-most = höchstens { $most }
amount-between = { $least } bis { $most }
clue-some-differ = Felder, die einander sehen, müssen verschieden sein.
arrow-bound = Die anderen Felder des Pfeils ergeben { $amount }, also kann im Kreis keine { $digits } stehen.
then-clue-broken = Dann steht in { $cell } keine { $digit }, denn mit der { $other } in { $place } verletzte das eine Regel ({ $title }).
sum-of-clues =
    { $is_outies ->
        [true] Bekannte Summen decken alle leeren Felder darin ab und ragen hinaus. Es fehlen noch { $needs }.
       *[false] Bekannten Summen, deren leere Felder alle darin liegen, fehlen noch { $needs }.
    }
sum-equals = { $terms } = { $sum }
name-many-cells = den { $count } markierten Feldern
name-region = { -gebiet } (Zusatzgebiet ab { $cell })
name-disjoint-group = { -gebiet } (disjunkte Gruppe ab { $cell })
