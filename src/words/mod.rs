//! The only place where a value becomes a sentence.
//!
//! Code says *what* with [`say!`], which makes a [`Phrase`]. A [`Catalogue`] says *how*, from the
//! Fluent files in `locales/`, which `build/` compiles. So a misspelt message or a missing argument
//! does not compile, and a message that nothing says is dead code.

mod catalogue;
#[cfg(test)]
#[cfg(all(feature = "page", not(target_arch = "wasm32")))]
mod grammar_tests;
#[cfg(feature = "page")]
mod language;
mod list;
mod marks;
mod phrase;
mod template;

/// A struct for each message, with a field for each of its arguments.
#[expect(non_camel_case_types, reason = "the names are those of the messages")]
pub(crate) mod messages {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

#[cfg(feature = "page")]
pub(crate) use catalogue::Catalogue;
#[cfg(feature = "page")]
pub(crate) use language::Language;
pub(crate) use phrase::{Phrase, SHAPES};

/// Makes the [`Phrase`] of a message: `say!(cells_to_go, count = 3)` for `cells-to-go`.
///
/// An argument is anything that converts into a phrase, and `count` is short for `count = count`.
macro_rules! say {
    ($message:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::messages::$message {
            $($name: $crate::words::Phrase::from($crate::words::say!(@or $name $($value)?))),*
        }
        .phrase()
    };
    (@or $name:ident) => { $name };
    (@or $name:ident $value:expr) => { $value };
}

/// Makes an error of each type whose reference converts into a [`Phrase`]. It displays in English.
macro_rules! error_in_english {
    ($($Error:ty),+) => {$(
        impl std::fmt::Display for $Error {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(&$crate::words::Phrase::from(self), f)
            }
        }

        impl std::error::Error for $Error {}
    )+};
}

pub(crate) use {error_in_english, say};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_has_commas_and_then_its_conjunction() {
        let lists = [0, 1, 2, 4].map(|count| Phrase::and(1..=count as usize).to_string());
        assert_eq!(lists, ["", "1", "1 and 2", "1, 2, 3 and 4"]);
        assert_eq!(Phrase::or(1..=3usize).to_string(), "1, 2 or 3");
    }

    #[test]
    fn a_message_selects_by_key_and_falls_back_on_its_default() {
        let name = |key| say!(level_name, level = Phrase::verbatim(key)).to_string();
        assert_eq!([name("hard"), name("other")], ["Hard", "Extreme"]);
    }
}
