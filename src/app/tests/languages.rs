//! Which language the page speaks.

use super::*;
use crate::words::{Catalogue, Language, Phrase, say};

impl Tab {
    fn language(&self) -> String {
        self.attribute("#root", "lang").unwrap()
    }

    fn choose_language(&mut self, code: &str) {
        self.menu("Settings");
        self.input("#setting-language", code);
    }

    /// What last took the place of the address's fragment.
    fn fragment(&self) -> Option<String> {
        self.effects.iter().rev().find_map(|effect| match effect {
            Effect::Remember { fragment, .. } => fragment.clone(),
            _ => None,
        })
    }
}

#[test]
fn the_browsers_first_language_that_the_page_has_is_chosen() {
    for (tags, code) in [
        (&[][..], "en"),
        (&["sv", "fil", ""], "en"),
        (&["sv", "de-AT", "en"], "de"),
        (&["en-GB", "fr"], "en"),
        (&["zh-Hans-CN"], "zh"),
        (&["ES-419"], "es"),
    ] {
        assert_eq!(Tab::open_reading(tags, "", Disk::new()).language(), code, "{tags:?}");
    }
}

#[test]
fn settings_overrule_the_browser_until_they_leave_it_to_the_browser_again() {
    let mut tab = Tab::open_reading(&["fr"], "", Disk::new());
    tab.choose_language("ar");
    assert_eq!(tab.attribute("#root", "dir").unwrap(), "rtl");

    let mut tab = Tab::open_reading(&["fr"], "", tab.disk.clone());
    assert_eq!(tab.language(), "ar");
    tab.choose_language("auto");
    assert_eq!([tab.language(), tab.attribute("#root", "dir").unwrap()], ["fr", "ltr"]);
}

#[test]
fn an_address_sets_the_language_for_one_visit_beside_whatever_else_it_asks() {
    let mut tab = Tab::small();
    tab.choose_language("de");
    let mut tab = Tab::open_with(&format!("lang=ja&p={OTHER}"), tab.disk.clone());
    assert_eq!([tab.language(), tab.line()], ["ja", OTHER]);

    tab.press("New Game");
    tab.run_jobs();
    assert_eq!([tab.language(), tab.fragment().unwrap()], ["ja", "#lang=ja"]);
    assert_eq!(tab.reopen().language(), "de");

    let tab = Tab::open("learn=x-wing&lang=es");
    assert_eq!((tab.language().as_str(), tab.dialog()), ("es", Some("learn-dialog")));
}

#[test]
fn a_language_alone_in_the_address_opens_the_last_game() {
    let tab = Tab::open_with("lang=fr", Tab::small().disk);
    assert_eq!([tab.language(), tab.line(), tab.text("#status")], ["fr", SMALL, ""]);
}

#[test]
fn a_choice_in_settings_takes_the_language_out_of_the_address() {
    let mut tab = Tab::open("lang=ar");
    tab.choose_language("en");
    assert_eq!([tab.language(), tab.fragment().unwrap()], ["en", ""]);
}

#[test]
fn an_unknown_language_is_refused_alone_and_passed_over_beside_a_puzzle() {
    let status = Tab::open("lang=xx").text("#status");
    assert!(status.contains("en, es, fr, de, ja, zh or ar"), "{status}");

    let tab = Tab::open_reading(&["fr"], &format!("lang=pt&p={OTHER}"), Disk::new());
    assert_eq!([tab.language(), tab.line()], ["fr", OTHER]);
}

/// A model that has asked for the catalogue of the browser's language.
fn waiting_for(code: &str) -> (Model, crate::app::Reply) {
    let startup = Startup { languages: vec![code.to_owned()], ..Startup::default() };
    let (model, effects) = Model::start(startup, 0).unwrap();
    let mut loads = effects.into_iter().filter_map(|effect| match effect {
        Effect::Load(part, reply) => Some((part, reply)),
        _ => None,
    });
    let (part, reply) = loads.next().unwrap();
    assert_eq!((part, loads.count()), (format!("{code}.txt"), 0));
    (model, reply)
}

#[test]
fn the_first_view_waits_for_its_language_and_falls_back_on_english() {
    let (mut model, reply) = waiting_for("fr");
    assert!(!model.can_be_shown());
    let effects = model.update(0, reply(None));
    assert!(!effects.iter().any(|effect| matches!(effect, Effect::Load(..))));
    assert_eq!((model.can_be_shown(), model.language().code), (true, "en"));
}

#[test]
fn a_language_that_arrives_after_another_was_chosen_is_passed_over() {
    let (mut model, reply) = waiting_for("fr");
    model.update(0, crate::app::settings::Msg::Language(Some(Language::ENGLISH)).into());
    model.update(0, reply(Some(part("fr.txt"))));
    assert_eq!((model.can_be_shown(), model.language().code), (true, "en"));
}

/// What `scripts/build` makes a part of.
pub(super) fn part(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/{name}", env!("OUT_DIR"))).unwrap()
}

#[test]
fn every_folder_in_locales_is_offered() {
    let folders = std::fs::read_dir("locales").unwrap().map(|it| it.unwrap().file_name());
    let mut folders: Vec<_> = folders.collect();
    let mut codes: Vec<_> = Language::ALL.iter().map(|language| language.code).collect();
    folders.sort();
    codes.sort_unstable();
    assert_eq!(folders, codes);
}

#[test]
fn plurals_and_lists_follow_the_language() {
    let word = |code, phrase: Phrase| Catalogue::of(code).word(&phrase);
    let days = |code, days: usize| word(code, say!(days_ago, days));
    assert_eq!([1, 2].map(|count| days("de", count)), ["vor 1 Tag", "vor 2 Tagen"]);
    let arabic = [2, 3, 11, 203].map(|count| days("ar", count));
    assert_eq!(arabic, ["قبل يومين", "قبل 3 أيام", "قبل 11 يومًا", "قبل 203 أيام"]);
    let lists = ["es", "zh"].map(|code| word(code, Phrase::and(1..=3usize)));
    assert_eq!(lists, ["1, 2 y 3", "1、2和3"]);
}
