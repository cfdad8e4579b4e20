idea-practise = Üben: { $idea }
idea-of-technique = { $idea } ({ $technique })
idea-name =
    { $idea ->
        [diagonal-scan] Diagonale absuchen
        [diagonal-confines] Auf der Diagonale gefangen
        [diagonal-points] Zeiger auf der Diagonale
        [zone-confines] Im Gebiet gefangen
        [region-scan] Zusatzgebiet absuchen
        [region-confines] Im Zusatzgebiet gefangen
        [knight-reach] Springerreichweite
        [knight-fork] Springergabel
        [king-reach] Königsreichweite
        [king-fork] Königsgabel
        [next-digits] Eins mehr, eins weniger
        [close-candidates] Nahe Kandidaten
        [high-circle] Hoher Kreis
        [low-shaft] Kleine Ziffern am Pfeil
        [arrow-rest] Letztes Feld des Pfeils
        [far-crusts] Großes Sandwich
        [other-crust] Die andere Scheibe
        [filling] Der Belag
        [small-sum] Zu groß für die Summe
        [large-sum] Zu klein für die Summe
        [diagonal-rest] Letztes Diagonalfeld
        [no-middle] Keine mittlere Ziffer
        [low-high] Tief und hoch im Wechsel
        [one-partner] Nur ein Partner
        [run-reach] In Reichweite
        [run-needs] In jeder Folge
        [run-fits] Passende Folgen
        [mirror-digit] Gespiegelte Ziffer
        [mirror-candidates] Gespiegelte Kandidaten
        [no-extremes] Keine Extreme dazwischen
        [within-circles] Zwischen den Kreisen
        [beyond-line] Jenseits der Linie
        [black-dot] Nie am schwarzen Punkt
        [across-dot] Über den Punkt
        [dot-pairs] Paare am Punkt
        [low-v] Kleine Ziffern am V
        [no-half-x] Keine 5 am X
        [xv-partner] Der Rest der Summe
        [quadruple-full] Kein Platz für andere
        [quadruple-place] Ein Platz am Kreis
        [quadruple-needs] Vom Kreis beansprucht
        [odd-only] Nur ungerade
       *[even-only] Nur gerade
    }
