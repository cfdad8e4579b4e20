//! Undoing what mail, forums and web pages do to a link.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

/// The longest escape that is undone, without its `&`.
const LONGEST_ESCAPE: usize = "#x0007E;".len();

/// Undoes the escapes of HTML, Markdown and links, the last also within a mail filter's own link.
pub(super) fn unescaped(link: &str) -> String {
    let once = |link: &str| -> String {
        let bytes = percent_decode_str(link);
        bytes.map(|byte| if byte.is_ascii() { byte.into() } else { '?' }).collect()
    };
    let link = once(&once(link));
    without_html_escapes(&link).replace("\\~", "~").replace("\\_", "_").replace("\\-", "-")
}

/// Only for the marks that lines and links are made of: a quote or a line break would change the
/// JSON or XML that it stands in.
pub(super) fn without_html_escapes(text: &str) -> Cow<'_, str> {
    let Some((start, rest)) = text.split_once('&') else { return text.into() };
    let mut plain = String::from(start);
    for mut piece in rest.split('&') {
        let mut mark = '&';
        // An `&` may have been escaped more than once, as in `&amp;#126;`.
        while let Some((escaped, after)) = escape_at(piece).filter(|_| mark == '&') {
            (mark, piece) = (escaped, after);
        }
        plain.push(mark);
        plain.push_str(piece);
    }
    plain.into()
}

/// The mark that is named at the start of some text, and the text after its `;`.
fn escape_at(text: &str) -> Option<(char, &str)> {
    let end = text.bytes().take(LONGEST_ESCAPE).position(|byte| byte == b';')?;
    let code = match text[..end].to_ascii_lowercase().as_str() {
        "amp" => b'&',
        name => match name.strip_prefix("#x") {
            Some(hex) => u8::from_str_radix(hex, 16).ok()?,
            None => name.strip_prefix('#')?.parse().ok()?,
        },
    };
    b"&~-_.=#:/?+%".contains(&code).then(|| (code.into(), &text[end + 1..]))
}
