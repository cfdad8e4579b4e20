import-title = Importer une grille
import-paste = Collez ligne, grille, tableau ou lien
import-file = Choisir un fichier
import-empty-grid = Grille vide
import-start-empty = Partir de zéro
import-givens = Chiffres de départ
import-leave-blank = Laisser vide
import-clear-cell = Effacer la case
import-previous = Grille précédente
import-next = Grille suivante
import-number = Numéro de la grille
import-count = sur { $count }
import-play = Jouer
import-undo = Annuler la dernière modification
import-wide = Blocs horizontaux
import-upright = Blocs verticaux
import-name = Enregistrer sous le nom

import-invitation = Collez une grille, ou saisissez ses chiffres de départ ligne par ligne, avec un point ou un 0 pour chaque case vide.
import-reading = Lecture…
import-checking = Vérification…
import-draft-stays = La grille reste inchangée.
import-no-givens = La grille de ce texte n’a aucun chiffre de départ.
import-rest-lost = De votre dernier import, seuls ces chiffres de départ ont été conservés. Refaites-le pour retrouver le reste.
import-no-such-number = Choisissez une grille de 1 à { $count }.
import-missing = La grille { $number } manque : elle n’a pas pu être lue ou n’a pas été conservée. Choisissez-en une autre.
import-no-solution =
    { $count ->
        [0] Cette grille n’a pas de solution. Au moins un chiffre de départ est faux.
        [1] Cette grille n’a pas de solution. Elle en aurait une sans le chiffre signalé.
       *[other] Cette grille n’a pas de solution. Elle en aurait une en retirant n’importe lequel des chiffres signalés.
    }
import-several-solutions =
    { $count ->
        [0] Cette grille a plusieurs solutions. Il lui faut plus de chiffres de départ.
       *[other] Cette grille a plusieurs solutions. Deux d’entre elles diffèrent dans les cases signalées : il y faut donc un chiffre de départ.
    }
import-solved = Cette grille est déjà résolue : elle n’a aucune case vide.
import-playable = Solution unique. Niveau : { $level }. Étape la plus difficile : { $technique }.
import-turned = Elle n’en a une qu’avec des blocs verticaux, et se joue donc comme une grille irrégulière.
import-either-shape = Ces chiffres forment une grille à blocs horizontaux, et une autre à blocs verticaux. Laquelle est la vôtre ?
import-has-progress = Ses chiffres saisis et ses notes sont repris.
import-was-won = Vous l’avez déjà résolue.
import-skipped =
    { $count ->
        [one] { $count } passage du texte a été ignoré.
       *[other] { $count } passages du texte ont été ignorés.
    }

import-skipped-heading = Passages ignorés
import-skipped-more = Et { $count } de plus.

import-shelf = Vos collections
import-unnamed = Grilles collées
import-shelf-solved =
    { $solved ->
        [one] { $solved } résolue sur { $count }
       *[other] { $solved } résolues sur { $count }
    }
import-shelf-open = Ouvrir
import-shelf-open-named = Ouvrir { $name }
import-shelf-remove = Retirer { $name }
import-shelf-put-back = Remettre
import-shelf-limit = Vous pouvez en garder { $most }, chacune avec au plus 1 000 grilles 9 × 9, ou moins si elles sont plus grandes.

import-done = Grille importée.
import-moves-back = Vos coups y sont rétablis.
import-kept = Sa collection est conservée dans « Importer ».
import-kept-part = Sa collection est trop grande pour être conservée en entier. Les grilles { $first } à { $last } sont conservées dans « Importer ».
import-shelf-full = Sa collection n’est pas conservée, car vous en avez déjà { $most }. Retirez-en une dans « Importer » pour faire de la place.
import-onward = Grille { $number } sur { $count } dans { $name }.
