use super::pages::Worksheets;
use super::{Msg, Print, Progress, set};
use crate::app::deal::{offered_size_select, variant_select};
use crate::app::saves::Settings;
use crate::app::saves::exchange::Order;
use crate::app::ui::{
    Node, button, checkbox, dialog, div, input, labelled, level_select, live, node, select, text,
};
use crate::words::{Phrase, say};

impl Print {
    /// The worksheets, once they are made.
    pub fn pages(&self, settings: Settings) -> Option<Node> {
        (self.is_on_paper && self.is_ready()).then(|| {
            let puzzles = self.stock.puzzles(&self.order).into_iter();
            let puzzles: Vec<_> = puzzles.map(|(level, puzzle)| (level, puzzle.clone())).collect();
            let has_shapes = puzzles.iter().all(|(_, it)| settings.has_shapes_on(it.layout()));
            node("div").planned(
                Worksheets { order: self.order.clone(), puzzles, has_shapes },
                Worksheets::fill,
            )
        })
    }

    pub fn view(&self) -> Node {
        let (order, made) = (&self.order, self.stock.puzzles(&self.order).len());
        let title = input("print-title", "text", &order.title, |title| Msg::Title(title).into());
        let (go, bar) = match self.progress {
            Progress::Making { .. } => {
                let bar = node("progress").label(say!(print_progress)).shown("max", &order.count);
                (button(say!(cancel), Msg::Cancel), Some(bar.shown("value", &made)))
            }
            _ if self.is_ready() => (button(say!(print_go), Msg::Go), None),
            _ => (button(say!(print_make), Msg::Go), None),
        };
        let another = button(say!(print_another), Msg::AnotherSet).enabled(made > 0);
        let name_line = checkbox("print-name-line", say!(print_name_line), order.name_line, |on| {
            Msg::NameLine(on).into()
        });
        let answers = checkbox("print-answers", say!(print_answers), order.answers, |on| {
            Msg::Answers(on).into()
        });
        dialog("print-dialog", say!(print_title))
            .child(button(say!(print_open_puzzle), Msg::OpenPuzzle))
            .child(text("h3", say!(print_worksheets)))
            .child(self.quantities())
            .child(labelled(say!(print_heading), title.attr("maxlength", "100")))
            .child(div("pairs").child(name_line).child(answers))
            .child(div("pairs").child(go.id("print-go").class("primary")).child(another))
            .child(div("row report").child(live("print-report", self.report())).children(bar))
    }

    fn quantities(&self) -> Node {
        let Order { levels: [first, last], per_page, .. } = self.order;
        let choice = set::choice(&self.order, first);
        let rules = variant_select(choice, |rules| Msg::Rules(rules).into(), None);
        let sizes = offered_size_select(choice, |size| Msg::Size(size).into());
        let offered = choice.levels();
        let higher = &offered[offered.partition_point(|&level| level < first)..];
        let first = level_select(offered, first, |level| Msg::Level(level).into());
        let last = level_select(higher, last, |level| Msg::TopLevel(level).into());
        let count = input("print-count", "number", &self.count, |count| Msg::Count(count).into());
        let count = count.attr("min", "1").shown("max", &Order::MAX_PUZZLES);
        let option = |count: usize| (count.to_string(), count.into(), Msg::PerPage(count).into());
        let per_page = select(&per_page.to_string(), Order::PER_PAGE.map(option).into());
        div("pairs").children([
            labelled(say!(rules_select), rules.id("print-rules")),
            labelled(say!(print_size), sizes.id("print-size")),
            labelled(say!(print_level), first.id("print-level")),
            labelled(say!(print_top_level), last.id("print-top-level")),
            labelled(say!(print_count, most = Order::MAX_PUZZLES), count),
            labelled(say!(print_per_page), per_page.id("print-per-page")),
        ])
    }

    fn report(&self) -> Phrase {
        match &self.progress {
            Progress::Idle if self.is_ready() => {
                let Order { count, spread, levels: [first, last], .. } = self.order;
                let uneven = spread.filter(|&spread| spread != count && first != last);
                let uneven = uneven.map(|count| say!(print_uneven, count));
                Phrase::sentences([say!(print_ready, count)].into_iter().chain(uneven))
            }
            Progress::Idle => Phrase::default(),
            Progress::Making { .. } => say!(print_making),
            Progress::BadCount => say!(print_bad_count, most = Order::MAX_PUZZLES),
            Progress::Exhausted(choice, count) => {
                say!(print_exhausted, kind = choice.label(), count = *count)
            }
            Progress::Failed(error) => error.into(),
        }
    }
}
