use crate::app::saves::Theme;
use crate::words::Language;

#[derive(Clone, Copy)]
pub(crate) enum Msg {
    Language(Option<Language>),
    Theme(Theme),
    Timer(bool),
    DigitFirst(bool),
    Automatic(bool),
    Mistakes(bool),
    Expert(bool),
    Centred(bool),
    Pairs(bool),
    Shapes(bool),
}
