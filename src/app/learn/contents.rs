//! The first page of Learn: one next step, and the chapters with how far the learner has come.

use super::course::{Chapter, Topic, chapters};
use super::message::Msg;
use crate::app::clock::DAY;
use crate::app::saves::{Learned, Record, Store};
use crate::app::ui::{Icon, Node, bare_button, button, div, node, text};
use crate::core::Technique;
use crate::words::say;

const TICK: Icon = Icon("m5 13 4 4L19 7");

/// What the player has shown, in Learn and in play.
struct Progress<'a> {
    learned: Learned,
    store: &'a Store,
}

pub(super) fn view(store: &Store, visited: Option<Topic>, can_walk: bool) -> Node {
    let learned = store.get(Learned::KEY).and_then(|text| Learned::decode(text).ok());
    let progress = Progress { learned: learned.unwrap_or_default(), store };
    let next = progress
        .next()
        .map(|topic| button(say!(learn_continue, topic), Msg::Open(topic)).class("primary"));
    let walk = button(say!(walk_start), Msg::WalkThrough).attr("aria-describedby", "walk-cost");
    div("study")
        .child(
            div("learn-ways")
                .children(next)
                .child(walk.enabled(can_walk))
                .child(button(say!(gallery_option), Msg::Gallery)),
        )
        .child(text("p", say!(walk_cost)).id("walk-cost").class("quiet"))
        .child(node("div").children(chapters().into_iter().map(|it| progress.chapter(it, visited))))
}

impl Progress<'_> {
    fn is_done(&self, topic: Topic) -> bool {
        let mut forms = [topic].into_iter().chain(topic.direct_form());
        forms.any(|form| self.learned.has(form.id()))
            || matches!(topic, Topic::Technique(it) if self.store.skill(it).is_mastered())
            || (topic == Topic::FirstMoves && self.store.has_any_win())
    }

    /// The hardest that they needed help with on the last such day and have not practised since,
    /// or else the first that is not done. That is of their own level, if there is one.
    fn next(&self) -> Option<Topic> {
        let troubles = Technique::ALL.iter().filter(|&&it| self.store.skill(it).wants_practice());
        let day_of_help = |form| self.store.skill_in_form(form).helped.map(|moment| moment / DAY);
        let trouble = troubles.max_by_key(|&&form| (day_of_help(form), form.rating()));
        let trouble = trouble.map(|form| Topic::Technique(form.parent()));
        let level = self.store.hardest_unaided_win();
        let is_beneath_them = |topic: &Topic| matches!(topic, Topic::Technique(it) if Some(it.rating().level()) < level);
        let left = Topic::all().filter(|&topic| !self.is_done(topic));
        trouble.or_else(|| left.min_by_key(is_beneath_them))
    }

    fn chapter(&self, Chapter { title, topics }: Chapter, visited: Option<Topic>) -> Node {
        let (done, count) = (topics.iter().filter(|&&it| self.is_done(it)).count(), topics.len());
        let bar = node("progress").attr("aria-hidden", "true").shown("max", &count);
        let heading = node("summary")
            .child(text("h3", title))
            .child(text("span", say!(chapter_progress, done, count)).class("quiet"))
            .child(bar.shown("value", &done));
        let link = |topic: Topic| {
            let link = bare_button(Msg::Open(topic)).child(text("span", topic.into()));
            match self.is_done(topic) {
                true => link.worded("aria-description", say!(learn_done)).child(TICK.view()),
                false => link,
            }
        };
        node("details")
            .class("chapter")
            .flag("open", visited.is_some_and(|topic| topics.contains(&topic)))
            .child(heading)
            .child(div("topics").children(topics.into_iter().map(link)))
    }
}
