level-needs =
    { $level ->
        [starter] Une première grille, avec peu de cases vides
        [classic] Des grilles tranquilles, tirées de quelques modèles fixes qui reviennent, au lieu d’être toujours neuves
        [easy] Trouvez la seule place d’un chiffre
        [medium] Voyez ce qui va dans une case ; croisez lignes et blocs
        [hard] Notes, paires, triplets et wings
        [expert] Grands wings et chaînes
       *[extreme] Supposez un chiffre et suivez les conséquences
    }
