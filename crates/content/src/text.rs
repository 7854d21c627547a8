//! The interface's words, from `text.ron`.

use std::{collections::BTreeMap, fmt};

use serde::{
    Deserialize, Deserializer,
    de::{Error, MapAccess, Visitor},
};

use crate::{
    SoundId,
    language::{Counted, Translatable, Words},
    ron_text::Identifier,
};

/// Declares `UiText`, with lists of its fields for parsing and for translation.
macro_rules! ui_text {
    ($($key:ident: $kind:ty,)*) => {
        #[derive(Debug, Default)]
        pub struct UiText {
            $(pub $key: $kind,)*
        }

        const KEYS: &[&str] = &[$(stringify!($key),)*];

        impl UiText {
            pub(crate) fn fields(&mut self) -> Vec<(&'static str, &mut dyn Translatable)> {
                vec![$((stringify!($key), &mut self.$key),)*]
            }

            fn unparsed<'de, A: MapAccess<'de>>(&mut self) -> Vec<Option<&mut dyn Field<'de, A>>> {
                vec![$(Some(&mut self.$key),)*]
            }
        }
    };
}

trait Field<'de, A: MapAccess<'de>> {
    fn parse(&mut self, map: &mut A) -> Result<(), A::Error>;
}

impl<'de, A: MapAccess<'de>, T: Deserialize<'de>> Field<'de, A> for T {
    fn parse(&mut self, map: &mut A) -> Result<(), A::Error> {
        map.next_value().map(|value| *self = value)
    }
}

/// By hand, since what serde derives for so many fields takes most of a minute to compile.
impl<'de> Deserialize<'de> for UiText {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("UiText", KEYS, Self::default())
    }
}

impl<'de> Visitor<'de> for UiText {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("struct UiText")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        let mut unparsed = self.unparsed();
        while let Some(Identifier(key)) = map.next_key()? {
            let index = KEYS.iter().position(|&known| known == key);
            let index = index.ok_or_else(|| Error::unknown_field(key, KEYS))?;
            let field = unparsed[index]
                .take()
                .ok_or_else(|| Error::duplicate_field(key))?;
            field.parse(&mut map)?;
        }
        match unparsed.iter().position(Option::is_some) {
            Some(index) => Err(Error::missing_field(KEYS[index])),
            None => Ok(self),
        }
    }
}

