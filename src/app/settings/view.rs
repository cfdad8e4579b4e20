use super::{Msg, Settings};
use crate::app::saves::Theme;
use crate::app::ui::{Node, dialog, div, labelled, option, select, select_of, switch};
use crate::words::{Language, Phrase, say};

impl Settings {
    pub fn view(&self, visit_language: Option<Language>) -> Node {
        let now = self.0;
        let option = |theme: Theme| {
            let label = say!(theme_name, theme = Phrase::verbatim(theme.name()));
            (theme.name().to_owned(), label, Msg::Theme(theme).into())
        };
        let themes =
            select(now.theme.name(), [Theme::System, Theme::Light, Theme::Dark].map(option).into());
        let playing = div("group")
            .child(switch(
                "setting-digit-first",
                say!(setting_digit_first),
                Some(say!(setting_digit_first_about)),
                now.digit_first,
                Msg::DigitFirst,
            ))
            .child(switch(
                "setting-automatic",
                say!(setting_automatic),
                Some(say!(setting_automatic_about)),
                now.automatic,
                Msg::Automatic,
            ))
            .child(switch(
                "setting-mistakes",
                say!(setting_mistakes),
                Some(say!(setting_mistakes_about)),
                now.mistakes,
                Msg::Mistakes,
            ))
            .child(switch(
                "setting-expert",
                say!(setting_expert),
                Some(say!(setting_expert_about)),
                now.expert,
                Msg::Expert,
            ))
            .child(
                switch("setting-centred", say!(setting_centred), None, now.centred, Msg::Centred)
                    .visible(now.expert),
            );
        let looks = div("group")
            .child(switch("setting-timer", say!(setting_timer), None, now.timer, Msg::Timer))
            .child(switch(
                "setting-shapes",
                say!(setting_shapes),
                Some(say!(setting_shapes_about)),
                now.shapes,
                Msg::Shapes,
            ))
            .child(labelled(say!(setting_theme), themes.id("setting-theme")).class("inline"))
            .child(language_row(visit_language.or(now.language)));
        dialog("settings-dialog", say!(settings_title)).child(playing).child(looks)
    }
}

/// Each language is under its own name, so that a player can find theirs from any other.
fn language_row(chosen: Option<Language>) -> Node {
    let automatic = option("auto", say!(setting_language_automatic));
    let mut options = vec![(automatic, Msg::Language(None).into())];
    for &language in Language::ALL {
        let name = option(language.code, Phrase::verbatim(language.name));
        options.push((name.attr("lang", language.code), Msg::Language(Some(language)).into()));
    }
    let languages = select_of(chosen.map_or("auto", |language| language.code), options);
    labelled(say!(setting_language), languages.id("setting-language")).class("inline")
}
