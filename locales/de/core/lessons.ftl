# Eine Einheit nimmt mit FORM ihren Artikel und ihre Präposition an.
-block =
    { FORM() ->
        [nominative] der Block
        [genitive] des Blocks
        [in] im Block
        [zu] zum Block
       *[label] Block
    }
-gebiet =
    { FORM() ->
        [nominative] das Gebiet
        [genitive] des Gebiets
        [in] im Gebiet
        [zu] zum Gebiet
       *[label] Gebiet
    }
-diagonale =
    { FORM() ->
        [nominative] die Diagonale
        [genitive] der Diagonale
        [in] in der Diagonale
        [zu] zur Diagonale
       *[label] Diagonale
    }
-vor-linie =
    { FORM() ->
        [genitive] von{ " " }
        [in] in{ " " }
        [zu] zu{ " " }
       *[label] { "" }
    }
name-lines =
    { -vor-linie }{ $kind ->
        [row] Zeile { $numbers }
       *[column] Spalte { $numbers }
    }
name-some-line =
    { $kind ->
        [row] Zeile { $numbers }
       *[column] Spalte { $numbers }
    }
name-cells-of-line = { $line }, { $crossing }
name-more-cells = { $others }; { $next }
name-all-cells =
    { $count ->
        [2] { $others } und { $last }
       *[other] { $others } sowie { $last }
    }
name-some-cell =
    { $count ->
        [2] { $others } oder { $last }
       *[other] { $others }; oder { $last }
    }
name-group = die Gruppe in { $cells }
name-box =
    { $place ->
        [top-left] { -block } oben links
        [top-middle] { -block } oben Mitte
        [top-right] { -block } oben rechts
        [middle-left] { -block } Mitte links
        [middle-right] { -block } Mitte rechts
        [bottom-left] { -block } unten links
        [bottom-middle] { -block } unten Mitte
        [bottom-right] { -block } unten rechts
       *[middle-middle] { -block } in der Mitte
    }
name-inner-box = { -block } (Zeile { $top }–{ $bottom }, Spalte { $left }–{ $right })
name-zone = { -gebiet } (ab { $cell })
name-diagonal =
    { $falling ->
        [true] { -diagonale } (fallend)
       *[false] { -diagonale } (steigend)
    }
name-candidates = { $digits } in { $cells }
name-more-candidates = { $others }; außerdem { $next }

look-at = Schau hier genauer hin: { FORM($place, as: "nominative") }.
look-at-cells = Schau dir die { $count } markierten Felder an.

lead-last-cell = Nur noch ein Feld
lead-one-place = Nur ein Platz für die { $digit }
lead-one-digit = Nur eine Ziffer passt
lead-last-in-cage = Nur noch ein Feld im Käfig
lead-one-over = Die Summen lassen ein Feld übrig
lead-one-set = Nur ein Weg zur { $sum }
lead-room-to-rise = Ziffern brauchen Luft nach oben

last-cell = { CAPITALIZE(FORM($house, as: "nominative")) } hat noch ein leeres Feld, und nur die { $digit } fehlt. { single-goes }
single-needed = { CAPITALIZE(FORM($house, as: "nominative")) } braucht eine { $digit }.
single-blocked =
    { $count ->
        [one] { CAPITALIZE(FORM($houses, as: "nominative")) } hat schon eine.
       *[other] { CAPITALIZE(FORM($houses, as: "in")) } steht schon je eine.
    }
single-blocked-widely =
    { $wholly ->
        [true] Die übrigen leeren Felder dort scheiden aus, weil jedes schon eine { $digit } sieht.
       *[false] Einige Felder dort scheiden aus, weil sie schon eine { $digit } sehen.
    }
single-cells-gone =
    { $count ->
        [one] Ein früherer Schritt hat { $cells } ausgeschlossen.
       *[other] Frühere Schritte haben { $cells } ausgeschlossen.
    }
single-goes = Also gehört die { $digit } in { $cell }.
single-fits = In { $cell } passt nur die { $digit }.
single-sees =
    { $standard ->
        [true] Zeile, Spalte und Block dieses Feldes enthalten schon { $digits }.
       *[false] Die Felder, von denen es sich unterscheiden muss, enthalten schon { $digits }.
    }
single-digits-gone =
    { $count ->
        [one] Ein früherer Schritt hat die { $digits } ausgeschlossen.
       *[other] Frühere Schritte haben { $digits } ausgeschlossen.
    }
single-left =
    { $alone ->
        [true] Damit bleibt { FORM($house, as: "in") } nur ein Platz für die { $digit }: { $cell }.
       *[false] Zusammen mit früheren Schritten bleibt damit { FORM($house, as: "in") } nur ein Platz für die { $digit }: { $cell }.
    }

