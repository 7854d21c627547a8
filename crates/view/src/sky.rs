//! Eases the look of the weather, and the difficulty's darkness, from one state to the next.

use archipelago_content::Boon;
use archipelago_session::SceneChanged;
use archipelago_sim::{Surroundings, Vitals};
use bevy::prelude::*;

use crate::{DrawSet, motion::Smooth};

/// The exponential decay rate of a change, per second.
const EASING: f32 = 0.7;
/// The green of the daylight at which night begins to darken, and at which it is darkest.
const NIGHTFALL: (f32, f32) = (0.62, 0.37);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<SkyLook>()
        .add_systems(Update, ease.in_set(DrawSet::React));
}

#[derive(Resource, Default)]
pub(crate) struct SkyLook {
    /// What the weather takes out of the daylight.
    shade: Vec3,
    pub haze: Srgba,
    darkness: f32,
}

impl SkyLook {
    /// How far the night is toward its darkest, from 0 to 1.
    pub fn gloom(&self, daylight: Srgba) -> f32 {
        self.darkness * f32::inverse_lerp(NIGHTFALL.0, NIGHTFALL.1, daylight.green).clamp(0.0, 1.0)
    }

    pub fn light(&self, daylight: Srgba, darkest: Srgba) -> Srgba {
        Srgba::from_vec3(daylight.to_vec3() * (1.0 - self.shade))
            .mix(&darkest, self.gloom(daylight))
    }
}

fn ease(
    around: Surroundings,
    vitals: Res<Vitals>,
    smooth: Smooth,
    time: Res<Time>,
    mut scenes: MessageReader<SceneChanged>,
    mut look: ResMut<SkyLook>,
) {
    let is_sudden = scenes.read().count() > 0 || around.here.is_changed();
    let step = if is_sudden {
        1.0
    } else {
        1.0 - (-EASING * time.delta_secs()).exp()
    };
    let weather = around
        .weather()
        .filter(|_| around.mazes.at(smooth.player()).is_none());
    let shade = weather.map_or(Vec3::ZERO, |weather| 1.0 - weather.light.0.to_vec3());
    let haze = weather
        .and_then(|weather| weather.haze)
        .map_or(look.haze.with_alpha(0.0), |haze| haze.0);
    let darkness = if vitals.has_boon(Boon::NightSight, *around.clock) {
        0.0
    } else {
        around.rules().darkness.get()
    };
    *look = SkyLook {
        shade: look.shade.lerp(shade, step),
        haze: haze.with_alpha(look.haze.alpha.lerp(haze.alpha, step)),
        darkness: look.darkness.lerp(darkness, step),
    };
}
