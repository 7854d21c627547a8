//! The placement preview for a held campfire or chest.

use archipelago_content::{Id, Purpose};
use archipelago_input::Cursor;
use archipelago_sim::{Pack, Player, Position, Surroundings, building::Placement};
use bevy::prelude::*;

use crate::{
    DrawLayer, DrawSet,
    draw_list::{DrawList, SpriteDraw},
};

const ALLOWED: Color = Color::srgba(1.0, 1.0, 1.0, 0.75);
const REFUSED: Color = Color::srgba(1.0, 0.35, 0.35, 0.5);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, preview.in_set(DrawSet::Sprites));
}

fn preview(
    player: Single<(&Player, &Position)>,
    pack: Res<Pack>,
    cursor: Res<Cursor>,
    around: Surroundings,
    mut draw_list: ResMut<DrawList>,
) {
    let content = &around.content;
    let (player, position) = *player;
    let purpose = pack
        .held()
        .filter(|_| player.is_in_control())
        .and_then(|item| content.items[item].purpose);
    let Some(Purpose::Place(kind)) = purpose else {
        return;
    };
    let Placement { at, verdict } = Placement::aimed(kind, position.0, cursor.aim, &around);
    let ghost = SpriteDraw::new(content, content.props[kind].sheet(kind), "idle", 0, 0.0, at)
        .on(DrawLayer::Glowing);
    draw_list.push(SpriteDraw {
        colour: if verdict.is_ok() { ALLOWED } else { REFUSED },
        ..ghost
    });
    if verdict.is_err() {
        draw_list.push(
            SpriteDraw::new(
                content,
                Id::new("hud"),
                "warning",
                0,
                0.0,
                at + Vec2::new(0.0, 6.0),
            )
            .on(DrawLayer::Glowing),
        );
    }
}
