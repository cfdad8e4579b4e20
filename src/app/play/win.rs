//! The win: recording it, and what takes the keypad's place.

use super::{Grading, Msg, Play, Solve};
use crate::app::context::Context;
use crate::app::daily::Laurels;
use crate::app::jobs::rate;
use crate::app::saves::wins::{Class, Results};
use crate::app::status::{Notice, Tone};
use crate::app::ui::{Node, button, div, labels, node, text};
use crate::app::{self, progress};
use crate::core::Technique;
use crate::core::daily::Daily;
use crate::words::{Phrase, say};

/// Where a win leads.
pub(in crate::app) struct Ways {
    pub next: app::Msg,
    pub advice: Option<Node>,
    pub lesson: fn(Technique) -> app::Msg,
}

impl Play {
    pub fn is_own_win(&self) -> bool {
        self.session.details.won && self.solve != Solve::Borrowed
    }

    /// The player's results with puzzles like this one, once it is won.
    pub fn results(&self) -> Option<&Results> {
        let class = Class::of(self.session.puzzle().givens(), self.session.details.level);
        self.results.iter().find(|results| results.class == class)
    }

    /// Whether the player had a win in a class, by the time of this one.
    pub fn has_won_in(&self, class: &Class) -> bool {
        self.results.iter().any(|results| results.class == *class)
    }

    pub(super) fn win(&mut self, cx: &mut Context) {
        let was_won_before = cx.store.was_won_before(&self.session);
        let (puzzle, details) = (self.session.game.puzzle(), &mut self.session.details);
        details.won = true;
        // What the player learnt in an earlier game on this puzzle is not on the clock.
        details.head_start |= was_won_before || details.first_round() > 0;
        details.level = details.level.or_else(|| Some(rate(puzzle)?.level()));
        self.save(cx);
        cx.store.record_win(&self.session, cx.now);
        self.latch = None;
        self.review(cx);
    }

    /// Looks up what is shown beside the game: its grade and, once it is won, the player's results.
    pub(super) fn review(&mut self, cx: &mut Context) {
        let (details, givens) = (self.session.details, self.session.puzzle().givens());
        let is_unrecorded = || details.head_start && !cx.store.has_won(&givens.to_string());
        self.solve = if !progress::has_own_moves(&self.session) || is_unrecorded() {
            Solve::Borrowed
        } else if details.head_start && cx.store.was_won_before(&self.session) {
            Solve::Repeat
        } else {
            Solve::First
        };
        self.results = if details.won { cx.store.results() } else { Vec::new() };
        self.grade_if_needed(cx);
        self.credit_skills(cx);
    }

    pub fn win_notice(&self) -> Option<Notice> {
        if self.solve == Solve::Borrowed {
            return self.session.is_solved().then(|| Notice::new(Tone::Success, say!(came_solved)));
        }
        let mut notice = Notice::new(Tone::Success, say!(brilliant));
        notice.detail.extend(self.daily.map(|daily| say!(daily_sentence, daily)));
        notice.detail.extend((!self.is_starter()).then(|| self.result()));
        self.session.is_solved().then_some(notice)
    }

    /// The figures of a solved game, and the ways on from it.
    pub fn victory(
        &self,
        laurels: impl Fn(Daily) -> Laurels,
        ways: impl Fn() -> Ways,
    ) -> Option<Node> {
        if !self.session.game.grid().is_solved() {
            return None;
        }
        let Ways { next, advice, lesson } = ways();
        let next = button(say!(win_next), next).id("next-puzzle").class("primary");
        if self.solve == Solve::Borrowed {
            let buttons = div("pairs").child(button(say!(solve_it_yourself), Msg::Restart));
            return Some(node("div").id("victory").child(buttons.child(next)));
        }
        if self.is_starter() {
            return Some(
                node("div").id("victory").child(div("remarks").children(advice)).child(next),
            );
        }
        let (details, results) = (self.session.details, self.results());
        let Laurels { streak, link } = self.daily.map(laurels).unwrap_or_default();
        let best = results.and_then(|results| results.best_unaided);
        let is_best = details.is_unaided() && best == Some(details.elapsed);
        let caption = match results {
            Some(results) if is_best && results.count > 1 => say!(win_new_best),
            _ if is_best => say!(win_best),
            _ => say!(win_time),
        };
        // The time shows once. After aid it is in the sentence that tells of the aid, and the
        // average of one game would repeat it.
        let figures = [
            details.is_unaided().then_some((details.elapsed, caption)),
            best.filter(|_| streak == 0 && !is_best).map(|best| (best, say!(win_best))),
            results
                .filter(|it| it.count > 1)
                .and_then(Results::average)
                .map(|average| (average, say!(win_average))),
        ];
        let figures = figures.into_iter().flatten().map(|(time, name)| (labels::clock(time), name));
        let streak = (streak > 0)
            .then(|| (say!(daily_streak_figure, days = streak), say!(daily_streak_caption)));
        let figure =
            |(value, caption)| node("p").child(text("strong", value)).child(text("span", caption));
        let hardest = match self.grading {
            _ if let Some(copied) = self.copied => text("span", say!(win_copied, copied)),
            _ if self.session.puzzle().layout().is_as_drawn() => text("span", say!(as_drawn_hints)),
            Grading::Done(grade, _) => {
                let words = say!(win_hardest_step, technique = grade);
                match grade.hardest() {
                    Some(technique) => button(words, lesson(technique)).class("link"),
                    None => text("span", words),
                }
            }
            Grading::Unneeded | Grading::Running { .. } => text("span", say!(grading)),
        };
        let hardest = node("p").id("hardest-step").attr("aria-live", "polite").child(hardest);
        let puzzle = labels::puzzle_of(self.session.puzzle().givens(), details.level);
        let line = say!(win_shared, puzzle, result = self.result());
        let line = link.into_iter().fold(line, |result, link| say!(daily_shared, result, link));
        let buttons =
            div("pairs").child(button(say!(win_share), Msg::ShareResult(line))).child(next);
        let victory = node("div")
            .id("victory")
            .child(div("figures").children(figures.chain(streak).map(figure)))
            .child(div("remarks quiet").child(hardest).children(advice))
            .child(buttons);
        Some(victory)
    }

    fn result(&self) -> Phrase {
        let details = self.session.details;
        let sentences = [
            Some(say!(solved_in, time = labels::clock(details.elapsed), hints = details.hints)),
            (details.checks > 0).then(|| say!(solved_with_checks)),
            match self.solve {
                Solve::Repeat => Some(say!(solved_before)),
                _ => details.head_start.then(|| say!(solved_with_head_start)),
            },
        ];
        Phrase::sentences(sentences.into_iter().flatten())
    }
}
