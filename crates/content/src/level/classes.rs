//! The schema of every class and property that a map can use. The reader, the warnings and the
//! Tiled project are all driven by it.

use PropertyKind::*;
use tiled::PropertyValue;

use super::SKIES;
use crate::{Catalogue, Id, Rules, Table, hazards::HAZARDS, puzzle_kinds::KINDS, unknown};

pub struct ClassSpec {
    pub name: &'static str,
    /// The colour in which Tiled outlines objects of this class.
    pub colour: &'static str,
    pub properties: &'static [(&'static str, PropertyKind)],
}

/// A property's type and its default. Tiled doesn't save a property that is at its class's default.
#[derive(Clone, Copy)]
pub enum PropertyKind {
    Text,
    Flag,
    Whole(u32),
    /// A colour.
    Tint,
    /// A duration in seconds, which defaults to the length of a day.
    Wait,
    OneOf(List),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum List {
    Prop,
    Item,
    Creature,
    Conversation,
    Island,
    PuzzleKind,
    BodyKind,
    Ground,
    Music,
    Ambience,
    Hazard,
    Sky,
}

const WHEN: (&str, PropertyKind) = ("when", Text);
const LABEL: (&str, PropertyKind) = ("label", Text);

const fn class(
    name: &'static str,
    colour: &'static str,
    properties: &'static [(&'static str, PropertyKind)],
) -> ClassSpec {
    ClassSpec {
        name,
        colour,
        properties,
    }
}

/// The classes that map objects can have.
pub const CLASSES: [ClassSpec; 19] = [
    class("start", "#ec3434", &[]),
    class("spot", "#f9a93a", &[]),
    class(
        "prop",
        "#aab4c2",
        &[
            ("kind", OneOf(List::Prop)),
            ("variant", Whole(0)),
            ("says", OneOf(List::Conversation)),
            ("at_goal", Flag),
            ("key", OneOf(List::Item)),
            ("schedule", Text),
            LABEL,
            WHEN,
        ],
    ),
    class(
        "scatter",
        "#a0d060",
        &[
            ("item", OneOf(List::Item)),
            ("count", Whole(3)),
            ("regrows", Wait),
        ],
    ),
    class(
        "spawner",
        "#c135a0",
        &[
            ("creature", OneOf(List::Creature)),
            ("count", Whole(0)),
            ("cap", Whole(1)),
            ("delay", Wait),
            ("night", Flag),
            ("phase", Whole(0)),
            LABEL,
            WHEN,
        ],
    ),
    class("landmark", "#fee57a", &[("secret", Flag), ("found", Text)]),
    class(
        "exit",
        "#35a7c0",
        &[("map", OneOf(List::Island)), ("arrive", Text), WHEN],
    ),
    class("solid", "#3a2230", &[WHEN]),
    class("clearing", "#fbedbf", &[]),
    class(
        "puzzle",
        "#9a8cd8",
        &[
            ("kind", OneOf(List::PuzzleKind)),
            ("tune", Text),
            ("prompted", Flag),
            ("answer", Text),
            ("missing", Whole(0)),
            WHEN,
        ],
    ),
    class("maze", "#7f5547", &[("entrance", Text), ("goal", Text)]),
    class("room", "#b28470", &[]),
    class("swim", "#7fe0d8", &[]),
    class("swing", "#e09040", &[]),
    class("slope", "#e5eff9", &[("width", Whole(32))]),
    class("dig", "#785f41", &[("hides", Text)]),
    class("body", "#b7793f", &[("kind", OneOf(List::BodyKind))]),
    class("goal", "#6fd6cf", &[]),
    class("trail", "#fee57a", &[("spacing", Whole(24))]),
];

/// The class of a map itself.
pub const ISLAND: ClassSpec = class(
    "island",
    "#5aa84a",
    &[
        ("name", Text),
        ("music", OneOf(List::Music)),
        ("ambience", OneOf(List::Ambience)),
        ("air", Text),
        ("light", Tint),
        ("sky", OneOf(List::Sky)),
        ("hazard", OneOf(List::Hazard)),
    ],
);

/// The class of a tile or a Wang colour.
pub const TERRAIN: ClassSpec = class("terrain", "#dcb276", &[("ground", OneOf(List::Ground))]);

impl ClassSpec {
    pub fn kind_of(&self, property: &str) -> Option<PropertyKind> {
        self.properties
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(property))
            .map(|&(_, kind)| kind)
    }

    /// A warning for each of `properties` that this class doesn't define or can't read, in order.
    pub fn unknown_properties(&self, properties: &tiled::Properties) -> Vec<String> {
        let mut names: Vec<_> = properties
            .keys()
            .filter(|name| self.kind_of(name).is_none())
            .collect();
        names.sort();
        let known = || self.properties.iter().map(|&(name, _)| name);
        let unknown_properties = names
            .into_iter()
            .map(|name| unknown(&format!("{} property", self.name), name, known()));
        let is_a_class = |name: &&str| {
            let mut all = properties.iter();
            all.any(|(key, value)| {
                key.eq_ignore_ascii_case(name) && matches!(value, PropertyValue::ClassValue { .. })
            })
        };
        let classes = known()
            .filter(is_a_class)
            .map(|name| format!("its `{name}` is ignored: expected a plain value, found a class"));
        unknown_properties.chain(classes).collect()
    }
}

impl PropertyKind {
    pub fn default_text(self, content: &Catalogue) -> Option<String> {
        match self {
            Text | Tint | OneOf(_) => None,
            Flag => Some(false.to_string()),
            Whole(number) => Some(number.to_string()),
            Wait => Some(content.tuning.day.length.get().to_string()),
        }
    }
}

impl List {
    pub fn names(self, content: &Catalogue) -> Vec<&str> {
        fn names<M, T>(table: &Table<Id<M>, T>) -> Vec<&'static str> {
            table.iter().map(|(id, _)| Id::as_str(id)).collect()
        }
        let sounds = |folder| {
            let sounds = content
                .files
                .iter()
                .filter_map(|(file, _)| file.strip_prefix("assets/audio/")?.strip_suffix(".ogg"));
            sounds.filter(|sound| sound.starts_with(folder)).collect()
        };
        let bodies = content
            .set_pieces
            .values()
            .flat_map(|piece| match &piece.rules {
                Rules::RoundUp(rules) => names(&rules.bodies),
                Rules::Storm(_) => vec!["tentacle"],
                Rules::DuneRun(_) | Rules::Boss(_) => Vec::new(),
            });
        match self {
            Self::Prop => names(&content.props),
            Self::Item => names(&content.items),
            Self::Creature => names(&content.creatures),
            Self::Conversation => names(&content.story.conversations),
            Self::Island => content.islands().map(|(id, _)| id.as_str()).collect(),
            Self::PuzzleKind => KINDS.into(),
            Self::BodyKind => bodies.collect(),
            Self::Ground => names(&content.grounds),
            Self::Music => sounds("music/"),
            Self::Ambience => sounds("ambience/"),
            Self::Hazard => HAZARDS.map(|(name, _)| name).into(),
            Self::Sky => SKIES.map(|(name, _)| name).into(),
        }
    }
}
