//! One language's Fluent messages, and the functions that they may call.

use std::collections::HashMap;

use fluent::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::Pattern;
use unic_langid::LanguageIdentifier;

use super::languages::MessageFile;
use crate::engine::card::RANKS;

/// A rank's name under the empty form, and each of its attributes under that attribute's name.
type RankForms = HashMap<(u8, String), String>;

/// Fluent reports no error for a failed function, so ours leaves a sign that no argument can hold.
const FAILED: &str = "\0";

pub struct Bundle(FluentBundle<FluentResource>);

impl Bundle {
    /// Keeps whatever parses: one broken message must not cost the others.
    pub fn new(language: LanguageIdentifier, sources: &[MessageFile]) -> Self {
        let mut fluent = FluentBundle::new(vec![language]);
        // The isolation marks garble both speech and braille.
        fluent.set_use_isolating(false);
        for source in sources {
            let parsed = FluentResource::try_new(source.text.to_string());
            fluent.add_resource_overriding(parsed.unwrap_or_else(|(rest, _)| rest));
        }
        let mut bundle = Self(fluent);
        let forms = bundle.rank_forms();
        // This fails if a message is named `RANK`. Whatever calls it then falls back to English.
        let _ =
            bundle.0.add_function("RANK", move |positional, named| rank(&forms, positional, named));
        bundle
    }

    fn rank_forms(&self) -> RankForms {
        let mut forms = RankForms::new();
        for rank in RANKS {
            let Some(message) = self.0.get_message(&format!("rank-{rank}")) else { continue };
            let attributes =
                message.attributes().map(|attribute| (attribute.id(), attribute.value()));
            for (form, pattern) in attributes.chain(message.value().map(|name| ("", name))) {
                forms.extend(self.resolve(pattern, None).map(|text| ((rank, form.into()), text)));
            }
        }
        forms
    }

    pub fn has(&self, id: &str) -> bool {
        self.0.has_message(id)
    }

    /// The first of these attributes that the message has, or else its own text. Returns `None` if
    /// the message is missing or broken.
    pub fn format(&self, id: &str, attributes: &[&str], arguments: &FluentArgs) -> Option<String> {
        let message = self.0.get_message(id)?;
        let worded = attributes.iter().find_map(|name| message.get_attribute(name));
        let pattern = worded.map(|attribute| attribute.value()).or(message.value())?;
        self.resolve(pattern, Some(arguments))
    }

    /// A message's own text, then that of each named attribute that it has.
    pub fn texts(&self, id: &str, attributes: &[&str]) -> Vec<String> {
        let Some(message) = self.0.get_message(id) else { return Vec::new() };
        let named = attributes.iter().filter_map(|name| Some(message.get_attribute(name)?.value()));
        message
            .value()
            .into_iter()
            .chain(named)
            .filter_map(|pattern| self.resolve(pattern, None))
            .collect()
    }

    fn resolve(&self, pattern: &Pattern<&str>, arguments: Option<&FluentArgs>) -> Option<String> {
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, arguments, &mut errors);
        (errors.is_empty() && !text.contains(FAILED)).then(|| text.into_owned())
    }
}

/// `RANK($left, form: "ins")`. Terms cannot take variables, so case and gender go through here.
fn rank<'a>(
    forms: &RankForms,
    positional: &[FluentValue<'a>],
    named: &FluentArgs,
) -> FluentValue<'a> {
    let [FluentValue::Number(rank)] = positional else { return FAILED.into() };
    let form = match named.get("form") {
        Some(FluentValue::String(form)) => form.to_string(),
        _ => String::new(),
    };
    forms.get(&(rank.value as u8, form)).map_or(FAILED.into(), |text| text.clone().into())
}
