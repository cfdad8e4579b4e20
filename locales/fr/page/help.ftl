help-title = Comment jouer
help-goal = Remplissez la grille pour que chaque ligne, chaque colonne et chaque bloc contienne chaque chiffre une seule fois. Dans les grandes grilles, les lettres A à G viennent après le 9. Chaque grille a une solution unique.
help-colours = Les chiffres rouges en gras sont les chiffres de départ et ne peuvent pas changer. Le dernier chiffre placé est bleu, avec un petit triangle dans son coin. Un chiffre qui enfreint une règle est refusé, et la case qui s’y oppose est signalée. Votre partie est enregistrée au fur et à mesure.
help-settings = Les paramètres peuvent vous épargner des gestes : choisissez le chiffre d’abord, ou faites noter les candidats pour vous.
help-reading-hints = Lire un indice
help-legend = Un candidat est un chiffre qui peut encore aller dans une case. Dans un indice, un cercle plein marque un candidat important ou vrai, un cercle en pointillé un candidat faux, et un candidat barré est éliminé. Une flèche pleine signifie « si ceci est faux, cela est vrai ». Une flèche en pointillé signifie « si ceci est vrai, cela est faux ».
help-techniques = Techniques, par difficulté croissante

help-keys = Touches
help-key-digit = 1–9, A–G
help-does-digit = Placer un chiffre
help-key-clear = 0, Suppr, Retour arrière
help-does-clear = Effacer
help-key-move = Flèches
help-does-move = Se déplacer. Début et Fin mènent aux bouts de la ligne, Page précédente et Page suivante à ceux de la colonne
help-key-select = Maj + flèches, ou glisser
help-does-select = Sélectionner plusieurs cases, pour les notes
help-key-note = Maj + 1–9, ou clic droit sur une touche
help-does-note = Ajouter ou retirer une note
help-key-notes-mode = N
help-does-notes-mode = Mode notes, où chaque chiffre est une note
help-key-fill = M
help-does-fill = Noter tous les candidats
help-key-undo = Ctrl + Z, Ctrl + Y
help-does-undo = Annuler et rétablir (Cmd sur Mac)
help-key-expert = Espace, Ctrl + A, double-clic
help-does-expert = Avec les outils avancés : mode suivant, tout sélectionner, sélectionner les cases d’un chiffre
help-key-hint = H
help-does-hint = Indice : où regarder, quoi chercher, pourquoi, puis le coup
help-key-pause = P
help-does-pause = Pause
help-key-dismiss = Échap
help-does-dismiss = Masquer un indice ou un message
help-key-help = ?
help-does-help = Cette aide

help-taps = Gestes
help-tap-digit =
    { $digit_first ->
        [true] Un chiffre, puis des cases
       *[false] Une case, puis un chiffre
    }
help-tap-does-digit =
    { $digit_first ->
        [true] Placer le chiffre dans chacune. Toucher de nouveau une case l’efface
       *[false] Placer le chiffre. Le toucher de nouveau l’efface
    }
help-tap-hold = Appui long sur un chiffre
help-tap-drag = Glisser sur des cases
help-tap-twice =
    { $digit_first ->
        [true] Toucher deux fois une case, sans chiffre choisi
       *[false] Toucher deux fois une case
    }
help-tap-does-twice = Placer le chiffre noté, s’il n’y en a qu’un
help-key-hint-back = Maj + H
help-key-why-not = W
help-proofs = Une preuve suppose un chiffre, entouré d’un trait plein, et continue jusqu’à une impasse. Les chiffres entourés de pointillés en découlent. Aucun n’entre dans votre partie.
