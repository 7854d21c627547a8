//! Draws the kraken, and the warning and the blow of each of its strikes.

use archipelago_content::{Id, Rules, TICK_SECONDS};
use archipelago_sim::{
    Surroundings,
    set_pieces::{SetPieceRun, SetPieceState},
};
use bevy::prelude::*;

use crate::{
    DrawLayer, DrawSet,
    draw_list::{DrawList, SpriteDraw},
};

/// It rises over this much of the boat's approach, and sinks as the boat gets as far away.
const RISING: f32 = 70.0;
const HIDING_ALPHA: f32 = 0.55;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw.run_if(resource_exists::<SetPieceRun>)
            .in_set(DrawSet::Sprites),
    );
}

fn draw(
    run: Res<SetPieceRun>,
    around: Surroundings,
    time: Res<Time>,
    mut draw_list: ResMut<DrawList>,
) {
    let content = &around.content;
    let (SetPieceState::Storm(boat), Rules::Storm(rules)) = (&run.state, run.rules(content)) else {
        return;
    };
    let Some(kraken) = &rules.kraken else { return };
    let now = time.elapsed_secs_wrapped();
    let sprite =
        |sheet, clip, seconds, at| SpriteDraw::new(content, Id::new(sheet), clip, 0, seconds, at);
    let length = |sheet, clip| {
        content.sheets[Id::new(sheet)]
            .clip(clip)
            .map_or(0.0, |clip| clip.seconds())
    };
    for &haunt in &boat.haunts {
        let head = match (kraken.reach.0 - haunt.distance(boat.at)) / RISING {
            ..0.0 => continue,
            risen @ ..1.0 => sprite("kraken", "rise", risen * length("kraken", "rise"), haunt),
            _ => sprite("kraken", "idle", now, haunt),
        };
        let hides_boat = boat.at.y < haunt.y && head.bounds().contains(boat.at);
        draw_list.push(SpriteDraw {
            has_shadow: false,
            colour: Color::WHITE.with_alpha(if hides_boat { HIDING_ALPHA } else { 1.0 }),
            ..head
        });
    }
    if let Some(slam) = boat.slam {
        let since = (boat.ticks as f32 - slam.lands_at as f32) * TICK_SECONDS;
        if since < 0.0 {
            draw_list.push(sprite("slam", "warning", now, slam.at).on(DrawLayer::Tracks));
        } else if since < length("slam", "strike") {
            draw_list.push(SpriteDraw {
                has_shadow: false,
                ..sprite("slam", "strike", since, slam.at)
            });
        }
    }
}
