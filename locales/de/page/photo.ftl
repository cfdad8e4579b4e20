photo-choose = Foto
photo-another = Anderes Bild
photo-straightened = Das Gitter aus deinem Bild, begradigt
photo-whole = Dein Bild
photo-frame = Ecken verschieben
photo-next-unsure = Nächstes markiertes Feld
photo-corner = Ecke { $number }
photo-drag = Zieh die vier Ecken auf die des Gitters oder nimm die Pfeiltasten.
photo-read = Gitter lesen
photo-cancel = Abbrechen
photo-unsure =
    { $count ->
        [one] Vergleiche das markierte Feld mit dem Bild.
       *[other] Vergleiche die { $count } markierten Felder mit dem Bild.
    }
photo-entries = Die Einträge aus dem Bild werden übernommen.

photo-no-grid = In diesem Bild wurde kein vollständiges Gitter mit 9×9, 6×6 oder 4×4 Feldern gefunden.
photo-illegible = In diesem Bild sind zu wenige Ziffern deutlich lesbar.
photo-cages = Dieses Gitter hat Killer-Käfige, die sich nicht aus einem Bild lesen lassen.
photo-undecodable = Dieser Browser kann die Datei nicht als Bild öffnen. Versuch es mit JPEG oder PNG.
photo-too-large = Dieses Bild ist zu groß. Die Grenze liegt bei 40 MB und 65 Megapixeln.
photo-no-reader = Die Bilderkennung konnte nicht ausgeführt werden. Falls du offline bist, geh online und versuch es noch einmal.
