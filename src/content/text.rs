//! The words of the interface. A `{}` in one is filled in by the game.

use std::{collections::BTreeMap, fmt::Display};

use serde::Deserialize;

use super::{Id, Sound};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Text {
    // The title and the pause menu
    pub title: String,
    pub new_game: String,
    pub continue_game: String,
    pub resume: String,
    pub save: String,
    pub save_and_quit: String,
    pub to_title: String,
    pub quit: String,
    pub paused: String,
    pub saved: String,
    pub save_failed: String,
    pub load_failed: String,
    pub left_out: String,

    // Saved games
    pub saved_games: String,
    pub slots_full: String,
    pub empty_slot: String,
    pub played: String,
    pub play: String,
    pub delete: String,
    pub delete_question: String,
    pub keep_it: String,
    pub fallback_question: String,
    pub fall_back: String,
    pub slot_damaged: String,
    pub slot_newer: String,
    pub slot_in_use: String,
    pub slot_unreadable: String,
    pub set_aside: String,
    pub delete_failed: String,

    // Settings
    pub settings: String,
    pub credits: String,
    pub settings_tabs: [String; 3],
    pub master_volume: String,
    pub music_volume: String,
    pub effects_volume: String,
    pub full_screen: String,
    pub vertical_sync: String,
    pub interface_size: String,
    pub interface_sizes: [String; 3],
    pub plain_font: String,
    pub slower_needs: String,
    pub less_damage: String,
    pub no_time_limits: String,
    pub game_speed: String,
    pub steady_view: String,
    pub no_flashes: String,
    pub show_captions: String,
    pub assists_help: String,
    pub percent: String,
    pub devices: [String; 2],
    pub usual_buttons: String,
    pub controls_help: String,
    pub press_a_button: String,
    pub settings_broken: String,
    pub settings_not_saved: String,
    pub actions: BTreeMap<String, String>,
    pub keys: BTreeMap<String, String>,
    pub layouts: Vec<String>,
    pub captions: BTreeMap<Id<Sound>, String>,

    // Prompts
    pub pick_up: String,
    pub gather: String,
    pub drink: String,
    pub use_fire: String,
    pub open: String,
    pub take_bundle: String,
    pub play_note: String,
    pub turn: String,
    pub pull: String,

    // The pack and crafting
    pub pack: String,
    pub chest: String,
    pub crafting: String,
    pub sort: String,
    pub drop: String,
    pub use_item: String,
    pub pack_up: String,
    pub pack_help: String,
    pub carrying_help: String,
    pub craft_help: String,
    pub needs_fire: String,
    pub no_recipes: String,
    pub more_recipes: String,
    pub keepsakes: String,

    // Fires
    pub fire: String,
    pub rest_until_dawn: String,
    pub rest_until_dusk: String,
    pub rest_until_low_tide: String,
    pub cook: String,
    pub leave: String,

    // The map and the dial
    pub map_help: String,
    pub day: String,
    pub secrets_found: String,
    pub this_island: String,
    pub all_islands: String,

    // The journal, cutscenes and puzzles
    pub goal_tab: String,
    pub notes_tab: String,
    pub talk_tab: String,
    pub hint_steps: [String; super::HINTS],
    pub no_entries: String,
    pub page: String,
    pub sketch: String,
    pub not_now: String,
    pub cutscene_help: String,
    pub reset_puzzle: String,
    pub listen: String,
    pub your_turn: String,

    // Set pieces
    pub set_pieces: String,
    pub back: String,
    pub begin: String,
    pub try_again: String,
    pub carry_on: String,
    pub give_up: String,
    pub assist_on: String,
    pub assist_off: String,
    pub won: String,
    pub lost: String,
    pub out_of_time: String,
    pub score: String,
    pub time: String,
    pub best: String,
    pub new_best: String,
    pub retry: String,

    // Notifications
    pub gained: String,
    pub made: String,
    pub new_recipe: String,
    pub landmark_found: String,
    pub hungry: String,
    pub thirsty: String,
    pub cold: String,
    pub starving: String,
    pub parched: String,
    pub freezing: String,
    pub died: String,
    pub died_with_bundle: String,
    pub rescued: String,
    pub nightfall: String,
    pub daybreak: String,
    pub reloaded: String,
    pub puzzle_solved: String,
    pub puzzle_failed: String,
    pub sketched: String,
    pub heart_won: String,
    pub pack_grew: String,
    pub secret_found: String,
    pub draught: String,
    pub heat: String,
    pub rain: String,
    pub frost: String,

    // Refusals
    pub pack_full: String,
    pub missing_ingredients: String,
    pub not_needed: String,
    pub ground_is_tidal: String,
    pub no_room: String,
    pub keep_clear: String,
    pub already_made: String,
    pub too_precious: String,
    pub not_during: String,

    // The frame-rate overlay
    pub frame_rate: String,
}

/// Puts `values` in place of each `{}` in turn. What they contain is never itself filled in.
pub fn fill(template: &str, values: &[&dyn Display]) -> String {
    let mut parts = template.split("{}");
    let first = parts.next().unwrap_or_default().to_owned();
    let values = values.iter().map(ToString::to_string).chain(std::iter::repeat(String::new()));
    parts.zip(values).fold(first, |text, (part, value)| text + &value + part)
}