rules-out = Damit ist ausgeschlossen: { $candidates }.
locked =
    { CAPITALIZE(FORM($base, as: "in")) } passt die { $digit } nur in Felder, die auch { FORM($cover, as: "zu") } gehören. Im Rest { $kind ->
        [box] dieses Blocks
        [zone] dieses Gebiets
        [diagonal] dieser Diagonale
       *[other] { FORM($cover, as: "genitive") }
    } kann also keine { $digit } stehen.
naked-set = In { $cells } passen nur die Ziffern { $digits }. Im Rest { FORM($house, as: "genitive") } können sie also nicht stehen.
hidden-set = { CAPITALIZE(FORM($house, as: "in")) } haben die Ziffern { $digits } nur diese Plätze: { $cells }. Dort passt also keine andere Ziffer.
fish =
    { CAPITALIZE(FORM($bases, as: "in")) } passt die { $digit } nur { FORM($covers, as: "in") } und muss dort je einmal stehen. Im Rest dieser { $kind ->
        [row] Zeilen
       *[column] Spalten
    } kann also keine { $digit } stehen.

cell-choices = In { $cell } muss eine { $digits } stehen.
wing-case = Ist es die { $link }, steht in { $pincer } die { $digit }.
wing-set-case = Ist es die { $link }, muss in { $cells } jede der Ziffern { $digits } vorkommen.
wing-closed = In { $cells } passen nur die Ziffern { $digits }, und keine davon doppelt.
wing-holds-all = Also steht jede dieser Ziffern in einem dieser Felder.
so-one-holds = Also steht eine { $digits } in { $places }.

deadly-loop = Stünden in { $cells } nur { $digits }, ließen sie sich vertauschen, und es gäbe eine zweite Lösung.
deadly-grave = Ohne die { $candidates } blieben überall genau zwei Möglichkeiten, und das ergibt nie eine eindeutige Lösung.
escape-by-set = Zusammen mit { $cells } verbraucht dieses Feld { FORM($house, as: "in") } die Ziffern { $digits }.
escape-by-lock = Im anderen der beiden Felder steht die { $digit }, die { FORM($house, as: "in") } sonst keinen Platz hat.

chain-start =
    { $count ->
        [1] Angenommen, in { $node } steht keine { $digit }.
       *[other] Angenommen, { $node } enthält keine { $digit }.
    }
then-last-in-house =
    { $count ->
        [1] Dann steht in { $node } die { $digit }, denn { FORM($house, as: "nominative") } hat keinen anderen Platz für sie.
       *[other] Dann enthält { $node } eine { $digit }, denn { FORM($house, as: "nominative") } hat keinen anderen Platz für sie.
    }
then-digit-taken =
    { $count ->
        [1] Dann steht in { $node } keine { $digit }, denn { FORM($house, as: "nominative") } hat nun schon eine { $digit }.
       *[other] Dann enthält { $node } keine { $digit }, denn { FORM($house, as: "nominative") } hat nun schon eine { $digit }.
    }
then-last-in-cell = Dann steht in { $node } die { $digit }, denn dort kann keine { $others } stehen.
then-cell-taken = Dann steht in { $node } keine { $digit }, denn dort steht die { $other }.
chain-closes = Damit schließt sich die Schleife. Also stimmt entweder all das, oder alles ist genau umgekehrt.
chain-ends = Also gilt mindestens eines von beiden: { CAPITALIZE($first) } enthält die { $first_digit }, oder { $second } enthält die { $second_digit }. So oder so ist ausgeschlossen: { $candidates }.

house-choices = { CAPITALIZE(FORM($house, as: "nominative")) } braucht eine { $digit }. Sie muss in { $places } stehen.
one-to-spare = In { $cells } passen nur die Ziffern { $digits }, also eine mehr als nötig.
sets-linked = Jeder Platz der { $link } in der einen Menge sieht jeden in der anderen. Eine der Mengen bleibt also ohne { $link } und braucht alle ihre übrigen Ziffern.
crossing-holds = Wo sich { FORM($houses, as: "nominative") } kreuzen, passen in { $cells } nur die Ziffern { $digits }.
crossing-closed = Zusammen ist das genau ein Feld für jede der Ziffern { $digits }, und keine davon kann doppelt vorkommen.
pair-of-twins = In beiden zugleich kann keine { $digit } stehen, denn sie sehen einander.
pair-has-no-partner = Keine Ziffer dort verträgt sich also mit der { $digit }.
pair-starves = Mit { $digit } und { $other } in diesen beiden blieben zu wenige Ziffern für { $cells }.
