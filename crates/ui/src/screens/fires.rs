//! The menu of a fire or a bed: cook, add fuel, rest or pack up.

use archipelago_content::fill;
use archipelago_sim::{
    Clock, Modal, Pack, PlayerCommand, RestUntil, ThingId, Vitals,
    building::Packing,
    world::{Bed, Fires},
};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{Opened, Screen, UiLayer, widgets::menu::Menu};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(in_state(Screen::Fire)).in_set(UiLayer::Menu),
    );
}

fn show(
    mut menu: Menu,
    packing: Packing,
    vitals: Res<Vitals>,
    modal: Res<Modal>,
    fires: Fires,
    beds: Query<&ThingId, With<Bed>>,
    pack: Res<Pack>,
    clock: Res<Clock>,
    mut opened: ResMut<Opened>,
) {
    let pen = menu.pen();
    let text = &pen.content.text;
    let rates = &pen.content.tuning.vitals;
    if vitals.is_hurt(rates) && !vitals.is_fed(rates) {
        menu.help(&text.too_weak_to_heal);
    }
    let Modal::Fire(thing) = *modal else { return };
    let is_a_bed = beds.iter().any(|&id| id == thing);
    let burns_until = fires.burns_until(thing);
    let heading = match burns_until {
        _ if is_a_bed => text.sleep.to_string(),
        Some(until) if until <= *clock => text.fire_went_out.to_string(),
        Some(until) => fill(
            &text.burns_for,
            &[&clock.hours_until(until, &pen.content.tuning.day)],
        ),
        None => text.fire.to_string(),
    };
    let fuel = burns_until
        .and(pack.fuel(&pen.content))
        .map(|(item, _)| fill(&text.add_fuel, &[&pen.content.items[item].name]));
    let mut choices = Vec::from_iter(
        (!is_a_bed).then_some((&*text.cook, (PlayerCommand::Leave, Some(Screen::Crafting)))),
    );
    choices.extend(
        fuel.as_deref()
            .map(|label| (label, (PlayerCommand::AddFuel, None))),
    );
    choices.extend([
        (
            &*text.rest_until_dawn,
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
        (
            &text.rest_until_high_tide,
            (PlayerCommand::Rest(RestUntil::HighTide), None),
        ),
    ]);
    choices.extend(
        packing
            .item()
            .map(|_| (&*text.pack_up, (PlayerCommand::PackUp, None))),
    );
    choices.push((&text.leave, (PlayerCommand::Leave, None)));
    if let Some((command, screen)) = menu.ask(&heading, &choices) {
        menu.send(command);
        opened.0 = screen;
    }
}
