//! Shows where the held campfire or chest would go.

use archipelago_content::{Id, Purpose};
use archipelago_input::Cursor;
use archipelago_sim::{Pack, Player, Position, Surroundings, building::Site};
use bevy::prelude::*;

use crate::{
    Drawing, Plane,
    stamps::{Stamp, Stamps},
};

const ALLOWED: Color = Color::srgba(1.0, 1.0, 1.0, 0.75);
const REFUSED: Color = Color::srgba(1.0, 0.35, 0.35, 0.5);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, preview.in_set(Drawing::Stamp));
}

fn preview(
    player: Single<(&Player, &Position)>,
    pack: Res<Pack>,
    cursor: Res<Cursor>,
    around: Surroundings,
    mut stamps: ResMut<Stamps>,
) {
    let (content, (player, position)) = (&around.content, *player);
    let purpose = pack.held().filter(|_| player.is_in_control()).and_then(|item| content.items[item].purpose);
    let Some(Purpose::Place(kind)) = purpose else { return };
    let Site { at, verdict } = Site::aimed(kind, position.0, cursor.aim, &around);
    let ghost = Stamp::new(content, content.props[kind].sheet(kind), "idle", 0, 0.0, at).on(Plane::Glowing);
    stamps.push(Stamp { colour: if verdict.is_ok() { ALLOWED } else { REFUSED }, ..ghost });
    if verdict.is_err() {
        stamps.push(
            Stamp::new(content, Id::new("hud"), "warning", 0, 0.0, at + Vec2::new(0.0, 6.0))
                .on(Plane::Glowing),
        );
    }
}
