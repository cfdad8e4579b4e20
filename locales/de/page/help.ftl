help-title = Spielanleitung
help-goal = Fülle das Gitter so, dass jede Zeile, jede Spalte und jeder Block jede Ziffer einmal enthält. In größeren Gittern geht es nach der 9 mit den Buchstaben A bis G weiter. Jedes Rätsel hat genau eine Lösung.
help-colours = Die fetten roten Ziffern sind vorgegeben und lassen sich nicht ändern. Deine zuletzt gesetzte Ziffer ist blau und hat ein kleines Dreieck in der Ecke. Eine Ziffer, die gegen eine Regel verstößt, wird abgelehnt, und das Feld, das ihr im Weg steht, wird markiert. Dein Spiel wird laufend gespeichert.
help-settings = Mit den Einstellungen musst du weniger tippen: Wähle die Ziffer zuerst oder lass dir die Kandidaten eintragen.
help-reading-hints = Tipps verstehen
help-legend = Ein Kandidat ist eine Ziffer, die noch in ein Feld passen könnte. In einem Tipp zeigt ein gefüllter Kreis einen Kandidaten, der wichtig oder wahr ist, und ein gestrichelter Kreis einen, der falsch ist. Ein durchgestrichener ist ausgeschlossen. Ein durchgezogener Pfeil heißt: „Ist dies falsch, ist jenes wahr.“ Ein gestrichelter Pfeil heißt: „Ist dies wahr, ist jenes falsch.“
help-techniques = Techniken, von leicht bis schwer

help-keys = Tasten
help-key-digit = 1–9, A–G
help-does-digit = Ziffer setzen
help-key-clear = 0, Entf, Rücktaste
help-does-clear = Löschen
help-key-move = Pfeiltasten
help-does-move = Bewegen. Pos1 und Ende springen an die Enden der Zeile, Bild auf und Bild ab an die der Spalte
help-key-select = Umschalt + Pfeiltasten oder Ziehen
help-does-select = Mehrere Felder für Notizen auswählen
help-key-note = Umschalt + 1–9 oder Rechtsklick auf eine Taste
help-does-note = Notiz hinzufügen oder entfernen
help-key-notes-mode = N
help-does-notes-mode = Notizmodus, in dem jede Ziffer eine Notiz ist
help-key-fill = M
help-does-fill = Alle Kandidaten als Notizen eintragen
help-key-undo = Strg + Z, Strg + Y
help-does-undo = Zug zurücknehmen und wiederherstellen (Cmd auf dem Mac)
help-key-expert = Leertaste, Strg + A, Doppelklick
help-does-expert = Mit den Expertenwerkzeugen: nächster Modus, alles auswählen, die Felder einer Ziffer auswählen
help-key-hint = H
help-does-hint = Tipp: wo suchen, wonach, warum, dann ausführen
help-key-pause = P
help-does-pause = Pause
help-key-dismiss = Esc
help-does-dismiss = Tipp oder Meldung ausblenden
help-key-help = ?
help-does-help = Diese Hilfe

help-taps = Gesten
help-tap-digit =
    { $digit_first ->
        [true] Eine Ziffer, dann Felder
       *[false] Ein Feld, dann eine Ziffer
    }
help-tap-does-digit =
    { $digit_first ->
        [true] Ziffer in jedes Feld setzen. Erneutes Antippen des Feldes löscht sie
       *[false] Ziffer setzen. Erneutes Antippen der Ziffer löscht sie
    }
help-tap-hold = Ziffer lange drücken
help-tap-drag = Über Felder ziehen
help-tap-twice =
    { $digit_first ->
        [true] Feld doppelt antippen, ohne gewählte Ziffer
       *[false] Feld doppelt antippen
    }
help-tap-does-twice = Seine Notiz als Ziffer setzen, wenn es nur eine hat
help-key-hint-back = Umschalt + H
help-key-why-not = W
help-proofs = Ein Beweis nimmt eine Ziffer an, die in einem durchgezogenen Ring steht, und spielt weiter, bis etwas nicht aufgeht. Die Ziffern in gestrichelten Ringen folgen daraus. Keine davon gelangt in dein Spiel.
