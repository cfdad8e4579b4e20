//! A compiled message, read a piece at a time.

use super::marks::{ARGUMENTS, CAPITAL, CLOSE, FORM, LIST, OPEN};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Template<'a>(pub &'a str);

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Piece<'a> {
    Text(&'a str),
    Argument(usize),
    /// `CAPITALIZE(...)`, for a name that opens a sentence.
    Capitalized(Template<'a>),
    /// An argument, and the variants that it chooses among.
    Select(usize, Variants<'a>),
    /// `LIST(...)`: an argument's items, with these words between them.
    Listed {
        index: usize,
        between: &'a str,
        last: &'a str,
    },
    /// `FORM(...)`: an argument, and the grammatical form that it should take.
    InForm(usize, &'a str),
    /// Variants to choose among by the form that was asked for.
    SelectForm(Variants<'a>),
}

/// Each key with its template. The default comes last.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Variants<'a>(&'a str);

impl<'a> Iterator for Template<'a> {
    type Item = Piece<'a>;

    fn next(&mut self) -> Option<Piece<'a>> {
        let (piece, rest) = match *self.0.as_bytes() {
            [] => return None,
            [OPEN, kind, ..] => {
                let (inside, rest) = until_closed(&self.0[2..]);
                (group(kind, inside), rest)
            }
            [mark, ..] if ARGUMENTS.contains(&mark) => {
                (Piece::Argument(argument(mark)), &self.0[1..])
            }
            _ => {
                let mark = self.0.bytes().position(|it| it == OPEN || ARGUMENTS.contains(&it));
                let (text, rest) = self.0.split_at(mark.unwrap_or(self.0.len()));
                (Piece::Text(text), rest)
            }
        };
        self.0 = rest;
        Some(piece)
    }
}

/// What stands between an [`OPEN`] with the mark `kind` and its [`CLOSE`].
fn group(kind: u8, inside: &str) -> Piece<'_> {
    match (kind, inside.as_bytes()) {
        (CAPITAL, _) => Piece::Capitalized(Template(inside)),
        (LIST, &[mark, ..]) => {
            let (between, last) = inside[1..].split_once(char::from(LIST)).unwrap_or_default();
            Piece::Listed { index: argument(mark), between, last }
        }
        (FORM, &[mark, ..]) if ARGUMENTS.contains(&mark) => {
            Piece::InForm(argument(mark), &inside[1..])
        }
        (FORM, _) => Piece::SelectForm(Variants(inside)),
        _ => Piece::Select(argument(kind), Variants(inside)),
    }
}

fn argument(mark: u8) -> usize {
    usize::from(mark - ARGUMENTS.start)
}

impl<'a> Variants<'a> {
    /// The first whose key fits, or else the default.
    pub fn choose(self, fits: impl Fn(&str) -> bool) -> Template<'a> {
        let mut chosen = Template("");
        for (key, variant) in self {
            chosen = variant;
            if fits(key) {
                break;
            }
        }
        chosen
    }
}

impl<'a> Iterator for Variants<'a> {
    type Item = (&'a str, Template<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        let (key, rest) = self.0.split_once(char::from(OPEN))?;
        let (inside, rest) = until_closed(rest);
        self.0 = rest;
        Some((key, Template(inside)))
    }
}

/// Splits the text after an [`OPEN`] at the [`CLOSE`] that matches it.
fn until_closed(text: &str) -> (&str, &str) {
    let mut depth = 1;
    let close = text.bytes().position(|byte| {
        depth += i32::from(byte == OPEN) - i32::from(byte == CLOSE);
        depth == 0
    });
    close.map_or((text, ""), |close| (&text[..close], &text[close + 1..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn groups_nest_and_text_in_any_script_stays_whole() {
        let mut pieces = Template("行\x02\x11one\x02\x02\x04\x10\x03é\x03other\x02\x03\x03.");
        assert_eq!(pieces.next(), Some(Piece::Text("行")));
        let Some(Piece::Select(1, variants)) = pieces.next() else { panic!("a select is next") };
        assert_eq!(pieces.collect::<Vec<_>>(), [Piece::Text(".")]);

        let variants: Vec<(_, Vec<_>)> = variants.map(|(key, it)| (key, it.collect())).collect();
        let one = vec![Piece::Capitalized(Template("\x10")), Piece::Text("é")];
        assert_eq!(variants, [("one", one), ("other", Vec::new())]);
    }
}
