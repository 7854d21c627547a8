//! Difficulty assists that change the rules. They arrive as an intent, so recordings replay them.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Assists {
    /// Food and water last twice as long.
    pub slower_needs: bool,
    /// Hits do half damage.
    pub less_damage: bool,
    pub no_time_limits: bool,
}

impl Assists {
    /// The assists that a set piece offers after repeated failures.
    pub(crate) const OFFERED: Self = Self {
        slower_needs: false,
        less_damage: true,
        no_time_limits: true,
    };

    pub(crate) fn pace_of_needs(self) -> f32 {
        if self.slower_needs { 0.5 } else { 1.0 }
    }

    pub(crate) fn and(self, other: Self) -> Self {
        Self {
            slower_needs: self.slower_needs || other.slower_needs,
            less_damage: self.less_damage || other.less_damage,
            no_time_limits: self.no_time_limits || other.no_time_limits,
        }
    }
}
