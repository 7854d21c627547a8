//! Reads RON, and says what is wrong with it in a designer's words: what was expected and what was
//! found.

use std::{fmt, fmt::Display};

use ron::{
    Error,
    error::{Position, SpannedError},
    extensions::Extensions,
    value::RawValue,
};
use serde::{
    Deserialize, Deserializer,
    de::{DeserializeOwned, Visitor},
};

use crate::{Problem, id::intern, unknown};

/// The most missing keys to look for, since finding each takes another parse of the file.
const MAX_MISSING_KEYS: usize = 250;
const MAX_SAMPLES: usize = 8;
/// More names than this are no help in a message.
const MAX_CHOICES: usize = 12;
const MAX_QUOTED: usize = 24;

/// Parses a text as the wanted type, and returns only the error. It is `dyn` so that the code below
/// isn't monomorphised for each type.
type Trial<'a> = &'a dyn Fn(&str) -> Option<SpannedError>;

/// The game's dialect of RON, in which `Some` may be left out.
pub fn ron_options() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_NEWTYPES)
}

/// The file and line that a line of merged text came from.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct LineOrigin {
    pub file: &'static str,
    pub line: usize,
}

/// A name that is written without quotes.
pub(crate) struct Identifier(pub &'static str);

impl<'de> Deserialize<'de> for Identifier {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_identifier(Self(""))
    }
}

impl Visitor<'_> for Identifier {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a name")
    }

    fn visit_str<E>(self, name: &str) -> Result<Self, E> {
        Ok(Self(intern(name)))
    }
}

pub fn parse_ron<T: DeserializeOwned>(file: impl Display, text: &str) -> Result<T, Problem> {
    parse_like(file, text, "", &[])
}

/// Parses RON. `example` is a complete file of the same kind, used to find all missing keys at
/// once.
pub(crate) fn parse_like<T: DeserializeOwned>(
    file: impl Display,
    text: &str,
    example: &str,
    origins: &[LineOrigin],
) -> Result<T, Problem> {
    let trial = |text: &str| ron_options().from_str::<T>(text).err();
    ron_options().from_str(text).map_err(|error| {
        let origin = |line: usize| origins.get(line.saturating_sub(1)).or(origins.last());
        let file =
            origin(error.span.end.line).map_or(file.to_string(), |origin| origin.file.into());
        let line_in_file = |line| origin(line).map_or(line, |origin| origin.line);
        Problem::error(file, explain(&error, text, example, &trial, &line_in_file))
    })
}

/// The problem with a text that isn't RON of any type.
pub(crate) fn syntax_error(file: &str, error: &SpannedError, text: &str) -> Problem {
    Problem::error(file, explain(error, text, "", &|_| None, &|line| line))
}

fn explain(
    error: &SpannedError,
    text: &str,
    example: &str,
    trial: Trial,
    line_in_file: &dyn Fn(usize) -> usize,
) -> String {
    let Position { line, col } = error.span.end;
    let at = offset_of(error.span.end, text);
    let cause = match &error.code {
        Error::MissingStructField { .. } => {
            return list_missing(&missing_keys(text, example, trial), line_in_file);
        }
        Error::NoSuchStructField {
            expected, found, ..
        } => one_of("key", found, expected),
        Error::NoSuchEnumVariant {
            expected, found, ..
        } => one_of("choice", found, expected),
        Error::IntegerOutOfBounds => whole_number(text, at, trial),
        Error::InvalidValueForType { expected, .. } if expected.contains("nonzero") => {
            whole_number(text, at, trial)
        }
        Error::InvalidValueForType { expected, found } => {
            format!("expected {expected}, found {found}")
        }
        other => match wanted_by(other) {
            Some(wanted) => format!("expected {wanted}, found {}", next_word(&text[at..])),
            None => other.to_string(),
        },
    };
    format!("line {}, column {col}: {cause}", line_in_file(line))
}

fn wanted_by(error: &Error) -> Option<&'static str> {
    Some(match error {
        Error::ExpectedInteger => "a whole number",
        Error::ExpectedFloat => "a number",
        Error::ExpectedString => "text in double quotes",
        Error::ExpectedBoolean => "`true` or `false`",
        Error::ExpectedComma => "a comma",
        Error::ExpectedMapColon => "a colon",
        Error::ExpectedIdentifier => "a name",
        Error::ExpectedArray => "`[`",
        Error::ExpectedArrayEnd => "`]`",
        Error::ExpectedMap => "`{`",
        Error::ExpectedMapEnd => "`}`",
        Error::ExpectedStructLike | Error::ExpectedNamedStructLike(_) => "`(`",
        Error::ExpectedStructLikeEnd => "`)`",
        Error::TrailingCharacters => "the end of the file",
        _ => return None,
    })
}

fn next_word(rest: &str) -> String {
    let shortened = |word: &str| format!("`{}`", String::from_iter(word.chars().take(MAX_QUOTED)));
    rest.split_whitespace()
        .next()
        .map_or("the end of the file".into(), shortened)
}

