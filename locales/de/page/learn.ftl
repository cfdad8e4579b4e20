learn = Lernen
learn-contents = Alle Lektionen
learn-continue = Weiter: { $topic }
learn-next = Nächste Lektion
learn-done = Geschafft
learn-not-found = Der Link führt zu keiner Lektion. Hier sind alle im Überblick.
learn-board = Spielfeld der Lektion
learn-example = Beispiel
learn-sees =
    { $rule ->
        [standard] Ein Feld sieht die anderen Felder seiner Zeile, seiner Spalte und seines Blocks.
        [diagonal] Ein Feld sieht die anderen Felder seiner Zeile, seiner Spalte, seines Blocks und jeder Hauptdiagonale, auf der es liegt.
        [jigsaw] Ein Feld sieht die anderen Felder seiner Zeile, seiner Spalte und seines Gebiets.
        [antiknight] Ein Feld sieht die anderen Felder seiner Zeile, seiner Spalte und seines Blocks sowie alle, die einen Springerzug entfernt sind.
        [killer] Ein Feld sieht die anderen Felder seiner Zeile, seiner Spalte, seines Blocks und seines Käfigs.
        [thermo] Ein Feld sieht die anderen Felder seiner Zeile, seiner Spalte, seines Blocks und seines Thermometers.
       *[other] Ein Feld sieht alle, die sich nach den Regeln von ihm unterscheiden müssen, etwa in seiner Zeile und Spalte.
    }
learn-band = Ein Band verbindet Felder, die als ein Platz zählen.
chapter-title =
    { $chapter ->
        [rules] Die Regeln
        [singles] Einer
        [sets] Linien, Blöcke und Teilmengen
        [one-digit] Einzelziffer-Muster
        [wings] Wings und Rechtecke
        [almost-locked] Fast geschlossene Mengen
        [chains] Ketten
        [forcing] Forcing Chains
       *[variants] Rätsel mit Zusatzregeln
    }
chapter-progress = { $done } von { $count }

first-moves-title = Erste Schritte
first-moves-rule =
    { $kind ->
        [row] In jeder Zeile stehen 1, 2, 3, 4.
        [column] In jeder Spalte stehen 1, 2, 3, 4.
       *[box] In jedem Block stehen 1, 2, 3, 4.
    }
first-moves-question = Welche Zahl fehlt?
first-moves-taken =
    { $kind ->
        [row] Diese Zeile hat schon eine { $digit }. Versuch es noch mal!
        [column] Diese Spalte hat schon eine { $digit }. Versuch es noch mal!
       *[box] Dieser Block hat schon eine { $digit }. Versuch es noch mal!
    }
first-moves-done = Du hast es geschafft!
first-moves-all = Jede Zahl einmal in jeder Zeile, jeder Spalte und jedem Block. Das ist Sudoku.
first-moves-play = Ein Rätsel spielen

practise = Üben
practice-task =
    { $places ->
        [true] Welche Ziffer lässt sich mit dieser Technik setzen? Wähle ihr Feld, dann die Ziffer.
       *[false] Welcher Kandidat lässt sich mit dieser Technik streichen? Wähle sein Feld, dann die Ziffer.
    }
practice-nudge = Wo suchen?
practice-give-up = Zeig es mir
practice-again = Noch eins
practice-right = Richtig!
practice-wrong = Das ist es nicht.
practice-answer = Eine mögliche Antwort

walk-title = Lösungsweg
walk-start = Lösungsweg für mein Rätsel
walk-cost = Ein Lösungsweg zählt als Tipp. Lektionen ändern nichts an deinem Spiel und seiner Zeit.
walk-place = Schritt { $step } von { $steps }
walk-leaves-out =
    { $count ->
        [one] { $count } Ziffer auf deinem Spielfeld ist falsch und wird hier weggelassen.
       *[other] { $count } Ziffern auf deinem Spielfeld sind falsch und werden hier weggelassen.
    }
walk-stops-short =
    { $blanks ->
        [one] Mit Logik geht es nicht weiter, { $blanks } Feld bleibt leer.
       *[other] Mit Logik geht es nicht weiter, { $blanks } Felder bleiben leer.
    }
outcome-places = setzt { $digit } in { $cell }
outcome-rules-out = streicht { $candidates }

learn-deal = Ein Rätsel zum Lernen
learn-dealt = Der schwerste Schritt dieses Rätsels: { $technique }.
learn-no-puzzle = Es fand sich kein solches Rätsel. Versuche es noch einmal.
learn-direct = Ohne Notizen: { $topic }
