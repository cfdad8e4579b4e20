//! Play beside an open tab of the first release.

use super::browser::Browser;
use super::*;

/// An open tab of the first release on `SMALL`. It sets aside any save of that puzzle which is not
/// of version 1, and writes its own in its place.
#[derive(Default)]
struct OlderTab {
    moves: String,
    complaints: usize,
}

impl OlderTab {
    /// Runs beside the browser's tabs for so many seconds, answering each write at once.
    fn run(&mut self, seconds: usize, browser: &mut Browser) {
        for _ in 0..seconds {
            for index in 0..browser.tabs.len() {
                browser.in_tab(index, |tab| tab.wait(1));
                for _ in 0..8 {
                    self.save(browser);
                    browser.deliver(index);
                }
            }
        }
    }

    fn save(&mut self, browser: &mut Browser) {
        let (key, moves) = (format!("game:{SMALL}"), &self.moves);
        let mut written = vec![Some(key.clone())];
        if let Some(newer) = browser.disk.remove(&key).filter(|it| !it.starts_with("v=1&")) {
            self.complaints += 1;
            let aside = format!("aside:{}:{key}", self.complaints);
            browser.disk.insert(aside.clone(), newer);
            written.push(Some(aside));
        }
        if !moves.is_empty() {
            let details = "level=easy&revision=1&changed=5&elapsed=9&hints=0&head-start=false";
            let played = moves.len() / 4;
            let rest = format!("paused=false&won=false&played={played}&moves={moves}&end");
            browser.disk.insert(key, format!("v=1&givens={SMALL}&{details}&{rest}"));
        }
        browser.unheard.iter_mut().for_each(|unheard| unheard.extend(written.clone()));
    }
}

#[test]
fn an_open_tab_of_the_first_release_is_left_its_key_and_no_move_is_lost() {
    for (count, first_move) in [(1, ""), (1, "p0F2"), (2, ""), (2, "p0F2")] {
        let mut browser = Browser::small(count);
        let mut older = OlderTab { moves: first_move.into(), complaints: 0 };
        browser.in_tab(0, |tab| tab.enter(0, 4));
        older.run(3, &mut browser);
        let complaints = older.complaints;
        assert!((1..=2).contains(&complaints), "{complaints} complaints");

        browser.in_tab(0, |tab| tab.menu("My games"));
        assert_eq!(browser.tabs[0].buttons("Resume").len(), 1);
        let is_about_aside = |node: &Node| node.text.to_string().contains("could not be opened");
        assert!(!browser.tabs[0].nodes().iter().any(is_about_aside));
        browser.in_tab(0, |tab| tab.press("Close"));
        older.moves = "p0F2p0E1".into();
        browser.in_tab(0, |tab| tab.enter(1, 1));
        older.run(5, &mut browser);
        assert_eq!((older.complaints, browser.line()), (complaints, "41....4112....12".into()));

        // Once the older tab has gone, the next visit puts the game back under its own key.
        browser.reload(0);
        assert_eq!(browser.line(), "41....4112....12");
        assert!(browser.disk[&format!("game:{SMALL}")].starts_with("v=3&"));
    }
}

#[test]
fn a_game_that_only_the_first_release_has_open_is_left_alone() {
    let mut browser = Browser::new(&format!("p={OTHER}"), 1);
    let mut older = OlderTab::default();
    for step in ["p0F2", "p0E1"] {
        older.moves += step;
        older.run(2, &mut browser);
    }
    assert_eq!(older.complaints, 0);
}
