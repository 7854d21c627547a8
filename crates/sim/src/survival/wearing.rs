//! Changing clothes.

use archipelago_content::{Content, Moment};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use crate::base::*;

pub(super) fn plugin(app: &mut App) {
    app.add_tick_systems(TickPhase::Menus, wear);
}

fn wear(
    intent: Res<Intent>,
    content: Res<Content>,
    mut pack: ResMut<Pack>,
    mut reports: MessageWriter<Report>,
) {
    for &command in &intent.commands {
        if let PlayerCommand::Wear(chosen) = command
            && chosen.is_none_or(|chosen| pack.garments(&content).any(|(id, _)| id == chosen))
        {
            pack.worn = Worn::Chosen(chosen);
            reports.write(Report::Cue(Moment("Wear")));
        }
    }
}
