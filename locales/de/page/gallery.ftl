kropki-rule = An einem weißen Punkt unterscheiden sich die Ziffern um 1, an einem schwarzen ist eine das Doppelte der anderen. Nicht alle Punkte sind eingezeichnet.
mix-rule = Zwei oder drei Regeln gelten zugleich.
gallery-option = Galerie…
gallery-title = Sudoku-Arten
gallery-about = Wähle eine Art, um ein neues Spiel zu beginnen.
variant-try = Ein leichtes { $size } spielen
variant-ideas-title = Erste Ideen
variant-group =
    { $group ->
        [grid] Das ganze Gitter
        [sums] Summen
        [lines] Linien
        [marks] Markierungen
       *[several] Mehrere Regeln
    }
variant-ideas =
    { $variant ->
        [diagonal] Die Mitte liegt auf beiden Diagonalen, also beginne dort. Ein Feld, das alle Plätze einer Ziffer auf einer Diagonale sieht, kann sie nicht enthalten.
        [jigsaw] Ein langes Gebiet kann eine Ziffer auf eine Zeile beschränken. Was einige Zeilen außerhalb ihrer Gebiete haben, haben diese Gebiete außerhalb der Zeilen.
        [windoku] Suche jedes graue Quadrat ab wie einen Block. Beschränkt es eine Ziffer auf eine Zeile, entfällt sie im Rest der Zeile.
        [antiknight] Eine Ziffer erreicht bis zu acht Felder abseits ihrer Zeile und Spalte. Ein Feld, das alle Plätze einer Ziffer in einem Block sieht, kann sie nicht enthalten.
        [antiking] Die Regel wirkt nur über Blockgrenzen hinweg. Muss eine Ziffer in einem von zwei Nachbarfeldern stehen, entfällt sie in jedem Feld, das beide berührt.
        [nonconsecutive] Neben einer 5 stehen weder 4 noch 6. Neben einem Feld, das 4 oder 5 ist, steht keine der beiden.
        [killer] Zwei Felder mit Summe 3 sind 1 und 2, mit Summe 17 sind sie 8 und 9. Zeilen, Spalten und Blöcke ergeben je 45, was ein überstehendes Feld verraten kann.
        [arrow] Ein langer Pfeil erzwingt einen hohen Kreis: Drei verschiedene Ziffern ergeben mindestens 6. Auf einem Pfeil ab zwei Feldern steht nie eine 9.
        [sandwich] Eine große Summe treibt 1 und 9 auseinander, bei 35 bis an die Enden. Bei 0 stehen sie nebeneinander. Suche zuerst die Einsen und Neunen.
        [littlekiller] Beginne mit kurzen Diagonalen, deren Summe sehr klein oder sehr groß ist. Eine Ziffer kann sich nur in einem anderen Block wiederholen.
        [thermo] Jedes Feld lässt Platz für die übrigen: Bei sechs Feldern steht im Kolben höchstens eine 4. Eine gesetzte Ziffer engt beide Seiten ein.
        [whispers] Eine Flüsterlinie hat keine 5 und wechselt zwischen niedrig und hoch. Die 4 passt nur zur 9, die 6 nur zur 1.
        [renban] Eine Renban-Linie aus fünf Feldern enthält eine 5. Eine Ziffer begrenzt die übrigen: Mit einer 1 sind drei Felder 1, 2 und 3.
        [palindrome] Gespiegelte Felder teilen ihre Kandidaten. Was eines von ihnen sieht, entfällt in beiden.
        [between] Zwischen den Kreisen steht nie 1 oder 9. Ein Kreis ist kleiner als alle Ziffern dazwischen, der andere größer.
        [kropki] Ein schwarzer Punkt berührt nie 5, 7 oder 9. Eine 1 hat an jedem Punkt eine 2 neben sich, eine 9 am weißen Punkt eine 8.
        [xv] Ein V ist 1 und 4 oder 2 und 3. Ein X hat nie eine 5 und verbindet eine niedrige Ziffer mit einer hohen.
        [quadruple] Vier Ziffern im Kreis lassen keinen Platz für andere. Liegen die Plätze einer Ziffer in einem Block, entfällt sie im Rest des Blocks.
        [oddeven] Es gibt nur vier gerade Ziffern, also füllen sich Quadrate schnell. Bei vier Quadraten in Zeile, Spalte oder Block ist der Rest ungerade.
       *[mix] Beginne mit der Vorgabe, die am wenigsten zulässt. Sieh dann nach, wo sich zwei Arten eine Zeile, eine Spalte oder einen Block teilen.
    }
