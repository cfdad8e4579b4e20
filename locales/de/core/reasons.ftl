look-at-outside-clue = Schau hier genauer hin: { $noun } in { $line }.
look-at-line = Schau hier genauer hin: { $noun } von { $first } bis { $last }.
sandwich-apart =
    { $most ->
        [0] Sie stehen also nebeneinander.
        [1] Dafür braucht es ein Feld dazwischen.
       *[other] Dafür braucht es { $counts } Felder dazwischen.
    }
sandwich-no-room = Von { $places } aus ist dafür auf keiner Seite Platz.
sandwich-no-crust = Mit einer { $digits } in { $places } hätte die andere der beiden in diesem Abstand keinen Platz.
sandwich-unfilled = Mit einer { $digits } in { $cell } und der anderen in { $places } könnten die Felder dazwischen nicht { $sum } ergeben.
sandwich-spans = Damit die Felder dazwischen die Summe ergeben, passen die beiden nur in { $spans }.
sandwich-not-outside = Wo die beiden auch stehen: { $places } kann nicht außerhalb liegen.
sandwich-sets = Die Ziffern dazwischen können nur { $sets } sein.
sandwich-unused = Kein passender Belag hat eine { $digits } in { $places }.
between-bounds = Der kleinere Kreis ist mindestens { $least }, der größere höchstens { $most }.
between-order = Der kleinere Kreis liegt in { $cell }. Andersherum würde in { $other } nichts passen.
between-nothing = In { $cell } passt nichts zwischen { $low } und { $high }.
between-unfit =
    { $is_lower ->
        [true] Eine { $digits } in { $cell } ist also zu groß für den kleineren Kreis.
       *[false] Eine { $digits } in { $cell } ist also zu klein für den größeren Kreis.
    }
skyscrapers-too-few = Mit einer { $digits } in { $cell } wäre diese Anzahl höchstens { $most }.
quadruple-full = Der Kreis braucht noch { $digits }, also bleibt kein Feld für eine andere Ziffer.
quadruple-places = Rund um den Kreis passt die { $digit } nur in { $cells }.
clue-never-a-partner = Für eine { $digits } gibt es so keinen Partner.
