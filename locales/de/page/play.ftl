board-name = Sudoku-Spielfeld
keypad-name = Ziffern
digits-left =
    { $is_noted ->
        [true] noch { $left }, in diesem Feld notiert
       *[false] noch { $left }
    }
grading = Einstufung…
cells-to-go =
    { $blanks ->
        [0] gelöst
       *[other] noch { $blanks }
    }
pause = Pause
paused = Pausiert
undo = Zurück
redo = Vor
erase = Löschen
notes = Notizen
check = Prüfen
hint = Tipp
finish = Auffüllen
magnify = Spielfeld vergrößern
modes-name = Was die Tasten eingeben
mode-name =
    { $mode ->
        [corner] Ecke
        [colour] Farbe
        [notes]
            { $centred ->
                [true] Mitte
               *[false] Notiz
            }
       *[digit] Ziffer
    }
how-to-tap =
    { $digit_first ->
        [true] Erst Ziffer, dann Felder antippen. Jede Ziffer steht einmal pro Zeile, Spalte und Block.
       *[false] Erst Feld, dann Ziffer antippen. Jede Ziffer steht einmal pro Zeile, Spalte und Block.
    }
how-to =
    { $digit_first ->
        [true] Wähle eine Ziffer, dann ihre Felder. Jede Ziffer steht einmal pro Zeile, Spalte und Block.
       *[false] Wähle ein Feld und gib eine Ziffer ein. Jede Ziffer steht einmal pro Zeile, Spalte und Block.
    }
how-to-with-shapes =
    { $digit_first ->
        [true] Wähle eine Form, dann ihre Felder. Jede Form steht einmal pro Zeile, Spalte und Block.
       *[false] Wähle ein Feld, dann eine Form. Jede Form steht einmal pro Zeile, Spalte und Block.
    }

digit-in-the-way = Die { $digit } in { $position } steht im Weg.
notes-need-blank = Notizen gehören in leere Felder.
erase-first = Leere zuerst dieses Feld.
restarted = Neu begonnen.
restarted-after-win = Die Zeit läuft von vorn, und dein Erfolg bleibt in der Statistik.
undo-brings-back = Mit „Zurück“ bekommst du deine Züge wieder.
ruled-out =
    { $count ->
        [one] { $count } Kandidat ausgeschlossen.
       *[other] { $count } Kandidaten ausgeschlossen.
    }
notes-show-the-rest = Die Notizen zeigen, was übrig ist.
back-before-mistake = Zurück zum Stand vor dem Fehler.
redo-returns = Mit „Vor“ holst du die Züge wieder.
brilliant = Du bist genial!
solved-in =
    { $hints ->
        [0] Gelöst in { $time } ohne Tipps.
        [one] Gelöst in { $time } mit { $hints } Tipp.
       *[other] Gelöst in { $time } mit { $hints } Tipps.
    }
solved-with-checks = Deine Ziffern wurden geprüft.
solved-with-head-start = Du hattest einen Vorsprung.
solved-before = Nur deine erste Lösung eines Rätsels zählt.
came-solved = Dieses Rätsel kam schon gelöst an.
solve-it-yourself = Selbst lösen
not-a-candidate = Die { $digit } passt dort nicht.
candidates-are-automatic = Mit „Automatische Kandidaten“ siehst du nur, was passt.
no-such-colour = Die Farben gehen von 1 bis { $count }.
bookmark-set-it = Lesezeichen setzen
bookmark-return = Zurück zum Lesezeichen
bookmark-set = Lesezeichen gesetzt.
bookmark-is-in-menu = Über das Menü kommst du dorthin zurück.
bookmark-returned = Wieder beim Lesezeichen.

check-nothing-yet = Es gibt noch nichts zu prüfen.
check-all-correct = Bisher ist alles richtig.
check-wrong =
    { $count ->
        [one] { $count } Ziffer ist falsch.
       *[other] { $count } Ziffern sind falsch.
    }
check-wrong-shapes =
    { $count ->
        [one] { $count } Form ist falsch.
       *[other] { $count } Formen sind falsch.
    }
