//! Validates the set pieces against their courses.

use super::Checker;
use crate::{level::Class, *};

/// The speed limit that keeps bodies from tunnelling: no more than their radius in a tick.
const TOP_SPEED: f32 = 4.0 * TICKS_PER_SECOND as f32;

impl Checker<'_> {
    pub(super) fn set_piece(&mut self, _: SetPieceId, piece: &SetPiece) {
        let content = self.content;
        let course = &self.content.levels[piece.course];
        self.sounds([piece.music]);
        if let Some(name) = piece.leads_to {
            self.place(name.as_str(), content.find(name).is_some());
        }
        let marks = Vec::from_iter(piece.medal_marks());
        self.ensure(
            marks
                .iter()
                .map(|&mark| piece.medal(mark))
                .eq((0..marks.len()).map(Some)),
            "each of the `medals` must be harder than the one before",
        );
        match &piece.rules {
            Rules::RoundUp(rules) => {
                self.ensure(
                    course.goal().is_some(),
                    "its course needs a `goal`, for the pen",
                );
                self.ids(
                    &rules.bodies,
                    "kind of body",
                    course.bodies().map(|(kind, _)| kind),
                );
                self.expect(within(rules.top_speed.0, 1.0, TOP_SPEED));
                for body in rules.bodies.values() {
                    self.clip(body.sheet.as_str(), "idle");
                    self.radius(body.radius);
                    self.ensure(body.mass.0 >= 0.1, "a body's mass is at least 0.1");
                    self.cue(&body.knocked);
                }
            }
            Rules::DuneRun(rules) => {
                self.ids(
                    &rules.obstacles,
                    "kind of obstacle",
                    course.bodies().map(|(kind, _)| kind),
                );
                for obstacle in rules.obstacles.values() {
                    self.clip(obstacle.sheet.as_str(), "idle");
                }
                self.ensure(
                    course.stars().next().is_some(),
                    "its course needs a `trail`",
                );
                for (sheet, clip) in ["sled_stack", "dunes"].into_iter().zip(["slices", "star"]) {
                    self.clip(sheet, clip);
                }
            }
            Rules::Boss(boss) => {
                let spawns_it = |class: &Class| matches!(class, Class::Spawner(spawner) if spawner.creature == *boss);
                self.ensure(
                    course.objects.iter().any(|object| spawns_it(&object.class)),
                    "its course needs a `spawner` of the boss",
                );
            }
            Rules::Storm(rules) => {
                self.ensure(course.goal().is_some(), "its course needs a `goal`");
                self.radius(rules.radius);
                self.radius(rules.tentacle_radius);
                if let Some(kraken) = &rules.kraken {
                    self.ensure(
                        kraken.warning.ticks() < kraken.every.ticks(),
                        "the kraken's `warning` must be shorter than its `every`",
                    );
                    for (sheet, clip) in [
                        ("kraken", "rise"),
                        ("kraken", "idle"),
                        ("slam", "warning"),
                        ("slam", "strike"),
                    ] {
                        self.clip(sheet, clip);
                    }
                }
                self.ids(&content.story.speakers, "speaker", [rules.lookout]);
                for (sheet, clip) in ["boat_stack", "tentacle"]
                    .into_iter()
                    .zip(["slices", "idle"])
                {
                    self.clip(sheet, clip);
                }
            }
        }
    }
}
