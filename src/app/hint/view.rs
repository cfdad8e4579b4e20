use super::mistake::{Mistake, WrongEntries};
use super::question::{Question, owning_up};
use super::{Hint, Msg, Stage};
use crate::app::board::Scene;
use crate::app::inquiry::progress_bar;
use crate::app::slides::{after_a_space, turners};
use crate::app::status::{Notice, Tone};
use crate::app::trail::Trail;
use crate::app::ui::{Icon, Node, button, icon_button, node, text};
use crate::app::{self, learn, play};
use crate::core::Game;
use crate::core::logic::Evidence;
use crate::words::{Phrase, say};

impl Hint {
    pub fn is_explaining(&self) -> bool {
        matches!(self.stage(), Some(Stage::Explain(..) | Stage::Mistake(Mistake::Entries(_))))
    }

    pub fn is_showing(&self) -> bool {
        self.stage().is_some()
    }

    /// Whether its first words already offer a move, which a double tap must not take unseen.
    pub fn is_offering(&self) -> bool {
        matches!(self.stage(), Some(Stage::Mistake(_) | Stage::Reveal(_)))
    }

    /// Adds what the hint shows on the board.
    pub fn draw<'a>(&'a self, scene: &mut Scene<'a>) {
        match self.stage() {
            Some(Stage::Nudge(trail) | Stage::Named(trail)) => {
                scene.drawing = Some(&trail.slides.lesson.nudge.drawing)
            }
            Some(Stage::Explain(trail, _)) => scene.drawing = Some(&trail.slides.frame().drawing),
            Some(Stage::Mistake(mistake)) => scene.flagged |= mistake.cells(),
            Some(Stage::Reveal(answer)) => scene.flagged.insert(answer.cell),
            Some(Stage::Thinking(_) | Stage::Question(_)) | None => {}
        }
        scene.lit.take_if(|_| scene.drawing.is_some());
    }

    pub fn notice(&self, game: &Game) -> Option<Notice> {
        let position = |cell| game.puzzle().layout().position(cell);
        let hint = |headline| Notice::new(Tone::Hint, headline);
        if let Some(words) = self.plain_words() {
            return Some(hint(words));
        }
        Some(match self.stage()? {
            Stage::Thinking(_) => hint(say!(hint_thinking)),
            Stage::Question(question) => question.notice(game),
            &Stage::Mistake(Mistake::Entries(WrongEntries {
                cells,
                first,
                sound_until,
                digits_lost,
            })) => {
                let (count, moves) = (cells.len(), game.played() - sound_until);
                hint(say!(hint_mistake, position = position(first), others = count - 1))
                    .and(say!(hint_offer_remedies, count, moves))
                    .and(say!(hint_cost_of_going_back, digits = digits_lost))
            }
            Stage::Mistake(Mistake::StruckOut(answer)) => {
                hint(say!(hint_struck_out, position = position(answer.cell)))
            }
            Stage::Reveal(answer) => owning_up(hint(say!(hint_logic_ran_out)), game)
                .and(say!(hint_offer_reveal, position = position(answer.cell))),
            Stage::Nudge(trail) => hint(trail.slides.lesson.nudge.text.clone()),
            Stage::Named(trail) => {
                hint(say!(hint_named, technique = trail.slides.lesson.subject()))
            }
            Stage::Explain(trail, _) => hint(trail.slides.lesson.lead.clone().unwrap_or_default())
                .and(trail.slides.frame().text.clone()),
        })
    }

    /// What a child is told. It leaves to the board which cells are meant.
    fn plain_words(&self) -> Option<Phrase> {
        match self.stage().filter(|_| self.is_plain)? {
            Stage::Nudge(_) => Some(say!(plain_nudge)),
            Stage::Explain(trail, _) => {
                Some(say!(plain_place, digit = trail.step().placement()?.digit))
            }
            Stage::Mistake(Mistake::Entries(_)) => Some(say!(plain_wrong)),
            Stage::Mistake(Mistake::StruckOut(_)) => Some(say!(plain_struck_out)),
            _ => None,
        }
    }

    /// What follows the headline: the technique's name, which leads to its page, and the count.
    pub fn byline(&self) -> Option<Node> {
        let Stage::Explain(trail, _) = self.stage().filter(|_| !self.is_plain)? else {
            return None;
        };
        // A plain clash takes no technique.
        if matches!(trail.step().evidence, Evidence::InTheWay(_)) {
            return None;
        }
        let slides = &trail.slides;
        let space =
            slides.lesson.lead.as_ref().map(|_| text("i", after_a_space(Phrase::default())));
        let page = learn::Msg::Open((&slides.lesson).into());
        let link = button(slides.lesson.subject().into(), page).id("hint-technique").class("link");
        let steps = trail.news().len();
        let place = (steps > 1 && trail.is_at_news()).then(|| {
            let step = trail.index - trail.first + 1;
            text("small", after_a_space(say!(hint_one_of_a_lot, step, steps)))
        });
        Some(
            node("div")
                .id("byline")
                .children(space)
                .child(link)
                .children(place)
                .children(slides.bearings(Msg::Unfold, Msg::Fold)),
        )
    }

    /// The buttons beside the hint's words.
    pub fn actions(&self, magnifier: Option<Node>) -> Option<Node> {
        let action = |label, msg| button(label, msg).id("hint-action");
        let primary = |label, msg| action(label, msg).class("primary");
        let why_not = (!self.is_plain).then(why_not_button).into_iter();
        let buttons = match self.stage()? {
            Stage::Thinking(inquiry) => return Some(waiting(inquiry.view())),
            Stage::Question(Question::Thinking { .. }) => return Some(waiting(progress_bar())),
            Stage::Question(Question::Open | Question::Told(_)) => Vec::new(),
            Stage::Question(Question::Unanswered(_)) => {
                vec![primary(say!(why_not_tell), Msg::Tell)]
            }
            Stage::Mistake(Mistake::Entries(wrong)) => {
                let go_back = button(say!(hint_go_back), play::Msg::GoBack(wrong.sound_until));
                let others = (!self.is_plain).then_some(go_back).into_iter().chain(why_not);
                [primary(say!(hint_remove), Msg::Apply)].into_iter().chain(others).collect()
            }
            Stage::Mistake(Mistake::StruckOut(_)) => vec![primary(say!(hint_put_back), Msg::Apply)],
            Stage::Reveal(_) => vec![primary(say!(hint_reveal), Msg::Apply)],
            Stage::Nudge(_) | Stage::Named(_) => {
                why_not.chain([primary(say!(hint_show_why), Msg::ShowWhy)]).collect()
            }
            Stage::Explain(trail, conclusion) => {
                let is_primary = !trail.can_turn(1);
                let label = match conclusion {
                    Some(play::Msg::Withdraw(_)) => say!(hint_remove),
                    _ => say!(hint_apply),
                };
                let apply = action(label, Msg::Apply)
                    .class(if is_primary { "primary" } else { "" })
                    .enabled(trail.is_at_news() && !trail.slides.is_unfolded());
                let apply = conclusion.is_some().then_some(apply);
                // On a small screen a lesson covers the magnifier's own place.
                let magnifier = magnifier.map(|button| button.id("hint-magnify"));
                magnifier.into_iter().chain(turning(trail)).chain(apply).collect()
            }
        };
        let dismiss = icon_button(Icon::CLOSE, say!(dismiss), app::Msg::Dismiss).id("hint-dismiss");
        Some(node("div").id("hint-actions").children(buttons).child(dismiss))
    }
}

pub(in crate::app) fn why_not_button() -> Node {
    button(say!(why_not), Msg::WhyNot).id("why-not").attr("aria-keyshortcuts", "W")
}

fn waiting(progress: Node) -> Node {
    let cancel = button(say!(cancel), app::Msg::Dismiss).id("hint-cancel");
    node("div").id("hint-actions").child(progress).child(cancel)
}

/// The buttons that lead through a proof, and from its first frame to the step before it.
fn turning(trail: &Trail) -> Vec<Node> {
    if trail.slides.has_others() || trail.can_turn(1) || trail.news().len() > 1 {
        let [back, next] = turners(|by| trail.can_turn(by), |by| Msg::Turn(by).into());
        return vec![back.id("hint-back"), next.id("hint-next")];
    }
    let earlier = button(say!(hint_earlier_step), Msg::Turn(-1)).id("hint-back");
    trail.can_turn(-1).then_some(earlier).into_iter().collect()
}
