//! Closed captions for important sounds, each with an arrow toward its source.

use archipelago_settings::Settings;
use archipelago_view::{Smooth, cues::PlayCue};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    UiLayer,
    widgets::pen::{LEFT, Pen, TextColour, arrow, place, point},
};

const MAX_CAPTIONS: usize = 4;
const SECONDS: f32 = 2.2;
/// A sound nearer than this gets no direction arrow.
const NEAR: f32 = 20.0;
/// The offset from the bottom right corner, clear of the hotbar and the puzzle's reset prompt.
const FROM_CORNER: Vec2 = Vec2::new(4.0, 67.0);

pub(super) fn plugin(app: &mut App) {
    let is_wanted = |settings: Res<Settings>| settings.assists.captions;
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(is_wanted).in_set(UiLayer::Status),
    );
}

struct Caption {
    words: String,
    from: Option<Vec2>,
    until: f32,
}

fn show(
    pen: Res<Pen>,
    smooth: Smooth,
    mut cues: MessageReader<PlayCue>,
    mut captions: Local<Vec<Caption>>,
) {
    let content = &pen.content;
    let player = smooth.player();
    // Sounds at the edge of earshot are inaudible, so they get no caption.
    let is_heard = |at: Option<Vec2>| {
        at.is_none_or(|at| at.distance(player) < 0.8 * content.tuning.sounds.earshot.0)
    };
    for PlayCue { cue, at } in cues.read().filter(|cued| is_heard(cued.at)) {
        if let Some(words) = cue
            .sound
            .and_then(|sound| content.text.captions.get(&sound))
        {
            captions.retain(|caption| caption.words != **words);
            captions.insert(
                0,
                Caption {
                    words: words.to_string(),
                    from: *at,
                    until: pen.seconds + SECONDS,
                },
            );
        }
    }
    captions.retain(|caption| pen.seconds < caption.until);
    captions.truncate(MAX_CAPTIONS);

    let mut corner = pen.screen.max - FROM_CORNER;
    for Caption { words, from, until } in captions.iter() {
        let pen = pen.faded((until - pen.seconds) * 4.0);
        let rect = place(
            corner,
            Vec2::ONE,
            pen.size_of(words, f32::INFINITY) + Vec2::new(26.0, 6.0),
        );
        let offset = from
            .map(|at| at - player)
            .filter(|offset| offset.length() > NEAR);
        pen.faded(0.9).frame("tooltip", rect);
        pen.icon(
            &offset.map_or("sound".into(), arrow),
            point(rect, LEFT) + Vec2::X * 10.0,
        );
        pen.text(
            words,
            point(rect, LEFT) + Vec2::new(20.0, 1.0),
            LEFT,
            TextColour::Light,
        );
        corner.y = rect.min.y - 1.0;
    }
}
