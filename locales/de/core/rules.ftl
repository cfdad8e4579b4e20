refusal-no-such-cell = Dieses Feld liegt außerhalb des { $size }-Gitters.
refusal-no-such-value = In ein { $size }-Gitter gehören die Werte 1 bis { $largest }.
refusal-given = Eine Vorgabe (in Rot) kannst du nicht ändern.
refusal-in-row = Diese Ziffer steht leider schon in der Zeile!
refusal-in-column = Diese Ziffer steht leider schon in der Spalte!
refusal-in-box = Diese Ziffer steht leider schon im { $rows }x{ $columns }-Block!
refusal-in-zone = Diese Ziffer steht leider schon im Gebiet!
refusal-in-diagonal = Diese Ziffer steht leider schon in der Diagonale!
refusal-knights-move = Diese Ziffer steht leider schon einen Springerzug entfernt!
refusal-in-cage = Diese Ziffer steht leider schon im Käfig!
refusal-cage-sum = Das geht leider nicht: Der Käfig muss { $sum } ergeben!
refusal-out-of-order = Das geht leider nicht: Die Ziffern müssen vom Kolben aus ansteigen!
refusal-clue = Das verletzt leider eine Regel ({ $title })! { $rule }

clash =
    Die { $digit } in { $first } und die { $digit } in { $second } stehen { $place ->
        [row] in derselben Zeile
        [column] in derselben Spalte
        [zone] im selben Gebiet
        [diagonal] in derselben Diagonale
        [cage] im selben Käfig
        [knight] einen Springerzug auseinander
       *[box] im selben Block
    }.
clash-sum = Die Ziffern im Käfig bei { $at } können nicht { $sum } ergeben.
clash-order = Die Ziffern in { $first } und { $second } steigen nicht vom Kolben ihres Thermometers aus an.
clash-clue = Die Ziffer in { $at } verletzt eine Regel ({ $title }). { $rule }

line-length = Ein Rätsel hat 16, 36, 81, 144 oder 256 Felder, dieses aber { $cells }.
line-symbol = In Feld { $cell } steht „{ $symbol }“. Das ist kein Wert eines { $size }-Rätsels.

rule-unknown = Dieses Spiel kennt die Regel „{ $name }“ nicht.
rule-repeated = Die Regel „{ $rule }“ ist doppelt angegeben.
rule-unreadable =
    Die Regel „{ $rule }“ ist fehlerhaft geschrieben. { $shape ->
        [flag] Auf ihren Namen darf nichts folgen.
        [map] Sie braucht einen Bindestrich und dann für jedes Feld die Kennung seines Gebiets.
       *[clues] Jeder Hinweis besteht aus einem Bindestrich, etwaigen Zahlen und seinen Feldern, wie in „killer-3_0001“ oder „thermo-000102“.
    }
rule-answer = Die Lösung eines { $size }-Rätsels muss aus { $needed } Buchstaben bestehen, die für seine Ziffern stehen.
rule-too-large = Die Hinweise eines Rätsels dürfen zusammen höchstens { $limit } Felder nennen.
rule-too-many = Ein { $size }-Rätsel darf höchstens { $limit } Hinweise einer Art haben ({ $clue }).
rule-off-the-board = Die Regel „{ $rule }“ nennt das Feld { $cell }, das außerhalb des { $size }-Gitters liegt.
rule-cell-twice = Ein Hinweis ({ $clue }) nennt { $at } zweimal.
rule-no-cells = Ein Hinweis ({ $clue }) hat keine Felder.
rule-exact-length = Der Hinweis bei { $at } ({ $clue }) hat die falsche Zahl an Feldern: { $found } statt { $needed }.
rule-length = Der Hinweis bei { $at } ({ $clue }) braucht { $least } bis { $most } Felder, hat aber { $found }.
rule-gap = Ein Hinweis ({ $clue }) ist zwischen { $from } und { $to } unterbrochen: Die Felder berühren sich nicht.
rule-misshapen = Die Felder des Hinweises bei { $at } ({ $clue }) liegen nicht so, wie die Regel es verlangt.
rule-number = Der Hinweis bei { $at } ({ $clue }) kann nicht die Zahl { $number } haben.
rule-zone-labels = Ein { $size }-Chaos-Sudoku nennt das Gebiet für { $needed } Felder, dieses aber für { $found }.
rule-zone-size = Das Gebiet bei { $at } braucht { $needed } Felder, hat aber { $found }.
rule-cages-overlap = Zwei Killer-Käfige überschneiden sich in { $at }.
rule-impossible-sum =
    Der Killer-Käfig bei { $at } ist unmöglich: { $cells ->
        [one] Keine Ziffer hat den Wert
       *[other] Keine { $cells } verschiedenen Ziffern ergeben
    } { $sum }.

variant-not-offered = In der Variante „{ $name }“ gibt es keine { $size }-Rätsel der Stufe „{ $level }“.
