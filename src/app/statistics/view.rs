use super::Statistics;
use super::chart::chart;
use crate::app::Millis;
use crate::app::saves::wins::{Class, Results};
use crate::app::ui::{Node, dialog, labels, node, text};
use crate::words::say;

impl Statistics {
    pub fn view(&self) -> Node {
        let dialog = dialog("statistics-dialog", say!(statistics_title));
        if self.results.is_empty() {
            return dialog.child(text("p", say!(statistics_empty)));
        }
        let headings = [
            say!(statistics_game),
            say!(statistics_won),
            say!(statistics_best),
            say!(statistics_average),
        ];
        let headings = node("tr").children(headings.map(|it| text("th", it).attr("scope", "col")));
        let table = node("table").child(node("thead").child(headings));
        let has_chart = self.results.iter().any(|results| results.wins.len() > 1);
        dialog
            .child(table.child(node("tbody").id("scores").children(self.results.iter().map(row))))
            .child(text("p", say!(statistics_legend)).class("quiet").visible(has_chart))
    }
}

fn row(results: &Results) -> Node {
    let time = |time: Option<Millis>| text("td", time.map_or(say!(statistics_none), labels::clock));
    let Class { size, level, .. } = results.class;
    let name = if level.is_some() { labels::puzzle(size, level) } else { labels::as_drawn(size) };
    let name = labels::with_every_rule(&results.class.rules, name);
    let chart = (results.wins.len() > 1).then(|| chart(&results.wins));
    node("tr")
        .child(node("th").attr("scope", "row").child(text("span", name)).children(chart))
        .child(text("td", results.count.into()))
        .child(time(results.best_unaided))
        .child(time(results.average()))
}
