hint-thinking = Moment…
hint-logic-ran-out = Mit Logik geht es hier nicht weiter.
hint-offer-reveal = Die Ziffer in { $position } aufdecken?

hint-mistake =
    { $others ->
        [0] Die Ziffer in { $position } ist falsch.
        [one] Die Ziffer in { $position } ist falsch, ebenso { $others } weitere.
       *[other] Die Ziffer in { $position } ist falsch, ebenso { $others } weitere.
    }
hint-offer-remedies =
    { $moves ->
        [one] Entferne sie oder geh { $moves } Zug zurück, zum letzten Stand ohne falsche Ziffer.
       *[other] Entferne sie oder geh { $moves } Züge zurück, zum letzten Stand ohne falsche Ziffer.
    }
hint-cost-of-going-back =
    { $digits ->
        [0] Du verlierst dabei keine richtige Ziffer.
        [one] Beim Zurückgehen verlierst du auch { $digits } richtige Ziffer.
       *[other] Beim Zurückgehen verlierst du auch { $digits } richtige Ziffern.
    }
hint-struck-out = In { $position } fehlt in den Notizen die richtige Ziffer.

hint-remove = Entfernen
hint-go-back = Zurückgehen
hint-put-back = Ergänzen
hint-reveal = Aufdecken
hint-show-why = Warum?
hint-apply = Anwenden
hint-earlier-step = Schritt davor

slide-count = { $step } von { $steps }
slide-previous = Vorheriger Schritt
slide-next = Nächster Schritt
