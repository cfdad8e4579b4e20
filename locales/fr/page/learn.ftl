learn = Apprendre
learn-contents = Toutes les leçons
learn-continue = À suivre : { $topic }
learn-next = Leçon suivante
learn-done = Terminé
learn-not-found = Le lien ne désigne aucune leçon. Les voici toutes.
learn-board = Grille de la leçon
learn-example = Un exemple
learn-sees =
    { $rule ->
        [standard] Une case voit les autres cases de sa ligne, de sa colonne et de son bloc.
        [diagonal] Une case voit les autres cases de sa ligne, de sa colonne, de son bloc et de toute grande diagonale qui la traverse.
        [jigsaw] Une case voit les autres cases de sa ligne, de sa colonne et de sa zone.
        [antiknight] Une case voit les autres cases de sa ligne, de sa colonne et de son bloc, ainsi que celles à un saut de cavalier.
        [killer] Une case voit les autres cases de sa ligne, de sa colonne, de son bloc et de sa cage.
        [thermo] Une case voit les autres cases de sa ligne, de sa colonne, de son bloc et de son thermomètre.
       *[other] Une case voit celles que les règles obligent à en différer, comme celles de sa ligne et de sa colonne.
    }
learn-band = Un bandeau relie les cases qui comptent pour une seule place.
chapter-title =
    { $chapter ->
        [rules] Les règles
        [singles] Singletons
        [sets] Lignes, blocs et ensembles
        [one-digit] Motifs à un chiffre
        [wings] Wings et rectangles
        [almost-locked] Ensembles presque verrouillés
        [chains] Chaînes
        [forcing] Chaînes forcées
       *[variants] Grilles à règles supplémentaires
    }
chapter-progress = { $done } sur { $count }

first-moves-title = Premiers pas
first-moves-rule =
    { $kind ->
        [row] Dans une ligne, il y a 1, 2, 3, 4.
        [column] Dans une colonne, il y a 1, 2, 3, 4.
       *[box] Dans un bloc, il y a 1, 2, 3, 4.
    }
first-moves-question = Lequel manque ?
first-moves-taken =
    { $kind ->
        [row] Cette ligne a déjà son { $digit }. Encore un essai !
        [column] Cette colonne a déjà son { $digit }. Encore un essai !
       *[box] Ce bloc a déjà son { $digit }. Encore un essai !
    }
first-moves-done = Bravo, c’est réussi !
first-moves-all = Chaque chiffre une fois par ligne, par colonne et par bloc. C’est ça, le sudoku.
first-moves-play = Faire une grille

practise = S’entraîner
practice-task =
    { $places ->
        [true] Quel chiffre se place avec cette technique ? Choisissez sa case, puis le chiffre.
       *[false] Quel candidat s’élimine avec cette technique ? Choisissez sa case, puis le chiffre.
    }
practice-nudge = Où regarder
practice-give-up = Voir la réponse
practice-again = Un autre
practice-right = Exact !
practice-wrong = Pas celui-là.
practice-answer = Une réponse possible

walk-title = Pas à pas
walk-start = Voir ma grille pas à pas
walk-cost = Le pas à pas compte comme un indice. Les leçons ne touchent ni à votre partie ni à son chrono.
walk-place = Étape { $step } sur { $steps }
walk-leaves-out =
    { $count ->
        [one] { $count } chiffre de votre grille est faux et n’est pas repris ici.
       *[other] { $count } chiffres de votre grille sont faux et ne sont pas repris ici.
    }
walk-stops-short =
    { $blanks ->
        [one] La logique ne suffit plus, alors qu’il reste { $blanks } case vide.
       *[other] La logique ne suffit plus, alors qu’il reste { $blanks } cases vides.
    }
outcome-places = place le { $digit } dans { $cell }
outcome-rules-out = élimine { $candidates }

learn-deal = Une grille pour apprendre
learn-dealt = L’étape la plus difficile de cette grille : { $technique }.
learn-no-puzzle = Aucune grille de ce type n’a été trouvée. Réessayez.
learn-direct = Sans notes : { $topic }
