//! Gameplay tuning values. `assets/data/tuning.ron` says what each one means.

use std::num::{NonZeroU8, NonZeroUsize};

use serde::Deserialize;

use crate::{
    Amount, Colour, EmitterId, GroundId, Hour, ItemId, PropId, Seconds, Share, SoundId, TweenId,
    Weapon,
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub movement: Movement,
    pub abilities: AbilityTuning,
    pub actions: ActionTuning,
    pub combat: Combat,
    pub creatures: Wildlife,
    pub vitals: VitalRates,
    pub exposure: ExposureRates,
    pub camp: CampRates,
    pub fishing: FishingRates,
    pub puzzles: PuzzleRates,
    pub day: Day,
    pub look: LookTuning,
    pub sounds: Sounds,
    pub plain_ground: GroundId,
    pub bundle: PropId,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Movement {
    pub radius: Amount,
    pub speed: Amount,
    pub ease_in: Seconds,
    pub ease_out: Seconds,
    pub wading_depth: Share,
    pub wading_pace: Share,
    pub swinging_pace: Share,
    pub dodge_speed: Amount,
    pub dodge: Seconds,
    pub dodge_recovery: Seconds,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AbilityTuning {
    pub swimming_pace: Share,
    pub stroke_speed: Amount,
    pub water_drag: Amount,
    pub swing_speed: Amount,
    pub climbing_pace: Share,
    pub sled_pull: Amount,
    pub sled_top_speed: Amount,
    pub sled_turn: Amount,
    pub sled_friction: Amount,
    pub sled_brake: Amount,
    pub hot_within: Amount,
    pub warm_within: Amount,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ActionTuning {
    pub reach: Amount,
    pub placing_reach: Amount,
    pub chest_reach: Amount,
    pub loot_reach: Amount,
    pub loot_delay: Seconds,
    pub fireside: Amount,
    pub sight: Amount,
    pub waking: Seconds,
    pub dying: Seconds,
    pub fade: Seconds,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Combat {
    pub unarmed: Weapon,
    pub hit_stop: Seconds,
    pub reeling: Seconds,
    pub safety: Seconds,
    pub safety_after_scene: Seconds,
    pub assist_after: u8,
    pub restart_fails_after: Seconds,
    #[serde(rename = "knock_back")]
    pub knockback: Amount,
    pub friction: Amount,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wildlife {
    pub awake_within: Amount,
    pub spawns_beyond: Amount,
    pub fire_ward: Amount,
    pub tires_in: Option<Seconds>,
    pub dying: Seconds,
    pub nodes_a_tick: NonZeroUsize,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct VitalRates {
    pub half_hearts: NonZeroU8,
    pub food_lasts: Seconds,
    pub water_lasts: Seconds,
    pub warmth_lasts: Seconds,
    pub warming_takes: Seconds,
    pub hazard_factor: Amount,
    pub ward_lasts: Seconds,
    pub quick_pace: Amount,
    pub at_start: Share,
    pub low: Share,
    pub fed: Share,
    pub hurts_every: Seconds,
    pub heals_every: Seconds,
    #[serde(default)]
    pub healing_costs: Share,
    pub resting_floor: Share,
    pub after_death: Share,
    pub half_hearts_after_death: NonZeroU8,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExposureRates {
    pub spell: Seconds,
    pub warning: Seconds,
    pub rain_soaks_in: Seconds,
    pub sea_soaks_in: Seconds,
    pub dries_in: Seconds,
    pub night_chill: Amount,
    pub icy_sea_chill: Amount,
    pub room_keeps_out: Share,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CampRates {
    pub new_fire_burns: Seconds,
    pub fire_holds: Seconds,
    pub ripe_at_first: Share,
    pub unsuited_growth: Amount,
    pub compost_saves: Share,
    pub bed_saves: Share,
    pub lure: Amount,
    pub siege: Amount,
    pub batters_every: Seconds,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FishingRates {
    pub cast: Amount,
    pub waits: (Seconds, Seconds),
    pub bait_saves: Share,
    pub bite_lasts: Seconds,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PuzzleRates {
    pub first_round: NonZeroUsize,
    pub beat: Seconds,
    pub between_rounds: Seconds,
    pub replays_after: Seconds,
    pub prompts_after: Seconds,
    pub leaning: Seconds,
    pub sliding_speed: Amount,
    pub maze_takes: Seconds,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Day {
    pub length: Seconds,
    pub starts_at: Hour,
    pub dawn: Hour,
    pub dusk: Hour,
    pub low_tide: Hour,
    pub tides: Tides,
    pub first_moon: u8,
}

/// The cycle in which the tides repeat.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tides {
    pub count: NonZeroU8,
    pub days: NonZeroU8,
    /// The share of the whole range that the smallest tide covers.
    pub neaps: Share,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LookTuning {
    pub camera_lag: Seconds,
    pub stride: Amount,
    pub screen_shake: Amount,
    pub title_hour: Hour,
    pub trophies: Vec<ItemId>,
    pub pick_up: TweenId,
    pub appear: TweenId,
    pub shake: TweenId,
    pub air: Vec<EmitterId>,
    pub vanish: TweenId,
    pub glide: TweenId,
    pub mark: TweenId,
    pub night_haze: Colour,
    pub night_light: Colour,
    pub night_sight: Amount,
    pub night_sight_colour: Colour,
    pub maze_light: Colour,
    pub maze_memory: Colour,
    pub maze_sight: Amount,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sounds {
    pub title: SoundId,
    pub night: SoundId,
    pub surf: SoundId,
    pub wind: SoundId,
    pub rain: SoundId,
    pub by_day: SoundId,
    pub by_night: SoundId,
    pub fire: SoundId,
    pub maze: SoundId,
    pub draught: SoundId,
    pub credits: SoundId,
    pub cross_fade: Seconds,
    pub earshot: Amount,
    pub between_calls: Seconds,
}
