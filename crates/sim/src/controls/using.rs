//! Handles Use for a held item that isn't swung: consuming it or placing it.

use archipelago_content::Purpose;
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use crate::{
    base::{Intent, Player, Tick, TickSet, Vitals},
    building::placing,
    items::ItemHandler,
    survival::eating,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, use_held_item.in_set(TickSet::Using));
}

fn use_held_item(
    intent: Res<Intent>,
    player: Single<&Player>,
    mut vitals: ResMut<Vitals>,
    mut handler: ItemHandler,
) {
    let Some(aim) = intent.use_pressed().filter(|_| player.is_in_control()) else {
        return;
    };
    match handler
        .pack
        .held()
        .and_then(|item| handler.around.content.items[item].purpose)
    {
        Some(Purpose::Consume(_)) => {
            eating::consume(handler.pack.selected, &mut vitals, &mut handler)
        }
        Some(Purpose::Place(kind)) => placing::place_held(kind, aim, &mut handler),
        Some(Purpose::Tool(_)) | None => {}
    }
}
