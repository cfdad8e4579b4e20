//! From Fluent's syntax tree to a compiled message.
//!
//! It takes text, variables, selects, the functions `CAPITALIZE`, `LIST` and `FORM`, and references
//! to messages and terms, which are written in place and see the same variables. A line break reads
//! as a space.

use fluent_syntax::ast::{
    CallArguments, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use fluent_syntax::unicode::unescape_unicode_to_string;

use crate::marks::{ARGUMENTS, CAPITAL, CLOSE, FORM, LIST, OPEN};
use crate::signature::Signature;
use crate::source::Source;

type Done = Result<(), String>;

pub struct Compiler<'a> {
    source: &'a Source,
    /// What each letter of the text becomes.
    spell: fn(char) -> char,
    pub compiled: String,
    /// Its arguments are those known at the start, and after them any others that were met.
    pub signature: Signature,
    /// The messages that were written in place.
    pub quoted: Vec<String>,
}

impl<'a> Compiler<'a> {
    pub fn new(source: &'a Source, arguments: Vec<String>, spell: fn(char) -> char) -> Self {
        let signature = Signature::taking(arguments);
        Self { source, spell, compiled: String::new(), signature, quoted: Vec::new() }
    }

    pub fn message(&mut self, id: &str) -> Done {
        self.pattern(self.source.get(id)?).map_err(|fault| format!("in {id}: {fault}"))
    }

    fn pattern(&mut self, pattern: &Pattern<String>) -> Done {
        pattern.elements.iter().try_for_each(|element| match element {
            PatternElement::TextElement { value } => self.text(&value.replace('\n', " ")),
            PatternElement::Placeable { expression } => self.expression(expression),
        })
    }

    fn expression(&mut self, expression: &Expression<String>) -> Done {
        use InlineExpression::{FunctionReference, VariableReference};
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector: VariableReference { id }, variants } => {
                self.group(|this| {
                    variants.iter().for_each(|it| this.signature.note_case(&id.name, key(it)));
                    this.argument(&id.name)?;
                    this.variants(variants)
                })
            }
            Expression::Select { selector: FunctionReference { id, .. }, variants }
                if id.name == "FORM" =>
            {
                self.group(|this| {
                    this.compiled.push(FORM.into());
                    this.variants(variants)
                })
            }
            Expression::Select { .. } => Err("only a variable or FORM() can be selected on".into()),
        }
    }

    fn variants(&mut self, variants: &[Variant<String>]) -> Done {
        let mut variants: Vec<_> = variants.iter().collect();
        variants.sort_by_key(|variant| variant.default);
        variants.into_iter().try_for_each(|variant| {
            self.compiled.push_str(key(variant));
            self.group(|this| this.pattern(&variant.value))
        })
    }

    fn inline(&mut self, expression: &InlineExpression<String>) -> Done {
        use InlineExpression::*;
        match expression {
            StringLiteral { value } => self.text(&unescape_unicode_to_string(value)),
            VariableReference { id } => {
                self.signature.shown.insert(id.name.clone());
                self.argument(&id.name)
            }
            MessageReference { id, attribute: None } => {
                self.quoted.push(id.name.clone());
                self.message(&id.name)
            }
            TermReference { id, attribute: None, arguments: None } => {
                self.message(&format!("-{}", id.name))
            }
            FunctionReference { id, arguments } => {
                self.group(|this| this.function(&id.name, arguments))
            }
            Placeable { expression } => self.expression(expression),
            other => Err(format!("{other:?} is not supported")),
        }
    }

    fn function(&mut self, name: &str, arguments: &CallArguments<String>) -> Done {
        let option = |option: &str| {
            let named = arguments.named.iter().find(|named| named.name.name == option);
            named.map(|named| &named.value).ok_or_else(|| format!("{name} needs `{option}`"))
        };
        match (name, &arguments.positional[..]) {
            ("CAPITALIZE", [inside]) => self.marked(CAPITAL, inside),
            ("LIST", [list @ InlineExpression::VariableReference { .. }]) => {
                let between = option("between")?;
                self.marked(LIST, list)?;
                self.inline(between)?;
                self.marked(LIST, option("last").unwrap_or(between))
            }
            ("FORM", [argument @ InlineExpression::VariableReference { .. }]) => {
                self.marked(FORM, argument)?;
                self.inline(option("as")?)
            }
            _ => Err(format!("this call of {name} is not supported")),
        }
    }

    fn marked(&mut self, mark: u8, expression: &InlineExpression<String>) -> Done {
        self.compiled.push(mark.into());
        self.inline(expression)
    }

    fn text(&mut self, text: &str) -> Done {
        if text.contains(char::is_control) {
            return Err(format!("{text:?} has a control character"));
        }
        self.compiled.extend(text.chars().map(self.spell));
        Ok(())
    }

    fn group(&mut self, inside: impl FnOnce(&mut Self) -> Done) -> Done {
        self.compiled.push(OPEN.into());
        inside(self)?;
        self.compiled.push(CLOSE.into());
        Ok(())
    }

    fn argument(&mut self, name: &str) -> Done {
        let mark = ARGUMENTS.clone().nth(self.signature.place_of(name));
        self.compiled.push(mark.ok_or("there are too many arguments")?.into());
        Ok(())
    }
}

fn key(variant: &Variant<String>) -> &str {
    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
        &variant.key;
    key
}
