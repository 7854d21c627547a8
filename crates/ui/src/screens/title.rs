//! The title screen, over the beach where a new game begins.

use archipelago_session::{Request, modding::Modding};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    Screen, UiLayer,
    screens::{
        saves::{TitleActions, TitleChoice},
        set_pieces::result_text,
    },
    widgets::{
        menu::{BUTTON_HEIGHT, Menu},
        pen::{BOTTOM, TOP, place, point},
    },
};

const SMALL_BUTTON_WIDTH: f32 = 62.0;

pub(super) fn plugin(app: &mut App) {
    let screens = (
        title.run_if(in_state(Screen::Title)),
        replays.run_if(in_state(Screen::Replays)),
    );
    app.add_systems(EguiPrimaryContextPass, screens.in_set(UiLayer::Menu));
}

fn title(mut menu: Menu, modding: Option<Res<Modding>>, mut title_actions: TitleActions) {
    let pen = menu.pen();
    let slot_list = &title_actions.slot_list;
    let text = &pen.content.text;
    pen.logo(pen.seconds, point(pen.screen, Vec2::new(0.5, 0.05)));
    let new_game = slot_list
        .first_free()
        .map_or(TitleChoice::Open(Screen::Saves), |slot| {
            TitleChoice::Ask(Request::NewGame(slot))
        });
    let has_won_any = slot_list
        .latest()
        .is_some_and(|(_, save)| save.game.records.values().any(|record| record.is_won));
    let choices = [
        slot_list.latest().map(|(slot, _)| {
            (
                &*text.continue_game,
                TitleChoice::Ask(Request::Continue(slot)),
            )
        }),
        Some((&text.new_game, new_game)),
        (!slot_list.is_empty()).then_some((&text.saved_games, TitleChoice::Open(Screen::Saves))),
        has_won_any.then_some((&text.set_pieces, TitleChoice::Open(Screen::Replays))),
    ];
    let choices: Vec<_> = choices.into_iter().flatten().collect();
    let foot = point(pen.screen, BOTTOM) - Vec2::Y * 8.0;

    let has_mods = modding.is_some_and(|modding| modding.folder.is_some());
    let others = [
        Some((&text.settings, TitleChoice::Open(Screen::Settings))),
        has_mods.then_some((&text.mods, TitleChoice::Open(Screen::Mods))),
        Some((&text.credits, TitleChoice::Open(Screen::Credits))),
        Some((&text.quit, TitleChoice::Ask(Request::Quit))),
    ];
    let others = Vec::from_iter(others.into_iter().flatten());
    let size = menu.button_size(others.iter().map(|&(label, _)| label), SMALL_BUTTON_WIDTH);
    let column = menu.size_of_choices(&choices);
    let top = foot - Vec2::Y * (column.y + BUTTON_HEIGHT + 7.0);
    // Wooden buttons need a dark backing, over the jetty and the sand.
    let row = Vec2::new(others.len() as f32 * (size.x + 4.0) - 4.0, size.y);
    for buttons in [place(top, TOP, column), place(foot, BOTTOM, row)] {
        pen.faded(0.9).frame("tooltip", buttons.inflate(3.0));
    }
    let mut chosen = menu.choices(top, &choices);
    for (column, &(label, choice)) in others.iter().enumerate() {
        let from_middle = column as f32 - (others.len() - 1) as f32 / 2.0;
        let rect = place(foot + Vec2::X * from_middle * (size.x + 4.0), BOTTOM, size);
        chosen = chosen.or(menu.choice(rect, label).then_some(choice));
    }
    title_actions.choose(chosen);
}

fn replays(mut menu: Menu, mut title_actions: TitleActions) {
    let content = menu.pen().content;
    let mut labels = Vec::new();
    if let Some((slot, save)) = title_actions.slot_list.latest() {
        let records = &save.game.records;
        for (id, piece) in content
            .set_pieces
            .iter()
            .filter(|&(id, _)| records.of(id).is_won)
        {
            let best = records.of(id).best.map(|best| {
                let medal = piece
                    .medal(best)
                    .map(|medal| format!("  ·  {}", content.text.medals[medal]));
                format!(
                    "  ·  {}{}",
                    result_text(best, &piece.rules),
                    medal.unwrap_or_default()
                )
            });
            labels.push((
                piece.name.to_string() + &best.unwrap_or_default(),
                TitleChoice::Ask(Request::Replay(slot, id)),
            ));
        }
    }
    let choices = labels.iter().map(|(label, choice)| (&**label, *choice));
    let choices: Vec<_> = choices
        .chain([(&*content.text.back, TitleChoice::Back)])
        .collect();
    title_actions.choose(menu.ask(&content.text.set_pieces, &choices));
}
