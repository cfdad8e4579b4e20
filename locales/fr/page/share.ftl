share-title = Partager cette grille
share-line = Copier sur une ligne
share-grid = Copier en grille
share-link = Copier le lien
share-progress = Copier le lien avec la progression
share-sudokupad = Ouvrir dans SudokuPad
share-fpuzzles = Ouvrir dans f-puzzles
share-words-left-out = Une ligne ou une grille omet les textes et les dessins de l’auteur. Un lien les contient.
share-text = Texte à copier
share-report =
    { $copied ->
        [true] Copié.
       *[false] Le navigateur a refusé la copie. Sélectionnez le texte ci-dessus et copiez-le vous-même.
    }
share-no-link = Il n’y a pas de lien à partager : cette page a été ouverte depuis un fichier, et un lien ne fonctionnerait que sur cet appareil. L’autre personne peut coller la ligne dans « Importer ».
share-send = Envoyer avec une autre appli…
share-not-sent = Le navigateur a refusé l’envoi. Utilisez plutôt la copie.

progress-unused =
    { $in_link ->
        [true] La progression du lien n’a pas été reprise.
       *[false] La progression importée n’a pas été reprise.
    }
progress-too-long = Elle dépasse la limite de { $moves } coups ou de { $characters } caractères.
progress-own = Vous avez déjà joué vos propres coups.
progress-damaged = Elle est endommagée ou enfreint une règle.
progress-cut-short = Le lien est tronqué. Redemandez-le.
progress-keep = Garder la mienne
progress-accept = Prendre l’autre
progress-used = La progression reçue est sur la grille.
progress-undo = « Annuler » retire les coups reçus un à un, puis les vôtres reviennent.
progress-left-out =
    { $count ->
        [one] { $count } saisie fournie avec cette grille enfreint une règle et a été écartée.
       *[other] { $count } saisies fournies avec cette grille enfreignent une règle et ont été écartées.
    }
link-values-too-large = Le lien n’a que les cases d’une grille { $size }, mais les valeurs d’une grille plus grande.
link-cut-short = Le lien a peut-être été tronqué. Redemandez-le, ou demandez la grille en une ligne.
