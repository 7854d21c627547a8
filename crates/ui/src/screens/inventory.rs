//! The inventory screen: the pack, and the open chest if there is one.

use archipelago_content::{Item, Moment, Stack, fill};
use archipelago_input::{Actions, slot_pressed};
use archipelago_sim::{
    Clock, HOTBAR_SLOTS, Holder, Pack, PlayerCommand, Slot, Slots, Surroundings, building::Packing,
    items::ticks_until_spoiled, sailing::Fleet,
};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    Screen, UiLayer,
    screens::hand::{Carried, Hand},
    widgets::{
        focus::Press,
        menu::{BUTTON_HEIGHT, Menu, PADDING},
        pen::{CENTRE, LINE, Pen, SLOT, TOP_LEFT, TextColour, place},
    },
};

const PITCH: f32 = SLOT + 1.0;
const GRID_WIDTH: f32 = HOTBAR_SLOTS as f32 * PITCH;
const BUTTON: Vec2 = Vec2::new(64.0, BUTTON_HEIGHT);
const ABOUT_HEIGHT: f32 = 3.0 * LINE + 4.0;
/// Sets the hotbar apart from the rest of the pack.
const HOTBAR_GAP: f32 = 4.0;
const KEEPSAKES_A_ROW: usize = 11;

pub(super) fn plugin(app: &mut App) {
    let is_open = in_state(Screen::Pack).or_else(in_state(Screen::Chest));
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(is_open).in_set(UiLayer::Menu),
    );
}

fn show(
    mut menu: Menu,
    pack: Res<Pack>,
    packing: Packing,
    around: Surroundings,
    fleet: Fleet,
    actions: Actions,
    screen: Res<State<Screen>>,
    mut hand: Local<Hand>,
) {
    if screen.is_changed() {
        hand.0 = None;
    }
    let pen = menu.pen();
    let text = &pen.content.text;
    let heading = if fleet.manned(&around).is_some() {
        &text.open_hold
    } else {
        &text.chest
    };
    let chest = packing
        .contents()
        .map(|slots| (Holder::Chest, heading, slots));
    let open_slots: Vec<_> = chest
        .into_iter()
        .chain([(Holder::Pack, &text.pack, &pack.slots)])
        .collect();
    let height_of =
        |slots: &Slots| LINE + 1.0 + slots.len().div_ceil(HOTBAR_SLOTS) as f32 * PITCH + HOTBAR_GAP;
    // Beside a chest there is no room for the keepsakes, and nothing to do with them.
    let keepsakes: Vec<_> = pack
        .keepsakes
        .iter()
        .filter(|kept| chest.is_none() && pen.content.items.contains(kept.item))
        .collect();
    let keepsake_rows = keepsakes.len().div_ceil(KEEPSAKES_A_ROW) as f32;
    let keepsakes_height = keepsake_rows * PITCH + keepsake_rows.min(1.0) * (LINE + HOTBAR_GAP);
    let height = open_slots
        .iter()
        .map(|(.., slots)| height_of(slots))
        .sum::<f32>()
        + keepsakes_height;
    let room = menu.panel(Vec2::new(
        GRID_WIDTH + 6.0 + BUTTON.x,
        height + ABOUT_HEIGHT,
    ));

    let mut top = room.min.y;
    let mut focused = None;
    for (holder, name, slots) in open_slots {
        pen.text(
            name,
            Vec2::new(room.min.x + 1.0, top),
            TOP_LEFT,
            TextColour::Dark,
        );
        let corner = Vec2::new(room.min.x, top + LINE + 1.0);
        focused = grid(&mut menu, &mut hand, holder, slots, corner).or(focused);
        buttons(
            &mut menu,
            &mut hand,
            holder,
            Vec2::new(room.max.x - BUTTON.x, corner.y + 2.0),
            packing.item().is_some(),
        );
        top += height_of(slots);
    }
    if let Some((from, count)) = menu
        .press_outside(room.inflate(PADDING))
        .and_then(|press| hand.put_down(press))
    {
        menu.send(PlayerCommand::Drop { from, count });
    }
    if let (Some((from, ..)), Some(index), None) = (focused, slot_pressed(&actions), hand.0) {
        menu.send(PlayerCommand::Move {
            from,
            to: Slot(Holder::Pack, index),
            count: u16::MAX,
        });
    }

    let keepsake = show_keepsakes(&mut menu, &pack, &keepsakes, Vec2::new(room.min.x, top));
    let about = Rect {
        min: Vec2::new(room.min.x, top + keepsakes_height),
        max: room.max,
    };
    pen.frame("inset", about);
    let described = hand
        .0
        .map(|carried| carried.stack)
        .or(focused.and_then(|(_, _, stack)| stack))
        .or(keepsake);
    if let Some(item) = described.and_then(|stack| pen.content.items.get(stack.item)) {
        describe(
            &pen,
            item,
            about.min + Vec2::new(5.0, 2.0),
            about.width() - 10.0,
        );
    }
    if let Some(ticks) = described.and_then(|stack| ticks_until_spoiled(stack, &around)) {
        let hours = Clock(0).hours_until(Clock(ticks), &pen.content.tuning.day);
        pen.text(
            &fill(&text.freshness, &[&hours]),
            about.max - Vec2::new(5.0, 1.0),
            Vec2::ONE,
            TextColour::Faint,
        );
    }
    if let Some((_, rect, _)) = focused {
        menu.mark_focus(rect);
    }
    if let Some(Carried { stack, .. }) = hand.0 {
        let at = menu.focus.mouse.or(menu
            .focus
            .rect()
            .map(|rect| rect.min + Vec2::new(18.0, 2.0 + pen.bob())));
        pen.stack(
            stack,
            place(at.unwrap_or(room.center()), CENTRE, Vec2::splat(SLOT)),
        );
    }
    let worn = pack.garment(&pen.content).map(|(worn, _)| worn);
    menu.help(
        match keepsake.filter(|stack| pen.content.items[stack.item].worn.is_some()) {
            _ if hand.0.is_some() => &text.carrying_help,
            Some(stack) if Some(stack.item) == worn => &text.take_off,
            Some(_) => &text.wear,
            None => &text.pack_help,
        },
    );
}

