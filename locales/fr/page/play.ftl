board-name = Grille de sudoku
keypad-name = Chiffres
digits-left =
    { $is_noted ->
        [true] { $left } à placer, noté dans cette case
       *[false] { $left } à placer
    }
grading = Évaluation…
cells-to-go =
    { $blanks ->
        [0] résolue
       *[other] reste { $blanks }
    }
pause = Pause
paused = En pause
undo = Annuler
redo = Rétablir
erase = Effacer
notes = Notes
check = Vérifier
hint = Indice
finish = Terminer
magnify = Agrandir la grille
modes-name = Ce que placent les touches
mode-name =
    { $mode ->
        [corner] Coin
        [colour] Couleur
        [notes]
            { $centred ->
                [true] Centre
               *[false] Note
            }
       *[digit] Chiffre
    }
how-to-tap =
    { $digit_first ->
        [true] Touchez un chiffre, puis ses cases. Chaque chiffre figure une fois par ligne, colonne et bloc.
       *[false] Touchez une case, puis un chiffre. Chaque chiffre figure une fois par ligne, colonne et bloc.
    }
how-to =
    { $digit_first ->
        [true] Choisissez un chiffre, puis ses cases. Chaque chiffre figure une fois par ligne, colonne et bloc.
       *[false] Choisissez une case, puis tapez un chiffre. Chaque chiffre figure une fois par ligne, colonne et bloc.
    }
how-to-with-shapes =
    { $digit_first ->
        [true] Choisissez une forme, puis ses cases. Chaque forme figure une fois par ligne, colonne et bloc.
       *[false] Choisissez une case, puis une forme. Chaque forme figure une fois par ligne, colonne et bloc.
    }

digit-in-the-way = Le { $digit } de { $position } s’y oppose.
notes-need-blank = Les notes vont dans les cases vides.
erase-first = Effacez d’abord celle-ci.
restarted = Partie recommencée.
restarted-after-win = Le chrono repart de zéro, et votre victoire reste dans les statistiques.
undo-brings-back = « Annuler » vous rend vos coups.
ruled-out =
    { $count ->
        [one] { $count } candidat éliminé.
       *[other] { $count } candidats éliminés.
    }
notes-show-the-rest = Les notes montrent ce qui reste.
back-before-mistake = Retour avant l’erreur.
redo-returns = « Rétablir » vous ramène où vous étiez.
brilliant = Vous êtes formidable !
solved-in =
    { $hints ->
        [0] Grille résolue en { $time } sans indice.
        [one] Grille résolue en { $time } avec { $hints } indice.
       *[other] Grille résolue en { $time } avec { $hints } indices.
    }
solved-with-checks = Vos chiffres ont été vérifiés.
solved-with-head-start = Vous aviez de l’avance au départ.
solved-before = Seule la première résolution d’une grille compte.
came-solved = Cette grille est arrivée déjà résolue.
solve-it-yourself = À vous de jouer
not-a-candidate = Le { $digit } ne peut pas aller là.
candidates-are-automatic = Les candidats automatiques ne montrent que ce qui est possible.
no-such-colour = Les couleurs vont de 1 à { $count }.
bookmark-set-it = Poser un repère
bookmark-return = Revenir au repère
bookmark-set = Repère posé.
bookmark-is-in-menu = Revenez-y depuis le menu.
bookmark-returned = Retour au repère.

check-nothing-yet = Il n’y a encore rien à vérifier.
check-all-correct = Tout est juste jusqu’ici.
check-wrong =
    { $count ->
        [one] { $count } chiffre est faux.
       *[other] { $count } chiffres sont faux.
    }
check-wrong-shapes =
    { $count ->
        [one] { $count } forme est fausse.
       *[other] { $count } formes sont fausses.
    }
check-struck-out =
    { $count ->
        [one] Le bon chiffre est barré dans { $count } case.
       *[other] Le bon chiffre est barré dans { $count } cases.
    }
check-again-to-see = Appuyez encore sur « Vérifier » pour voir où.
check-marked = Les erreurs sont signalées sur la grille.
check-marked-at = Voyez { $places }.
list-of-places = { $others } ; { $next }

win-time = cette partie
win-new-best = nouveau record
win-best = votre record
win-average = votre moyenne
win-hardest-step = Étape la plus difficile : { $technique }
win-share = Partager
win-next = Grille suivante
win-shared = Sudoku, { $puzzle }. { $result }
win-copied =
    { $copied ->
        [true] Votre résultat est copié, prêt à être collé.
       *[false] Le navigateur a refusé de copier votre résultat.
    }

several-cells = { $count } cases
digit-placed = { $digit } placé. { CAPITALIZE($cells) }.
cells-cleared = Contenu effacé. { CAPITALIZE($cells) }.
note-toggled =
    { $added ->
        [true] Note { $digit } ajoutée. { CAPITALIZE($cells) }.
       *[false] Note { $digit } retirée. { CAPITALIZE($cells) }.
    }
it-is-wrong = Il est faux.
corner-toggled =
    { $added ->
        [true] Marque de coin { $digit } ajoutée. { CAPITALIZE($cells) }.
       *[false] Marque de coin { $digit } retirée. { CAPITALIZE($cells) }.
    }
colour-toggled =
    { $added ->
        [true] Colorié en { $colour }. { CAPITALIZE($cells) }.
       *[false] { cells-uncoloured }
    }
cells-uncoloured = Couleur retirée. { CAPITALIZE($cells) }.
digit-latched =
    { $as_note ->
        [true] Chaque appui note maintenant un { $digit }.
       *[false] Chaque appui place maintenant un { $digit }.
    }
digit-released = Un appui ne fait plus que sélectionner.
mode-switched =
    { $mode ->
        [corner] Les touches placent des marques de coin.
        [colour] Les touches appliquent des couleurs.
        [notes] Les touches placent des notes.
       *[digit] Les touches placent des chiffres.
    }
finished-for-you =
    { $count ->
        [one] Le dernier chiffre est placé.
       *[other] Les { $count } derniers chiffres sont placés.
    }
candidates-noted = Tous les candidats sont notés.
undone = Annulé.
redone = Rétabli.
cell-now-holds = { CAPITALIZE($position) } contient un { $digit }.
cell-now-empty = { CAPITALIZE($position) } est vide.
notes-switched =
    { $on ->
        [true] Notes activées.
       *[false] Notes désactivées.
    }
pause-switched =
    { $on ->
        [true] En pause.
       *[false] La partie reprend.
    }
coach-practise = « { $technique } » vous a demandé de l’aide. S’entraîner
coach-step-up = Envie d’aller plus loin ? Essayez { $puzzle }
coach-daily = Jouer le défi du jour

no-note-to-shade = Il n’y a pas de note { $digit } à colorer ici.
note-shaded = La note { $digit } a changé de couleur. { CAPITALIZE($cells) }.
cross-out-set = Barrer
selection-total =
    { $blanks ->
        [0] Sélection : { $sum }
        [one] Sélection : { $sum } + { $blanks } case vide
       *[other] Sélection : { $sum } + { $blanks } cases vides
    }
brush-tip = Maintenez une couleur pour l’appliquer aux notes.
brush-taken = Chaque touche colore maintenant sa note en { $colour }.
pairs = Paires
pairs-about = Éclairer les cases à deux candidats
