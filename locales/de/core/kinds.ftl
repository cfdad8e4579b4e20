standard-title = Standard
marks-left-out = Solche Paare können auch unmarkiert sein.

allratios-title = Alle schwarzen Punkte
allratios-noun = fehlender Punkt
allratios-rule = Seitennachbarn ohne Punkt stehen in keinem Verhältnis, das ein schwarzer Punkt zeigt, etwa dem Doppelten.

allxv-title = Volles XV
allxv-noun = fehlendes X oder V
allxv-rule = Seitennachbarn ohne X oder V ergeben weder 10 noch 5.

antiking-title = Anti-König
antiking-noun = Königszug
antiking-rule = Felder im Königsabstand haben nie dieselbe Ziffer.

antiknight-title = Anti-Springer
antiknight-noun = Springerzug
antiknight-rule = Felder im Springerabstand haben nie dieselbe Ziffer.

arrow-title = Pfeile
arrow-noun = Pfeil
arrow-rule = Die Ziffern auf einem Pfeil ergeben die Zahl in seinem Kreis.
arrow-asks = Die Ziffern auf dem Pfeil ergeben die Zahl in seinem Oval, von links oder von oben gelesen.

between-title = Dazwischen
between-noun = Zwischenlinie
between-rule = Die Ziffern auf einer Linie zwischen zwei Kreisen liegen echt zwischen denen in den Kreisen.

boxindexer-title = Blockindex
boxindexer-noun = Blockindex
boxindexer-rule = Die Ziffer in einem Feld mit Kästchen nennt den Platz in Leserichtung, an dem sein Block die Platznummer dieses Feldes hat.

cage-title = Käfige
cage-noun = Käfig
cage-rule = Käfigziffern sind verschieden und ergeben die Summe, falls eine dasteht.
cage-asks = Die Ziffern des Käfigs sind verschieden.

clone-title = Klone
clone-noun = Klon
clone-rule = Zwei mit = markierte Formen haben dieselben Ziffern an denselben Plätzen.

columnindexer-title = Spaltenindex
columnindexer-noun = Spaltenindex
columnindexer-rule = Die Ziffer in einem Feld mit ↔ nennt die Spalte, in der seine Zeile die Spaltennummer dieses Feldes hat.

diagonal-title = Diagonal
diagonal-noun = Diagonale
diagonal-rule = Auch die beiden Hauptdiagonalen enthalten jede Ziffer einmal.

difference-title = Weiße Punkte
difference-noun = weißer Punkt
difference-rule = Die Ziffern an einem weißen Punkt unterscheiden sich um 1.
difference-numbered = Die Ziffern an einem weißen Punkt unterscheiden sich um 1 oder um die Zahl darin.
difference-asks = Die Ziffern am weißen Punkt unterscheiden sich um { $gap }.

disjointgroups-title = Disjunkte Gruppen
disjointgroups-noun = disjunkte Gruppe
disjointgroups-rule = Felder am selben Platz ihrer Blöcke haben verschiedene Ziffern.

doublearrow-title = Doppelpfeil
doublearrow-noun = Doppelpfeil
doublearrow-rule = Die Ziffern auf einer Doppellinie ergeben dieselbe Summe wie die beiden Kreise an ihren Enden.

entropic-title = Entropie
entropic-noun = Entropielinie
entropic-rule = Drei Felder in Folge auf einer gestrichelten Linie haben eine kleine Ziffer (bis { $low }), eine große (ab { $high }) und eine mittlere.

even-title = Gerade
even-noun = gerades Quadrat
even-rule = In einem grauen Quadrat steht eine gerade Ziffer.

extraregion-title = Zusatzgebiet
extraregion-noun = Zusatzgebiet
extraregion-rule = Die Ziffern eines grauen Gebiets sind verschieden.

falling-title = Fallende Diagonale
falling-noun = fallende Diagonale
falling-rule = Auch die Diagonale von oben links enthält jede Ziffer einmal.

jigsaw-title = Chaos
jigsaw-noun = Gebiet
jigsaw-rule = Jedes umrandete Gebiet enthält jede Ziffer einmal.

killer-title = Killer
killer-noun = Killer-Käfig
killer-rule = Käfigziffern sind verschieden und ergeben die Summe.
killer-asks = Die Ziffern des Käfigs sind verschieden und ergeben { $sum }.

kropki-title = Kropki

littlekiller-title = Little Killer
littlekiller-noun = Little Killer
littlekiller-rule = Eine Zahl mit Pfeil am Rand ist die Summe dieser Diagonale. Ziffern dürfen sich dort wiederholen.
littlekiller-asks = Die Diagonale ergibt { $sum }.

lockout-title = Aussperrung
lockout-noun = Sperrlinie
lockout-rule = Die beiden Rauten einer Linie unterscheiden sich um mindestens { $gap }, und ihre übrigen Ziffern liegen außerhalb dieser Spanne.

maximum-title = Maximum
maximum-noun = Maximum
maximum-rule = Ein Feld mit Spitzen nach außen ist größer als jeder Seitennachbar ohne solche.

minimum-title = Minimum
minimum-noun = Minimum
minimum-rule = Ein Feld mit Spitzen nach innen ist kleiner als jeder Seitennachbar ohne solche.

mix-title = Mix