/// Paints a grid of slots and handles presses. Returns the focused slot, if it is one of these.
fn grid(
    menu: &mut Menu,
    hand: &mut Hand,
    holder: Holder,
    slots: &Slots,
    corner: Vec2,
) -> Option<(Slot, Rect, Option<Stack>)> {
    let pen = menu.pen();
    let mut focused = None;
    for (index, &there) in slots.iter().enumerate() {
        let slot = Slot(holder, index);
        let is_hotbar = holder == Holder::Pack && index < HOTBAR_SLOTS;
        let gap = if holder == Holder::Pack && !is_hotbar {
            HOTBAR_GAP - 1.0
        } else {
            0.0
        };
        let cell = Vec2::new((index % HOTBAR_SLOTS) as f32, (index / HOTBAR_SLOTS) as f32);
        let rect = place(
            corner + cell * PITCH + Vec2::Y * gap,
            TOP_LEFT,
            Vec2::splat(SLOT),
        );
        let response = menu.focus.control(rect.inflate(0.5));
        pen.frame(
            if response.is_focused {
                "slot_selected"
            } else {
                "slot"
            },
            rect,
        );
        match hand.left_in(slot, there) {
            Some(stack) => pen.stack(stack, rect),
            None if is_hotbar => {
                _ = pen.faded(0.5).text(
                    &(index + 1).to_string(),
                    rect.center(),
                    CENTRE,
                    TextColour::Faint,
                )
            }
            None => {}
        }
        if let Some(press) = response.press {
            let was_empty = hand.0.is_none();
            match hand.press_slot(slot, there, press, menu.focus.is_quick) {
                Some(command) => menu.send(command),
                None if was_empty && hand.0.is_some() => {
                    menu.cues.play_moment(Moment("Press"), None)
                }
                None => {}
            }
        }
        focused = response
            .is_focused
            .then_some((slot, rect, there))
            .or(focused);
    }
    focused
}

