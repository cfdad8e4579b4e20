# What a level asks of a player, in a few words.
level-needs =
    { $level ->
        [starter] A first puzzle, with few blanks
        [classic] Gentle, but a few fixed patterns that come round again, where Easy is always new
        [easy] Find the one place for a digit
        [medium] Count what fits a cell; use lines within boxes
        [hard] Notes, pairs, triples and wings
        [expert] Large wings and chains
       *[extreme] Suppose a digit, and follow it through
    }
