//! The style sheets, as one with no comment and no idle space.

use std::fs;

use cssparser::{ParseError, Parser, Token};

use crate::Result;

/// A space means nothing after these, or before the next. Any other may: `a :hover`, `min(a + b)`.
const NO_SPACE_AFTER: [char; 7] = ['{', '}', '(', ';', ',', ':', ' '];
const NO_SPACE_BEFORE: [&str; 3] = ["{", ";", ","];

/// The sheets that `www/css/page.css` imports, in its order.
pub fn joined() -> Result<String> {
    let read = |name: &str| fs::read_to_string(format!("www/css/{name}"));
    let mut joined = String::new();
    for line in read("page.css")?.lines().filter(|line| line.starts_with("@import")) {
        let name = line.split('"').nth(1).ok_or_else(|| format!("{line} names no sheet."))?;
        let sheet = read(name).map_err(|fault| format!("{name}: {fault}"))?;
        joined += &minified(&mut Parser::new(&sheet));
    }
    Ok(joined)
}

/// A sheet or the inside of a block, with each token as it was written.
fn minified(parser: &mut Parser) -> String {
    let mut text = String::new();
    loop {
        let start = parser.position();
        let closing = match parser.next_including_whitespace_and_comments() {
            Err(_) => return text.trim().to_owned(),
            Ok(Token::Comment(_)) => continue,
            Ok(Token::WhiteSpace(_)) => {
                text.extend((!text.ends_with(NO_SPACE_AFTER)).then_some(' '));
                continue;
            }
            Ok(Token::CurlyBracketBlock) => Some('}'),
            Ok(Token::SquareBracketBlock) => Some(']'),
            Ok(Token::ParenthesisBlock | Token::Function(_)) => Some(')'),
            Ok(_) => None,
        };
        let token = parser.slice_from(start);
        if NO_SPACE_BEFORE.contains(&token) {
            text.truncate(text.trim_end().len());
        }
        // Older browsers take an empty variable only as `--name: ;`.
        if token == ";" && text.ends_with(':') {
            text.push(' ');
        }
        text += token;
        if let Some(closing) = closing {
            let inside = parser.parse_nested_block(|it| Ok::<_, ParseError<()>>(minified(it)));
            text += inside.unwrap_or_default().trim_end_matches(';');
            text.push(closing);
        }
    }
}
