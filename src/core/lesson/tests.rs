use super::frame::{Arrow, Drawing, Fold, Frame, Mark};
use super::names::Names;
use super::*;
use crate::core::logic::tests::audit_rules::exclude_each_other;
use crate::core::logic::{Node, Proof, Technique, next_step};
use crate::core::rules::kinds::arrow::ARROW;
use crate::core::testing::{VARIANT_TECHNIQUES, cell, digit, puzzle};
use crate::core::{Candidate, CellSet, Grid, Layout, Level, Puzzle, Size, explain, generate};

/// What fits beside the board on a phone. A list of what is ruled out may run longer.
const LONGEST_TEXT: usize = 230;

/// Made with qqwing. Between them they need nearly every technique.
const VARIED: [&str; 12] = [
    "......9..2....5..43.......2.3......7..9...86.52..8...3......7..74.2.8....5349..26",
    "......958.2..934.1........293.42........3....75......43..78.14..8......9.459.....",
    "............53.....6.....75.5..9...1...7.28.32.....7.68....3....152..6..632..8.1.",
    "..294..8..4..1......72.8....28.31.9....8624....4.........3..9127..1.............6",
    "1...6.8.7...179............8.76.1...5.4.9....6..3..5..7.19.56..48........6..4..3.",
    "....2.....3..15....8...7.151..7...9.2....4..89.4..31........78.....3......98.....",
    "......7..2...6...3..1......3.982.......6.....8....1.2.....4...17.83..6...4.2.73.9",
    "5.4..7.2.......4..1369.........92.5....416......7.5.....9..3..436....21...7...6..",
    "3.......7......4..4...92513..2....5.89..3..4.54....2.9....4.....2.7.1...9.7......",
    "....8.57....2...........4.97..35.....6....8..48..629...4....63.....37...9.5.....4",
    "...5.3..6.8.....7.6...7.398.9.86..515.1.......2...7......6..2.5......96........83",
    "..2..4.8.6.5..81.4....1.5.7..9......2..86....41......5......4...8.9....6..65.....",
];

/// Each step of the solving path, with the position that it starts from.
fn path(puzzle: &Puzzle) -> impl Iterator<Item = (Step, Candidates)> + use<> {
    explain(puzzle).map(|step| (step.deduction, step.before))
}

/// Checks every lesson on the way, and gives the techniques that came up.
pub(super) fn check_paths(puzzles: impl IntoIterator<Item = Puzzle>) -> Vec<Technique> {
    let mut techniques = Vec::new();
    for (step, candidates) in puzzles.into_iter().flat_map(|puzzle| path(&puzzle)) {
        check_lesson(&step, &candidates);
        check_summary(&step, &candidates);
        techniques.push(step.technique);
    }
    techniques.sort();
    techniques.dedup();
    techniques
}

pub(super) fn check_lesson(step: &Step, candidates: &Candidates) {
    let Lesson { nudge, lead, technique, frames, folds, .. } = teach(step, candidates);
    assert!(lead.is_some() || step.rating.level() > Level::Easy, "{technique}");
    assert_eq!(technique, step.technique);
    assert!(!nudge.drawing.area.is_empty());
    assert_eq!(nudge.drawing, Drawing { area: nudge.drawing.area, ..Drawing::default() });
    if let Some(proof) = step.proof() {
        return check_proof(proof, candidates, &frames, &folds);
    }
    frames.iter().chain([&nudge]).for_each(|frame| check_frame(frame, candidates));

    let last = &frames[frames.len() - 1].drawing;
    assert!(step.removals().iter().all(|&gone| mark_of(last, gone) == Some(Mark::Removed)));
    assert!(step.placement().iter().all(|&placed| mark_of(last, placed) == Some(Mark::Placed)));
    match &step.evidence {
        Evidence::HiddenSingle { house } => {
            let placed = step.placement().unwrap();
            assert_eq!(last.crossed | placed.cell.into(), house.cells & candidates.blanks());
            check_blockers(last, candidates.grid(), placed, &summary(step, candidates).to_string());
        }
        Evidence::Chain(chain) => {
            let arrows = frames.iter().map(|frame| frame.drawing.arrows.len());
            assert!(arrows.take(chain.links.len()).eq(1..=chain.links.len()));
            assert_eq!(last.arrows.len(), chain.links.len());
        }
        _ => {}
    }
}