fn one_of(kind: &str, found: &str, expected: &[&str]) -> String {
    let found = String::from_iter(found.chars().take(2 * MAX_QUOTED));
    let cause = unknown(kind, &found, expected.iter().copied());
    if cause.ends_with('?') || !(1..=MAX_CHOICES).contains(&expected.len()) {
        return cause;
    }
    format!(
        "{cause}; expected one of {}",
        quoted(expected.iter().copied())
    )
}

fn quoted<'a>(names: impl Iterator<Item = &'a str>) -> String {
    Vec::from_iter(names.map(|name| format!("`{name}`"))).join(", ")
}

/// The parser doesn't say which type the number that ends at `end` has, so its limits are found by
/// trial.
fn whole_number(text: &str, end: usize, trial: Trial) -> String {
    let start = text[..end]
        .trim_end_matches(|letter: char| letter.is_ascii_alphanumeric() || "-+_".contains(letter))
        .len();
    let fits = |number: &i128| {
        let changed = format!("{}{number}{}", &text[..start], &text[end..]);
        trial(&changed).is_none_or(|error| {
            offset_of(error.span.end, &changed) > start + number.to_string().len()
        })
    };
    let lowest = [i32::MIN.into(), i8::MIN.into(), 0, 1]
        .into_iter()
        .find(fits);
    let highest = [u64::MAX, u32::MAX.into(), i32::MAX as u64, 65_535, 255, 127]
        .map(i128::from)
        .into_iter()
        .find(fits);
    match lowest.zip(highest) {
        Some((lowest, highest)) => {
            format!(
                "expected a whole number from {lowest} to {highest}, found {}",
                next_word(&text[start..end])
            )
        }
        None => format!(
            "the number {} is out of range",
            next_word(&text[start..end])
        ),
    }
}

/// How many entries that lack keys an error lists.
const MAX_LISTED_ENTRIES: usize = 10;

struct MissingKey {
    /// The line of the bracket that closes the entry which lacks the key.
    line: usize,
    key: &'static str,
}

fn list_missing(missing: &[MissingKey], line_in_file: &dyn Fn(usize) -> usize) -> String {
    let entries = missing.chunk_by(|a, b| a.line == b.line).map(|keys| {
        format!(
            "line {}: the entry that ends here lacks {}",
            line_in_file(keys[0].line),
            quoted(keys.iter().map(|missing| missing.key))
        )
    });
    let mut entries = Vec::from_iter(entries);
    let unlisted = entries.len().saturating_sub(MAX_LISTED_ENTRIES);
    entries.truncate(MAX_LISTED_ENTRIES);
    entries.extend((unlisted > 0).then(|| format!("and so do {unlisted} more")));
    entries.join("; ")
}

/// The parser stops at the first missing key. To find the next, this gives that key a value which
/// it has elsewhere in the text or in the example, and reads again.
fn missing_keys(text: &str, example: &str, trial: Trial) -> Vec<MissingKey> {
    let mut completed = text.to_owned();
    let mut missing = Vec::new();
    let mut error = trial(text);
    while let Some(SpannedError {
        code: Error::MissingStructField { field: key, .. },
        span,
    }) = error.take()
        && missing.len() < MAX_MISSING_KEYS
    {
        let added_lines = completed.lines().count() - text.lines().count();
        missing.push(MissingKey {
            line: span.end.line.saturating_sub(added_lines),
            key,
        });
        let at = offset_of(span.end, &completed);
        let values = samples(key, example)
            .chain(samples(key, text))
            .take(MAX_SAMPLES);
        for entry in
            values.flat_map(|value| [format!("{key}: {value},"), format!(",{key}: {value},")])
        {
            let attempt = format!("{}{entry}{}", &completed[..at], &completed[at..]);
            let next = trial(&attempt);
            if next
                .as_ref()
                .is_none_or(|next| offset_of(next.span.end, &attempt) >= at + entry.len())
            {
                completed = attempt;
                error = next;
                break;
            }
        }
    }
    missing
}

fn samples<'a>(key: &'a str, text: &'a str) -> impl Iterator<Item = &'a str> {
    let is_whole_word = |start: usize| {
        !text[..start].ends_with(|letter: char| letter.is_alphanumeric() || letter == '_')
    };
    text.match_indices(key)
        .filter(move |&(start, _)| is_whole_word(start))
        .filter_map(move |(start, _)| {
            let mut rest =
                ron::Deserializer::from_str(text[start + key.len()..].strip_prefix(':')?).ok()?;
            Some(<&RawValue>::deserialize(&mut rest).ok()?.trim().get_ron())
        })
}

fn offset_of(position: Position, text: &str) -> usize {
    let start: usize = text
        .split_inclusive('\n')
        .take(position.line.saturating_sub(1))
        .map(str::len)
        .sum();
    let column = text[start..]
        .char_indices()
        .nth(position.col.saturating_sub(1));
    column.map_or(text.len(), |(offset, _)| start + offset)
}
