//! Use, for a held item that isn't swung.

use archipelago_content::Purpose;
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use crate::{
    base::{Intent, Player, Step, Tick, Vitals},
    building::placing,
    items::Hands,
    survival::eating,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, use_held_item.in_set(Step::Using));
}

fn use_held_item(intent: Res<Intent>, player: Single<&Player>, mut vitals: ResMut<Vitals>, mut hands: Hands) {
    let Some(aim) = intent.use_pressed().filter(|_| player.is_in_control()) else { return };
    match hands.pack.held().and_then(|item| hands.around.content.items[item].purpose) {
        Some(Purpose::Consume(_)) => eating::consume(hands.pack.selected, &mut vitals, &mut hands),
        Some(Purpose::Place(kind)) => placing::place_held(kind, aim, &mut hands),
        Some(Purpose::Tool(_)) | None => {}
    }
}
