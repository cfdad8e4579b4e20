//! Where each feature's markup goes on the page.

use super::{Model, shortcuts};
use crate::app::message::Dialog;
use crate::app::ui::{Control, Icon, Node, View, button, icon_button, node, text};
use crate::app::{Msg, coach, deal, help, hint, learn, menu, print, rules, tools};
use crate::words::say;

impl Model {
    pub fn view(&self) -> View {
        let dialog = self.dialog.map(|dialog| self.dialog(dialog));
        let dialog_id = dialog.as_ref().map(|dialog| dialog.id);
        let header = node("header").planned(
            (self.deal.choice(), dialog.is_some()),
            |&(choice, is_covered), header| {
                header
                    .child(text("h1", say!(game_title)))
                    .children(deal::controls(choice, is_covered, learn::Msg::Gallery.into()))
                    .children(menu::buttons())
                    .control(Control::Keys(shortcuts::anywhere))
            },
        );
        let main = node("main")
            .child(self.board())
            .child(self.panel())
            .child(self.cx.status.announcer())
            .children(dialog);
        let footer = node("footer").planned((), |(), footer| {
            footer
                .child(button(say!(help_title), Msg::Show(Dialog::Help)).id("help").class("link"))
                .control(Control::Keys(shortcuts::anywhere))
        });
        let (settings, layout) = (self.settings.get(), self.session().puzzle().layout());
        let open_puzzle = || print::open_puzzle(self.session(), &self.about.presentation, settings);
        let paper = self.print.pages(settings).unwrap_or_else(open_puzzle);
        let root = self
            .play
            .describe(node("html"))
            .attr("lang", self.language().code)
            .attr("dir", if self.language().is_mirrored() { "rtl" } else { "ltr" })
            .attr("data-theme", settings.theme.name())
            .flag("data-expert", settings.expert)
            .flag("data-ruled", !layout.is_standard() || self.about.has_words(layout))
            .flag("data-about", self.about.has_words(layout))
            .flag("data-sums", self.rules.shows_sets(layout))
            .flag("data-unsaved", self.unsaved_notice().is_some())
            .flag(
                "data-expanded",
                self.is_explaining() || self.share.offer(&self.cx.status).is_some(),
            )
            .control(Control::Keys(if settings.expert {
                shortcuts::for_experts
            } else {
                shortcuts::in_the_game
            }));
        View {
            catalogue: self.voice.catalogue.clone(),
            title: say!(game_title),
            parts: [header, main, footer, paper, root],
            dialog: dialog_id,
            layers: self.layers().len(),
        }
    }

    fn board(&self) -> Node {
        let mut scene = self.play.scene(self.play_settings());
        if let Some(notice) = self.cx.status.notice() {
            scene.flagged |= notice.flagged;
        }
        scene.decorations = &self.about.presentation.drawings;
        self.hint.draw(&mut scene);
        self.play.board(&scene)
    }

    fn panel(&self) -> Node {
        let (game, is_paused) = (&self.session().game, self.play.is_paused());
        let hint = (!is_paused).then_some(&self.hint);
        let standing = hint.and_then(|hint| hint.notice(game)).or_else(|| self.play.win_notice());
        let (byline, trouble) = (hint.and_then(hint::Hint::byline), self.unsaved_notice());
        let message = self.cx.status.view(standing, byline, trouble, &self.cx.store);
        let is_telling = message.attribute("data-tone").is_some();
        let is_win = self.cx.status.notice().is_none() && game.grid().is_solved();
        let actions = hint
            .and_then(|hint| hint.actions(self.play.magnifier()))
            .or_else(|| self.share.offer(&self.cx.status));
        let is_questionable = self.cx.status.notice().is_some_and(|it| it.is_questionable);
        let message = message.children(is_questionable.then(hint::why_not_button));
        let message = match actions {
            None if is_telling && !is_win => message.class("closable").child(
                icon_button(Icon::CLOSE, say!(dismiss), Msg::CloseMessage).id("message-close"),
            ),
            actions => message.children(actions),
        };
        let settings = self.settings.get();
        node("div")
            .id("panel")
            .flag("data-telling", is_telling)
            .child(self.play.info(self.deal.waiting(self.cx.now), settings))
            .child(self.play.modes(settings))
            // A digit that was a question must not be entered by the second half of a double tap.
            .child(self.play.keypad(settings).flag("data-once", self.hint.is_showing()))
            .child(tools::view(&self.play, &self.hint, settings))
            .child(node("div").id("words").child(self.aside()).child(message))
            .children(self.play.victory(
                |daily| self.calendar.laurels(daily, &self.cx),
                || coach::ways(&self.play, &self.cx),
            ))
    }

    /// What stands above the message: the extra rule, or else how to play.
    fn aside(&self) -> Node {
        let grid = self.session().game.grid();
        let is_plain = grid.layout().is_standard() && !self.about.has_words(grid.layout());
        let is_newcomer = is_plain && !self.cx.store.has_any_win();
        let digit_first = self.settings.get().digit_first;
        let help = self.rules.cage_help(&self.play, self.settings.get().expert);
        let [for_keys, for_touch] = match self.settings.get().has_shapes_on(grid.layout()) {
            true => [(); 2].map(|()| say!(how_to_with_shapes, digit_first)),
            false => [say!(how_to, digit_first), say!(how_to_tap, digit_first)],
        };
        let how_to = node("p")
            .id("how-to")
            .visible(is_newcomer)
            .child(text("span", for_keys).class("for-keys"))
            .child(text("span", for_touch).class("for-touch"));
        let rules = self.rules.view(grid, self.play.cursor(), help);
        node("div").id("aside").children([self.about.view(grid.layout()), rules, how_to])
    }

    fn dialog(&self, dialog: Dialog) -> Node {
        match dialog {
            Dialog::Help => help::view(self.settings.get().digit_first),
            Dialog::Daily => self.calendar.view(self.language(), &self.cx),
            Dialog::Import => self.import.view(),
            Dialog::Learn => self.learn.view(&self.cx.store, self.play.is_paused()),
            Dialog::Library => self.library.view(&self.game_key(), &self.cx),
            Dialog::Menu => menu::Menu {
                is_paused: self.play.is_paused(),
                is_starter: self.play.is_starter(),
                is_expert: self.settings.get().expert,
                has_bookmark: self.session().game.board().bookmark().is_some(),
            }
            .view(),
            Dialog::Settings => self.settings.view(self.cx.visit_language),
            Dialog::Print => self.print.view(),
            Dialog::Rules => {
                let layout = self.session().puzzle().layout();
                rules::all_rules(self.about.preface(layout), layout, self.play.cursor())
            }
            Dialog::Share => self.share.view(),
            Dialog::Statistics => self.statistics.view(&self.cx.store),
        }
    }
}
