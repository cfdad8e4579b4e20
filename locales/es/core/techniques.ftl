technique-name =
    { $technique ->
       *[last-cell] Última casilla
        [hidden-single] Único oculto
        [direct-pointing] Candidatos apuntadores directos
        [direct-claiming] Reducción caja-línea directa
        [direct-hidden-pair] Par oculto directo
        [naked-single] Único desnudo
        [direct-hidden-triple] Trío oculto directo
        [pointing] Candidatos apuntadores
        [claiming] Reducción caja-línea
        [naked-pair] Par desnudo
        [x-wing] X-Wing
        [hidden-pair] Par oculto
        [naked-triple] Trío desnudo
        [swordfish] Pez espada
        [hidden-triple] Trío oculto
        [skyscraper] Rascacielos
        [two-string-kite] Cometa de dos cuerdas
        [turbot-fish] Turbot Fish
        [xy-wing] XY-Wing
        [grouped-turbot-fish] Turbot Fish agrupado
        [empty-rectangle] Rectángulo vacío
        [xyz-wing] XYZ-Wing
        [unique-rectangle] Rectángulo único
        [unique-loop] Bucle único
        [naked-quad] Cuarteto desnudo
        [jellyfish] Medusa
        [hidden-quad] Cuarteto oculto
        [three-strong-links] Tres enlaces fuertes
        [wxyz-wing] WXYZ-Wing
        [bivalue-universal-grave] Tumba universal bivalor (BUG)
        [large-wing] Wing grande
        [x-cycle] Ciclo X
        [xy-cycle] Ciclo XY
        [x-chain] Cadena X
        [xy-chain] Cadena XY
        [alternating-inference-cycle] Ciclo de inferencia alterna
        [alternating-inference-chain] Cadena de inferencia alterna
        [nishio] Nishio
        [cell-forcing-chain] Cadena forzada de casilla
        [house-forcing-chain] Cadena forzada de unidad
        [dynamic-forcing-chain] Cadena forzada dinámica
        [dynamic-forcing-chain-with-patterns] Cadena dinámica con patrones
        [cage-remainder] Resto de jaula
        [thermometer-range] Rango del termómetro
        [unique-sum] Suma única
        [cage-combinations] Combinaciones de jaula
        [thermometer-squeeze] Acotación del termómetro
        [rule-of-45] Regla del 45
        [needed-digit] Número obligado
        [common-peer] Vecina común
        [innies-and-outies] Innies y outies
        [law-of-leftovers] Ley de los sobrantes
        [blocked-combination] Combinación bloqueada
        [clue-limits] Límites de la regla
        [missing-partner] Sin pareja
        [sum-bounds] Cotas de la suma
        [clue-combinations] Combinaciones de la regla
        [aligned-pair-exclusion] Exclusión de par alineado
        [sue-de-coq] Sue de Coq
        [als-xz] ALS-XZ
        [what-if] Suposición
    }
