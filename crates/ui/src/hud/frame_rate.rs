//! The overlay with the frame rate, the frame time and the 1% low.

use std::collections::VecDeque;

use archipelago_content::fill;
use archipelago_input::Actions;
use archipelago_settings::Action;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    UiLayer,
    idle::Idle,
    widgets::pen::{Pen, TOP_LEFT, TextColour},
};

/// The number of frames averaged for the frame rate. The 1% low uses `KEPT_FRAMES`.
const RECENT_FRAMES: usize = 60;
const KEPT_FRAMES: usize = 1000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FrameRate>()
        .add_systems(EguiPrimaryContextPass, show.in_set(UiLayer::Overlay));
}

#[derive(Resource, Default)]
pub(crate) struct FrameRate {
    pub is_shown: bool,
    /// Frame times in seconds, newest first.
    frames: VecDeque<f32>,
}

impl FrameRate {
    fn frame_time(&self) -> f32 {
        mean(self.frames.iter().copied().take(RECENT_FRAMES))
    }

    /// The frame rate over the slowest hundredth of the frames.
    fn one_percent_low(&self) -> f32 {
        let mut slowest = Vec::from(self.frames.clone());
        slowest.sort_by(|a, b| b.total_cmp(a));
        1.0 / mean(slowest.into_iter().take(self.frames.len().div_ceil(100)))
    }
}

fn mean(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len() as f32;
    values.sum::<f32>() / count
}

fn show(
    pen: Res<Pen>,
    actions: Actions,
    time: Res<Time<Real>>,
    idle: Option<Res<Idle>>,
    mut rate: ResMut<FrameRate>,
) {
    rate.is_shown ^= actions.just_pressed(&Action::FrameRate);
    if idle.is_none() {
        rate.frames.push_front(time.delta_secs());
    }
    rate.frames.truncate(KEPT_FRAMES);
    if rate.is_shown {
        let seconds = rate.frame_time();
        let fps = format!("{:.0}", 1.0 / seconds);
        let ms = format!("{:.1}", seconds * 1000.0);
        let low = format!("{:.0}", rate.one_percent_low());
        pen.text(
            &fill(&pen.content.text.frame_rate, &[&fps, &ms, &low]),
            Vec2::new(4.0, 2.0),
            TOP_LEFT,
            TextColour::Light,
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_low_comes_from_the_slowest_hundredth_of_the_frames() {
        let frames = [vec![0.015625; 198], vec![0.125, 0.375]].concat().into();
        let rate = FrameRate {
            is_shown: true,
            frames,
        };
        assert_eq!(
            (1.0 / rate.frame_time(), rate.one_percent_low()),
            (64.0, 4.0)
        );
    }
}
