game-unsaved = Cette partie ne peut pas être enregistrée.
something-unsaved = Impossible d’enregistrer certaines parties ou certains résultats.
moves-in-reserve = Vos coups sont conservés dans le stockage de secours du navigateur.
storage-blocked = Le navigateur bloque le stockage. Vous pouvez continuer à jouer, et faire une sauvegarde depuis « Mes parties ».
storage-full = Le stockage est plein. Vous pouvez continuer à jouer. Sauvegardez ou supprimez des parties dans « Mes parties ».

saves-unopened =
    { $count ->
        [one] { $count } partie enregistrée n’a pas pu être ouverte.
       *[other] { $count } parties enregistrées n’ont pas pu être ouvertes.
    }
save-truncated =
    { $count ->
        [1] Elle est tronquée et a été mise de côté.
       *[other] La première est tronquée et a été mise de côté.
    }
save-damaged =
    { $count ->
        [1] Elle est endommagée et a été mise de côté.
       *[other] La première est endommagée et a été mise de côté.
    }
save-breaks-rules =
    { $count ->
        [1] Elle enfreint les règles et a été mise de côté.
       *[other] La première enfreint les règles et a été mise de côté.
    }
save-no-puzzle =
    { $count ->
        [1] Rien ne prouve qu’elle ait une solution unique, et elle a été mise de côté.
       *[other] Rien ne prouve que la première ait une solution unique, et elle a été mise de côté.
    }
game-no-puzzle = La partie qui était ouverte n’est pas jouable.
other-games-safe = Vos autres parties sont intactes.

save-newer = Une version plus récente du jeu a enregistré des données ici. Rechargez la page pour l’utiliser.
copies-joined = Cette partie a aussi été jouée ailleurs.
other-copies-joined = Une autre de vos parties a été jouée à deux endroits.
copies-joined-whole = La grille réunit maintenant les coups des deux.
copies-clashed =
    { $moves ->
        [one] Les coups ont été réunis, mais { $moves } était en conflit et a été écarté.
       *[other] Les coups ont été réunis, mais { $moves } étaient en conflit et ont été écartés.
    }
game-started-over = Cette partie a été supprimée ou recommencée : sa grille est de nouveau vierge.
game-shelved = Votre dernière partie est dans le menu, sous « Mes parties ».
