use super::Statistics;
use super::chart::chart;
use crate::app::Millis;
use crate::app::coach::lesson;
use crate::app::saves::wins::{Class, Results};
use crate::app::saves::{Skill, Store};
use crate::app::ui::{Node, button, dialog, div, labels, node, text};
use crate::core::{Level, Technique};
use crate::words::say;

/// The columns before those of times, which are all that Starter has.
const UNTIMED: usize = 2;

impl Statistics {
    pub fn view(&self, store: &Store) -> Node {
        let dialog = dialog("statistics-dialog", say!(statistics_title));
        if self.results.is_empty() {
            return dialog.child(text("p", say!(statistics_empty))).children(skills(store));
        }
        let headings = [
            say!(statistics_game),
            say!(statistics_won),
            say!(statistics_best),
            say!(statistics_average),
        ];
        let columns = if self.results.iter().any(is_timed) { headings.len() } else { UNTIMED };
        let rows = self.results.iter().map(|results| row(results, columns));
        let headings = headings.into_iter().take(columns);
        let headings = node("tr").children(headings.map(|it| text("th", it).attr("scope", "col")));
        let table = node("table").child(node("thead").child(headings));
        let has_legend = self.results.iter().any(has_chart);
        dialog
            .child(table.child(node("tbody").id("scores").children(rows)))
            .child(text("p", say!(statistics_legend)).class("quiet").visible(has_legend))
            .children(skills(store))
    }
}

/// The techniques that are mastered, and those that are not yet. Each leads to its page.
fn skills(store: &Store) -> impl Iterator<Item = Node> {
    let list = |id, title, belongs: fn(Skill) -> bool| {
        let all = Technique::ALL.iter().copied();
        let members = all.filter(|&it| it == it.parent() && belongs(store.skill(it)));
        let links: Vec<_> = members.map(|it| button(it.into(), lesson(it))).collect();
        let section = node("section").class("study").child(text("h3", title));
        (!links.is_empty()).then(|| section.child(div("topics").id(id).children(links)))
    };
    let troubles = list("troubles", say!(statistics_needs_help), Skill::needs_help);
    troubles.into_iter().chain(list("mastered", say!(statistics_mastered), Skill::is_mastered))
}

fn is_timed(results: &Results) -> bool {
    results.class.level != Some(Level::Starter)
}

fn has_chart(results: &Results) -> bool {
    is_timed(results) && results.wins.len() > 1
}

fn row(results: &Results, columns: usize) -> Node {
    let time = |time: Option<Millis>| match is_timed(results) {
        true => text("td", time.map_or(say!(statistics_none), labels::clock)),
        false => node("td"),
    };
    let Class { size, level, .. } = results.class;
    let name = if level.is_some() { labels::puzzle(size, level) } else { labels::as_drawn(size) };
    let name = labels::with_every_rule(&results.class.rules, name);
    let chart = has_chart(results).then(|| chart(&results.wins));
    node("tr")
        .child(node("th").attr("scope", "row").child(text("span", name)).children(chart))
        .child(text("td", results.count.into()))
        .children(
            [results.best_unaided, results.average()].map(time).into_iter().take(columns - UNTIMED),
        )
}
