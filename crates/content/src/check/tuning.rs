//! Rejects tuning values that would make the game unplayable.

use super::Checker;
use crate::*;

/// The lowest playable speed, in pixels a second.
const SLOWEST: f32 = 4.0;
/// How far a reach must exceed the player's radius, since a body stops its radius away from a thing
/// and never quite on the nearest spot.
const REACH_BEYOND_THE_BODY: f32 = 2.0;
/// The longest allowed duration, in seconds, of anything during which the player can only wait.
const LONGEST_WAIT: f32 = 60.0;
/// The least time, in seconds, that food or water may last. Less leaves no time for anything else.
const SHORTEST_SUPPLY: f32 = 10.0;

impl Checker<'_> {
    pub(super) fn playability(&mut self) {
        let Tuning {
            movement,
            actions,
            combat,
            vitals,
            puzzles,
            ..
        } = &self.content.tuning;
        let touching = movement.radius.0 + REACH_BEYOND_THE_BODY;
        let least = [
            ("movement", "speed", movement.speed.0, SLOWEST),
            ("actions", "reach", actions.reach.0, touching),
            (
                "actions",
                "placing_reach",
                actions.placing_reach.0,
                touching,
            ),
            ("actions", "fireside", actions.fireside.0, touching),
            (
                "vitals",
                "food_lasts",
                vitals.food_lasts.get(),
                SHORTEST_SUPPLY,
            ),
            (
                "vitals",
                "water_lasts",
                vitals.water_lasts.get(),
                SHORTEST_SUPPLY,
            ),
            ("vitals", "quick_pace", vitals.quick_pace.0, 1.0),
            ("puzzles", "sliding_speed", puzzles.sliding_speed.0, SLOWEST),
        ];
        for (section, name, value, limit) in least {
            self.enter("tuning", section);
            self.ensure(
                value >= limit,
                &format!("`{name}` is {value}, and nobody could play with less than {limit}"),
            );
        }
        let waits = [
            ("movement", "ease_in", movement.ease_in),
            ("movement", "dodge", movement.dodge),
            ("actions", "waking", actions.waking),
            ("actions", "dying", actions.dying),
            ("actions", "fade", actions.fade),
            ("combat", "hit_stop", combat.hit_stop),
            ("combat", "reeling", combat.reeling),
            ("puzzles", "beat", puzzles.beat),
            ("puzzles", "between_rounds", puzzles.between_rounds),
            ("puzzles", "leaning", puzzles.leaning),
        ];
        for (section, name, wait) in waits {
            let seconds = wait.get();
            self.enter("tuning", section);
            self.ensure(
                seconds <= LONGEST_WAIT,
                &format!("`{name}` is {seconds} seconds, and nobody could play with more than {LONGEST_WAIT}"),
            );
        }
        let abilities = &self.content.tuning.abilities;
        self.enter("tuning", "abilities");
        self.ensure(
            !abilities.swimming_pace.is_empty()
                && !abilities.climbing_pace.is_empty()
                && abilities.swing_speed.0 > 0.0
                && abilities.water_drag.0 > 0.0,
            "`swimming_pace`, `water_drag`, `climbing_pace` and `swing_speed` must be above 0, or the player would never get across",
        );
        self.enter("tuning", "movement");
        self.ensure(
            !movement.wading_pace.is_empty() || movement.wading_depth.is_empty(),
            "`wading_pace` is 0, so whoever stepped into the sea would stay there",
        );
    }
}
