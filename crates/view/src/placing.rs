//! The placement preview for a held prop, piece or seed.

use archipelago_content::{Id, Purpose};
use archipelago_input::Cursor;
use archipelago_sim::{Pack, Player, Position, Surroundings, building::Placement};
use bevy::prelude::*;

use crate::{
    DrawLayer, DrawSet,
    camp::arranged,
    draw_list::{DrawList, SpriteDraw},
    prop_clips::joined,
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
    let Placement { at, verdict } = Placement::aimed(
        kind,
        position.0,
        Placement::trailing(kind, cursor.aim, player.velocity, &around),
        &around,
    );
    let prop = &content.props[kind];
    let sheet = prop.sheet(kind);
    let build = prop.build.unwrap_or_default();
    let joins = around
        .camp
        .joins(around.level().terrain.tile_under(at), build);
    let clip = if prop.crop.is_some() && prop.felling.is_some() {
        "sapling".into()
    } else {
        joined(&content.sheets[sheet], build, joins, false)
    };
    let ghost = arranged(
        SpriteDraw::new(content, sheet, &clip, 0, 0.0, at),
        prop,
        build,
        &around,
    )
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
