//! Chooses the `Screen` from the game's state, and handles the keys that open and close menus.

use archipelago_content::Moment;
use archipelago_input::{Actions, MenuAction};
use archipelago_session::{NextIntent, Phase};
use archipelago_settings::Action;
use archipelago_sim::{Activity, Modal, Player, PlayerCommand, Sky};
use archipelago_view::cues::CueWriter;
use bevy::prelude::*;

use crate::{Opened, Screen, widgets::focus::Focus};

const SHORTCUTS: [(Action, Screen); 4] = [
    (Action::Inventory, Screen::Pack),
    (Action::Crafting, Screen::Crafting),
    (Action::Map, Screen::Map),
    (Action::Journal, Screen::Journal),
];

pub(crate) fn route(
    actions: Actions,
    menu_actions: Actions<MenuAction>,
    phase: Res<State<Phase>>,
    modal: Res<Modal>,
    sky: Res<Sky>,
    focus: Res<Focus>,
    player: Single<&Player>,
    mut opened: ResMut<Opened>,
    screen: Res<State<Screen>>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut next: ResMut<NextIntent>,
    mut cues: CueWriter,
) {
    if phase.is_changed() && !phase.is_added() {
        opened.0 = None;
    }
    // The title and modals already stop the world, so they need no pause menu.
    if std::mem::take(&mut next.wants_pause_menu)
        && (**phase, *modal) == (Phase::Playing, Modal::Closed)
    {
        opened.0.get_or_insert(Screen::Pause);
    }
    // On a gamepad, the buttons that open menus also move about in them.
    let is_for_the_menu = *screen != Screen::World && !menu_actions.get_just_pressed().is_empty();
    let shortcut = SHORTCUTS
        .into_iter()
        .find(|(action, _)| actions.just_pressed(action) && !is_for_the_menu)
        .map(|(_, screen)| screen);
    let goes_back = menu_actions.just_pressed(&MenuAction::Back)
        || (actions.just_pressed(&Action::Pause) && !is_for_the_menu);
    let wanted = match (**screen, shortcut) {
        _ if focus.is_suspended => None,
        (Screen::World | Screen::Cutscene, _) if actions.just_pressed(&Action::Pause) => {
            Some(Screen::Pause)
        }
        (Screen::World, Some(Screen::Pack)) if matches!(player.activity, Activity::Sailing(_)) => {
            next.send(PlayerCommand::OpenHold);
            None
        }
        (Screen::World, _) => shortcut.filter(|&wanted| {
            player.is_in_control() && (wanted == Screen::Pack || !sky.is_in_set_piece())
        }),
        // Back doesn't leave a cutscene: on a gamepad it is also the dodge button, easily pressed
        // by accident.
        (Screen::Cutscene, _) => None,
        (showing, _)
            if goes_back
                && (showing.is_settings_tab() || showing == Screen::Difficulty)
                && *phase == Phase::Playing =>
        {
            Some(Screen::Pause)
        }
        _ if goes_back => Some(Screen::World),
        (showing, _)
            if !matches!(
                showing,
                Screen::Pack
                    | Screen::Crafting
                    | Screen::Map
                    | Screen::Journal
                    | Screen::Chest
                    | Screen::Fire
            ) =>
        {
            None
        }
        _ if sky.is_in_set_piece() => shortcut.and(Some(Screen::World)),
        (Screen::Chest, Some(Screen::Pack)) => Some(Screen::World),
        (showing, Some(wanted)) if showing == wanted => Some(Screen::World),
        _ => shortcut,
    };
    if let Some(wanted) = wanted {
        opened.0 = Some(wanted).filter(|&wanted| wanted != Screen::World);
        // Close the simulation's modal, except a cutscene, which waits behind the pause menu.
        if !matches!(*modal, Modal::Closed | Modal::Cutscene { .. }) {
            next.send(PlayerCommand::Leave);
        }
        let moment = match wanted {
            Screen::World => Moment("CloseMenu"),
            Screen::Map => Moment("OpenMap"),
            Screen::Journal => Moment("Journal"),
            _ => Moment("OpenMenu"),
        };
        cues.play_moment(moment, None);
    }
    next.set_paused(opened.0.is_some());
    let shown = opened.0.unwrap_or(match (**phase, *modal) {
        (Phase::Title, _) => Screen::Title,
        (_, Modal::Closed) => Screen::World,
        (_, Modal::Chest(_)) => Screen::Chest,
        (_, Modal::Fire(_)) => Screen::Fire,
        (_, Modal::Station(_)) => Screen::Crafting,
        (_, Modal::Talk { .. }) => Screen::Dialogue,
        (_, Modal::Cutscene { .. }) => Screen::Cutscene,
        (_, Modal::Credits) => Screen::Credits,
        (_, Modal::Briefing | Modal::Verdict) => Screen::SetPiece,
    });
    if *screen != shown {
        next_screen.set(shown);
    }
}