check-struck-out =
    { $count ->
        [one] In { $count } Feld ist die richtige Ziffer gestrichen.
       *[other] In { $count } Feldern ist die richtige Ziffer gestrichen.
    }
check-again-to-see = Drücke noch einmal „Prüfen“, dann siehst du, wo.
check-marked = Sie sind auf dem Spielfeld markiert.
check-marked-at = Siehe { $places }.
list-of-places = { $others }; { $next }

win-time = dieses Spiel
win-new-best = neue Bestzeit
win-best = deine Bestzeit
win-average = dein Schnitt
win-hardest-step = Schwerster Schritt: { $technique }
win-share = Ergebnis teilen
win-next = Nächstes Rätsel
win-shared = Sudoku, { $puzzle }. { $result }
win-copied =
    { $copied ->
        [true] Dein Ergebnis ist kopiert und bereit zum Einfügen.
       *[false] Der Browser hat dein Ergebnis nicht kopiert.
    }

several-cells = { $count } Felder
digit-placed = { $digit } eingetragen. { CAPITALIZE($cells) }.
cells-cleared = { CAPITALIZE($cells) } geleert.
note-toggled =
    { $added ->
        [true] Notiz { $digit } hinzugefügt. { CAPITALIZE($cells) }.
       *[false] Notiz { $digit } entfernt. { CAPITALIZE($cells) }.
    }
it-is-wrong = Die Ziffer ist falsch.
corner-toggled =
    { $added ->
        [true] Ecknotiz { $digit } hinzugefügt. { CAPITALIZE($cells) }.
       *[false] Ecknotiz { $digit } entfernt. { CAPITALIZE($cells) }.
    }
colour-toggled =
    { $added ->
        [true] { $colour } eingefärbt. { CAPITALIZE($cells) }.
       *[false] { cells-uncoloured }
    }
cells-uncoloured = Farbe entfernt. { CAPITALIZE($cells) }.
digit-latched =
    { $as_note ->
        [true] Jedes Antippen notiert jetzt die { $digit }.
       *[false] Jedes Antippen setzt jetzt die { $digit }.
    }
digit-released = Antippen wählt jetzt nur aus.
mode-switched =
    { $mode ->
        [corner] Die Tasten setzen Ecknotizen.
        [colour] Die Tasten setzen Farben.
        [notes] Die Tasten setzen Notizen.
       *[digit] Die Tasten setzen Ziffern.
    }
finished-for-you =
    { $count ->
        [one] Die letzte Ziffer ist eingetragen.
       *[other] Die letzten { $count } Ziffern sind eingetragen.
    }
candidates-noted = Alle Kandidaten notiert.
undone = Rückgängig gemacht.
redone = Wiederhergestellt.
cell-now-holds = { CAPITALIZE($position) } enthält { $digit }.
cell-now-empty = { CAPITALIZE($position) } ist leer.
notes-switched =
    { $on ->
        [true] Notizen an.
       *[false] Notizen aus.
    }
pause-switched =
    { $on ->
        [true] Pausiert.
       *[false] Fortgesetzt.
    }
coach-practise = Bei „{ $technique }“ brauchtest du Hilfe. Jetzt üben
coach-step-up = Bereit für mehr? Probiere { $puzzle }
coach-daily = Das heutige Tagesrätsel spielen

no-note-to-shade = Hier gibt es keine Notiz { $digit } zum Färben.
note-shaded = Notiz { $digit } umgefärbt. { CAPITALIZE($cells) }.
cross-out-set = Durchstreichen
selection-total =
    { $blanks ->
        [0] Auswahl: { $sum }
        [one] Auswahl: { $sum } + { $blanks } leeres Feld
       *[other] Auswahl: { $sum } + { $blanks } leere Felder
    }
brush-tip = Halte eine Farbe gedrückt, um Notizen damit zu färben.
brush-taken = Jede Taste färbt jetzt ihre Notiz in { $colour }.
pairs = Paare
pairs-about = Felder mit zwei Kandidaten hervorheben
