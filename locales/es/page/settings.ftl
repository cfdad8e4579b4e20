settings-title = Ajustes
setting-digit-first = Primero el número
setting-digit-first-about = Elige un número y toca las casillas donde va.
setting-automatic = Candidatos automáticos
setting-automatic-about = Cada casilla muestra lo que puede ir en ella. Tú solo tachas.
setting-mistakes = Mostrar errores al instante
setting-mistakes-about = Cuenta como ayuda, así que la partida no marca récord.
setting-expert = Herramientas avanzadas
setting-expert-about = Marcas de esquina, colores para casillas y notas, y un marcador.
setting-centred = Centrar las notas
setting-theme = Tema
theme-name =
    { $theme ->
        [light] Claro
        [dark] Oscuro
       *[system] Sistema
    }
setting-timer = Mostrar el reloj
setting-language = Idioma
setting-language-automatic = Automático
language-not-loaded = No se ha podido cargar el idioma { $name }. Revisa tu conexión y recarga la página.
setting-shapes = Figuras en vez de números
setting-shapes-about = En tableros y fichas de 4 × 4 y 6 × 6, salvo que una regla necesite números.
