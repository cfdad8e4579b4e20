settings-title = Einstellungen
setting-digit-first = Ziffer zuerst
setting-digit-first-about = Wähle eine Ziffer und tippe dann auf die Felder, in die sie gehört.
setting-automatic = Automatische Kandidaten
setting-automatic-about = Jedes Feld zeigt, was hineinpasst. Du streichst nur noch.
setting-mistakes = Fehler sofort zeigen
setting-mistakes-about = Gilt als Hilfe, das Spiel zählt also nicht für die Bestzeit.
setting-expert = Expertenwerkzeuge
setting-expert-about = Ecknotizen, Farben für Felder und Notizen und ein Lesezeichen.
setting-centred = Notizen zentrieren
setting-theme = Design
theme-name =
    { $theme ->
        [light] Hell
        [dark] Dunkel
       *[system] System
    }
setting-timer = Zeit anzeigen
setting-language = Sprache
setting-language-automatic = Automatisch
language-not-loaded = { $name } konnte nicht geladen werden. Prüfe deine Verbindung und lade die Seite neu.
setting-shapes = Formen statt Ziffern
setting-shapes-about = Bei 4 × 4 und 6 × 6, auch auf Arbeitsblättern, wenn keine Regel Zahlen braucht.
