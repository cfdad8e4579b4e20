print-title = Imprimer
print-open-puzzle = Imprimer cette grille
print-worksheets = Fiches
print-size = Grille
print-level = Difficulté
print-top-level = Jusqu’au niveau
print-count = Grilles (1 à { $most })
print-per-page = Par page
print-heading = Titre (facultatif)
print-name-line = Une ligne pour le nom
print-answers = Solutions
print-make = Créer les fiches
print-go = Imprimer les fiches
print-another = Autre série
print-progress = Grilles créées
print-making = Création des grilles…
print-bad-count = Choisissez de 1 à { $most } grilles.
print-exhausted =
    En { $kind }, il n’existe que { $count ->
        [one] { $count } grille
       *[other] { $count } grilles différentes
    }. Demandez-en moins, ou choisissez Facile.
print-ready =
    { $count ->
        [one] { $count } grille prête à imprimer.
       *[other] { $count } grilles prêtes à imprimer.
    }
print-uneven = Chaque numéro garde la grille et le niveau qu’il avait dans la série de { $count }. Avec « Autre série », la difficulté redevient progressive.

paper-name = Nom
paper-rules =
    { $has_zones ->
        [true] Placez les chiffres de 1 à { $largest } une fois par ligne et par colonne.
       *[false] Placez les chiffres de 1 à { $largest } une fois par ligne, par colonne et par bloc.
    }
paper-rules-with-letters = Placez 1 à 9 et A à { $largest } une fois par ligne, par colonne et par bloc.
paper-puzzle = Grille { $number } · { $level }
paper-answer = Solution { $number } · { $level }
paper-answers = Solutions
paper-answers-to = Solutions : { $title }
paper-rules-with-shapes =
    { $has_zones ->
        [true] Placez { $shapes } une fois par ligne et par colonne.
       *[false] Placez { $shapes } une fois par ligne, par colonne et par bloc.
    }
