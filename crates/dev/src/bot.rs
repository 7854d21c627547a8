//! Toggles the bot's control of the player. It plays through `NextIntent`, so the game is saved and
//! recorded as if a player had done it all.

use archipelago_bot::Bot;
use archipelago_content::Content;
use archipelago_session::{NextIntent, Phase};
use bevy::{input::common_conditions::input_just_pressed, prelude::*};

const KEY: KeyCode = KeyCode::F12;

pub fn plugin(app: &mut App) {
    let toggle = toggle
        .run_if(input_just_pressed(KEY))
        .run_if(in_state(Phase::Playing));
    let stop = stop.run_if(in_state(Phase::Title));
    app.add_systems(Update, (toggle, stop));
    let steps = (forget_plans.run_if(resource_changed::<Content>), play).chain();
    app.add_systems(FixedPreUpdate, steps.run_if(resource_exists::<PlayingBot>));
}

/// The bot's state. This resource exists only while the bot has the controls.
#[derive(Resource, Default)]
pub struct PlayingBot(Bot);

fn toggle(bot: Option<Res<PlayingBot>>, mut commands: Commands) {
    match bot {
        Some(_) => commands.remove_resource::<PlayingBot>(),
        None => commands.init_resource::<PlayingBot>(),
    }
}

fn stop(mut commands: Commands) {
    commands.remove_resource::<PlayingBot>();
}

/// Resets the bot after a hot reload, since its plans may refer to content that was removed.
fn forget_plans(mut bot: ResMut<PlayingBot>) {
    *bot = default();
}

fn play(world: &mut World) {
    if world.resource::<NextIntent>().is_paused() {
        return;
    }
    match world.resource_scope(|world, mut bot: Mut<PlayingBot>| bot.0.play(world)) {
        Ok(intent) => world.resource_mut::<NextIntent>().overrule(intent),
        Err(cause) => {
            warn!("the bot has stopped: it is {cause}");
            world.remove_resource::<PlayingBot>();
        }
    }
}
