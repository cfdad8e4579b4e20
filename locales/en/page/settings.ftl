settings-title = Settings
setting-digit-first = Digit first
setting-digit-first-about = Pick a digit, then tap the cells where it goes.
setting-automatic = Automatic candidates
setting-automatic-about = Every cell shows what can go there. You only strike out.
setting-mistakes = Show mistakes at once
setting-mistakes-about = Counts as aid, so the game sets no best time.
setting-expert = Expert tools
setting-expert-about = Corner marks, colours for cells and notes, and a bookmark.
setting-centred = Centre the notes
setting-theme = Theme
theme-name =
    { $theme ->
        [light] Light
        [dark] Dark
       *[system] System
    }
setting-timer = Show the timer
setting-language = Language
# In place of a language: the one that the browser is set to.
setting-language-automatic = Automatic
# $name is what a language calls itself.
language-not-loaded = { $name } did not load. Check your connection, then reload the page.
setting-shapes = Shapes in place of digits
setting-shapes-about = On 4 × 4 and 6 × 6 boards and worksheets, unless a rule needs numbers.
