miss-gone = Die { $digit } ist in { $cell } schon ausgeschlossen.
miss-placement =
    { $right ->
        [true] Die { $digit } gehört zwar in { $cell }, aber das folgt nicht aus dieser Technik.
       *[false] Nichts erzwingt die { $digit } in { $cell }.
    }
miss-other-blanks = Zeile, Spalte und Block dieses Feldes haben jeweils noch ein anderes leeres Feld.
miss-other-digits = Dort könnte auch noch eine { $others } stehen.
miss-other-places = Zeile, Spalte und Block dieses Feldes haben jeweils noch einen anderen Platz für die { $digit }.
miss-no-remainder = Suche einen Käfig mit nur einem leeren Feld und ziehe seine Ziffern von seiner Summe ab.
miss-no-overhang = Suche eine Zeile, eine Spalte oder einen Block, wo die Käfige bis auf ein leeres Feld genau aufgehen.
miss-other-way = Das folgt aus einem anderen Schritt.
miss-removal =
    { $right ->
        [true] In { $cell } steht zwar keine { $digit }, aber das folgt nicht aus dieser Technik.
       *[false] Die { $digit } lässt sich in { $cell } nicht ausschließen: Sie ist die Lösung dieses Feldes.
    }
miss-in-pattern = Du bist nah dran: Dieser Kandidat gehört zum Muster. Suche, was das Muster ausschließt.