/// A frame for each step, on the board as the steps leave it, and then the dead end.
fn check_proof(proof: &Proof, start: &Candidates, frames: &[Frame], folds: &[Fold]) {
    assert_eq!(frames.len(), proof.steps.len() + 2);
    let mut position = start.supposing(proof.supposed);
    for (frame, step) in frames[1..].iter().zip(&proof.steps) {
        position.apply(step);
        let shown = &frame.drawing.imagined.as_ref().unwrap().position;
        assert_eq!(shown.grid(), position.grid());
        check_frame(frame, shown);
    }
    let Frame { text, drawing } = &frames[frames.len() - 1];
    assert!(text.to_string().starts_with("But now") && !drawing.area.is_empty());
    assert_eq!(drawing.imagined.as_ref().unwrap().following, start.blanks() - position.blanks());
    for fold in folds {
        check_lesson(&fold.step, &fold.under.position);
        let is_marked = |frame: &Frame| {
            frame.drawing.imagined.as_ref().unwrap().supposed.contains(proof.supposed.cell)
        };
        assert!(teach_under(&fold.step, &fold.under).frames.iter().all(is_marked));
    }
}

fn check_frame(Frame { text, drawing }: &Frame, candidates: &Candidates) {
    let text = text.to_string();
    let is_a_list = text.starts_with("This rules out");
    assert!(text.len() <= LONGEST_TEXT || is_a_list, "{} characters: {text}", text.len());
    assert!(text.starts_with(|first: char| first.is_ascii_uppercase()), "{text}");
    assert!(text.ends_with('.') && !text.contains("  "), "{text}");
    for zone in candidates.layout().houses().iter().filter(|house| house.kind.is_box()) {
        let name = Names(candidates.layout()).house(zone).to_string();
        assert!(text.split(". ").all(|sentence| sentence.matches(&name).count() < 2), "{text}");
    }
    assert!(drawing.crossed.is_subset_of(candidates.blanks()), "{text}");
    for &(Candidate { cell, digit }, mark) in &drawing.marks {
        assert!(candidates.of(cell).contains(digit), "{text}");
        let is_shown = |digit| mark_of(drawing, Candidate { cell, digit }).is_some();
        assert!(mark == Mark::Placed || candidates.of(cell).iter().all(is_shown), "{text}");
    }
    for Node { digit, cells } in drawing.arrows.iter().flat_map(|arrow| [arrow.from, arrow.to]) {
        assert!(cells.iter().all(|cell| mark_of(drawing, Candidate { cell, digit }).is_some()));
    }
    for arrow in &drawing.arrows {
        assert!(fits_the_legend(arrow, drawing, candidates), "{arrow:?} beside: {text}");
    }
}

/// Judges an arrow by the candidates alone, as a player who reads the legend would.
fn fits_the_legend(arrow: &Arrow, drawing: &Drawing, candidates: &Candidates) -> bool {
    let (layout, Node { digit, cells }) = (candidates.layout(), arrow.to);
    if !arrow.strong {
        let cause = arrow.from.cells.only().map(|cell| Candidate { cell, digit: arrow.from.digit });
        return cells.iter().map(|cell| Candidate { cell, digit }).all(|effect| {
            arrow.from.clashes_with(effect, layout)
                || cause.is_some_and(|cause| exclude_each_other(candidates, cause, effect))
        });
    }
    let mut left = candidates.clone();
    let is_alongside = |it: &&Arrow| it.strong && (it.to, it.age) == (arrow.to, arrow.age);
    for Arrow { from, .. } in drawing.arrows.iter().filter(is_alongside) {
        from.cells.iter().for_each(|cell| left.remove(Candidate { cell, digit: from.digit }));
    }
    cells.only().is_some_and(|cell| left.of(cell) == digit.into())
        || layout.houses().iter().any(|house| left.places_in(house, digit) == cells)
}

/// The digits shown account for the crossed cells, or the text owns up; and none could be spared.
fn check_blockers(drawing: &Drawing, grid: &Grid, placed: Candidate, text: &str) {
    let left_open = |blockers: CellSet| {
        blockers.iter().fold(drawing.crossed, |open, blocker| open - grid.layout().peers(blocker))
    };
    assert!(drawing.pattern.is_subset_of(grid.cells_holding(placed.digit)));
    assert_eq!(left_open(drawing.pattern), left_open(grid.cells_holding(placed.digit)));
    assert_eq!(left_open(drawing.pattern).is_empty(), !text.contains("arlier step"), "{text}");
    for blocker in drawing.pattern.iter().filter(|_| grid.layout().is_standard()) {
        assert_ne!(left_open(drawing.pattern - blocker.into()), left_open(drawing.pattern));
    }
}

