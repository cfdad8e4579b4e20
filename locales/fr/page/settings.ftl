settings-title = Paramètres
setting-digit-first = Chiffre d’abord
setting-digit-first-about = Choisissez un chiffre, puis touchez les cases où il va.
setting-automatic = Candidats automatiques
setting-automatic-about = Chaque case montre ce qui peut y aller. Vous n’avez qu’à barrer.
setting-mistakes = Signaler aussitôt les erreurs
setting-mistakes-about = Compte comme une aide : la partie n’établit pas de record.
setting-expert = Outils avancés
setting-expert-about = Marques de coin, couleurs pour les cases et les notes, et repère.
setting-centred = Centrer les notes
setting-theme = Thème
theme-name =
    { $theme ->
        [light] Clair
        [dark] Sombre
       *[system] Système
    }
setting-timer = Afficher le chrono
setting-language = Langue
setting-language-automatic = Automatique
language-not-loaded = La langue { $name } n’a pas pu être chargée. Vérifiez votre connexion, puis rechargez la page.
setting-shapes = Des formes à la place des chiffres
setting-shapes-about = Sur les grilles et les fiches 4 × 4 et 6 × 6, sauf si une règle demande des nombres.