modular-title = Modulo
modular-noun = Modulo-Linie
modular-rule = Drei Felder in Folge auf einer Strichpunktlinie lassen beim Teilen durch 3 verschiedene Reste.

nabner-title = Nabner
nabner-noun = Nabner-Linie
nabner-rule = Auf einer gepunkteten Linie sind keine zwei Ziffern gleich oder aufeinanderfolgend.

nonconsecutive-title = Nicht fortlaufend
nonconsecutive-noun = nicht fortlaufendes Paar
nonconsecutive-rule = Seitennachbarn folgen nicht aufeinander.
nonconsecutive-dotted = Seitennachbarn folgen nicht aufeinander, außer wenn ein Punkt zwischen ihnen liegt.

odd-title = Ungerade
odd-noun = ungerader Kreis
odd-rule = In einem grauen Kreis steht eine ungerade Ziffer.

oddeven-title = Gerade und ungerade

palindrome-title = Palindrom
palindrome-noun = Palindrom
palindrome-rule = Eine dünne graue Linie liest sich in beide Richtungen gleich.

pencilmark-title = Gedruckte Kandidaten
pencilmark-noun = gedruckte Kandidaten
pencilmark-rule = In einem Feld mit kleinen gedruckten Ziffern steht eine davon.
pencilmark-asks = Im Feld steht { $digits }.

quadruple-title = Quadrupel
quadruple-noun = Quadrupel
quadruple-rule = Die Ziffern in einem Kreis auf einer Ecke kommen alle in den vier Feldern darum vor.
quadruple-asks = In den vier Feldern um den Kreis kommt vor: { $digits }.

ratio-title = Schwarze Punkte
ratio-noun = schwarzer Punkt
ratio-rule = An einem schwarzen Punkt ist eine Ziffer das Doppelte der anderen.
ratio-numbered = An einem schwarzen Punkt ist eine Ziffer das Doppelte der anderen oder das Vielfache, das er zeigt.
ratio-asks = Am schwarzen Punkt ist eine Ziffer das { $times }-Fache der anderen.

regionsum-title = Gebietssummen
regionsum-noun = Gebietssummenlinie
regionsum-rule = Eine blaue Doppellinie hat in jedem Block, den sie durchläuft, dieselbe Summe.

renban-title = Renban
renban-noun = Renban-Linie
renban-rule = Auf einer breiten lila Linie stehen aufeinanderfolgende Ziffern in beliebiger Reihenfolge.

rising-title = Steigende Diagonale
rising-noun = steigende Diagonale
rising-rule = Auch die Diagonale von unten links enthält jede Ziffer einmal.

rowindexer-title = Zeilenindex
rowindexer-noun = Zeilenindex
rowindexer-rule = Die Ziffer in einem Feld mit ↕ nennt die Zeile, in der seine Spalte die Zeilennummer dieses Feldes hat.

sandwich-title = Sandwich
sandwich-noun = Sandwich
sandwich-rule = Eine bloße Zahl am Rand ist die Summe der Ziffern zwischen der 1 und der { $top } ihrer Zeile oder Spalte.
sandwich-asks = Die Ziffern zwischen der 1 und der { $top } ergeben { $sum }.

skyscrapers-title = Hochhäuser
skyscrapers-noun = Hochhaus-Hinweis
skyscrapers-rule = Eine Zahl im Quadrat am Rand zählt die Ziffern, die von dort aus größer sind als alle davor.
skyscrapers-asks = Vom Hinweis aus ist die Anzahl der Ziffern, die größer sind als alle davor, { $count }.

slowthermo-title = Langsames Thermo
slowthermo-noun = langsames Thermometer
slowthermo-rule = Auf einem gestrichelten Thermometer fallen die Ziffern vom Kolben aus nie.

thermo-title = Thermo
thermo-noun = Thermometer
thermo-rule = Auf einem Thermometer steigen die Ziffern vom Kolben aus an.

whispers-title = Flüstern
whispers-noun = Flüsterlinie
whispers-rule = Nachbarn auf einer schmalen grünen Linie unterscheiden sich um mindestens { $gap }.
whispers-numbered = Nachbarn auf einer Flüsterlinie unterscheiden sich um mindestens { $gap } oder um mindestens die Zahl darauf.
whispers-asks = Nachbarn auf der Linie unterscheiden sich um mindestens { $gap }.

windoku-title = Windoku

xsum-title = X-Summen
xsum-noun = X-Summe
xsum-rule = Eine Zahl im Kreis am Rand ist die Summe der ersten X Ziffern von dort, wobei X die erste ist.
xsum-asks = Die ersten X Ziffern vom Hinweis aus ergeben { $sum }, wobei X die erste ist.

xv-title = XV
xv-noun = X oder V
xv-rule = Die Ziffern an einem X ergeben 10, die an einem V ergeben 5.
xv-asks =
    { $sum ->
        [5] Die Ziffern am V ergeben 5.
       *[other] Die Ziffern am X ergeben { $sum }.
    }

zipper-title = Reißverschluss
zipper-noun = Reißverschluss
zipper-rule = Auf einem Reißverschluss haben alle Paare mit gleichem Abstand zur Mitte dieselbe Summe. Gibt es eine mittlere Ziffer, ist sie diese Summe.

zones-title = Eigene Gebiete
zones-noun = Gebiet
zones-rule = Die üblichen Blöcke gelten nicht. Die Ziffern jedes umrandeten Gebiets sind verschieden.
