hint-thinking = Réflexion…
hint-logic-ran-out = Ici, la logique ne suffit plus.
hint-offer-reveal = Révéler le chiffre de { $position } ?

hint-mistake =
    { $others ->
        [0] Le chiffre de { $position } est faux.
        [one] Le chiffre de { $position } est faux, ainsi que { $others } autre.
       *[other] Le chiffre de { $position } est faux, ainsi que { $others } autres.
    }
hint-offer-remedies =
    { $count ->
        [1] Retirez-le
       *[other] Retirez-les
    }, ou reculez { $moves ->
        [1] d’un coup
        [one] de { $moves } coup
       *[other] de { $moves } coups
    }, jusqu’à la dernière position sans erreur.
hint-cost-of-going-back =
    { $digits ->
        [0] Vous ne perdriez aucun chiffre juste.
        [one] Reculer retire aussi { $digits } chiffre juste.
       *[other] Reculer retire aussi { $digits } chiffres justes.
    }
hint-struck-out = Le bon chiffre a disparu des notes de { $position }.

hint-remove = Retirer
hint-go-back = Reculer
hint-put-back = Remettre
hint-reveal = Révéler
hint-show-why = Expliquer
hint-apply = Appliquer
hint-earlier-step = Étape antérieure

slide-count = { $step } sur { $steps }
slide-previous = Étape précédente
slide-next = Étape suivante
slide-unfold = Détailler
slide-fold = Retour à la preuve
why-not = Pourquoi pas ?
why-not-which = Sélectionnez une case, puis le chiffre en question.
why-not-digit = Pourquoi pas { $digit } ?
why-not-offer-verdict = Voulez-vous savoir si { $position } vaut { $digit } ?
why-not-tell = Oui
why-not-verdict =
    { $right ->
        [true] Oui, { $position } vaut bien { $digit }.
       *[false] Non, { $position } ne vaut pas { $digit }, mais la logique n’a pas suffi à trouver pourquoi.
    }
why-not-leaves-out = Tout autre chiffre faux est laissé de côté ici.

hint-named = À chercher : { $technique }.
hint-one-of-a-lot = (étape { $step } sur { $steps })

plain-nudge = Regarde les cases en couleur.
plain-place = Il manque { $digit } dans les cases en couleur. Une seule lui va.
plain-wrong = Ce qui est marqué n’est pas juste.
plain-struck-out = Il manque une note dans la case marquée.
