technique-name =
    { $technique ->
       *[last-cell] Dernière case
        [hidden-single] Singleton caché
        [direct-pointing] Candidats pointants directs
        [direct-claiming] Réduction ligne-bloc directe
        [direct-hidden-pair] Paire cachée directe
        [naked-single] Singleton nu
        [direct-hidden-triple] Triplet caché direct
        [pointing] Candidats pointants
        [claiming] Réduction ligne-bloc
        [naked-pair] Paire nue
        [x-wing] X-Wing
        [hidden-pair] Paire cachée
        [naked-triple] Triplet nu
        [swordfish] Swordfish
        [hidden-triple] Triplet caché
        [skyscraper] Gratte-ciel
        [two-string-kite] Cerf-volant
        [turbot-fish] Turbot Fish
        [xy-wing] XY-Wing
        [grouped-turbot-fish] Turbot Fish groupé
        [empty-rectangle] Rectangle vide
        [xyz-wing] XYZ-Wing
        [unique-rectangle] Rectangle unique
        [unique-loop] Boucle unique
        [naked-quad] Quadruplet nu
        [jellyfish] Jellyfish
        [hidden-quad] Quadruplet caché
        [three-strong-links] Trois liens forts
        [wxyz-wing] WXYZ-Wing
        [bivalue-universal-grave] Bivalue Universal Grave (BUG)
        [large-wing] Grand Wing
        [x-cycle] X-Cycle
        [xy-cycle] XY-Cycle
        [x-chain] X-Chain
        [xy-chain] XY-Chain
        [alternating-inference-cycle] Cycle d’inférences alternées
        [alternating-inference-chain] Chaîne d’inférences alternées
        [nishio] Nishio
        [cell-forcing-chain] Chaîne forcée par case
        [house-forcing-chain] Chaîne forcée par unité
        [dynamic-forcing-chain] Chaîne forcée dynamique
        [dynamic-forcing-chain-with-patterns] Chaîne forcée dynamique avec motifs
        [cage-remainder] Reste de cage
        [thermometer-range] Plage du thermomètre
        [unique-sum] Somme unique
        [cage-combinations] Combinaisons de cage
        [thermometer-squeeze] Encadrement du thermomètre
        [rule-of-45] Règle des 45
        [needed-digit] Chiffre obligatoire
        [common-peer] Voisine commune
        [innies-and-outies] Innies et outies
        [law-of-leftovers] Loi des restes
        [blocked-combination] Combinaison bloquée
        [clue-limits] Limites de la contrainte
        [missing-partner] Partenaire manquant
        [sum-bounds] Bornes de la somme
        [clue-combinations] Combinaisons de la contrainte
        [aligned-pair-exclusion] Exclusion de paire alignée
        [sue-de-coq] Sue de Coq
        [als-xz] ALS-XZ
        [what-if] Hypothèse
    }
