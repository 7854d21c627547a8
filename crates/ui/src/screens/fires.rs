//! The campfire menu: cook, rest or pack up.

use archipelago_sim::{PlayerCommand, RestUntil, Vitals, building::Packing};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{Opened, Screen, UiLayer, widgets::menu::Menu};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(in_state(Screen::Fire)).in_set(UiLayer::Menu),
    );
}

fn show(mut menu: Menu, packing: Packing, vitals: Res<Vitals>, mut opened: ResMut<Opened>) {
    let pen = menu.pen();
    let text = &pen.content.text;
    let rates = &pen.content.tuning.vitals;
    if vitals.is_hurt(rates) && !vitals.is_fed(rates) {
        menu.help(&text.too_weak_to_heal);
    }
    let mut choices = vec![
        (&*text.cook, (PlayerCommand::Leave, Some(Screen::Crafting))),
        (
            &text.rest_until_dawn,
            (PlayerCommand::Rest(RestUntil::Dawn), None),
        ),
        (
            &text.rest_until_dusk,
            (PlayerCommand::Rest(RestUntil::Dusk), None),
        ),
        (
            &text.rest_until_low_tide,
            (PlayerCommand::Rest(RestUntil::LowTide), None),
        ),
    ];
    choices.extend(
        packing
            .item()
            .map(|_| (&*text.pack_up, (PlayerCommand::PackUp, None))),
    );
    choices.push((&text.leave, (PlayerCommand::Leave, None)));
    if let Some((command, screen)) = menu.ask(&text.fire, &choices) {
        menu.send(command);
        opened.0 = screen;
    }
}
