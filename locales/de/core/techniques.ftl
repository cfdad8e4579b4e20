technique-name =
    { $technique ->
       *[last-cell] Letztes Feld
        [hidden-single] Versteckter Einer
        [direct-pointing] Direktes Pointing
        [direct-claiming] Direktes Claiming
        [direct-hidden-pair] Direktes verstecktes Paar
        [naked-single] Nackter Einer
        [direct-hidden-triple] Direktes verstecktes Tripel
        [pointing] Pointing
        [claiming] Claiming
        [naked-pair] Nacktes Paar
        [x-wing] X-Wing
        [hidden-pair] Verstecktes Paar
        [naked-triple] Nacktes Tripel
        [swordfish] Schwertfisch
        [hidden-triple] Verstecktes Tripel
        [skyscraper] Skyscraper
        [two-string-kite] 2-String Kite
        [turbot-fish] Turbot Fish
        [xy-wing] XY-Wing
        [grouped-turbot-fish] Turbot Fish mit Gruppen
        [empty-rectangle] Leeres Rechteck
        [xyz-wing] XYZ-Wing
        [unique-rectangle] Eindeutiges Rechteck
        [unique-loop] Eindeutige Schleife
        [naked-quad] Nacktes Quadrupel
        [jellyfish] Qualle
        [hidden-quad] Verstecktes Quadrupel
        [three-strong-links] Drei starke Verbindungen
        [wxyz-wing] WXYZ-Wing
        [bivalue-universal-grave] Bivalue Universal Grave
        [large-wing] Großer Wing
        [x-cycle] X-Schleife
        [xy-cycle] XY-Schleife
        [x-chain] X-Kette
        [xy-chain] XY-Kette
        [alternating-inference-cycle] Alternierende Inferenzschleife
        [alternating-inference-chain] Alternierende Inferenzkette
        [nishio] Nishio
        [cell-forcing-chain] Forcing Chain (Feld)
        [house-forcing-chain] Forcing Chain (Einheit)
        [dynamic-forcing-chain] Dynamische Forcing Chain
        [dynamic-forcing-chain-with-patterns] Dynamische Forcing Chain mit Mustern
        [cage-remainder] Käfigrest
        [thermometer-range] Thermometer-Spanne
        [unique-sum] Eindeutige Summe
        [cage-combinations] Käfigkombinationen
        [thermometer-squeeze] Thermometer-Eingrenzung
        [rule-of-45] 45er-Regel
        [needed-digit] Pflichtziffer
        [common-peer] Gemeinsamer Nachbar
        [innies-and-outies] Innies und Outies
        [law-of-leftovers] Law of Leftovers
        [blocked-combination] Blockierte Kombination
        [clue-limits] Regelgrenzen
        [missing-partner] Fehlender Partner
        [sum-bounds] Summenschranken
        [clue-combinations] Regelkombinationen
        [aligned-pair-exclusion] Aligned Pair Exclusion
        [sue-de-coq] Sue de Coq
        [als-xz] ALS-XZ
        [what-if] Was wäre, wenn
    }
