//! Handles Use for a held item that isn't swung: consuming, placing or spreading it.

use archipelago_content::Purpose;
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use crate::{
    base::{AddTickSystems, Facts, Intent, Player, Refusal, TickPhase, Vitals},
    building::{Placement, growing, placing},
    items::ItemHandler,
    set_pieces::has_hands_free,
    survival::eating,
};

pub(super) fn plugin(app: &mut App) {
    let is_using = |intent: Res<Intent>| intent.use_pressed().or(intent.using).is_some();
    // After swinging, since eating or placing can empty the hand, and one press does one thing.
    app.add_tick_systems(
        TickPhase::Actions,
        use_held_item.run_if(is_using.and_then(has_hands_free)),
    );
}

fn use_held_item(
    intent: Res<Intent>,
    player: Single<&Player>,
    facts: Res<Facts>,
    mut plants: growing::Plants,
    mut vitals: ResMut<Vitals>,
    mut handler: ItemHandler,
) {
    let pressed = intent.use_pressed();
    let (Some(aim), Some(held), true) = (
        pressed.or(intent.using),
        handler.pack.held(),
        player.is_in_control(),
    ) else {
        return;
    };
    let content = handler.around.content.clone();
    let item = &content.items[held];
    let outcome = match item.purpose {
        Some(Purpose::Place(kind))
            if pressed.is_some() || content.props[kind].is_laid_in_rows() =>
        {
            // A cursor that is dragged out of reach would otherwise build on a nearer tile.
            if pressed.is_none()
                && player.velocity == Vec2::ZERO
                && aim.length() > content.tuning.actions.placing_reach.0
            {
                return;
            }
            let aim = Placement::trailing(kind, aim, player.velocity, &handler.around);
            placing::place_held(kind, aim, &mut handler)
        }
        _ if pressed.is_none() => return,
        Some(Purpose::Consume(_)) if facts.still_want(item) && handler.pack.count(held) == 1 => {
            Err(Refusal::KeptForStory)
        }
        Some(Purpose::Consume(_)) => {
            return eating::consume(handler.pack.selected, &mut vitals, &mut handler);
        }
        Some(Purpose::Fertilise) => growing::fertilise(held, aim, &mut plants, &mut handler),
        Some(Purpose::Tool(_) | Purpose::Place(_) | Purpose::Fish | Purpose::Feed) | None => return,
    };
    // A row passes over what is in its way without complaint.
    if let (Err(refusal), Some(_)) = (outcome, pressed) {
        handler.refuse(refusal);
    }
}
