level-needs =
    { $level ->
        [starter] Ein erstes Rätsel mit wenigen Lücken
        [classic] Einfach, aber aus wenigen festen, wiederkehrenden Mustern statt jedes Mal neu
        [easy] Den einzigen Platz einer Ziffer finden
        [medium] Abzählen, was passt; Linien in Blöcken nutzen
        [hard] Notizen, Paare, Tripel und Wings
        [expert] Große Wings und Ketten
       *[extreme] Eine Ziffer annehmen und weiterdenken
    }
