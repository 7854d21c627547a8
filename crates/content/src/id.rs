//! Typed names of content, and the tables that they lead into.

use std::{
    cmp::Ordering,
    fmt,
    hash::{Hash, Hasher},
    marker::PhantomData,
    ops::Index,
};

use bevy_ecs::intern::Interner;
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, MapAccess, Visitor},
};

static NAMES: Interner<str> = Interner::new();

/// The name of a `T`. It stays a name, so it means the same after a reload and in a save. Case is ignored.
pub struct Id<T> {
    name: &'static str,
    kind: PhantomData<fn() -> T>,
}

impl<T> Id<T> {
    pub fn new(name: &str) -> Self {
        Self { name: NAMES.intern(&name.trim().to_lowercase()).0, kind: PhantomData }
    }

    pub fn as_str(self) -> &'static str {
        self.name
    }

    /// The same name, for another kind of thing.
    pub fn cast<U>(self) -> Id<U> {
        Id { name: self.name, kind: PhantomData }
    }
}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.name, other.name)
    }
}

impl<T> Eq for Id<T> {}

impl<T> Hash for Id<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.as_ptr().hash(state);
    }
}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.name.cmp(other.name)
    }
}

impl<T> From<&str> for Id<T> {
    fn from(name: &str) -> Self {
        Self::new(name)
    }
}

impl<T> fmt::Display for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self.name, f)
    }
}

impl<T> Serialize for Id<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name)
    }
}

impl<'de, T> Deserialize<'de> for Id<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(|name| Self::new(&name))
    }
}

/// Named entries, in the order in which their file lists them.
pub struct Table<T> {
    entries: Vec<(Id<T>, T)>,
    #[expect(clippy::disallowed_types, reason = "it is only looked into, so its order is never seen")]
    positions: bevy_platform::collections::HashMap<Id<T>, usize>,
}

impl<T: fmt::Debug> fmt::Debug for Table<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { entries: Vec::new(), positions: Default::default() }
    }
}

impl<T> Table<T> {
    /// Adds an entry, unless its name is taken.
    pub fn insert(&mut self, id: Id<T>, value: T) -> Result<(), String> {
        if self.contains(id) {
            return Err(format!("the name `{id}` is used twice"));
        }
        self.positions.insert(id, self.entries.len());
        self.entries.push((id, value));
        Ok(())
    }

    pub fn get(&self, id: Id<T>) -> Option<&T> {
        self.position(id).map(|position| &self.entries[position].1)
    }

    pub fn position(&self, id: Id<T>) -> Option<usize> {
        self.positions.get(&id).copied()
    }

    pub fn contains(&self, id: Id<T>) -> bool {
        self.positions.contains_key(&id)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id<T>, &T)> + Clone {
        self.entries.iter().map(|(id, value)| (*id, value))
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.entries.iter().map(|(_, value)| value)
    }

    /// The entry, or a message that names the `kind` of thing missing and the likeliest spelling.
    pub fn require(&self, id: Id<T>, kind: &str) -> Result<&T, String> {
        self.get(id).ok_or_else(|| unknown(kind, id.name, self.iter().map(|(known, _)| known.name)))
    }
}

/// Loading has checked every id in the content, and restoring every id in a save.
impl<T> Index<Id<T>> for Table<T> {
    type Output = T;

    fn index(&self, id: Id<T>) -> &T {
        self.get(id).unwrap_or_else(|| panic!("`{id}` was used without being checked"))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Table<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Table<T> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("named entries, as in { \"name\": ... }")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((id, value)) = map.next_entry()? {
            self.insert(id, value).map_err(A::Error::custom)?;
        }
        Ok(self)
    }
}

pub fn unknown<'a>(kind: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let closest = known.into_iter().map(|known| (strsim::damerau_levenshtein(name, known), known)).min();
    match closest.filter(|&(distance, _)| distance <= 2) {
        Some((_, closest)) => format!("there is no {kind} `{name}`; did you mean `{closest}`?"),
        None => format!("there is no {kind} `{name}`"),
    }
}