ui_text! {
    // The title and the pause menu
    title: Words,
    new_game: Words,
    continue_game: Words,
    resume: Words,
    save: Words,
    save_and_quit: Words,
    to_title: Words,
    quit: Words,
    paused: Words,
    saved: Words,
    save_failed: Words,
    not_left: Words,
    load_failed: Words,
    left_out: Words,

    // Saved games
    saved_games: Words,
    slots_full: Words,
    empty_slot: Words,
    played: Words,
    play: Words,
    delete: Words,
    delete_question: Words,
    keep_it: Words,
    fallback_question: Words,
    fall_back: Words,
    other_content: Words,
    open_copy: Words,
    copy_question: Words,
    slot_damaged: Words,
    slot_newer: Words,
    slot_in_use: Words,
    slot_unreadable: Words,
    set_aside: Words,
    delete_failed: Words,

    // Settings
    settings: Words,
    credits: Words,
    settings_tabs: [Words; 3],
    master_volume: Words,
    music_volume: Words,
    effects_volume: Words,
    full_screen: Words,
    vertical_sync: Words,
    interface_size: Words,
    interface_sizes: [Words; 3],
    plain_font: Words,
    slower_needs: Words,
    less_damage: Words,
    no_time_limits: Words,
    game_speed: Words,
    steady_view: Words,
    no_flashes: Words,
    show_captions: Words,
    guidance: Words,
    guidances: [Words; 4],
    assists_help: Words,
    percent: Words,
    devices: [Words; 2],
    usual_buttons: Words,
    controls_help: Words,
    press_a_button: Words,
    settings_broken: Words,
    settings_not_saved: Words,
    actions: BTreeMap<String, Words>,
    keys: BTreeMap<String, Words>,
    layouts: Vec<String>,
    captions: BTreeMap<SoundId, Words>,

    // Prompts
    pick_up: Words,
    gather: Words,
    drink: Words,
    use_fire: Words,
    open: Words,
    take_bundle: Words,
    play_note: Words,
    turn: Words,
    pull: Words,

    // The pack and crafting
    pack: Words,
    chest: Words,
    crafting: Words,
    sort: Words,
    drop: Words,
    use_item: Words,
    pack_up: Words,
    pack_help: Words,
    carrying_help: Words,
    crafting_tabs: [Words; 5],
    craft: Words,
    owned: Words,
    is_gathered: Words,
    is_felled: Words,
    is_felled_without: Words,
    is_hunted: Words,
    is_crafted: Words,
    is_undiscovered: Words,
    pin_help: Words,
    craft_help: Words,
    needs_fire: Words,
    no_recipes: Words,
    more_recipes: Counted,
    keepsakes: Words,

    // Fires
    fire: Words,
    too_weak_to_heal: Words,
    rest_until_dawn: Words,
    rest_until_dusk: Words,
    rest_until_low_tide: Words,
    rest_until_high_tide: Words,
    cook: Words,
    leave: Words,

    // The map and the dial
    map_help: Counted,
    day: Words,
    tide_rising: Words,
    tide_falling: Words,
    spin_spent: Words,
    eat_to_heal: Words,
    secrets_found: Counted,
    map_you: Words,
    map_goal: Words,
    map_fire: Words,
    map_bundle: Words,
    map_naming: Words,
    this_island: Words,
    all_islands: Words,

    // The journal, cutscenes and puzzles
    goal_tab: Words,
    notes_tab: Words,
    talk_tab: Words,
    hint_steps: [Words; crate::HINTS],
    no_hints_yet: Words,
    skip_goal: Words,
    ready_to_make: Words,
    ready_for_fire: Words,
    no_entries: Words,
    page: Words,
    sketch: Words,
    not_now: Words,
    cutscene_help: Words,
    reset_puzzle: Words,
    take_back: Words,
    turn_back: Words,
    listen: Words,
    your_turn: Words,
    tune_round: Words,
    play_or_wait: Words,

    // Set pieces
    set_pieces: Words,
    back: Words,
    begin: Words,
    try_again: Words,
    carry_on: Words,
    give_up: Words,
    assist_on: Words,
    assist_off: Words,
    won: Words,
    lost: Words,
    out_of_time: Words,
    stars_gathered: Counted,
    sank: Words,
    sailed: Words,
    hearts_left: Words,
    hits_taken: Words,
    crashes: Words,
    longest_streak: Words,
    bales_penned: Words,
    time_taken: Words,
    full_score: Words,
    medal_at: Words,
    medals: [Words; 3],
    checkpoint: Words,
    score: Words,
    time: Words,
    best: Words,
    new_best: Words,
    retry: Words,

    // Notifications
    gained: Words,
    made: Words,
    new_recipe: Words,
    new_recipes: Words,
    landmark_found: Words,
    food: Words,
    water: Words,
    warmth: Words,
    hungry: Words,
    thirsty: Words,
    cold: Words,
    starving: Words,
    parched: Words,
    freezing: Words,
    died: Words,
    died_with_bundle: Words,
    rescued: Words,
    nightfall: Words,
    daybreak: Words,
    reloaded: Words,
    puzzle_solved: Words,
    puzzle_failed: Words,
    sketched: Words,
    heart_won: Words,
    pack_grew: Words,
    secret_found: Words,
    draught: Words,
    heat: Words,
    rain: Words,
    frost: Words,

    // Refusals
    pack_full: Words,
    missing_ingredients: Words,
    not_needed: Words,
    ground_is_tidal: Words,
    tide_is_in: Words,
    no_room: Words,
    keep_clear: Words,
    already_made: Words,
    too_precious: Words,
    needs_night: Words,
    not_during: Words,

    // The frame-rate overlay
    frame_rate: Words,

    // Mods
    mods: Words,
    no_mods: Words,
    mods_folder: Words,
    mods_help: Words,
    mod_author: Words,
    mod_is_adventure: Words,
    mod_broken: Words,
    mods_left_off: Words,
    mod_conflict: Words,
    mods_missing: Words,
    turn_on: Words,
    language: Words,
    system_language: Words,

    // Doors, trade and side tasks
    unlock: Words,
    dig: Words,
    locked: Words,
    price: Words,
    several: Words,
    tasks_tab: Words,
    task_begun: Words,
    task_done: Words,
    speech_title: Words,

    // Surviving and building
    difficulty: Words,
    difficulty_is: Words,
    difficulties: [Words; 3],
    difficulties_about: [Words; 3],
    light_fire: Words,
    add_fuel: Words,
    burns_for: Words,
    sleep: Words,
    use_station: Words,
    collect: Words,
    ready_in: Words,
    ready_in_days: Counted,
    mend: Words,
    take_down: Words,
    dig_up: Words,
    building_help: Words,
    lacks_animals: Words,
    wear: Words,
    take_off: Words,
    freshness: Words,
    spoiled: Words,
    caught: Words,
    fish_escaped: Words,
    piece_damaged: Words,
    fire_went_out: Words,
    rest_cut_short: Words,
    wet: Words,
    soaked: Words,
    is_caught: Words,
    is_grown: Words,
    is_found: Words,
    takes_hours: Words,
    work_started: Words,
    many_new_recipes: Counted,
    next_weather: Words,

    // The almanac, and the map's tools
    almanac_tab: Words,
    seen_on: Words,
    leaves: Words,
    waters: [Words; 2],
    by_day: Words,
    by_night: Words,
    at_high_tide: Words,
    at_low_tide: Words,
    during_weather: Words,
    after_weather: Words,
    only_on: Words,
    grows_in: Words,
    grows_best_on: Words,
    made_from: Words,
    list_separator: Words,
    zoom: Words,
    map_pin_help: Words,

    // Sailing
    board: Words,
    land: Words,
    open_hold: Words,
    wind: Words,
    depth: Words,
    sailing_help: Words,
    aground: Words,
    fast_aground: Words,
    tide_table_help: Words,
    shore_then: Words,


    needs_station: Words,
    station_busy: Words,
    guarded: Words,
    needs_fuel: Words,
    fire_is_full: Words,
    too_wet_to_burn: Words,
    needs_water: Words,
    needs_tidal_ground: Words,
    wrong_ground: Words,
    no_ammo: Words,
    kept_for_story: Words,
    too_weak_to_rest: Words,
    nothing_growing: Words,
}

impl UiText {
    pub fn list<'a>(&self, names: impl IntoIterator<Item = &'a str>) -> String {
        Vec::from_iter(names).join(&self.list_separator)
    }
}