/// The text needs no drawing, and says what is placed or ruled out.
fn check_summary(step: &Step, candidates: &Candidates) {
    let text = summary(step, candidates).to_string();
    // The rule of a clue may speak of what the board always shows.
    let quotes_a_rule = candidates.layout().rules().kinds().count()
        > candidates.layout().rules().variants().count();
    let drawn = candidates.layout().rules().of(&ARROW).next().is_none().then_some("arrow");
    for word in
        ["marked", "highlighted", "crossed", "show", "hint", "boxes"].into_iter().chain(drawn)
    {
        assert!(quotes_a_rule || !text.contains(word), "{text}");
    }
    let name = Names(candidates.layout());
    let conclusion = match (step.placement(), &step.evidence, step.removals()) {
        (Some(placed), ..) => name.cell(placed.cell).to_string(),
        (_, Evidence::WhatIf(_), [gone]) => {
            format!("wrong: {} is not {}.", name.cell(gone.cell), gone.digit)
        }
        (_, Evidence::Chain(chain), _) if chain.is_cycle() => "Either way, this rules out".into(),
        (.., gone) => format!("rules out {}.", name.candidates(gone)),
    };
    assert!(text.to_lowercase().contains(&conclusion.to_lowercase()), "{text}");
}

fn mark_of(drawing: &Drawing, candidate: Candidate) -> Option<Mark> {
    drawing.marks.iter().find(|(marked, _)| *marked == candidate).map(|&(_, mark)| mark)
}

fn first(technique: Technique) -> (Step, Candidates) {
    let mut steps = VARIED.into_iter().flat_map(|line| path(&puzzle(line)));
    steps.find(|(step, _)| step.technique == technique).unwrap()
}

/// The nudge, and then each frame.
fn words(technique: Technique) -> Vec<String> {
    let (step, candidates) = first(technique);
    let Lesson { nudge, frames, .. } = teach(&step, &candidates);
    [nudge].iter().chain(&frames).map(|frame| frame.text.to_string()).collect()
}

#[test]
fn every_step_gets_a_sound_lesson_at_every_size_and_level() {
    for size in Size::ALL {
        let puzzles = size.levels().iter().map(|&level| generate(size, level, 1).unwrap());
        assert!(!check_paths(puzzles).is_empty());
    }
}

#[test]
fn the_rarer_techniques_get_sound_lessons() {
    assert!(check_paths(VARIED.map(puzzle)).len() >= 35);
}

#[test]
#[ignore = "needs SUDOKU_PUZZLES"]
fn published_puzzles_get_sound_lessons() {
    let folder = std::env::var("SUDOKU_PUZZLES").expect("SUDOKU_PUZZLES names the puzzle folder");
    let sets = [
        ("mixed-rated", 5000),
        ("other-sizes", 500),
        ("diabolical-rated", 5000),
        ("top1465", 200),
        ("hardest", 5),
    ];
    let puzzles = sets.into_iter().flat_map(|(set, count)| {
        let grids = crate::core::parse(std::fs::read(format!("{folder}/{set}.txt")).unwrap());
        grids.unwrap().take(count).map(|grid| Puzzle::new(grid).unwrap())
    });
    let standard = Technique::ALL.iter().filter(|it| !VARIANT_TECHNIQUES.contains(it));
    assert!(check_paths(puzzles).iter().eq(standard));
}

#[test]
fn singles_are_told_in_plain_words() {
    assert_eq!(
        words(Technique::LastCell),
        [
            "Look at row 9.",
            "Row 9 has one empty cell, and only 1 is missing. So 1 goes in row 9, column 7."
        ]
    );
    assert_eq!(
        words(Technique::HiddenSingle),
        [
            "Look at the middle-right box.",
            "The middle-right box needs a 2. There is already one in row 6 and in columns 8 and 9. \
             So 2 goes in row 4, column 7."
        ]
    );
    assert_eq!(
        words(Technique::NakedSingle),
        [
            "Look at row 5, column 2.",
            "Only 7 fits in row 5, column 2. Its row, column and box already hold \
             2, 3, 4, 5, 6, 8 and 9. An earlier step ruled out 1."
        ]
    );
}

#[test]
fn patterns_name_their_cells_and_what_they_remove() {
    assert_eq!(
        words(Technique::Pointing)[1],
        "The 3 of the bottom-right box has to be in row 8, so the rest of row 8 cannot hold \
         a 3. This rules out 3 in row 8, column 5."
    );
    assert_eq!(
        words(Technique::HiddenPair)[1..].join(" "),
        "The only places for 4 and 5 in column 3 are in rows 1 and 3, so no other digit fits \
         there. This rules out 1, 6 and 7 in column 3, rows 1 and 3."
    );
    assert_eq!(
        words(Technique::XWing)[1],
        "The 6s of columns 2 and 9 have to be in rows 5 and 7, one in each, so the rest of \
         those rows cannot hold a 6. This rules out 6 in row 7, column 3."
    );
}

