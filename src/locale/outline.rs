//! What each message of a language is made of, and where it stands.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser;

use super::check::Problem;
use super::languages::Source;
use crate::locale::text::line_at;
use crate::protocol::say;

type Names = BTreeSet<String>;

#[derive(Default)]
pub struct Message {
    pub path: PathBuf,
    pub line: usize,
    pub attributes: Names,
    /// Used anywhere in the message.
    pub variables: Names,
    /// Used in its main text.
    pub in_value: Names,
    /// Used in its main text for more than choosing a plural, which not every language needs.
    pub essential: Names,
    /// Variables that its comment names.
    pub documented: Names,
    /// The keys of its variants that depend on a variable.
    pub keys: Names,
    /// The forms that it asks of `RANK`.
    pub forms: Names,
    /// Functions, terms and other messages.
    pub references: Names,
}

#[derive(Default)]
pub struct Catalogue {
    pub messages: BTreeMap<String, Message>,
    terms: Names,
    pub problems: Vec<Problem>,
}

impl Catalogue {
    pub fn new(sources: &[Source]) -> Self {
        let mut catalogue = Self::default();
        sources.iter().for_each(|source| catalogue.add(source));
        catalogue
    }

    pub fn has(&self, name: &str) -> bool {
        self.terms.contains(name) || self.messages.contains_key(name)
    }

    fn add(&mut self, Source { path, text }: &Source) {
        let problem =
            |offset, what| Problem { path: path.clone(), line: line_at(text, offset), what };
        let (resource, errors) = parser::parse(text.as_ref())
            .map_or_else(|both| both, |resource| (resource, Vec::new()));
        let start = |error: &parser::ParserError| error.slice.as_ref().unwrap_or(&error.pos).start;
        self.problems
            .extend(errors.iter().map(|error| problem(start(error), say!("check-syntax"))));
        for entry in resource.body {
            match entry {
                Entry::Term(term) => drop(self.terms.insert(format!("-{}", term.id.name))),
                Entry::Message(parsed) => {
                    // The parser's names are slices of the text.
                    let offset = parsed.id.name.as_ptr().addr() - text.as_ptr().addr();
                    let mut message = Message {
                        path: path.clone(),
                        line: line_at(text, offset),
                        ..Message::default()
                    };
                    parsed.value.iter().for_each(|value| message.pattern(value));
                    message.in_value = message.variables.clone();
                    let essential = message.essential.clone();
                    for attribute in &parsed.attributes {
                        message.attributes.insert(attribute.id.name.into());
                        message.pattern(&attribute.value);
                    }
                    message.essential = essential;
                    message.documented = parsed
                        .comment
                        .iter()
                        .flat_map(|comment| &comment.content)
                        .flat_map(|line| documented(line))
                        .collect();
                    if self.messages.insert(parsed.id.name.into(), message).is_some() {
                        self.problems
                            .push(problem(offset, say!("check-twice", id = parsed.id.name)));
                    }
                }
                _ => {}
            }
        }
    }
}

fn documented(comment: &str) -> impl Iterator<Item = String> {
    comment
        .split('$')
        .skip(1)
        .map(|rest| rest.chars().take_while(char::is_ascii_alphanumeric).collect())
}

impl Message {
    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.inline(inline),
            Expression::Select { selector, variants } => (selector, variants),
        };
        variants.iter().for_each(|variant| self.pattern(&variant.value));
        let InlineExpression::VariableReference { id } = selector else {
            return self.inline(selector);
        };
        let keys = variants.iter().filter_map(|variant| match variant.key {
            VariantKey::Identifier { name } => Some(name.to_owned()),
            VariantKey::NumberLiteral { .. } => None,
        });
        let keys: Names = keys.collect();
        if !keys.contains("other") {
            self.essential.insert(id.name.into());
        }
        self.variables.insert(id.name.into());
        self.keys.extend(keys);
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.into());
                self.essential.insert(id.name.into());
            }
            InlineExpression::FunctionReference { id, arguments } => {
                self.references.insert(id.name.into());
                arguments.positional.iter().for_each(|argument| self.inline(argument));
                self.forms.extend(arguments.named.iter().filter_map(|named| match named.value {
                    InlineExpression::StringLiteral { value } => Some(value.into()),
                    _ => None,
                }));
            }
            InlineExpression::MessageReference { id, .. } => {
                self.references.insert(id.name.into());
            }
            InlineExpression::TermReference { id, .. } => {
                self.references.insert(format!("-{}", id.name));
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}
