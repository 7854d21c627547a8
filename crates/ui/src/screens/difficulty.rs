//! The choice of difficulty: before a new game, or from the pause menu.

use archipelago_content::Difficulty;
use archipelago_session::{NewGameDifficulty, Phase, Request};
use archipelago_sim::PlayerCommand;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::saves::SlotList;
use crate::{Opened, Screen, UiLayer, widgets::menu::Menu};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(in_state(Screen::Difficulty))
            .in_set(UiLayer::Menu),
    );
}

fn show(
    mut menu: Menu,
    phase: Res<State<Phase>>,
    screen: Res<State<Screen>>,
    current: Res<Difficulty>,
    slot_list: Res<SlotList>,
    mut for_new_games: ResMut<NewGameDifficulty>,
    mut opened: ResMut<Opened>,
    mut requests: MessageWriter<Request>,
) {
    let text = &menu.pen().content.text;
    let is_playing = *phase == Phase::Playing;
    if screen.is_changed() {
        menu.focus.begin_at(if is_playing {
            *current
        } else {
            for_new_games.0
        } as usize);
    }
    let choices = Vec::from_iter(
        text.difficulties
            .iter()
            .map(|name| &**name)
            .zip(Difficulty::ALL),
    );
    let chosen = menu.ask(&text.difficulty, &choices);
    if let Some(about) = text.difficulties_about.get(menu.focus.index()) {
        menu.help(about);
    }
    let Some(chosen) = chosen else { return };
    if is_playing {
        menu.send(PlayerCommand::ChooseDifficulty(chosen));
        opened.0 = None;
    } else {
        for_new_games.0 = chosen;
        requests.write_batch(
            slot_list
                .for_new_game
                .or(slot_list.first_free())
                .map(Request::NewGame),
        );
    }
}
