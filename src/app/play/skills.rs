//! What a game tells of the techniques that its player knows.

use super::{Grading, Play};
use crate::app::context::Context;
use crate::app::saves::Skill;
use crate::core::Technique;
use crate::core::logic::Techniques;

/// Hints take a shorter way than grading does. After more than these, a technique that none showed
/// may just have been passed by, unless its level is above them all.
const FEW_HINTS: usize = 3;

impl Play {
    pub(super) fn count_hint(&mut self, shown: Techniques, cx: &mut Context) {
        self.count_aid(|details| &mut details.hints, cx);
        self.note_help(shown, cx);
    }

    /// Of several techniques that come together, only the hardest is taken to have been the trouble.
    pub fn note_help(&mut self, shown: Techniques, cx: &mut Context) {
        let details = &mut self.session.details;
        if let Some(hardest) = shown.hardest().filter(|_| !details.won) {
            details.shown = details.shown.union(shown);
            cx.store.note_skill(hardest, Skill { helped: Some(cx.now), ..Skill::default() });
            self.save(cx);
        }
    }

    /// Credits a win with the techniques that it needed and no hint showed.
    pub(super) fn credit_skills(&self, cx: &mut Context) {
        let (details, Grading::Done(_, needs)) = (self.session.details, &self.grading) else {
            return;
        };
        // A head start, or hints that name no technique, may have got past any of them.
        let hardest_hint = details.shown.hardest().map(|it| it.rating().level());
        let is_in_doubt = details.head_start || (details.hints > 0 && hardest_hint.is_none());
        let Some(win) = cx.store.win_of(&self.session).filter(|_| !is_in_doubt) else { return };
        let shown: Techniques = details.shown.iter().map(Technique::parent).collect();
        let was_met =
            |it: &Technique| details.hints <= FEW_HINTS || Some(it.rating().level()) > hardest_hint;
        for technique in needs.iter().filter(|it| !shown.contains(it.parent())).filter(was_met) {
            cx.store.note_skill(technique, Skill { won: Some(win.at), ..Skill::default() });
        }
    }
}
