# The names that players know. A key is the technique's id.
technique-name =
    { $technique ->
       *[last-cell] Last cell
        [hidden-single] Hidden single
        [direct-pointing] Direct pointing
        [direct-claiming] Direct claiming
        [direct-hidden-pair] Direct hidden pair
        [naked-single] Naked single
        [direct-hidden-triple] Direct hidden triple
        [pointing] Pointing
        [claiming] Claiming
        [naked-pair] Naked pair
        [x-wing] X-wing
        [hidden-pair] Hidden pair
        [naked-triple] Naked triple
        [swordfish] Swordfish
        [hidden-triple] Hidden triple
        [skyscraper] Skyscraper
        [two-string-kite] Two-string kite
        [turbot-fish] Turbot fish
        [xy-wing] XY-wing
        [grouped-turbot-fish] Grouped turbot fish
        [empty-rectangle] Empty rectangle
        [xyz-wing] XYZ-wing
        [unique-rectangle] Unique rectangle
        [unique-loop] Unique loop
        [naked-quad] Naked quad
        [jellyfish] Jellyfish
        [hidden-quad] Hidden quad
        [three-strong-links] Three strong links
        [wxyz-wing] WXYZ-wing
        [bivalue-universal-grave] Bivalue universal grave
        [large-wing] Large wing
        [x-cycle] X-cycle
        [xy-cycle] XY-cycle
        [x-chain] X-chain
        [xy-chain] XY-chain
        [alternating-inference-cycle] Alternating inference cycle
        [alternating-inference-chain] Alternating inference chain
        [nishio] Nishio
        [cell-forcing-chain] Cell forcing chain
        [house-forcing-chain] House forcing chain
        [dynamic-forcing-chain] Dynamic forcing chain
        [dynamic-forcing-chain-with-patterns] Dynamic forcing chain with patterns
        [cage-remainder] Cage remainder
        [thermometer-range] Thermometer range
        [unique-sum] Unique sum
        [cage-combinations] Cage combinations
        [thermometer-squeeze] Thermometer squeeze
        [rule-of-45] Rule of 45
        [needed-digit] Needed digit
        [common-peer] Common peer
        [innies-and-outies] Innies and outies
        [law-of-leftovers] Law of leftovers
        [blocked-combination] Blocked combination
        [clue-limits] Clue limits
        [missing-partner] Missing partner
        [sum-bounds] Sum bounds
        [clue-combinations] Clue combinations
        [aligned-pair-exclusion] Aligned pair exclusion
        [sue-de-coq] Sue de Coq
        [als-xz] ALS-XZ
        [what-if] What if
    }
