//! The hotbar: the inventory's first row, at the bottom of the screen.

use archipelago_content::ItemId;
use archipelago_input::Cursor;
use archipelago_sim::{HOTBAR_SLOTS, Pack, PlayerCommand};
use archipelago_view::Smooth;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    Screen, UiLayer,
    hud::prompt::player_rect,
    widgets::{
        focus::Press,
        key_caps::HOTBAR_WIDTH,
        menu::Menu,
        pen::{BOTTOM, CENTRE, Pen, SLOT, TOP, TOP_LEFT, TextColour, place, point},
    },
};

const PITCH: f32 = SLOT + 1.0;
const NAME_SECONDS: f32 = 1.6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(in_state(Screen::World)).in_set(UiLayer::Gear),
    );
}

fn show(
    pen: Res<Pen>,
    mut menu: Menu,
    pack: Res<Pack>,
    smooth: Smooth,
    mut cursor: ResMut<Cursor>,
    mut named: Local<(Option<ItemId>, f32)>,
) {
    let bar = place(
        point(pen.screen, BOTTOM) - Vec2::Y * 5.0,
        BOTTOM,
        Vec2::new(HOTBAR_WIDTH, SLOT),
    );
    cursor.is_over_interface = pen.is_pointed_at(bar);
    // Fade when over the player, who can walk under it at the bottom of a map.
    let is_over_player = !bar.intersect(player_rect(&pen, &smooth)).is_empty();
    let pen = pen.faded(if is_over_player { 0.35 } else { 1.0 });
    let mut pointed_at = None;
    for index in 0..HOTBAR_SLOTS {
        let is_held = index == pack.selected;
        let rect = place(
            bar.min + Vec2::new(index as f32 * PITCH, if is_held { -2.0 } else { 0.0 }),
            TOP_LEFT,
            Vec2::splat(SLOT),
        );
        pen.frame(if is_held { "slot_selected" } else { "slot" }, rect);
        if let Some(stack) = pack.slots.stack(index) {
            pen.stack(stack, rect);
        }
        let number = (index + 1).to_string();
        match pack.slots.stack(index) {
            Some(_) => pen.text(
                &number,
                rect.min + Vec2::new(1.0, -1.0),
                TOP_LEFT,
                TextColour::Light,
            ),
            None => pen
                .faded(0.5)
                .text(&number, rect.center(), CENTRE, TextColour::Faint),
        };
        if cursor.follows_mouse && pen.is_pointed_at(rect) {
            pointed_at = pack.slots.stack(index).map(|stack| stack.item);
        }
        // Slots are clickable but not focusable: the direction keys walk, and the digits select
        // slots.
        if menu.focus.click_in(rect) == Some(Press::Confirm) {
            menu.send(PlayerCommand::Select(index));
        }
    }
    if named.0 != pack.held() {
        *named = (pack.held(), pen.seconds);
    }
    if let Some(item) = pointed_at.or(pack.held()) {
        let opacity = if pointed_at.is_some() {
            1.0
        } else {
            (named.1 + NAME_SECONDS - pen.seconds) * 3.0
        };
        pen.faded(opacity).text(
            &pen.content.items[item].name,
            point(bar, TOP) - Vec2::Y * 3.0,
            BOTTOM,
            TextColour::Light,
        );
    }
}
