library-title = Meine Spiele
library-empty = Es gibt kein angefangenes Spiel. Jedes Spiel, in dem du einen Zug machst, wird hier gespeichert.
library-list = Gespeicherte Spiele
library-solved = Gelöst
library-clear-solved = Gelöste löschen
library-view = Ansehen
library-safekeeping = Die Spiele liegen nur in diesem Browser. Safari löscht sie nach sieben Tagen ohne Besuch, außer du hast Sudoku zum Home-Bildschirm hinzugefügt. Dort hat es einen eigenen Speicher: Lege hier eine Sicherung an und stelle sie dort wieder her.
library-unclear = Gelöste zurückholen
library-checking = Einige Spiele werden noch geprüft.
library-newer =
    { $count ->
        [one] { $count } Spiel wurde von einer neueren Version gespeichert und lässt sich dort öffnen.
       *[other] { $count } Spiele wurden von einer neueren Version gespeichert und lassen sich dort öffnen.
    }
library-more = Mehr anzeigen
library-aside =
    { $count ->
        [one] Beiseitegelegt und in jeder Sicherung enthalten: { $count } Spielstand, der sich nicht öffnen ließ.
       *[other] Beiseitegelegt und in jeder Sicherung enthalten: { $count } Spielstände, die sich nicht öffnen ließen.
    }
library-back-up = In Datei sichern
library-restore = Aus Datei laden
library-delete = Löschen
library-bring-back = Zurückholen
library-vanished = Dieses Spiel gibt es nicht mehr.
library-deleted = Gelöscht. Du kannst es zurückholen, bis du diese Liste schließt.
library-brought-back = Zurückgeholt.
library-begun-again = Dieses Rätsel wurde inzwischen neu begonnen, daher bleibt das gelöschte Spiel gelöscht.
library-open-stays = Das Spiel auf dem Spielfeld bleibt, weil es gerade geöffnet ist.
library-cleared =
    { $count ->
        [one] { $count } gelöstes Spiel gelöscht. Deine Statistik bleibt erhalten.
       *[other] { $count } gelöste Spiele gelöscht. Deine Statistik bleibt erhalten.
    }

library-about = { $progress } · { $time } · { $when }
library-about-untimed = { $progress } · { $when }
library-when-deleted = gelöscht
library-when-open = gerade geöffnet
minutes-ago =
    { $minutes ->
        [0] gerade eben
        [one] vor { $minutes } Minute
       *[other] vor { $minutes } Minuten
    }
hours-ago =
    { $hours ->
        [one] vor { $hours } Stunde
       *[other] vor { $hours } Stunden
    }
days-ago =
    { $days ->
        [one] vor { $days } Tag
       *[other] vor { $days } Tagen
    }

backup-made =
    Eine Sicherung wird heruntergeladen, mit { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spielen
    }, deiner Statistik und deinen Einstellungen.
backup-foreign = Diese Datei ist keine Sicherung dieses Spiels.
backup-newer = Diese Sicherung stammt aus einer neueren Version dieses Spiels.
backup-restored =
    { $games ->
        [one] { $games } Spiel wiederhergestellt.
       *[other] { $games } Spiele wiederhergestellt.
    }
backup-kept =
    { $games ->
        [one] { $games } Spiel war schon vorhanden.
       *[other] { $games } Spiele waren schon vorhanden.
    }
backup-begun-again =
    { $games ->
        [one] { $games } Spiel wurde ausgelassen, weil sein Rätsel neu begonnen wurde. Lösche das neue Spiel, um es wiederherzustellen.
       *[other] { $games } Spiele wurden ausgelassen, weil ihre Rätsel neu begonnen wurden. Lösche die neuen Spiele, um sie wiederherzustellen.
    }
backup-unstored =
    { $games ->
        [one] { $games } weiteres ließ sich nicht speichern und bleibt nur erhalten, bis du diese Seite verlässt.
       *[other] { $games } weitere ließen sich nicht speichern und bleiben nur erhalten, bis du diese Seite verlässt.
    }
backup-statistics = Die Siege aus der Sicherung stehen jetzt in deiner Statistik.
backup-collections = Die gesicherten Sammlungen findest du unter „Importieren“.
backup-settings = Jetzt gelten die gesicherten Einstellungen.
backup-aid = „Fehler sofort zeigen“ ist jetzt eingeschaltet und zählt als Hilfe.
backup-rest = Auch anderes ist wieder da, etwa dein Stand unter „Tagesrätsel“, „Lernen“, „Importieren“ oder „Drucken“.
backup-partly-unstored = Von den übrigen Daten, etwa der Statistik, ließ sich nicht alles speichern.
backup-skipped =
    { $lines ->
        [one] { $lines } Textzeile übersprungen: beschädigt oder aus einer neueren Version.
       *[other] { $lines } Textzeilen übersprungen: beschädigt oder aus einer neueren Version.
    }
backup-truncated = Die Datei ist unvollständig.
