print-title = Drucken
print-open-puzzle = Dieses Rätsel drucken
print-worksheets = Arbeitsblätter
print-size = Gitter
print-level = Schwierigkeit
print-top-level = Steigend bis
print-count = Rätsel (1 bis { $most })
print-per-page = Pro Seite
print-heading = Titel (optional)
print-name-line = Namensfeld
print-answers = Lösungen
print-make = Blätter erstellen
print-go = Blätter drucken
print-another = Andere Rätsel
print-progress = Erstellte Rätsel
print-making = Rätsel werden erstellt…
print-bad-count = Wähle 1 bis { $most } Rätsel.
print-exhausted = Für { $kind } gibt es nur { $count } verschiedene Rätsel. Wähle weniger oder die Stufe „Leicht“.
print-ready =
    { $count ->
        [one] { $count } Rätsel ist druckbereit.
       *[other] { $count } Rätsel sind druckbereit.
    }
print-uneven = Jede Nummer behält ihr Rätsel und ihre Stufe aus dem Satz mit { $count } Rätseln. Mit „Andere Rätsel“ steigt die Schwierigkeit wieder gleichmäßig.

paper-name = Name
paper-rules =
    { $has_zones ->
        [true] Trage 1 bis { $largest } je einmal in jede Zeile und jede Spalte ein.
       *[false] Trage 1 bis { $largest } je einmal in jede Zeile, jede Spalte und jeden Block ein.
    }
paper-rules-with-letters = Trage 1 bis 9 und A bis { $largest } je einmal in jede Zeile, jede Spalte und jeden Block ein.
paper-puzzle = Rätsel { $number } · { $level }
paper-answer = Lösung { $number } · { $level }
paper-answers = Lösungen
paper-answers-to = Lösungen: { $title }
paper-rules-with-shapes =
    { $has_zones ->
        [true] Trage { $shapes } je einmal in jede Zeile und jede Spalte ein.
       *[false] Trage { $shapes } je einmal in jede Zeile, jede Spalte und jeden Block ein.
    }
