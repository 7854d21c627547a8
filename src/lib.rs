//! Archipelago: a deterministic simulation driven by intents, and everything else that watches it.
//!
//! `docs/architecture.md` shows how these layers fit together.

#![expect(clippy::type_complexity, reason = "Bevy's queries are spelt as types")]

// These must give the same result on every machine, so `clippy.toml` bans what wouldn't.
pub mod bot;
pub mod content;
pub mod geometry;
pub mod save;
pub mod sim;

#[expect(clippy::disallowed_methods, reason = "no rule depends on it")]
pub mod audio;
#[expect(clippy::disallowed_methods, reason = "no rule depends on it")]
pub mod cli;
pub mod dev;
pub mod input;
pub mod session;
pub mod settings;
pub mod ui;
#[expect(clippy::disallowed_methods, reason = "no rule depends on it")]
pub mod view;
