//! The model of a page that has just opened.

use super::Model;
use crate::app::about::About;
use crate::app::clock::Clock;
use crate::app::context::Context;
use crate::app::daily::Calendar;
use crate::app::deal::Deal;
use crate::app::hint::Hint;
use crate::app::import::Import;
use crate::app::learn::Learn;
use crate::app::library::Library;
use crate::app::play::Play;
use crate::app::print::Print;
use crate::app::rules::RuleLine;
use crate::app::saves::{Bookmark, Store};
use crate::app::settings::Settings;
use crate::app::share::Share;
use crate::app::statistics::Statistics;
use crate::app::voice::Voice;
use crate::app::{Effect, Location, Millis, Msg, Zone};
use crate::core::GenerateError;
use crate::words::Language;

/// What the browser tells the page as it opens.
#[derive(Clone, Default)]
pub(crate) struct Startup {
    pub seed: u32,
    /// A random number that tells this visit's moves from those of any other.
    pub writer: u32,
    pub location: Location,
    /// The page's address without its query or fragment, if it is hosted and so worth sharing.
    pub site: Option<String>,
    /// The tags of the languages that the browser is set to, the best first.
    pub languages: Vec<String>,
    pub stored: Vec<(String, String)>,
    pub visible: bool,
    pub zone: Zone,
}

impl Model {
    /// Makes the model of a page that opens at the time `now`.
    pub fn start(startup: Startup, now: Millis) -> Result<(Self, Vec<Effect>), GenerateError> {
        let clock = Clock { now, zone: startup.zone };
        let mut cx = Context::new(clock, startup.seed, Store::open(startup.stored, startup.writer));
        // Listing the games sets aside any that is damaged, so the player hears of it at once.
        cx.store.games(now);
        cx.store.drop_unused_presentations(now);
        let last: Option<Bookmark> = cx.store.load(Bookmark::KEY);
        let opened_at = last.as_ref().map_or(0, |last| last.opened_at);
        let resumed = last.as_ref().and_then(|last| cx.store.follow(last).ok());
        let unresumed = last.filter(|_| resumed.is_none());
        let session = resumed.map_or_else(|| Deal::first_game(&mut cx), Ok)?;
        let mut model = Self {
            dialog: None,
            proving: None,
            held_aid: None,
            about: About::default(),
            calendar: Calendar::new(startup.site.clone()),
            browser_language: startup.languages.iter().find_map(|tag| Language::from_tag(tag)),
            deal: Deal::new(&session),
            hint: Hint::default(),
            import: Import::default(),
            learn: Learn::default(),
            library: Library::default(),
            play: Play::new(session, opened_at, startup.visible, &mut cx),
            print: Print::default(),
            rules: RuleLine::default(),
            settings: Settings::load(&mut cx.store),
            share: Share::new(startup.site),
            statistics: Statistics::default(),
            voice: Voice::default(),
            cx,
        };
        let first_key = model.game_key();
        let mut effects = model.update(now, Msg::Navigated(startup.location));
        // The last game may only be slow to prove. It then follows, unless the address named another.
        let is_led_elsewhere = model.game_key() != first_key || model.deal.waiting(now).is_some();
        if let Some(msg) = unresumed.filter(|_| !is_led_elsewhere).and_then(|it| model.resume(it)) {
            effects.extend(model.update(now, msg));
        }
        Ok((model, effects))
    }
}