#[test]
fn a_single_says_when_it_leans_on_an_earlier_step() {
    let mut candidates = Candidates::new(&"......1.........".parse().unwrap());
    candidates.remove(Candidate { cell: cell(1), digit: digit(1) });
    let step = next_step(&candidates).unwrap();
    let lesson = teach(&step, &candidates);
    assert_eq!(
        lesson.frames[0].text.to_string(),
        "The top-left box needs a 1. Row 2 already has one. \
         An earlier step ruled out row 1, column 2. So 1 goes in row 1, column 1."
    );
    assert_eq!(lesson.frames[0].drawing.pattern, cell(6).into());
}

#[test]
fn a_chain_goes_a_link_at_a_time_and_names_its_ends_and_groups() {
    assert_eq!(
        words(Technique::GroupedTurbotFish)[1..],
        [
            "Suppose that row 5, column 9 is not 1. \
             Then row 1, column 9 is 1, as column 9 has no other place for it.",
            "Then row 1, column 1 is not 1, as row 1 now has its 1.",
            "Then the group in column 1, rows 4 and 5 has a 1, \
             as column 1 has no other place for it.",
            "So 1 goes in row 5, column 9, or else 1 goes in the group in column 1, rows 4 and 5. \
             Either way, this rules out 1 in row 5, column 2."
        ]
    );
}

#[test]
fn a_solid_arrow_to_one_cell_of_a_group_would_break_the_legend() {
    let (step, candidates) = first(Technique::GroupedTurbotFish);
    let drawing = teach(&step, &candidates).frames.pop().unwrap().drawing;
    let arrow = *drawing.arrows.iter().find(|it| it.strong && it.to.cells.len() > 1).unwrap();
    let one = Candidate { cell: arrow.to.cells.first().unwrap(), digit: arrow.to.digit };
    let narrowed = Drawing { arrows: vec![Arrow::new(arrow.from, one, true)], ..drawing.clone() };
    assert!(fits_the_legend(&arrow, &drawing, &candidates));
    assert!(!fits_the_legend(&narrowed.arrows[0], &narrowed, &candidates));
}

#[test]
#[cfg(feature = "page")]
fn every_technique_gets_a_sound_lesson_on_its_practice_positions() {
    let random = &mut crate::core::Random::from_seed(1);
    for &technique in Technique::ALL.iter().cycle().take(4 * Technique::ALL.len()) {
        let exercise = crate::core::practice::Exercise::example(technique).unwrap();
        let exercise = exercise.another(random).unwrap();
        check_lesson(&exercise.step, &exercise.position);
        check_summary(&exercise.step, &exercise.position);
    }
}

#[test]
fn a_box_is_named_for_where_it_lies() {
    let name = |size: Size, index: usize| {
        let layout = Layout::of(size);
        Names(&layout).house(&layout.houses()[2 * size.side() + index]).to_string()
    };
    assert_eq!(name(Size::Four, 1), "the top-right box");
    assert_eq!(name(Size::Six, 2), "the middle-left box");
    assert_eq!(name(Size::Nine, 4), "the middle box");
    assert_eq!(name(Size::Twelve, 10), "the bottom-middle box");
    assert_eq!(name(Size::Sixteen, 6), "the box in rows 5-8, columns 9-12");
}

#[test]
fn a_technique_has_one_name_in_code_and_catalogue_and_its_id_follows_from_it() {
    for &technique in Technique::ALL {
        assert_eq!(Phrase::from(technique).to_string(), technique.name());
        assert_eq!(technique.id(), technique.name().to_lowercase().replace(' ', "-"));
    }
}

#[test]
#[cfg(feature = "page")]
fn each_technique_has_an_idea_of_its_own_that_names_no_other() {
    let mut ideas: Vec<_> = glossary().map(|(_, idea)| idea.to_string().to_lowercase()).collect();
    for name in Technique::ALL.iter().map(|technique| technique.name().to_lowercase()) {
        assert!(ideas.iter().all(|idea| idea.ends_with('.') && !idea.contains(&name)), "{name}");
    }
    ideas.sort_unstable();
    ideas.dedup();
    assert_eq!(ideas.len(), Technique::ALL.len());
}
