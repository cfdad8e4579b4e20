game-unsaved = Dieses Spiel kann nicht gespeichert werden.
something-unsaved = Einige deiner Spiele oder Ergebnisse können nicht gespeichert werden.
moves-in-reserve = Deine Züge liegen im Reservespeicher des Browsers.
storage-blocked = Der Browser blockiert den Speicher. Du kannst weiterspielen und unter „Meine Spiele“ eine Sicherung anlegen.
storage-full = Der Speicher ist voll. Du kannst weiterspielen. Sichere oder lösche Spiele unter „Meine Spiele“.

saves-unopened =
    { $count ->
        [one] { $count } Spielstand ließ sich nicht öffnen.
       *[other] { $count } Spielstände ließen sich nicht öffnen.
    }
save-truncated =
    { $count ->
        [1] Er ist unvollständig und wurde beiseitegelegt.
       *[other] Der erste ist unvollständig und wurde beiseitegelegt.
    }
save-damaged =
    { $count ->
        [1] Er ist beschädigt und wurde beiseitegelegt.
       *[other] Der erste ist beschädigt und wurde beiseitegelegt.
    }
save-breaks-rules =
    { $count ->
        [1] Er verstößt gegen die Regeln und wurde beiseitegelegt.
       *[other] Der erste verstößt gegen die Regeln und wurde beiseitegelegt.
    }
save-no-puzzle =
    { $count ->
        [1] Für ihn ließ sich keine eindeutige Lösung nachweisen, daher wurde er beiseitegelegt.
       *[other] Für den ersten ließ sich keine eindeutige Lösung nachweisen, daher wurde er beiseitegelegt.
    }
game-no-puzzle = Das zuletzt geöffnete Spiel lässt sich nicht spielen.
other-games-safe = Deine anderen Spiele sind nicht betroffen.

save-newer = Eine neuere Version dieses Spiels hat hier gespeichert. Lade die Seite neu, um sie zu nutzen.
copies-joined = Dieses Spiel wurde auch anderswo gespielt.
other-copies-joined = Eines deiner anderen Spiele wurde an zwei Stellen gespielt.
copies-joined-whole = Das Spielfeld enthält jetzt die Züge von beiden.
copies-clashed =
    { $moves ->
        [one] Die Züge wurden zusammengeführt, aber { $moves } Zug passte nicht dazu und wurde weggelassen.
       *[other] Die Züge wurden zusammengeführt, aber { $moves } Züge passten nicht dazu und wurden weggelassen.
    }
game-started-over = Dieses Spiel wurde gelöscht oder neu begonnen, daher ist das Spielfeld wieder leer.
game-shelved = Dein letztes Spiel findest du im Menü unter „Meine Spiele“.
