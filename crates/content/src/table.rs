//! Named entries, as the data files list them.

use std::{fmt, ops::Index};

use serde::{
    Deserialize, Deserializer,
    de::{Error, MapAccess, Visitor},
};

use crate::{Id, LookupMap};

/// Named entries, in the order in which their file lists them.
pub struct Table<K, T> {
    entries: Vec<(K, T)>,
    positions: LookupMap<K, usize>,
}

impl<M, T: fmt::Debug> fmt::Debug for Table<Id<M>, T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

impl<M, T> Default for Table<Id<M>, T> {
    fn default() -> Self {
        Self {
            entries: Vec::new(),
            positions: Default::default(),
        }
    }
}

impl<M, T> Table<Id<M>, T> {
    /// Adds an entry, unless its name is taken.
    pub fn insert(&mut self, id: Id<M>, value: T) -> Result<(), String> {
        if self.contains(id) {
            return Err(format!("the name `{id}` is used twice"));
        }
        self.positions.insert(id, self.entries.len());
        self.entries.push((id, value));
        Ok(())
    }

    pub fn get(&self, id: Id<M>) -> Option<&T> {
        self.position(id).map(|position| &self.entries[position].1)
    }

    pub fn position(&self, id: Id<M>) -> Option<usize> {
        self.positions.get(&id).copied()
    }

    pub fn contains(&self, id: Id<M>) -> bool {
        self.positions.contains_key(&id)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id<M>, &T)> + Clone {
        self.entries.iter().map(|(id, value)| (*id, value))
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = (Id<M>, &mut T)> {
        self.entries.iter_mut().map(|(id, value)| (*id, value))
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.entries.iter().map(|(_, value)| value)
    }

    /// The entry, or a message that names the `kind` of thing missing and the likeliest spelling.
    pub fn require(&self, id: Id<M>, kind: &str) -> Result<&T, String> {
        self.get(id).ok_or_else(|| {
            unknown(
                kind,
                id.as_str(),
                self.iter().map(|(known, _)| known.as_str()),
            )
        })
    }
}

/// Panics on an unknown id. Ids in the content are checked on loading, and those in a save on
/// restoring.
impl<M, T> Index<Id<M>> for Table<Id<M>, T> {
    type Output = T;

    fn index(&self, id: Id<M>) -> &T {
        self.get(id)
            .unwrap_or_else(|| panic!("`{id}` was used without being checked"))
    }
}

impl<'de, M, T: Deserialize<'de>> Deserialize<'de> for Table<Id<M>, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de, M, T: Deserialize<'de>> Visitor<'de> for Table<Id<M>, T> {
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
    let closest = known
        .into_iter()
        .map(|known| (strsim::damerau_levenshtein(name, known), known))
        .min();
    match closest.filter(|&(distance, _)| distance <= 2) {
        Some((_, closest)) => format!("there is no {kind} `{name}`; did you mean `{closest}`?"),
        None => format!("there is no {kind} `{name}`"),
    }
}
