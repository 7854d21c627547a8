//! Text that a player reads.

use std::{
    fmt::{self, Display},
    ops::Deref,
    sync::Arc,
};

use serde::{
    Deserialize, Deserializer,
    de::{Error, SeqAccess, Visitor},
};

use super::plural::PluralRule;
use crate::id::intern;

/// A text in English, with its translation. It dereferences to the one that is shown.
///
/// It is interned. With `String`, the code that drops a hundred fields whenever the next fails to
/// parse grows quadratically, and takes minutes to compile.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Words {
    pub(super) english: &'static str,
    pub(super) shown: &'static str,
}

impl From<&str> for Words {
    fn from(english: &str) -> Self {
        let english = intern(english);
        Self {
            english,
            shown: english,
        }
    }
}

impl<'de> Deserialize<'de> for Words {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(|english| english.as_str().into())
    }
}

impl Deref for Words {
    type Target = str;

    fn deref(&self) -> &str {
        self.shown
    }
}

impl Display for Words {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.shown)
    }
}

/// Always the English, so that the language changes no digest.
impl fmt::Debug for Words {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self.english, f)
    }
}

/// A text whose form depends on a number. It is written as `["{} star", "{} stars"]`, or as one text
/// for both.
#[derive(Clone, Debug, Default)]
pub struct Counted {
    pub(super) english: [&'static str; 2],
    pub(super) translation: Option<(Arc<PluralRule>, Vec<&'static str>)>,
}

impl Counted {
    pub fn of(&self, count: u64) -> &'static str {
        let translated = self
            .translation
            .as_ref()
            .and_then(|(rule, forms)| forms.get(rule.form_of(count)));
        translated.unwrap_or(&self.english[usize::from(count != 1)])
    }
}

impl<'de> Deserialize<'de> for Counted {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let english = deserializer.deserialize_any(FormsVisitor)?;
        Ok(Self {
            english,
            translation: None,
        })
    }
}

struct FormsVisitor;

impl<'de> Visitor<'de> for FormsVisitor {
    type Value = [&'static str; 2];

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a text, or a list of its singular and its plural")
    }

    fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
        Ok([intern(text); 2])
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut forms: A) -> Result<Self::Value, A::Error> {
        let mut next = |index| {
            forms
                .next_element::<Words>()?
                .ok_or_else(|| A::Error::invalid_length(index, &self))
        };
        Ok([next(0)?.english, next(1)?.english])
    }
}

/// A piece of a text that has placeholders.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fragment<'a> {
    Plain(&'a str),
    /// `{1}` is the first value, and each `{}` is the next. It counts from 1.
    Value(usize),
    /// A name such as `{Interact}`, for which the interface puts the player's button.
    Button(&'a str),
}

pub(super) fn fragments(template: &str) -> Vec<Fragment<'_>> {
    let mut found = Vec::new();
    let mut unnumbered = 0;
    let mut rest = template;
    while let Some((before, after)) = rest.split_once('{')
        && let Some((name, after)) = after.split_once('}')
    {
        unnumbered += usize::from(name.is_empty());
        let placeholder = match name.parse() {
            _ if name.is_empty() => Fragment::Value(unnumbered),
            Ok(number) => Fragment::Value(number),
            Err(_) => Fragment::Button(name),
        };
        found.extend([Fragment::Plain(before), placeholder]);
        rest = after;
    }
    found.push(Fragment::Plain(rest));
    found
}

/// Puts `values` in place of `{}`, `{1}`, `{2}` and so on. What they contain is never itself filled in.
pub fn fill(template: &str, values: &[&dyn Display]) -> String {
    let text_of = |fragment| match fragment {
        Fragment::Plain(text) => text.to_owned(),
        Fragment::Value(number) => values
            .get(number.wrapping_sub(1))
            .map_or(String::new(), ToString::to_string),
        Fragment::Button(name) => format!("{{{name}}}"),
    };
    fragments(template).into_iter().map(text_of).collect()
}
