miss-gone = Le { $digit } est déjà éliminé de { $cell }.
miss-placement =
    { $right ->
        [true] Le { $digit } va bien dans { $cell }, mais cette technique ne le montre pas.
       *[false] Rien ne place le { $digit } dans { $cell }.
    }
miss-other-blanks = Sa ligne, sa colonne et son bloc ont chacun une autre case vide.
miss-other-digits = La case pourrait encore valoir { $others }.
miss-other-places = Sa ligne, sa colonne et son bloc ont chacun une autre place pour le { $digit }.
miss-no-remainder = Cherchez une cage avec une seule case vide, et retranchez ses chiffres de sa somme.
miss-no-overhang = Cherchez une ligne, une colonne ou un bloc que ses cages recouvrent exactement, à une case vide près.
miss-other-way = Cela découle d’une autre étape.
miss-removal =
    { $right ->
        [true] En effet, { $cell } ne vaut pas { $digit }, mais cette technique ne le montre pas.
       *[false] Le { $digit } ne peut pas être éliminé de { $cell } : c’est la solution de cette case.
    }
miss-in-pattern = Presque : ce candidat fait partie du motif. Cherchez ce que le motif élimine.
