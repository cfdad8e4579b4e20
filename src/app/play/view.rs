use super::{Msg, Play};
use crate::app::board::{Names, Scene};
use crate::app::saves::Settings;
use crate::app::ui::{Icon, Node, button, icon_button, labels, node, text};
use crate::words::say;

const NAMES: Names = Names { frame: "frame", tints: "tints", grid: "board", arrows: "arrows" };
/// Smaller boards have no need of a magnifier.
const SMALLEST_MAGNIFIED: usize = 12;

impl Play {
    pub fn scene(&self, settings: Settings) -> Scene<'_> {
        let game = &self.session.game;
        Scene {
            wrong: self.shown_wrong(settings),
            lit: self.latch.filter(|_| !self.gives_colours()).map(|(digit, _)| digit),
            finished: self.finished,
            is_automatic: settings.automatic,
            lights_pairs: settings.expert && settings.pairs,
            is_centred: settings.expert && settings.centred,
            ..Scene::of_game(game, self.selection)
        }
    }

    /// The board in the window that pans it, with the cover that hides it during a pause.
    pub fn board(&self, scene: &Scene) -> Node {
        let cover = node("div").id("cover").planned((), |(), cover| {
            let resume = button(say!(resume), Msg::TogglePause).id("resume").class("primary");
            cover.child(text("p", say!(paused))).child(resume)
        });
        let board = scene.view(&NAMES, say!(board_name), |command| Msg::Board(command).into());
        let window = node("div")
            .id("window")
            .flag("data-magnified", self.magnifier.is_magnifying() && !self.is_paused());
        window.child(board.child(cover))
    }

    /// Tells the style sheet, through the root element, what state the game is in.
    pub fn describe(&self, root: Node) -> Node {
        let grid = self.session.game.grid();
        root.shown("data-size", &grid.layout().side())
            .flag("data-paused", self.is_paused())
            .flag("data-starter", self.is_starter())
            .flag("data-solved", grid.is_solved())
            .flag("data-unaided", self.session.details.is_unaided())
            .attr("data-mode", self.mode.name())
    }

    /// How far along the game is, and its clock. The wait for the next game takes their place.
    pub fn info(&self, waiting: Option<Node>, settings: Settings) -> Node {
        let (details, grid) = (self.session.details, self.session.game.grid());
        let is_idle = waiting.is_none();
        let can_finish = is_idle && !self.is_paused() && self.last_steps().is_some();
        let no_level = if grid.layout().is_as_drawn() { say!(as_drawn) } else { say!(grading) };
        let kind = details.level.map_or(no_level, |level| {
            labels::with_rules(grid.layout().rules().names(), level.into())
        });
        let dateline = self.daily.map(|daily| say!(daily_dateline, date = daily.date()));
        let standing = node("p")
            .id("standing")
            .flag("data-daily", dateline.is_some())
            .children(dateline.map(|words| text("small", words)))
            .child(text("strong", kind).id("game-level"))
            .child(text("span", labels::to_go(grid.blanks().len())).id("game-progress"));
        let pause = icon_button(Icon::PAUSE, say!(pause), Msg::TogglePause).id("pause");
        let timer = node("p")
            .id("timer")
            .visible(settings.timer && is_idle && !self.is_starter())
            .child(text("span", labels::clock(details.elapsed)).id("clock").attr("role", "timer"))
            .child(pause.visible(!grid.is_solved()).shown("aria-pressed", &details.paused));
        let magnifier = self.magnifier().filter(|_| is_idle).map(|button| button.id("magnify"));
        let info = node("div")
            .id("info")
            .child(waiting.unwrap_or(standing))
            .children(
                can_finish.then(|| button(say!(finish), Msg::Finish).id("finish").class("primary")),
            )
            .children(magnifier)
            .child(timer);
        node("div").id("info-area").flag("data-waiting", !is_idle).child(info)
    }

    /// The button that magnifies the board, if that is large enough to need it.
    pub fn magnifier(&self) -> Option<Node> {
        let button = icon_button(Icon::MAGNIFY, say!(magnify), Msg::ToggleMagnified);
        (self.session.puzzle().size().side() >= SMALLEST_MAGNIFIED)
            .then(|| button.shown("aria-pressed", &self.magnifier.is_magnifying()))
    }
}
