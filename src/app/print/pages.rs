//! Pages for the printer.

use std::rc::Rc;

use crate::app::about;
use crate::app::board::{self, Sums};
use crate::app::saves::Settings;
use crate::app::saves::exchange::Order;
use crate::app::session::Session;
use crate::app::ui::{Node, div, labels, node, text};
use crate::core::presentation::Presentation;
use crate::core::{Digit, Grid, Level, Puzzle};
use crate::words::{Phrase, SHAPES, say};

/// What the browser's own Print gives.
pub(in crate::app) fn open_puzzle(
    session: &Session,
    shown: &Rc<Presentation>,
    settings: Settings,
) -> Node {
    let has_shapes = settings.has_shapes_on(session.puzzle().layout());
    let plan =
        (session.puzzle().givens().clone(), session.details.level, shown.clone(), has_shapes);
    node("div").planned(plan, |(givens, level, shown, has_shapes), paper| {
        let board = board::figure(givens, givens, Sums::Usual, &shown.drawings, *has_shapes);
        let figure = captioned(labels::puzzle_of(givens, *level), board);
        let title = about::credit(shown).unwrap_or(say!(game_title));
        let prose = (!shown.rules.is_empty()).then(|| about::prose(shown));
        let rules = text("p", board::legend(givens.layout())).class("page-rules");
        paper.child(page(heading(title)).child(figure).children(prose).child(rules))
    })
}

#[derive(PartialEq)]
pub(super) struct Worksheets {
    pub order: Order,
    pub puzzles: Vec<(Level, Puzzle)>,
    pub has_shapes: bool,
}

impl Worksheets {
    pub fn fill(&self, paper: Node) -> Node {
        let Order { size, per_page, name_line, answers, ref title, .. } = self.order;
        let rules = self.puzzles.first().map(|(_, it)| all_rules(it.givens(), self.has_shapes));
        let top = heading(Phrase::verbatim(title))
            .child(text("p", say!(paper_name)).class("name-line").visible(name_line))
            .children(rules);
        let sums = if per_page > 2 { Sums::Large } else { Sums::Usual };
        let paper = self.add_pages(paper, per_page, &top, &|number, level, puzzle| {
            figure(
                say!(paper_puzzle, number, level),
                puzzle.givens(),
                puzzle.givens(),
                sums,
                self.has_shapes,
            )
        });
        if !answers {
            return paper;
        }
        let top = heading(match title.is_empty() {
            true => say!(paper_answers),
            false => say!(paper_answers_to, title = Phrase::verbatim(title)),
        });
        // Nobody writes in an answer, so it can be as small as its digits can be read.
        let per_page = match (size.side() > 9, per_page) {
            (true, ..=2) => 4,
            (true, 4) | (false, ..=2) => 6,
            (true, _) | (false, 4) => 9,
            (false, _) => 12,
        };
        self.add_pages(paper, per_page, &top, &|number, level, puzzle| {
            figure(
                say!(paper_answer, number, level),
                puzzle.solution(),
                puzzle.givens(),
                Sums::Omitted,
                self.has_shapes,
            )
        })
    }

    fn add_pages(
        &self,
        paper: Node,
        per_page: usize,
        heading: &Node,
        figure: &dyn Fn(usize, Phrase, &Puzzle) -> Node,
    ) -> Node {
        paper.children(self.puzzles.chunks(per_page).enumerate().map(|(index, puzzles)| {
            let numbered = (index * per_page + 1..).zip(puzzles);
            let sheet = page(heading.clone()).shown("data-per-page", &per_page);
            sheet.children(numbered.map(|(number, (level, puzzle))| {
                let rules = puzzle.givens().layout().rules().names();
                figure(number, labels::with_rules(rules, (*level).into()), puzzle)
            }))
        }))
    }
}

fn all_rules(givens: &Grid, has_shapes: bool) -> Node {
    let has_zones = givens.layout().rules().zones().is_some();
    let standard = match givens.size().side() {
        side if has_shapes => {
            say!(
                paper_rules_with_shapes,
                has_zones,
                shapes = Phrase::and(SHAPES.iter().take(side).map(Phrase::verbatim))
            )
        }
        largest @ ..=9 => say!(paper_rules, largest, has_zones),
        side => say!(paper_rules_with_letters, largest = Digit::from_index(side - 1)),
    };
    let extra = (!givens.layout().is_standard()).then(|| board::legend(givens.layout()));
    let class = if extra.is_some() { "sheet-rule long" } else { "sheet-rule" };
    text("p", Phrase::sentences([standard].into_iter().chain(extra))).class(class)
}

fn heading(title: Phrase) -> Node {
    div("page-heading").child(text("h2", title))
}

fn page(heading: Node) -> Node {
    node("section").class("page").child(heading)
}

fn figure(caption: Phrase, shown: &Grid, givens: &Grid, sums: Sums, has_shapes: bool) -> Node {
    captioned(caption, board::figure(shown, givens, sums, &[], has_shapes))
}

fn captioned(caption: Phrase, board: Node) -> Node {
    node("figure").child(text("figcaption", caption)).child(board)
}