idea-claim =
    { $idea ->
        [diagonal-scan] Jede Diagonale braucht jede Ziffer. Suche eine, die dort nur einen Platz hat.
        [diagonal-confines] Ein Feld, das alle Plätze einer Ziffer auf einer Diagonale sieht, kann sie nicht enthalten.
        [diagonal-points] Liegen alle Plätze einer Ziffer in einem Block auf einer Diagonale, entfällt sie im Rest dieser Diagonale.
        [zone-confines] Ein langes Gebiet beschränkt eine Ziffer oft auf eine Zeile oder Spalte. Ein Feld, das alle ihre Plätze dort sieht, kann sie nicht enthalten.
        [law-of-leftovers] Was einige Zeilen außerhalb ihrer Gebiete haben, haben diese Gebiete außerhalb der Zeilen.
        [region-scan] Jedes graue Quadrat braucht jede Ziffer. Suche es ab wie einen Block.
        [region-confines] Ein Feld, das alle Plätze einer Ziffer in einem grauen Quadrat sieht, kann sie nicht enthalten.
        [knight-reach] Eine Ziffer sperrt bis zu acht Felder im Springerabstand. So bleibt ihr oft nur ein Platz in Block, Zeile oder Spalte.
        [knight-fork] Ein Feld, das alle Plätze einer Ziffer in einer Einheit sieht, manche per Springerzug, kann sie nicht enthalten.
        [king-reach] Eine Ziffer sperrt die Felder an ihren Ecken, auch im Nachbarblock. So bleibt ihr dort oft nur ein Platz.
        [king-fork] Muss eine Ziffer in einem von zwei Nachbarfeldern stehen, entfällt sie in jedem Feld, das beide berührt.
        [next-digits] Neben einer 5 stehen weder 4 noch 6, und so ist es bei jeder Ziffer.
        [close-candidates] Neben einem Feld, das 4 oder 5 ist, steht keine der beiden. Neben einem, das 4 oder 6 ist, steht keine 5.
        [unique-sum] Zwei Felder mit Summe 3 sind 1 und 2, mit Summe 17 sind sie 8 und 9.
        [rule-of-45] Zeilen, Spalten und Blöcke ergeben je 45, was ein überstehendes Feld verraten kann.
        [high-circle] Ein langer Pfeil erzwingt einen hohen Kreis: Drei verschiedene Ziffern ergeben mindestens 6.
        [low-shaft] Jedes Feld lässt Platz für die übrigen: Auf einem Pfeil ab zwei Feldern steht nie eine 9.
        [arrow-rest] Sind alle anderen Felder gefüllt, verrät ein Pfeil sein letztes.
        [far-crusts] Eine große Summe treibt 1 und 9 auseinander. Ab 22 steht keine im mittleren Feld, bei 35 stehen sie an den Enden.
        [other-crust] Steht die 1 oder die 9, sagt die Summe, wie weit die andere entfernt sein kann. Bei 0 stehen sie nebeneinander.
        [filling] Stehen 1 und 9, sind die Felder dazwischen wie ein Käfig: Zwei mit Summe 5 sind 2 und 3.
        [small-sum] Eine kleine Summe braucht kleine Ziffern: In drei Feldern mit Summe 6 steht nichts über 4.
        [large-sum] Eine große Summe braucht große Ziffern: In drei Feldern mit Summe 24 steht nichts unter 6.
        [diagonal-rest] Das letzte leere Feld einer Diagonale erhält den Rest ihrer Summe.
        [thermometer-range] Jedes Feld lässt Platz für die übrigen: Bei sechs Feldern steht im Kolben höchstens eine 4.
        [thermometer-squeeze] Ein Feld liegt über dem kleinsten Kandidaten des vorigen und unter dem größten des nächsten.
        [no-middle] Eine Flüsterlinie hat keine 5, denn keine Ziffer ist 5 von ihr entfernt.
        [low-high] Die Linie wechselt zwischen niedrig und hoch: 1 bis 4 stehen nur neben 6 bis 9.
        [one-partner] Die 4 passt nur zur 9, die 6 nur zur 1. Keine passt also zwischen zwei Felder, die sich sehen.
        [run-reach] Eine Ziffer begrenzt die übrigen: Mit einer 1 sind drei Felder 1, 2 und 3.
        [run-needs] Eine Renban-Linie aus fünf Feldern enthält eine 5. Was jede Folge braucht, entfällt in Feldern, die alle seine Plätze sehen.
        [run-fits] Eine Folge hat keine Lücke. Passt auf eine Linie aus drei Feldern keine 3, hat sie auch keine 1 oder 2.
        [mirror-digit] Eine Ziffer der Linie steht im selben Abstand vom anderen Ende noch einmal.
        [mirror-candidates] Gespiegelte Felder teilen ihre Kandidaten. Was eines von ihnen sieht, entfällt in beiden.
        [no-extremes] Zwischen den Kreisen steht nie 1 oder 9.
        [within-circles] Die Kreise begrenzen die Linie: Zwischen einer 3 und einer 7 steht nur 4, 5 oder 6.
        [beyond-line] Ein Kreis ist kleiner als alle Ziffern dazwischen, der andere größer. Mit 4 und 6 auf der Linie ist keiner eine 5.
        [black-dot] Ein schwarzer Punkt berührt nie 5, 7 oder 9.
        [across-dot] Eine Ziffer lässt der anderen Seite wenig Wahl. Eine 1 hat an jedem Punkt eine 2 neben sich, eine 9 am weißen eine 8.
        [dot-pairs] Ein Kandidat braucht einen Partner jenseits des Punkts. Am schwarzen Punkt passt die 3 nur zur 6.
        [low-v] Ein V ist 1 und 4 oder 2 und 3.
        [no-half-x] Ein X hat nie eine 5, denn sie bräuchte eine zweite neben sich.
        [xv-partner] Eine Ziffer verrät die andere: Zur 3 gehört am X eine 7, am V eine 2.
        [quadruple-full] Vier Ziffern im Kreis lassen in seinen Feldern keinen Platz für andere.
        [quadruple-place] Passt eine Ziffer des Kreises nur in eines seiner vier Felder, schließt sie dort alle anderen aus.
        [quadruple-needs] Eine Ziffer des Kreises steht in einem seiner Felder. Sie entfällt in jedem Feld, das alle ihre Plätze dort sieht.
        [odd-only] Ein grauer Kreis ist 1, 3, 5, 7 oder 9. Streiche, was er sieht.
       *[even-only] Ein graues Quadrat ist 2, 4, 6 oder 8. Bei so wenig Auswahl beginnst du am besten dort.
    }
