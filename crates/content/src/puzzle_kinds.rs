//! The kinds of puzzle, and the parts that props play in them.

use std::str::FromStr;

use serde::Deserialize;

use crate::unknown;

pub const NOTES: usize = 5;
pub const MOON_PHASES: u8 = 8;
const MAX_TUNE: usize = 64;
pub(crate) const KINDS: [&str; 7] = [
    "music", "chests", "moon", "blocks", "ice", "mirrors", "gongs",
];

#[derive(Clone, Debug, PartialEq)]
pub enum Rule {
    /// A tune to repeat, with notes counted from 0. A `prompted` tune is never played whole: the
    /// player is given hints note by note.
    Music {
        tune: Vec<u8>,
        prompted: bool,
    },
    Chests,
    /// The phase that each dial must show, and which of them the reflection leaves out.
    Moon {
        answer: Vec<u8>,
        missing: Option<usize>,
    },
    Blocks,
    Ice,
    Mirrors,
    Gongs,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Role {
    /// A column that sounds the note given by its variant.
    Pipe,
    /// A stone that the player plays, whose note is given by its variant.
    Key,
    /// The real chest among the mimics.
    Chest,
    /// The spawner of a creature in disguise.
    Liar,
    Dial,
    Lever,
    Reflection,
    Block,
    Plate,
    Bell,
    /// Shines east, south, west or north, by its variant.
    Lamp,
    Mirror,
    Target,
    Gong,
}

impl Role {
    pub(crate) fn keeps_to_tiles(self) -> bool {
        matches!(
            self,
            Self::Block
                | Self::Plate
                | Self::Bell
                | Self::Lamp
                | Self::Mirror
                | Self::Target
                | Self::Gong
        )
    }

    /// The number of positions that a piece of this role can be turned to.
    pub fn settings(self) -> u8 {
        match self {
            Self::Dial => MOON_PHASES,
            Self::Mirror => 2,
            _ => 1,
        }
    }

    /// The clips that a piece's sprite sheet must have besides `idle`.
    pub fn clips(self) -> Vec<String> {
        match self {
            Self::Pipe
            | Self::Key
            | Self::Block
            | Self::Plate
            | Self::Bell
            | Self::Lamp
            | Self::Gong => {
                vec!["lit".into()]
            }
            Self::Dial | Self::Reflection => (0..MOON_PHASES)
                .map(|phase| format!("phase_{phase}"))
                .collect(),
            Self::Chest => vec!["open".into()],
            Self::Lever => vec!["pulled".into()],
            Self::Mirror => vec!["turn_0".into(), "turn_1".into()],
            Self::Liar | Self::Target => Vec::new(),
        }
    }
}

impl Rule {
    /// Parses a puzzle's rule. `property` looks up a property of the map object as text.
    pub(crate) fn read(
        property: impl Fn(&str) -> Option<String>,
        prompted: bool,
    ) -> Result<Self, String> {
        let required =
            |name| property(name).ok_or_else(|| format!("this puzzle needs the property `{name}`"));
        Ok(match required("kind")?.to_lowercase().as_str() {
            "music" => {
                let tune = numbers("tune", &required("tune")?, 1, NOTES as u8)?;
                Self::Music {
                    tune: tune.into_iter().map(|note| note - 1).collect(),
                    prompted,
                }
            }
            "moon" => {
                let answer = numbers("answer", &required("answer")?, 0, MOON_PHASES - 1)?;
                let missing = property("missing")
                    .map(|text| numbers("missing", &text, 0, answer.len() as u8));
                let missing = missing
                    .transpose()?
                    .and_then(|places| usize::from(places[0]).checked_sub(1));
                Self::Moon { answer, missing }
            }
            "chests" => Self::Chests,
            "blocks" => Self::Blocks,
            "ice" => Self::Ice,
            "mirrors" => Self::Mirrors,
            "gongs" => Self::Gongs,
            other => return Err(unknown("kind of puzzle", other, KINDS)),
        })
    }

    /// Whether pieces of a role are this puzzle's. Others may share its room.
    pub(crate) fn uses(&self, role: Role) -> bool {
        use Role::*;
        match self {
            Self::Music { .. } => matches!(role, Pipe | Key),
            Self::Chests => matches!(role, Chest | Liar),
            Self::Moon { .. } => matches!(role, Dial | Lever | Reflection),
            Self::Blocks => matches!(role, Block | Plate),
            Self::Ice => role == Bell,
            Self::Mirrors => matches!(role, Lamp | Mirror | Target),
            Self::Gongs => role == Gong,
        }
    }

    /// Whether the puzzle is played by moving about a room, so a reset returns the player to its
    /// door.
    pub fn is_a_room(&self) -> bool {
        matches!(self, Self::Blocks | Self::Ice)
    }
}

fn numbers(name: &str, text: &str, low: u8, high: u8) -> Result<Vec<u8>, String> {
    let words = text
        .split(|letter: char| letter == ',' || letter.is_whitespace())
        .filter(|word| !word.is_empty());
    let numbers = words.map(|word| {
        u8::from_str(word)
            .ok()
            .filter(|number| (low..=high).contains(number))
    });
    (numbers
        .collect::<Option<Vec<_>>>()
        .filter(|numbers| (1..=MAX_TUNE).contains(&numbers.len())))
    .ok_or_else(|| format!("its `{name}` must be up to {MAX_TUNE} numbers from {low} to {high}"))
}