/// Paints the keepsakes, and returns the focused one.
fn show_keepsakes(
    menu: &mut Menu,
    pack: &Pack,
    keepsakes: &[&Stack],
    corner: Vec2,
) -> Option<Stack> {
    let pen = menu.pen();
    let mut focused = None;
    for (index, &&stack) in keepsakes.iter().enumerate() {
        if index == 0 {
            pen.text(
                &pen.content.text.keepsakes,
                corner + Vec2::X,
                TOP_LEFT,
                TextColour::Dark,
            );
        }
        let cell = Vec2::new(
            (index % KEEPSAKES_A_ROW) as f32,
            (index / KEEPSAKES_A_ROW) as f32,
        );
        let rect = place(
            corner + Vec2::Y * (LINE + 1.0) + cell * PITCH,
            TOP_LEFT,
            Vec2::splat(SLOT),
        );
        pen.frame("inset", rect);
        pen.stack(stack, rect);
        let is_worn = pack
            .garment(&pen.content)
            .is_some_and(|(worn, _)| worn == stack.item);
        if is_worn {
            pen.icon("worn", rect.max - 5.0);
        }
        let response = menu.focus.control(rect.inflate(0.5));
        if response.press == Some(Press::Confirm) && pen.content.items[stack.item].worn.is_some() {
            menu.send(PlayerCommand::Wear((!is_worn).then_some(stack.item)));
        }
        if response.is_focused {
            menu.mark_focus(rect);
            focused = Some(stack);
        }
    }
    focused
}

fn buttons(menu: &mut Menu, hand: &mut Hand, holder: Holder, corner: Vec2, can_pack_up: bool) {
    let content = menu.pen().content;
    let row = |row: f32| place(corner + Vec2::Y * row * (PITCH + 1.0), TOP_LEFT, BUTTON);
    let is_pressed = |press| press == Some(Press::Confirm);
    if is_pressed(menu.button(row(0.0), &content.text.sort, hand.0.is_none())) {
        menu.send(PlayerCommand::Sort(holder));
    }
    if holder == Holder::Chest {
        if can_pack_up && is_pressed(menu.button(row(1.0), &content.text.pack_up, hand.0.is_none()))
        {
            menu.send(PlayerCommand::PackUp);
        }
        return;
    }
    let is_meal = |carried: Carried| {
        carried.from.0 == Holder::Pack
            && content
                .items
                .get(carried.stack.item)
                .and_then(Item::meal)
                .is_some()
    };
    let used = menu.button(
        row(1.0),
        &content.text.use_item,
        hand.0.is_some_and(is_meal),
    );
    if let Some((Slot(_, index), _)) = used.and_then(|press| hand.put_down(press)) {
        menu.send(PlayerCommand::Consume(index));
    }
    let dropped = menu.button(row(2.0), &content.text.drop, hand.0.is_some());
    if let Some((from, count)) = dropped.and_then(|press| hand.put_down(press)) {
        menu.send(PlayerCommand::Drop { from, count });
    }
}

/// Paints an item's tooltip text: name, what eating it restores, and description. Returns its
/// height.
pub(crate) fn describe(pen: &Pen, item: &Item, top_left: Vec2, width: f32) -> f32 {
    let name = pen.text(&item.name, top_left, TOP_LEFT, TextColour::Dark);
    let meal = item.meal().unwrap_or_default();
    let percent = |share: f32| format!("{:.0}%", share * 100.0);
    let gains = [
        ("food", meal.food.get(), percent(meal.food.get())),
        ("water", meal.water.get(), percent(meal.water.get())),
        (
            "heart_full",
            meal.half_hearts.into(),
            (f32::from(meal.half_hearts) / 2.0).to_string(),
        ),
    ];
    let mut at = Vec2::new(name.max.x + 12.0, name.center().y);
    for (icon, _, amount) in gains.into_iter().filter(|&(_, gain, _)| gain > 0.0) {
        pen.icon(icon, at);
        at.x =
            pen.text(
                &amount,
                Vec2::new(at.x + 7.0, top_left.y),
                TOP_LEFT,
                TextColour::Faint,
            )
            .max
            .x + 9.0;
    }
    LINE + pen.paragraph(
        &item.about,
        top_left + Vec2::Y * LINE,
        width,
        TextColour::Faint,
    )
}
