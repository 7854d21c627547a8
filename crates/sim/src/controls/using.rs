//! Handles Use for a held item that isn't swung: consuming it or placing it.

use archipelago_content::Purpose;
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use crate::{
    base::{AddTickSystems, Intent, Player, TickPhase, Vitals},
    building::placing,
    items::ItemHandler,
    set_pieces::has_hands_free,
    survival::eating,
};

pub(super) fn plugin(app: &mut App) {
    // After swinging, since eating or placing can empty the hand, and one press does one thing.
    app.add_tick_systems(TickPhase::Actions, use_held_item.run_if(has_hands_free));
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
