//! Which screen is showing, and the keys that open and close them.

use bevy::prelude::*;

use crate::{
    content::Moment,
    input::{Action, Actions, MenuAction},
    session::{NextIntent, Phase},
    sim::{Attention, Command, Player, clock::Sky},
    view::cues::Cues,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Opened>().insert_resource(Screen::World);
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Screen {
    World,
    Title,
    Pause,
    Pack,
    Crafting,
    Map,
    Journal,
    /// Asks before a new game replaces the saved one.
    #[value(skip)]
    Overwrite,
    #[value(skip)]
    Chest,
    #[value(skip)]
    Fire,
    #[value(skip)]
    Dialogue,
    #[value(skip)]
    Cutscene,
    #[value(skip)]
    Credits,
    /// Before or after a set piece.
    #[value(skip)]
    SetPiece,
    /// The list of those that can be played again.
    #[value(skip)]
    Replays,
}

/// The menu that the player has opened. Without one, the screen follows from the state of the game.
#[derive(Resource, Default)]
pub struct Opened(pub Option<Screen>);

const SHORTCUTS: [(Action, Screen); 4] = [
    (Action::Inventory, Screen::Pack),
    (Action::Crafting, Screen::Crafting),
    (Action::Map, Screen::Map),
    (Action::Journal, Screen::Journal),
];

pub(super) fn route(
    (actions, menu_actions): (Actions, Actions<MenuAction>),
    (phase, attention): (Res<Phase>, Res<Attention>),
    sky: Res<Sky>,
    player: Single<&Player>,
    mut opened: ResMut<Opened>,
    mut screen: ResMut<Screen>,
    mut next: ResMut<NextIntent>,
    mut cues: Cues,
) {
    if phase.is_changed() && !phase.is_added() {
        opened.0 = None;
    }
    let shortcut =
        SHORTCUTS.into_iter().find(|(action, _)| actions.just_pressed(action)).map(|(_, screen)| screen);
    let wanted = match (*screen, shortcut) {
        (Screen::World | Screen::Cutscene, _) if actions.just_pressed(&Action::Pause) => Some(Screen::Pause),
        (Screen::World, _) => {
            shortcut.filter(|&wanted| player.is_in_control() && (wanted == Screen::Pack || !sky.is_still()))
        }
        _ if menu_actions.just_pressed(&MenuAction::Back) => Some(Screen::World),
        (
            Screen::Title
            | Screen::Overwrite
            | Screen::Pause
            | Screen::Dialogue
            | Screen::Cutscene
            | Screen::Credits
            | Screen::SetPiece
            | Screen::Replays,
            _,
        ) => None,
        _ if sky.is_still() => shortcut.and(Some(Screen::World)),
        (Screen::Chest, Some(Screen::Pack)) => Some(Screen::World),
        (showing, Some(wanted)) if showing == wanted => Some(Screen::World),
        _ => shortcut,
    };
    if let Some(wanted) = wanted {
        opened.0 = Some(wanted).filter(|&wanted| wanted != Screen::World);
        // A cutscene waits behind the pause menu.
        if !matches!(*attention, Attention::World | Attention::Cutscene { .. }) {
            next.send(Command::Leave);
        }
        let moment = match wanted {
            Screen::World => Moment::CloseMenu,
            Screen::Map => Moment::OpenMap,
            Screen::Journal => Moment::Journal,
            _ => Moment::OpenMenu,
        };
        cues.mark(moment, None);
    }
    next.set_paused(opened.0.is_some());
    screen.set_if_neq(opened.0.unwrap_or(match (*phase, *attention) {
        (Phase::Title, _) => Screen::Title,
        (_, Attention::World) => Screen::World,
        (_, Attention::Chest(_)) => Screen::Chest,
        (_, Attention::Fire(_)) => Screen::Fire,
        (_, Attention::Talk { .. }) => Screen::Dialogue,
        (_, Attention::Cutscene { .. }) => Screen::Cutscene,
        (_, Attention::Credits) => Screen::Credits,
        (_, Attention::Briefing | Attention::Verdict) => Screen::SetPiece,
    }));
}
