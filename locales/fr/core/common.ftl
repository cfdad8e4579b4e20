### Model-made translation.
### Vouvoiement. puzzle, grid, board : grille ; cell : case ; digit : chiffre ; given : chiffre de départ ;
### row : ligne (rangée face aux lignes d’un texte) ; column : colonne ; box : bloc ; zone : zone ;
### house : unité ; cage : cage ; bulb : bulbe ; candidate : candidat ; note : note ; rule out : éliminer ;
### hint : indice ; game : partie ; move : coup ; naked : nu ; hidden : caché ; strong link : lien fort.
### daily : défi (du jour) ; streak : série ; sees : voit ; pointing : candidats pointants (paire ou triplet).
### Les lieux portent leur article : ceux qui peuvent commencer par « le » ou « les » ne suivent jamais
### « à » ni « de ». Les espaces de la ponctuation double et des guillemets sont insécables.

list-comma = { $others }, { $next }
list-and = { $others } et { $last }
list-or = { $others } ou { $last }
sentences = { $first } { $second }

position = la case ligne { $row }, colonne { $column }
level-name =
    { $level ->
        [classic] Classique
        [starter] Débutant
        [easy] Facile
        [medium] Moyen
        [hard] Difficile
        [expert] Expert
       *[extreme] Extrême
    }

no-solution = Cette grille n’a pas de solution.
several-solutions = Cette grille a plusieurs solutions.
undecided = La recherche n’a pas abouti : cette grille est trop longue à vérifier.
level-not-offered = Il n’y a pas de niveau { $level } en { $size }.
out-of-budget = Aucune grille { $size } de niveau { $level } n’a été trouvée à temps. Veuillez réessayer.
not-square = Seule une matrice carrée peut pivoter.
