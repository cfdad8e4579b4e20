game-unsaved = This game cannot be saved.
something-unsaved = Some of your games or results cannot be saved.
moves-in-reserve = Your moves are kept in the browser’s reserve storage.
storage-blocked = The browser blocks storage. You can play on, and back up from My games.
storage-full = Storage is full. You can play on. Back up or delete games in My games.

## Saves that were set aside. The reason is that of the first of $count.

saves-unopened =
    { $count ->
        [one] { $count } save could not be opened.
       *[other] { $count } saves could not be opened.
    }
save-truncated =
    { $count ->
        [1] It was cut short, and has been set aside.
       *[other] The first was cut short, and has been set aside.
    }
save-damaged =
    { $count ->
        [1] It is damaged, and has been set aside.
       *[other] The first is damaged, and has been set aside.
    }
save-breaks-rules =
    { $count ->
        [1] It breaks the rules, and has been set aside.
       *[other] The first breaks the rules, and has been set aside.
    }
save-no-puzzle =
    { $count ->
        [1] It could not be shown to have exactly one solution, and has been set aside.
       *[other] The first could not be shown to have exactly one solution, and has been set aside.
    }
game-no-puzzle = The game that was open cannot be played.
other-games-safe = Your other games are safe.

## Other copies of a game

save-newer = A newer version of this game has saved here. Reload the page to use it.
copies-joined = This game was also played elsewhere.
other-copies-joined = One of your other games was played in two places.
copies-joined-whole = The board now has the moves of both.
copies-clashed =
    { $moves ->
        [one] The moves were put together, but { $moves } clashed and was left out.
       *[other] The moves were put together, but { $moves } clashed and were left out.
    }
game-started-over = This game was deleted or started over, so its board is empty again.
game-shelved = Your last game is in Menu, My games.
