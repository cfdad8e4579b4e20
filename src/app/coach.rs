//! What a win suggests: at most one thing, and only beside the solved board.

use super::clock::Clock;
use super::context::Context;
use super::deal::{self, Choice};
use super::learn::{self, Topic};
use super::play::{Play, Ways};
use super::saves::Store;
use super::saves::wins::{Class, Results};
use super::ui::button;
use super::{Msg, daily, import};
use crate::core::daily::Daily;
use crate::core::rules::RuleName;
use crate::core::{Level, Size, Technique, Variant};
use crate::words::{Phrase, say};

/// After so many unaided wins in a row, and each time that there are as many again, a step up is
/// offered.
const UNAIDED_RUN: usize = 3;

pub(super) fn ways(play: &Play, cx: &Context) -> Ways {
    let left = play.daily().and_then(|daily| first_left(daily, play, &cx.store));
    let advice = todays_daily(play, cx).or_else(|| practice(play)).or_else(|| step_up(play));
    Ways {
        next: left.map_or(import::Msg::Next.into(), |daily| daily::Msg::Play(daily).into()),
        advice: advice.map(|(words, msg)| button(words, msg).id("advice").class("link")),
        lesson,
    }
}

pub(super) fn lesson(technique: Technique) -> Msg {
    learn::Msg::Open(Topic::Technique(technique)).into()
}

/// The first of a date's dailies that is neither won nor open, from this one on and then round.
fn first_left(from: Daily, play: &Play, store: &Store) -> Option<Daily> {
    let all = Daily::all_on(from.date());
    let mut round = all.into_iter().cycle().skip_while(|&it| it != from).take(all.len());
    round.find(|&it| Some(it) != play.daily() && !store.has_won(&it.givens().to_string()))
}

/// It starts from the one that is most like the finished game.
fn todays_daily(play: &Play, cx: &Context) -> Option<(Phrase, Msg)> {
    let (session, today) = (play.session(), cx.clock().today());
    let finished_on = Clock { now: session.details.changed_at, ..cx.clock() }.today();
    if finished_on >= today || play.is_starter() {
        return None;
    }
    let level = session.details.level.filter(|_| session.puzzle().layout().is_standard());
    let level = level.map(|level| level.clamp(Level::Easy, Level::Hard));
    let alike = Daily::all_on(today).into_iter().find(|daily| daily.level() == level)?;
    Some((say!(coach_daily), daily::Msg::Play(first_left(alike, play, &cx.store)?).into()))
}

fn practice(play: &Play) -> Option<(Phrase, Msg)> {
    let technique = play.session().details.shown.hardest().filter(|_| !play.is_starter())?;
    Some((say!(coach_practise, technique), lesson(technique)))
}

fn step_up(play: &Play) -> Option<(Phrase, Msg)> {
    let Results { class, wins, .. } = play.results()?;
    let run = wins.iter().rev().take_while(|win| win.is_unaided).count();
    let is_due = run > 0 && run.is_multiple_of(UNAIDED_RUN) && play.session().details.is_unaided();
    let is_new = |it: &Choice| {
        !play.has_won_in(&Class { size: it.size, level: Some(it.level), ..class.clone() })
    };
    let choice = above(class).filter(|choice| is_due && is_new(choice))?;
    Some((say!(coach_step_up, puzzle = choice.label()), deal::Msg::Try(choice).into()))
}

/// The next level or, after the last level of a small board, the next size.
fn above(&Class { ref rules, size, level }: &Class) -> Option<Choice> {
    let variant = Variant::ALL.into_iter().find(|it| RuleName::of(*it).as_slice() == rules)?;
    let level = level?;
    let harder = variant.levels(size).iter().find(|&&it| it > level && it != Level::Classic);
    let larger = || Size::ALL.into_iter().find(|it| (size.side() + 1..=9).contains(&it.side()));
    Some(match harder {
        Some(&level) => Choice { variant, size, level },
        None => Choice::nearest(variant, larger()?, Level::Easy),
    })
}
