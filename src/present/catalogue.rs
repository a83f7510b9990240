//! The Fluent catalogues in `locales/`, and choosing one.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_langneg::{NegotiationStrategy, accepted_languages, negotiate_languages};
use unic_langid::LanguageIdentifier;

use super::terms::Term;

/// Made by `build/catalogues.rs`: each catalogue's text, and a constant for each message's name.
pub(super) mod messages {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// Formats a message: `message!(catalogue, LINE_GIVES, "line" => line, "boxes" => 2)`.
macro_rules! message {
    ($catalogue:expr, $name:ident $(, $key:literal => $value:expr)* $(,)?) => {
        $catalogue.format(
            $crate::present::catalogue::messages::$name,
            &fluent_bundle::FluentArgs::from_iter::<[(&str, fluent_bundle::FluentValue); _]>(
                [$(($key, $value.into())),*]
            ),
        )
    };
}
pub(super) use message;

const ENGLISH: &str = "en";

static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    messages::SOURCES.iter().map(|&(language, source)| Catalogue::new(language, source)).collect()
});

/// One language's sentences.
pub struct Catalogue {
    language: LanguageIdentifier,
    source: &'static str,
    /// Parsed when it is first needed.
    bundle: OnceLock<FluentBundle<FluentResource>>,
    pub(super) terms: OnceLock<Vec<Term>>,
}

impl AsRef<LanguageIdentifier> for Catalogue {
    fn as_ref(&self) -> &LanguageIdentifier {
        &self.language
    }
}

impl PartialEq for Catalogue {
    fn eq(&self, other: &Catalogue) -> bool {
        self.language == other.language
    }
}

impl Catalogue {
    pub(super) fn new(language: &str, source: &'static str) -> Catalogue {
        Catalogue {
            language: language.parse().unwrap_or_default(),
            source,
            bundle: OnceLock::new(),
            terms: OnceLock::new(),
        }
    }

    pub fn all() -> &'static [Catalogue] {
        &CATALOGUES
    }

    pub fn english() -> &'static Catalogue {
        let english = CATALOGUES.iter().find(|catalogue| catalogue.language == ENGLISH);
        english.expect("the build needs locales/en.ftl")
    }

    /// The best for an `Accept-Language` header, or else English.
    pub fn for_languages(accepted: &str) -> &'static Catalogue {
        best_of(&CATALOGUES, accepted).unwrap_or_else(Catalogue::english)
    }

    /// The best for a terminal in this locale, as in `LANG=de_AT.UTF-8`, or else English.
    pub fn for_locale() -> &'static Catalogue {
        let values =
            ["LC_ALL", "LC_MESSAGES", "LANG"].map(|key| std::env::var(key).unwrap_or_default());
        let locale = values.iter().find(|value| !value.is_empty());
        let language = locale.and_then(|locale| locale.split(['.', '@']).next());
        let best = Catalogue::for_languages(language.unwrap_or(ENGLISH));
        if best.suits_terminals() { best } else { Catalogue::english() }
    }

    /// Terminals put one letter in each cell, from left to right. That garbles the scripts from
    /// Hebrew to Myanmar in Unicode's order, Devanagari among them.
    pub(super) fn suits_terminals(&self) -> bool {
        !self.source.contains(|letter| ('\u{590}'..='\u{109f}').contains(&letter))
    }

    pub fn language(&self) -> String {
        self.language.to_string()
    }

    /// What the language calls itself.
    pub fn language_name(&self) -> String {
        message!(self, LANGUAGE_NAME)
    }

    /// `name` is a message, or an attribute of one, as in `lesson-loops.task-1`.
    pub(super) fn format(&self, name: &str, arguments: &FluentArgs) -> String {
        let text = format_in(self.bundle.get_or_init(|| self.parse()), name, arguments);
        if text.is_none() && self.language != ENGLISH {
            return Catalogue::english().format(name, arguments);
        }
        debug_assert!(text.is_some(), "{name} is missing, or lacks a variable");
        text.unwrap_or_else(|| name.to_owned())
    }

    fn parse(&self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(vec![self.language.clone()]);
        // Terminals and scripts would print the isolating characters, or count them.
        bundle.set_use_isolating(false);
        // A test finds errors of syntax. Here, the messages that do parse are still used.
        let resource = FluentResource::try_new(self.source.to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));

        let words =
            format_in(&bundle, messages::NUMBER_WORDS, &FluentArgs::new()).unwrap_or_default();
        let added = bundle.add_function("SPELL", move |arguments, _| match arguments {
            [FluentValue::Number(number)] => match words.split(' ').nth(number.value as usize) {
                Some(word) if !word.is_empty() => word.to_owned().into(),
                _ => FluentValue::Number(number.clone()),
            },
            _ => FluentValue::Error,
        });
        added.expect("no message is named like a function");
        bundle
    }
}

pub(super) fn best_of<'a>(catalogues: &'a [Catalogue], accepted: &str) -> Option<&'a Catalogue> {
    let wanted = accepted_languages::parse(accepted);
    negotiate_languages(&wanted, catalogues, None, NegotiationStrategy::Matching).first().copied()
}

/// `None` if the message is missing, or uses a variable or a message that is.
fn format_in(
    bundle: &FluentBundle<FluentResource>,
    name: &str,
    arguments: &FluentArgs,
) -> Option<String> {
    let pattern = match name.split_once('.') {
        Some((name, attribute)) => bundle.get_message(name)?.get_attribute(attribute)?.value(),
        None => bundle.get_message(name)?.value()?,
    };
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
    errors.is_empty().then(|| text.into_owned())
}
