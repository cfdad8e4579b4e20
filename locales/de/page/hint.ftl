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
slide-unfold = Aufklappen
slide-fold = Zurück zum Beweis
why-not = Warum nicht?
why-not-which = Wähle ein Feld und dann die Ziffer, um die es geht.
why-not-digit = Warum nicht { $digit }?
why-not-offer-verdict = Willst du wissen, ob in { $position } die { $digit } steht?
why-not-tell = Sag es mir
why-not-verdict =
    { $right ->
        [true] Ja, in { $position } steht die { $digit }.
       *[false] Nein, in { $position } steht keine { $digit }, aber die Logik hat den Grund nicht gefunden.
    }
why-not-leaves-out = Andere falsche Ziffern sind hier weggelassen.

hint-named = Gesucht: { $technique }.
hint-one-of-a-lot = (Schritt { $step } von { $steps })

plain-nudge = Schau auf die bunten Felder.
plain-place = Den bunten Feldern fehlt noch: { $digit }. Nur ein Feld passt dafür.
plain-wrong = Was markiert ist, stimmt nicht.
plain-struck-out = Im markierten Feld fehlt eine wichtige Notiz.
