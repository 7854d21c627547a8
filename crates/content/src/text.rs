//! The UI's text. The game fills in each `{}` placeholder.

use std::{collections::BTreeMap, fmt::Display, ops::Deref};

use serde::{Deserialize, Deserializer};

use crate::{SoundId, intern};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UiText {
    // The title and the pause menu
    pub title: Words,
    pub new_game: Words,
    pub continue_game: Words,
    pub resume: Words,
    pub save: Words,
    pub save_and_quit: Words,
    pub to_title: Words,
    pub quit: Words,
    pub paused: Words,
    pub saved: Words,
    pub save_failed: Words,
    pub not_left: Words,
    pub load_failed: Words,
    pub left_out: Words,

    // Saved games
    pub saved_games: Words,
    pub slots_full: Words,
    pub empty_slot: Words,
    pub played: Words,
    pub play: Words,
    pub delete: Words,
    pub delete_question: Words,
    pub keep_it: Words,
    pub fallback_question: Words,
    pub fall_back: Words,
    pub other_content: Words,
    pub open_copy: Words,
    pub copy_question: Words,
    pub slot_damaged: Words,
    pub slot_newer: Words,
    pub slot_in_use: Words,
    pub slot_unreadable: Words,
    pub set_aside: Words,
    pub delete_failed: Words,

    // Settings
    pub settings: Words,
    pub credits: Words,
    pub settings_tabs: [Words; 3],
    pub master_volume: Words,
    pub music_volume: Words,
    pub effects_volume: Words,
    pub full_screen: Words,
    pub vertical_sync: Words,
    pub interface_size: Words,
    pub interface_sizes: [Words; 3],
    pub plain_font: Words,
    pub slower_needs: Words,
    pub less_damage: Words,
    pub no_time_limits: Words,
    pub game_speed: Words,
    pub steady_view: Words,
    pub no_flashes: Words,
    pub show_captions: Words,
    pub assists_help: Words,
    pub percent: Words,
    pub devices: [Words; 2],
    pub usual_buttons: Words,
    pub controls_help: Words,
    pub press_a_button: Words,
    pub settings_broken: Words,
    pub settings_not_saved: Words,
    pub actions: BTreeMap<String, String>,
    pub keys: BTreeMap<String, String>,
    pub layouts: Vec<String>,
    pub captions: BTreeMap<SoundId, String>,

    // Prompts
    pub pick_up: Words,
    pub gather: Words,
    pub drink: Words,
    pub use_fire: Words,
    pub open: Words,
    pub take_bundle: Words,
    pub play_note: Words,
    pub turn: Words,
    pub pull: Words,

    // The pack and crafting
    pub pack: Words,
    pub chest: Words,
    pub crafting: Words,
    pub sort: Words,
    pub drop: Words,
    pub use_item: Words,
    pub pack_up: Words,
    pub pack_help: Words,
    pub carrying_help: Words,
    pub craft_help: Words,
    pub needs_fire: Words,
    pub no_recipes: Words,
    pub more_recipes: Words,
    pub keepsakes: Words,

    // Fires
    pub fire: Words,
    pub too_weak_to_heal: Words,
    pub rest_until_dawn: Words,
    pub rest_until_dusk: Words,
    pub rest_until_low_tide: Words,
    pub cook: Words,
    pub leave: Words,

    // The map and the dial
    pub map_help: Words,
    pub day: Words,
    pub tide_rising: Words,
    pub tide_falling: Words,
    pub spin_spent: Words,
    pub eat_to_heal: Words,
    pub secrets_found: Words,
    pub map_you: Words,
    pub map_goal: Words,
    pub map_fire: Words,
    pub map_bundle: Words,
    pub map_naming: Words,
    pub this_island: Words,
    pub all_islands: Words,

    // The journal, cutscenes and puzzles
    pub goal_tab: Words,
    pub notes_tab: Words,
    pub talk_tab: Words,
    pub hint_steps: [Words; crate::HINTS],
    pub no_hints_yet: Words,
    pub skip_goal: Words,
    pub ready_to_make: Words,
    pub ready_for_fire: Words,
    pub no_entries: Words,
    pub page: Words,
    pub sketch: Words,
    pub not_now: Words,
    pub cutscene_help: Words,
    pub reset_puzzle: Words,
    pub take_back: Words,
    pub listen: Words,
    pub your_turn: Words,
    pub play_or_wait: Words,

    // Set pieces
    pub set_pieces: Words,
    pub back: Words,
    pub begin: Words,
    pub try_again: Words,
    pub carry_on: Words,
    pub give_up: Words,
    pub assist_on: Words,
    pub assist_off: Words,
    pub won: Words,
    pub lost: Words,
    pub out_of_time: Words,
    pub stars_gathered: Words,
    pub sank: Words,
    pub sailed: Words,
    pub score: Words,
    pub time: Words,
    pub best: Words,
    pub new_best: Words,
    pub retry: Words,

    // Notifications
    pub gained: Words,
    pub made: Words,
    pub new_recipe: Words,
    pub new_recipes: Words,
    pub landmark_found: Words,
    pub food: Words,
    pub water: Words,
    pub warmth: Words,
    pub hungry: Words,
    pub thirsty: Words,
    pub cold: Words,
    pub starving: Words,
    pub parched: Words,
    pub freezing: Words,
    pub died: Words,
    pub died_with_bundle: Words,
    pub rescued: Words,
    pub nightfall: Words,
    pub daybreak: Words,
    pub reloaded: Words,
    pub puzzle_solved: Words,
    pub puzzle_failed: Words,
    pub sketched: Words,
    pub heart_won: Words,
    pub pack_grew: Words,
    pub secret_found: Words,
    pub draught: Words,
    pub heat: Words,
    pub rain: Words,
    pub frost: Words,

    // Refusals
    pub pack_full: Words,
    pub missing_ingredients: Words,
    pub not_needed: Words,
    pub ground_is_tidal: Words,
    pub no_room: Words,
    pub keep_clear: Words,
    pub already_made: Words,
    pub too_precious: Words,
    pub needs_night: Words,
    pub not_during: Words,

    // The frame-rate overlay
    pub frame_rate: Words,
}

/// An interned UI string. With `String`, the code that drops a hundred fields whenever the next
/// fails to parse grows quadratically, and takes minutes to compile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Words(&'static str);

impl<'de> Deserialize<'de> for Words {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(|words| Self(intern(&words)))
    }
}

impl Deref for Words {
    type Target = str;

    fn deref(&self) -> &str {
        self.0
    }
}

/// Puts `values` in place of each `{}` in turn. What they contain is never itself filled in.
pub fn fill(template: &str, values: &[&dyn Display]) -> String {
    let mut parts = template.split("{}");
    let first = parts.next().unwrap_or_default().to_owned();
    let values = values
        .iter()
        .map(ToString::to_string)
        .chain(std::iter::repeat(String::new()));
    parts
        .zip(values)
        .fold(first, |text, (part, value)| text + &value + part)
}
