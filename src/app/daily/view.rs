use super::{Calendar, Msg, month, streak};
use crate::app::board::{BoardCommand, Motion};
use crate::app::context::Context;
use crate::app::keys::Key;
use crate::app::saves::game::{self, SavedGame};
use crate::app::saves::{Record, Store};
use crate::app::ui::{Control, Icon, Node, bare_button, dialog, div, icon_button, node, text};
use crate::core::daily::{Daily, Date};
use crate::words::{Language, Phrase, say};

/// Every month gets the most that one can need, so that nothing moves as the months turn.
const WEEKS: i32 = 6;

impl Calendar {
    pub fn view(&self, language: Language, cx: &Context) -> Node {
        let today = cx.clock().today();
        let selected = self.selected(today);
        let page = Page { today, selected, language, store: &cx.store };
        let streak = say!(daily_streak, days = streak::length(&cx.store, cx.clock()));
        let rescue =
            streak::can_save_yesterday(&cx.store, cx.clock()).then(|| say!(daily_yesterday_counts));
        let streak = Phrase::sentences([streak].into_iter().chain(rescue));
        let name = say!(daily_selected, date = selected, today = selected == today);
        let levels = div("cards")
            .id("daily-levels")
            .attr("role", "group")
            .attr("aria-labelledby", "daily-date")
            .children(Daily::all_on(selected).map(|daily| page.level(daily)));
        dialog("daily-dialog", say!(daily))
            .child(text("p", streak).id("streak").class("quiet"))
            .child(page.heading())
            .child(page.days())
            .child(text("h3", name).id("daily-date"))
            .child(levels)
    }
}

/// The month of the selected day.
struct Page<'a> {
    today: Date,
    selected: Date,
    language: Language,
    store: &'a Store,
}

impl Page<'_> {
    fn heading(&self) -> Node {
        let turn = |icon, label, motion| {
            let date = month::moved(self.selected, motion, self.language).min(self.today);
            icon_button(icon, label, Msg::Select(date))
                .enabled(date.month() != self.selected.month())
        };
        let (year, month, _) = self.selected.parts();
        let name = text("h3", say!(calendar_month, year, month)).id("month");
        div("heading")
            .child(turn(Icon::BACK, say!(calendar_previous), Motion::ColumnStart))
            .child(name.attr("aria-live", "polite"))
            .child(turn(Icon::NEXT, say!(calendar_next), Motion::ColumnEnd))
    }

    fn days(&self) -> Node {
        let (first, last) = self.selected.month();
        let ((.., length), blanks) = (last.parts(), month::column(first, self.language));
        let mut weekdays = node("tr");
        for column in 0..7 {
            let weekday = first.plus(7 + column - blanks).weekday();
            let name = text("th", say!(weekday_short, weekday)).attr("scope", "col");
            weekdays = weekdays.child(name.label(say!(weekday_name, weekday)));
        }
        let mut table = node("table").id("calendar").attr("role", "grid").child(weekdays);
        for week in 0..WEEKS {
            let mut row = node("tr");
            for place in (0..7).map(|column| 7 * week + column - blanks) {
                let is_in_month = (0..length as i32).contains(&place);
                row = row.child(if is_in_month { self.day(first.plus(place)) } else { node("td") });
            }
            table = table.child(row.flag("aria-hidden", 7 * week - blanks >= length as i32));
        }
        table.attr("aria-labelledby", "month").control(Control::Keys(|key| match key {
            Key::Board(BoardCommand::Move { motion, .. }) => Some(Msg::Move(motion).into()),
            _ => None,
        }))
    }

    fn day(&self, date: Date) -> Node {
        let (.., day) = date.parts();
        let (mut marks, mut solved) = (node("span").class("marks"), Vec::new());
        for daily in Daily::all_on(date) {
            let is_solved = self.is_solved(daily);
            marks = marks.child(node("i").flag("data-done", is_solved));
            solved.extend(is_solved.then(|| daily.title()));
        }
        let name = say!(
            calendar_day,
            weekday = date.weekday(),
            date,
            count = solved.len(),
            levels = Phrase::and(solved)
        );
        let is_selected = date == self.selected;
        let button = bare_button(Msg::Select(date))
            .label(name)
            .enabled(date <= self.today)
            .attr("tabindex", if is_selected { "0" } else { "-1" })
            .attr("aria-current", if date == self.today { "date" } else { "false" })
            .child(text("span", day.into()))
            .child(marks);
        node("td").shown("aria-selected", &is_selected).child(button)
    }

    fn level(&self, daily: Daily) -> Node {
        let saved = self.store.get(&game::key(&daily.givens())).map(SavedGame::decode);
        let is_begun = matches!(saved, Some(Ok(game)) if game.is_touched());
        let is_solved = self.is_solved(daily);
        let state =
            if is_solved { say!(daily_solved) } else { say!(daily_unsolved, begun = is_begun) };
        bare_button(Msg::Play(daily))
            .flag("data-done", is_solved)
            .child(text("strong", daily.title()))
            .child(text("small", state))
    }

    fn is_solved(&self, daily: Daily) -> bool {
        self.store.has_won(&daily.givens().to_string())
    }
}
