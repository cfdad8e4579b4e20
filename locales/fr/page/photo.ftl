photo-choose = Photo
photo-another = Autre image
photo-straightened = La grille de votre image, redressée
photo-whole = Votre image
photo-frame = Déplacer les coins
photo-next-unsure = Case marquée suivante
photo-corner = Coin { $number }
photo-drag = Faites glisser les quatre coins sur ceux de la grille, ou utilisez les flèches.
photo-read = Lire la grille
photo-cancel = Annuler
photo-unsure =
    { $count ->
        [one] Comparez la case marquée à l’image.
       *[other] Comparez les { $count } cases marquées à l’image.
    }
photo-entries = Les chiffres saisis sur l’image sont repris.

photo-no-grid = Aucune grille entière de 9×9, 6×6 ou 4×4 n’a été trouvée dans cette image.
photo-illegible = Trop peu de chiffres sont lisibles dans cette image.
photo-cages = Cette grille a des cages de killer, qui ne peuvent pas être lues dans une image.
photo-undecodable = Ce navigateur ne peut pas ouvrir ce fichier comme une image. Essayez un JPEG ou un PNG.
photo-too-large = Cette image est trop grande. La limite est de 40 Mo et 65 mégapixels.
photo-no-reader = Le lecteur d’images n’a pas pu fonctionner. Si vous êtes hors ligne, connectez-vous et réessayez.
