//! A RON file as a tree of slices of its text, whatever type it holds.

use std::fmt;

use ron::value::RawValue;
use serde::{
    Deserializer,
    de::{MapAccess, Visitor},
};

use crate::ron_text::Identifier;

#[derive(Clone, Copy, PartialEq)]
pub enum Brackets {
    /// `(key: value)`
    Struct,
    /// `{"key": value}`
    Map,
    /// `[value]`
    List,
}

impl Brackets {
    pub fn pair(self) -> (char, char) {
        match self {
            Self::Struct => ('(', ')'),
            Self::Map => ('{', '}'),
            Self::List => ('[', ']'),
        }
    }
}

/// A value inside brackets. In a list its key is empty.
#[derive(Clone, Copy)]
pub struct Member<'a> {
    pub key: &'a str,
    pub text: &'a str,
}

/// Whether two keys name the same entry. Names ignore letter case, as ids do.
pub fn is_same_key(one: &str, other: &str) -> bool {
    let letters = |key| {
        str::trim_matches(key, ['"', ' '])
            .chars()
            .flat_map(char::to_lowercase)
    };
    letters(one).eq(letters(other))
}

/// The one value of a file, without the comments round it.
pub fn root(text: &str) -> ron::error::SpannedResult<&str> {
    ron::from_str(text).map(bare)
}

pub fn bare(value: &RawValue) -> &str {
    value.trim().get_ron()
}

/// What is inside a struct, a map or a list. Any other value, such as a tuple, gives `None`.
pub fn members(text: &str) -> Option<(Brackets, Vec<Member<'_>>)> {
    let mut parser = ron::Deserializer::from_str(text).ok()?;
    let (brackets, members) = match text.chars().next()? {
        '(' => (
            Brackets::Struct,
            parser
                .deserialize_struct("", &[], MemberVisitor(Brackets::Struct))
                .ok()?,
        ),
        '{' => (
            Brackets::Map,
            parser.deserialize_map(MemberVisitor(Brackets::Map)).ok()?,
        ),
        '[' => {
            let values = ron::from_str::<Vec<&RawValue>>(text).ok()?.into_iter();
            (
                Brackets::List,
                values
                    .map(|value| Member {
                        key: "",
                        text: bare(value),
                    })
                    .collect(),
            )
        }
        _ => return None,
    };
    Some((brackets, members))
}

/// Whether two values are the same, whatever their spacing, comments and trailing commas.
pub fn is_same_value(one: &str, other: &str) -> bool {
    if one == other {
        return true;
    }
    match (members(one), members(other)) {
        (Some((brackets, ones)), Some((other_brackets, others))) => {
            brackets == other_brackets
                && ones.len() == others.len()
                && ones.iter().zip(others).all(|(one, other)| {
                    is_same_key(one.key, other.key) && is_same_value(one.text, other.text)
                })
        }
        _ => false,
    }
}

struct MemberVisitor(Brackets);

impl<'a> Visitor<'a> for MemberVisitor {
    type Value = Vec<Member<'a>>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("keys and values")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut members = Vec::new();
        loop {
            let key = match self.0 {
                Brackets::Struct => map.next_key::<Identifier>()?.map(|key| key.0),
                _ => map.next_key::<&RawValue>()?.map(bare),
            };
            let Some(key) = key else { return Ok(members) };
            members.push(Member {
                key,
                text: bare(map.next_value()?),
            });
        }
    }
}
