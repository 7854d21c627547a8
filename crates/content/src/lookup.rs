//! Hash tables for lookups. Never iterate over one: its order differs from run to run.

#![expect(clippy::disallowed_types, reason = "their order is never seen")]

pub type LookupMap<K, V> = bevy_platform::collections::HashMap<K, V>;
pub type LookupSet<T> = bevy_platform::collections::HashSet<T>;
