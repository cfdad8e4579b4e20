//! Putting a phrase into one language's words.

use std::fmt::Write;
use std::sync::LazyLock;

use super::template::{Piece, Template};
use super::{Phrase, SHAPES, list};

/// A language's messages.
#[derive(Clone)]
pub(crate) struct Catalogue {
    /// A line for each message, in the order of their ids. The last line has the plural category,
    /// such as `one`, of each number below 200.
    lines: Vec<String>,
    pub has_shapes: bool,
}

pub(super) static ENGLISH: LazyLock<Catalogue> = LazyLock::new(Catalogue::english);

/// Writes the phrase in English.
impl std::fmt::Display for Phrase {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&ENGLISH.word(self))
    }
}

impl Catalogue {
    /// Reads what `build/` made of a folder in `locales/`.
    pub fn new(compiled: &str) -> Self {
        Self { lines: compiled.split('\n').map(str::to_owned).collect(), has_shapes: false }
    }

    /// The one that is built in.
    pub fn english() -> Self {
        Self::new(include_str!(concat!(env!("OUT_DIR"), "/en.txt")))
    }

    pub fn word(&self, phrase: &Phrase) -> String {
        let mut text = String::new();
        self.write(phrase, "", &mut text);
        text
    }

    /// `form` is the one that a message around the phrase has asked for, if any.
    fn write(&self, phrase: &Phrase, form: &str, text: &mut String) {
        match phrase {
            Phrase::Message(id, arguments) => {
                self.fill(Template(&self.lines[usize::from(*id)]), arguments, form, text);
            }
            Phrase::List(joint, items) => self.write(&list::usual(*joint, items), form, text),
            Phrase::Number(number) => drop(write!(text, "{number}")),
            Phrase::Values(values) if self.has_shapes => text.extend(values.chars().map(shape)),
            Phrase::Values(verbatim) | Phrase::Verbatim(verbatim) => text.push_str(verbatim),
        }
    }

    fn fill(&self, template: Template, arguments: &[Phrase], form: &str, text: &mut String) {
        for piece in template {
            match piece {
                Piece::Text(words) => text.push_str(words),
                Piece::Argument(index) => self.write(&arguments[index], form, text),
                Piece::InForm(index, form) => self.write(&arguments[index], form, text),
                Piece::Capitalized(inside) => {
                    let mut name = String::new();
                    self.fill(inside, arguments, form, &mut name);
                    text.push_str(&capitalized(&name));
                }
                Piece::Listed { index, between, last } => {
                    let items = arguments[index].items();
                    for (place, item) in items.iter().enumerate() {
                        if place > 0 {
                            text.push_str(if place + 1 < items.len() { between } else { last });
                        }
                        self.write(item, form, text);
                    }
                }
                Piece::Select(index, variants) => {
                    let chosen = variants.choose(|key| self.fits(&arguments[index], key));
                    self.fill(chosen, arguments, form, text);
                }
                Piece::SelectForm(variants) => {
                    self.fill(variants.choose(|key| key == form), arguments, form, text);
                }
            }
        }
    }

    fn fits(&self, selector: &Phrase, key: &str) -> bool {
        match *selector {
            Phrase::Number(number) => key.parse() == Ok(number) || self.plural(number) == Some(key),
            Phrase::Values(ref text) | Phrase::Verbatim(ref text) => text == key,
            // It goes by any number that opens it, as in the Spanish "7+9 u 8+9".
            Phrase::Message(..) | Phrase::List(..) => {
                self.word(selector).split(|it: char| !it.is_ascii_digit()).next() == Some(key)
            }
        }
    }

    /// A number from 200 up goes by its last two digits, as if it were in the hundreds.
    fn plural(&self, number: usize) -> Option<&str> {
        let like = if number < 100 { number } else { 100 + number % 100 };
        self.lines.last()?.split(' ').nth(like)
    }
}

fn shape(value: char) -> char {
    ('1'..).zip(SHAPES).find(|&(digit, _)| digit == value).map_or(value, |(_, shape)| shape)
}

fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
#[cfg(all(feature = "page", not(target_arch = "wasm32")))]
impl Catalogue {
    /// English in full-width letters, so that any text which bypasses the catalogue stands out.
    pub fn pseudo() -> Self {
        Self::of("pseudo")
    }

    /// The catalogue of the language with this code.
    pub fn of(code: &str) -> Self {
        Self::new(&std::fs::read_to_string(format!("{}/{code}.txt", env!("OUT_DIR"))).unwrap())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_script_can_open_a_sentence() {
        assert_eq!(["", "row 1", "é", "行"].map(capitalized), ["", "Row 1", "É", "行"]);
    }

    #[test]
    fn a_number_fits_itself_and_its_plural_category() {
        let fits = |number, key| ENGLISH.fits(&Phrase::Number(number), key);
        assert!(fits(1, "one") && fits(1, "1") && fits(0, "other") && fits(5001, "other"));
        assert!(!fits(101, "one") && !fits(2, "1"));
    }
}
