//! What can be done at a fire.

use archipelago_sim::{Command, RestUntil, Vitals, building::Packing};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{Layer, Opened, Screen, menu::Menu};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.run_if(resource_equals(Screen::Fire)).in_set(Layer::Menu));
}

fn show(mut menu: Menu, packing: Packing, vitals: Res<Vitals>, mut opened: ResMut<Opened>) {
    let pen = menu.pen();
    let (text, rates) = (&pen.content.text, &pen.content.tuning.vitals);
    if vitals.is_hurt(rates) && !vitals.is_fed(rates) {
        menu.help(&text.too_weak_to_heal);
    }
    let mut choices = vec![
        (&*text.cook, (Command::Leave, Some(Screen::Crafting))),
        (&text.rest_until_dawn, (Command::Rest(RestUntil::Dawn), None)),
        (&text.rest_until_dusk, (Command::Rest(RestUntil::Dusk), None)),
        (&text.rest_until_low_tide, (Command::Rest(RestUntil::LowTide), None)),
    ];
    choices.extend(packing.item().map(|_| (&*text.pack_up, (Command::PackUp, None))));
    choices.push((&text.leave, (Command::Leave, None)));
    if let Some((command, screen)) = menu.ask(&text.fire, &choices) {
        menu.send(command);
        opened.0 = screen;
    }
}
