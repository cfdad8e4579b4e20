read-short-link = À la ligne { $line } du texte, le lien ne fait que désigner une grille sur son site, et les liens ne sont jamais ouverts. Copiez le lien long, qui contient toute la grille, depuis la page de l’auteur ou l’export du site.
read-off-the-board = À la ligne { $line } du texte, un indice de la règle « { $rule } » désigne une case hors de la grille.
read-value = À la ligne { $line } du texte, un indice de la règle « { $rule } » a une valeur que ce jeu ne peut pas utiliser.
read-prose = À la ligne { $line } du texte, la grille semble n’énoncer une règle qu’en toutes lettres : avec les règles que ce jeu connaît, elle n’a pas une solution unique. Demandez un lien qui contient la solution.
read-drawing = À la ligne { $line } du texte, la grille comporte des traits ou des formes qui semblent représenter une règle que ce jeu ne propose pas. Demandez un lien qui contient la solution.
read-too-many-drawings = À la ligne { $line } du texte, la grille dépasse la limite de { $limit } dessins.
read-too-many-links = À la ligne { $line } du texte, le maximum de ce qui peut être décompressé et vérifié en une fois est atteint. Importez moins de liens à la fois.
read-packed-too-large = À la ligne { $line } du texte, le lien dépasse la limite de { $megabytes } Mo une fois décompressé.
read-lacks =
    { $rule ->
        [DigitGroups] À la ligne { $line } du texte, la grille a des lignes de parité ou d’autres lignes à groupes de chiffres, ce que ce jeu ne propose pas.
        [Digits] À la ligne { $line } du texte, la grille a d’autres chiffres que ceux de 1 à sa largeur, ce que ce jeu ne propose pas.
        [GlobalEntropy] À la ligne { $line } du texte, la grille a une entropie globale ou une règle semblable pour chaque carré de 2x2, ce que ce jeu ne propose pas.
        [LookAndSay] À la ligne { $line } du texte, la grille a des cages « look-and-say », ce que ce jeu ne propose pas.
        [Negative] À la ligne { $line } du texte, la grille a une interdiction de certaines sommes, différences ou proportions entre cases voisines, ce que ce jeu ne propose pas.
        [NumberedRooms] À la ligne { $line } du texte, la grille a des chambres numérotées, ce que ce jeu ne propose pas.
        [Oblong] À la ligne { $line } du texte, la grille a une forme qui n’est pas carrée, ce que ce jeu ne propose pas.
        [Pill] À la ligne { $line } du texte, la grille a une flèche dont la somme se lit à l’envers, ce que ce jeu ne propose pas.
        [RegionTotals] À la ligne { $line } du texte, la grille a des lignes à somme par région qui additionnent tous leurs passages dans un bloc, ce que ce jeu ne propose pas.
        [Regions] À la ligne { $line } du texte, la grille a un second découpage en régions, ce que ce jeu ne propose pas.
        [Repeats] À la ligne { $line } du texte, la grille a des lignes ou des colonnes où les chiffres peuvent se répéter, ce que ce jeu ne propose pas.
        [Sequence] À la ligne { $line } du texte, la grille a des lignes de suite arithmétique, ce que ce jeu ne propose pas.
       *[Script] À la ligne { $line } du texte, la grille a une règle écrite sous forme de script, et ce jeu n’en exécute jamais. Demandez un lien qui contient la solution.
    }
