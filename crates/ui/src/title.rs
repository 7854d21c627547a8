//! The title screen, over the beach where a new game begins.

use archipelago_session::Request;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    Screen, UiLayer,
    menu::{BUTTON_HEIGHT, Menu},
    pen::{BOTTOM, TOP, place, point},
    saves::{Choosing, SavesChoice},
    set_pieces::result_text,
};

const SMALL_BUTTON: Vec2 = Vec2::new(62.0, BUTTON_HEIGHT);

pub(crate) fn plugin(app: &mut App) {
    let screens = (
        title.run_if(resource_equals(Screen::Title)),
        replays.run_if(resource_equals(Screen::Replays)),
    );
    app.add_systems(EguiPrimaryContextPass, screens.in_set(UiLayer::Menu));
}

fn title(mut menu: Menu, mut choosing: Choosing) {
    let pen = menu.pen();
    let slot_list = &choosing.slot_list;
    let text = &pen.content.text;
    pen.sprite(
        "logo",
        "idle",
        pen.seconds,
        point(pen.screen, Vec2::new(0.5, 0.05)),
        TOP,
    );
    let new_game = slot_list
        .first_free()
        .map_or(SavesChoice::Open(Screen::Saves), |slot| {
            SavesChoice::Ask(Request::NewGame(slot))
        });
    let has_won_any = slot_list
        .latest()
        .is_some_and(|(_, save)| save.game.records.values().any(|record| record.is_won));
    let choices = [
        slot_list.latest().map(|(slot, _)| {
            (
                &*text.continue_game,
                SavesChoice::Ask(Request::Continue(slot)),
            )
        }),
        Some((&text.new_game, new_game)),
        (!slot_list.is_empty()).then_some((&text.saved_games, SavesChoice::Open(Screen::Saves))),
        has_won_any.then_some((&text.set_pieces, SavesChoice::Open(Screen::Replays))),
    ];
    let choices: Vec<_> = choices.into_iter().flatten().collect();
    let foot = point(pen.screen, BOTTOM) - Vec2::Y * 8.0;
    let mut chosen = menu.choices(
        foot - Vec2::Y * (menu.size_of_choices(&choices).y + BUTTON_HEIGHT + 7.0),
        &choices,
    );
    let others = [
        (&text.settings, SavesChoice::Open(Screen::Settings), -1.0),
        (&text.credits, SavesChoice::Open(Screen::Credits), 0.0),
        (&text.quit, SavesChoice::Ask(Request::Quit), 1.0),
    ];
    for (label, choice, side) in others {
        let rect = place(
            foot + Vec2::X * side * (SMALL_BUTTON.x + 4.0),
            BOTTOM,
            SMALL_BUTTON,
        );
        chosen = chosen.or(menu.choice(rect, label).then_some(choice));
    }
    choosing.choose(chosen);
}

fn replays(mut menu: Menu, mut choosing: Choosing) {
    let content = menu.pen().content;
    let mut labels = Vec::new();
    if let Some((slot, save)) = choosing.slot_list.latest() {
        let records = &save.game.records;
        for (id, piece) in content
            .set_pieces
            .iter()
            .filter(|&(id, _)| records.of(id).is_won)
        {
            let best = records
                .of(id)
                .best
                .map(|best| format!("  ·  {}", result_text(best, &piece.rules)));
            labels.push((
                piece.name.clone() + &best.unwrap_or_default(),
                SavesChoice::Ask(Request::Replay(slot, id)),
            ));
        }
    }
    let choices = labels.iter().map(|(label, choice)| (&**label, *choice));
    let choices: Vec<_> = choices
        .chain([(&*content.text.back, SavesChoice::Back)])
        .collect();
    choosing.choose(menu.ask(&content.text.set_pieces, &choices));
}
