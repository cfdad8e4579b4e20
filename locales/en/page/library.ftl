library-title = My games
library-empty = No game is unfinished. Every game in which you make a move is kept here.
library-list = Saved games
library-solved = Solved
library-clear-solved = Clear solved
library-view = View
library-safekeeping = Games live in this browser alone. Safari drops them after seven days without a visit, unless the game is on your Home Screen. There it has its own storage, so back up here and restore there.
library-unclear = Bring back solved
library-checking = Some games are still being checked.
library-newer =
    { $count ->
        [one] { $count } game was saved by a newer version, and opens there.
       *[other] { $count } games were saved by a newer version, and open there.
    }
library-more = Show more
library-aside =
    { $count ->
        [one] Set aside, and included in every backup: { $count } save that could not be opened.
       *[other] Set aside, and included in every backup: { $count } saves that could not be opened.
    }
library-back-up = Back up to a file
library-restore = Restore from a file
library-delete = Delete
library-bring-back = Bring back
library-vanished = That game is no longer there.
library-deleted = Deleted. It can be brought back until you close this list.
library-brought-back = Brought back.
library-begun-again = That puzzle has been begun again since, so the deleted game stays deleted.
# Said after Clear solved.
library-open-stays = The game on the board stays, as it is open.
library-cleared =
    { $count ->
        [one] Cleared { $count } solved game. Your statistics stay.
       *[other] Cleared { $count } solved games. Your statistics stay.
    }

## A game's line, such as "7 to go · 04:12 · 2 days ago"

library-about = { $progress } · { $time } · { $when }
library-about-untimed = { $progress } · { $when }
library-when-deleted = deleted
library-when-open = open now
minutes-ago =
    { $minutes ->
        [0] just now
        [one] { $minutes } minute ago
       *[other] { $minutes } minutes ago
    }
hours-ago =
    { $hours ->
        [one] { $hours } hour ago
       *[other] { $hours } hours ago
    }
days-ago =
    { $days ->
        [one] { $days } day ago
       *[other] { $days } days ago
    }

## Making and restoring a backup

backup-made =
    Downloading a backup with { $games ->
        [one] { $games } game
       *[other] { $games } games
    }, your statistics and your settings.
backup-foreign = That file is not a backup of this game.
backup-newer = That backup is from a newer version of this game.
backup-restored =
    { $games ->
        [one] Restored { $games } game.
       *[other] Restored { $games } games.
    }
backup-kept =
    { $games ->
        [one] { $games } game was here already.
       *[other] { $games } games were here already.
    }
backup-begun-again =
    { $games ->
        [one] { $games } game was left out, as its puzzle has been begun again. Delete the new game to restore it.
       *[other] { $games } games were left out, as their puzzles have been begun again. Delete the new games to restore them.
    }
backup-unstored =
    { $games ->
        [one] Storage would not take { $games } more, which lasts only until you leave this page.
       *[other] Storage would not take { $games } more, which last only until you leave this page.
    }
backup-statistics = Its wins were added to your statistics.
backup-collections = Its collections are in Import.
backup-settings = Its settings now apply.
backup-aid = “Show mistakes at once” is now on, which counts as aid.
backup-rest = Other things came back too, such as your place in Daily, Learn, Import or Print.
backup-partly-unstored = Storage would not take everything else, such as statistics.
backup-skipped =
    { $lines ->
        [one] Skipped { $lines } line, damaged or from a newer version.
       *[other] Skipped { $lines } lines, damaged or from a newer version.
    }
backup-truncated = The file was cut short.
