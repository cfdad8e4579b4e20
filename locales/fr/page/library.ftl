library-title = Mes parties
library-empty = Aucune partie en cours. Toute partie où vous jouez un coup est conservée ici.
library-list = Parties enregistrées
library-solved = Résolues
library-clear-solved = Effacer les résolues
library-view = Voir
library-safekeeping = Les parties ne sont conservées que dans ce navigateur. Safari les efface après sept jours sans visite, sauf si le jeu est sur votre écran d’accueil. Il y a alors son propre stockage : créez une sauvegarde ici, puis restaurez-la là-bas.
library-unclear = Récupérer les résolues
library-checking = Certaines parties sont encore en cours de vérification.
library-newer =
    { $count ->
        [one] { $count } partie a été enregistrée par une version plus récente et s’ouvre avec cette dernière.
       *[other] { $count } parties ont été enregistrées par une version plus récente et s’ouvrent avec cette dernière.
    }
library-more = Afficher plus
library-aside =
    { $count ->
        [one] Mise de côté et incluse dans chaque sauvegarde : { $count } partie impossible à ouvrir.
       *[other] Mises de côté et incluses dans chaque sauvegarde : { $count } parties impossibles à ouvrir.
    }
library-back-up = Créer une sauvegarde
library-restore = Restaurer une sauvegarde
library-delete = Supprimer
library-bring-back = Récupérer
library-vanished = Cette partie n’existe plus.
library-deleted = Partie supprimée. Vous pouvez la récupérer tant que cette liste reste ouverte.
library-brought-back = Partie récupérée.
library-begun-again = Cette grille a été recommencée depuis : la partie supprimée ne peut donc pas être récupérée.
library-open-stays = La partie affichée est conservée, car elle est ouverte.
library-cleared =
    { $count ->
        [one] { $count } partie résolue effacée. Vos statistiques sont conservées.
       *[other] { $count } parties résolues effacées. Vos statistiques sont conservées.
    }

library-about = { $progress } · { $time } · { $when }
library-about-untimed = { $progress } · { $when }
library-when-deleted = supprimée
library-when-open = ouverte
minutes-ago =
    { $minutes ->
        [0] à l’instant
        [one] il y a { $minutes } minute
       *[other] il y a { $minutes } minutes
    }
hours-ago =
    { $hours ->
        [one] il y a { $hours } heure
       *[other] il y a { $hours } heures
    }
days-ago =
    { $days ->
        [one] il y a { $days } jour
       *[other] il y a { $days } jours
    }

backup-made =
    Téléchargement d’une sauvegarde avec { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }, vos statistiques et vos paramètres.
backup-foreign = Ce fichier n’est pas une sauvegarde de ce jeu.
backup-newer = Cette sauvegarde vient d’une version plus récente du jeu.
backup-restored =
    { $games ->
        [one] { $games } partie restaurée.
       *[other] { $games } parties restaurées.
    }
backup-kept =
    { $games ->
        [one] { $games } partie était déjà là.
       *[other] { $games } parties étaient déjà là.
    }
backup-begun-again =
    { $games ->
        [one] { $games } partie a été ignorée, car sa grille a été recommencée. Supprimez la nouvelle partie pour la restaurer.
       *[other] { $games } parties ont été ignorées, car leurs grilles ont été recommencées. Supprimez les nouvelles parties pour les restaurer.
    }
backup-unstored =
    { $games ->
        [one] { $games } autre n’a pas pu être stockée et disparaîtra quand vous quitterez cette page.
       *[other] { $games } autres n’ont pas pu être stockées et disparaîtront quand vous quitterez cette page.
    }
backup-statistics = Les victoires de la sauvegarde ont été ajoutées à vos statistiques.
backup-collections = Ses collections se trouvent dans « Importer ».
backup-settings = Les paramètres de la sauvegarde s’appliquent désormais.
backup-aid = L’option « Signaler aussitôt les erreurs » est maintenant activée, et compte comme une aide.
backup-rest = D’autres données sont revenues, comme votre progression dans « Défis », « Apprendre », « Importer » ou « Imprimer ».
backup-partly-unstored = Le reste, comme les statistiques, n’a pas pu être stocké en entier.
backup-skipped =
    { $lines ->
        [one] { $lines } ligne ignorée, car endommagée ou issue d’une version plus récente.
       *[other] { $lines } lignes ignorées, car endommagées ou issues d’une version plus récente.
    }
backup-truncated = Le fichier est tronqué.
