read-too-large = La limite de { $megabytes } Mo est dépassée. Découpez le contenu en parties plus petites.
read-empty = Il n’y a rien à lire. Collez une grille ou choisissez un fichier qui en contient une.
read-not-text = Ce n’est pas du texte brut en UTF-8. Copiez les cases et collez-les, ou enregistrez-les au format CSV ou texte, en UTF-8.
read-no-puzzle = Aucune grille n’a été trouvée. Écrivez ses cases sur une seule ligne, ou une rangée par ligne, avec un point ou un 0 pour chaque case vide.
read-clash = La grille { $puzzle } enfreint une règle. { $clash } Modifiez l’un de ces chiffres.
read-cell-count =
    À la ligne { $line } du texte, la grille a { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    }, mais il en faut 81 (ou 16, 36, 144 ou 256). Cherchez une case en moins ou en trop.
read-uneven-line = À la ligne { $line } du texte, les cases forment des groupes inégaux : un nombre a pu s’y glisser. Retirez les espaces.
read-lone-row = À la ligne { $line } du texte, une rangée n’appartient à aucune grille complète. Rattachez-la à sa grille ou retirez-la.
read-row-length =
    À la ligne { $line } du texte, la rangée { $row } a { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    }, mais il en faut { $needed }. Cherchez une case en moins ou en trop.
read-shape = À la ligne { $line } du texte commence une grille de largeur { $columns } et de hauteur { $rows }. Il faut 4, 6, 9, 12 ou 16 cases de côté. Cherchez une rangée en moins ou en trop ; une rangée vide compte aussi.
read-stack =
    À partir de la ligne { $line } du texte, { $rows } rangées de { $columns ->
        [one] { $columns } case
       *[other] { $columns } cases
    } ne forment pas des grilles complètes. Cherchez une rangée en moins ou en trop, et laissez une ligne vide après chaque grille.
read-symbol = À la ligne { $line } du texte, { $at } contient { $symbol }, qui n’est pas une valeur d’une grille { $size }. Utilisez un point pour une case vide.
read-quoted = « { $text } »
read-other-text = un autre texte
read-ambiguous-zero = À la ligne { $line } du texte, la grille mêle des 0 et d’autres signes de case vide : 0 peut donc être un vide ou une valeur. Notez chaque case vide par un point et comptez les valeurs à partir de 1.
read-ambiguous-edges = À la ligne { $line } du texte commence une grille qui a des rangées ou des colonnes vides en trop, sans qu’on sache lesquelles en font partie. Retirez les autres.
read-ambiguous-number = À la ligne { $line } du texte, le nombre peut être un titre ou une rangée de la grille. Si c’est un titre, retirez-le ; sinon, retirez les rangées vides autour de la grille.
read-ambiguous-size = À la ligne { $line } du texte commencent seize lignes qui peuvent former une grille 16x16 ou seize grilles 4x4. Si ce sont des 4x4, laissez une ligne vide après chacune.
read-ambiguous-link = À la ligne { $line } du texte, le lien contient deux grilles différentes. Ne collez que celle que vous voulez.
read-empty-link = À la ligne { $line } du texte, le lien ne contient pas de grille, et les liens ne sont jamais ouverts. Copiez la grille elle-même.
read-solo-seed = À la ligne { $line } du texte, l’identifiant Solo est une graine aléatoire. Dans Solo, copiez plutôt celui du menu Game, Specific.
read-solo-length =
    À la ligne { $line } du texte, l’identifiant Solo a { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    }, mais il en faut { $needed }. Recopiez-le en entier.
read-undecoded = À la ligne { $line } du texte, certains caractères ne sont pas en UTF-8. Enregistrez le fichier en UTF-8 ou collez son texte.
read-line = La grille à la ligne { $line } du texte est inutilisable. { $fault }
read-side = À la ligne { $line } du texte, la grille a une largeur de { $side }. Il faut 4, 6, 9, 12 ou 16 cases.
read-rule = À la ligne { $line } du texte, la grille a une règle que ce jeu ne propose pas : « { $name } ».
read-lone-rule = À la ligne { $line } du texte, une règle ne suit pas une grille complète. Écrivez-la juste après la dernière case, ou à la ligne suivante.
read-lone-solution = À la ligne { $line } du texte se trouve une solution, mais sa grille n’a pas pu être lue. Copiez plutôt les chiffres de départ.
read-one-diagonal = À la ligne { $line } du texte, la grille n’a qu’une diagonale, et ce jeu ne propose que les deux ensemble.
read-open-cage = À la ligne { $line } du texte, la grille a une cage sans somme, ce que ce jeu ne propose pas.
read-no-boxes = À la ligne { $line } du texte, la grille a des cases hors de tout bloc ou région, ce que ce jeu ne propose pas.
read-cut-short = À la ligne { $line } du texte, le lien semble tronqué. Recopiez-le en entier.
read-damaged =
    { $source ->
        [Exchange] À la ligne { $line } du texte, le lien Sudoku Exchange est endommagé ou tronqué. Recopiez-le en entier.
        [FPuzzles] À la ligne { $line } du texte, le lien f-puzzles est endommagé ou tronqué. Recopiez-le en entier.
        [Maker] À la ligne { $line } du texte, le lien Sudoku Maker est endommagé ou tronqué. Recopiez-le en entier.
        [SudokuPad] À la ligne { $line } du texte, le lien SudokuPad est endommagé ou tronqué. Recopiez-le en entier.
        [Ipuz] À la ligne { $line } du texte, le fichier ipuz est endommagé ou tronqué, ou ne décrit pas un sudoku.
        [Killer] À la ligne { $line } du texte, le code de la grille Killer est endommagé ou tronqué. Recopiez-le en entier.
        [OpenSudoku] À la ligne { $line } du texte, une partie enregistrée dans le fichier OpenSudoku est endommagée ou tronquée. Exportez-la de nouveau.
        [Solo] À la ligne { $line } du texte, les régions ou les cages de l’identifiant Solo sont endommagées ou tronquées. Recopiez-le en entier.
       *[Wiki] À la ligne { $line } du texte, le lien SudokuWiki est endommagé ou tronqué. Recopiez-le en entier.
    }
read-unread =
    { $source ->
        [Coach] À la ligne { $line } du texte, la grille est au format propre à sudoku.coach, qui n’est pas pris en charge. Copiez plutôt ses 81 chiffres depuis ce site.
        [Sukaku] À la ligne { $line } du texte, la grille est un Sukaku, qui a des candidats au lieu de chiffres de départ et n’est pas pris en charge. Copiez plutôt les chiffres de départ d’une grille.
       *[Wiki] À la ligne { $line } du texte, le lien SudokuWiki mène à un type de grille qui n’est pas lu depuis ce site. Seuls ses liens Sudoku et Sudoku X le sont.
    }
