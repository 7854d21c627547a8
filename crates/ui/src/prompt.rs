//! Says what Interact would do, over the thing that it would do it to.

use archipelago_content::{Content, Pastime, Stack, fill, level::Role};
use archipelago_settings::Action;
use archipelago_sim::{Creature, PropInstance, puzzles::CurrentAttempt, world::Verb};
use archipelago_view::{Attackers, Highlight, Smooth};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    UiLayer,
    key_caps::{corner_key, key_cap},
    pen::{BOTTOM, Pen, place},
    tutorial::TutorialKeys,
};

/// A prompt floats over short things, and no higher than this over tall ones.
const HIGHEST: f32 = 30.0;
/// How large the player is drawn.
const PLAYER: Vec2 = Vec2::new(14.0, 25.0);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiLayer::World));
}

fn show(
    pen: Res<Pen>,
    highlight: Res<Highlight>,
    smooth: Smooth,
    attackers: Attackers,
    things: Query<AnyOf<(&PropInstance, &Creature)>>,
    caps: Res<TutorialKeys>,
    current_attempt: Res<CurrentAttempt>,
) {
    let (Some(target), content) = (highlight.target, &pen.content) else {
        return;
    };
    // An offer of a drink would cover the water that a puzzle is read from, and any offer would
    // cover a fight.
    if (target.thing.is_none() && current_attempt.0.is_some()) || attackers.beset(smooth.player()) {
        return;
    }
    let kind = target
        .thing
        .and_then(|(_, entity)| match things.get(entity).ok()? {
            (_, Some(creature))
                if let Pastime::Disguise(prop) =
                    content.creatures[creature.kind].temperament.when_calm =>
            {
                Some(prop)
            }
            (instance, _) => Some(instance?.kind),
        });
    let height = kind
        .map_or(7.0, |kind| {
            content.sheets[content.props[kind].sheet(kind)].feet.y as f32
        })
        .min(HIGHEST);
    // Over the player's head too, so that it hides neither.
    let above = |feet: Vec2, height| pen.locate(feet - Vec2::Y * height);
    let thing = above(target.at, height);
    let head = above(smooth.player(), PLAYER.y).y - caps.headroom();
    let centre = match target.verb {
        // The moons that the stones are turned by lie just above them.
        Verb::Work(Role::Dial) => thing.with_y(above(target.at.max(smooth.player()), -11.0).y),
        _ => thing.with_y(thing.y.min(head) - 9.0),
    };
    key_cap(&pen, Action::Interact, &label(target.verb, content), centre);
}

fn label(verb: Verb, content: &Content) -> String {
    let text = &content.text;
    let naming = |template, stack: Stack| fill(template, &[&content.items[stack.item].name]);
    match verb {
        Verb::PickUp(stack) => naming(&text.pick_up, stack),
        Verb::Gather(stack) => naming(&text.gather, stack),
        Verb::Drink => text.drink.to_string(),
        Verb::UseFire => text.use_fire.to_string(),
        Verb::Work(Role::Key) => text.play_note.to_string(),
        Verb::Work(Role::Dial | Role::Mirror) => text.turn.to_string(),
        Verb::Work(Role::Lever) => text.pull.to_string(),
        Verb::Open | Verb::Disturb | Verb::Work(_) => text.open.to_string(),
        Verb::Hear(id) => label(Verb::Talk(content.story.conversations[id].speaker), content),
        Verb::TakeBundle => text.take_bundle.to_string(),
        Verb::Talk(speaker) => content.story.speakers[speaker].verb.clone(),
        Verb::Fell(kind) => content
            .manner_of(kind)
            .map_or(String::new(), |manner| manner.verb.clone()),
    }
}

/// In the corner of the screen, while there is something to start again.
pub(crate) fn reset_key(pen: &Pen, label: &str) {
    corner_key(pen, Action::Reset, label, 0);
}

/// Where the player is on the screen, for what must not cover them.
pub(crate) fn player_rect(pen: &Pen, smooth: &Smooth) -> Rect {
    place(pen.locate(smooth.player()), BOTTOM, PLAYER)
}
