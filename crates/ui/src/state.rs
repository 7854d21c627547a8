//! Which screen is showing.

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Opened>().init_state::<Screen>();
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Screen {
    #[default]
    World,
    Title,
    Pause,
    Pack,
    Crafting,
    Map,
    Journal,
    Saves,
    /// These three are tabs of one screen.
    Settings,
    Assists,
    Controls,
    Credits,
    Mods,
    /// The choice of difficulty, for a new game or for this one.
    Difficulty,
    /// Before something is done to a saved game.
    #[value(skip)]
    Question,
    #[value(skip)]
    Chest,
    #[value(skip)]
    Fire,
    #[value(skip)]
    Dialogue,
    #[value(skip)]
    Cutscene,
    /// Before or after a set piece.
    #[value(skip)]
    SetPiece,
    /// The list of those that can be played again.
    Replays,
}

impl Screen {
    pub fn is_title_menu(self) -> bool {
        matches!(
            self,
            Self::Title
                | Self::Difficulty
                | Self::Mods
                | Self::Saves
                | Self::Question
                | Self::Replays
        )
    }

    pub(crate) fn is_settings_tab(self) -> bool {
        matches!(self, Self::Settings | Self::Assists | Self::Controls)
    }
}

/// The menu that the player has opened. With `None`, the screen follows from the game's state.
#[derive(Resource, Default)]
pub struct Opened(pub Option<Screen>);
