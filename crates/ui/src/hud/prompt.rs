//! The interaction prompt: what Interact would do, shown over its target.

use archipelago_content::{Content, Pastime, Prop, Purpose, Stack, fill, level::Role};
use archipelago_settings::Action;
use archipelago_sim::{Clock, Creature, Pack, PropInstance, puzzles::CurrentAttempt, world::Verb};
use archipelago_view::{Attackers, Highlight, Smooth};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    UiLayer,
    hud::tutorial::TutorialKeys,
    widgets::{
        key_caps::{corner_key, key_cap},
        pen::{BOTTOM, CENTRE, Pen, place},
    },
};

/// Caps the target's height, so that the prompt doesn't float far up over tall props.
const HIGHEST: f32 = 30.0;
/// The size of the player's sprite.
const PLAYER: Vec2 = Vec2::new(14.0, 25.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            show,
            building_keys.run_if(|attempt: Res<CurrentAttempt>| attempt.0.is_none()),
        )
            .in_set(UiLayer::World),
    );
}

fn show(
    pen: Res<Pen>,
    highlight: Res<Highlight>,
    smooth: Smooth,
    attackers: Attackers,
    things: Query<AnyOf<(&PropInstance, &Creature)>>,
    caps: Res<TutorialKeys>,
    current_attempt: Res<CurrentAttempt>,
    clock: Res<Clock>,
) {
    let (Some(target), content) = (highlight.target, &pen.content) else {
        return;
    };
    // Hide the prompt in a fight, and the drink prompt in a puzzle, where it would cover clues in
    // the water.
    if (target.thing.is_none() && current_attempt.0.is_some())
        || attackers.are_surrounding(smooth.player())
    {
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
    // Place it above both the target and the player's head, so that it hides neither.
    let above = |feet: Vec2, height| pen.locate(feet - Vec2::Y * height);
    let thing = above(target.at, height);
    let head = above(smooth.player(), PLAYER.y).y - caps.headroom();
    let centre = match target.verb {
        // A dial's prompt goes below it, since the moons that give its clue are just above.
        Verb::Work(Role::Dial) => thing.with_y(above(target.at.max(smooth.player()), -11.0).y),
        _ => thing.with_y(thing.y.min(head) - 9.0),
    };
    let label = label(target.verb, *clock, content);
    match target.verb {
        verb if verb.is_a_remark() => pen.caption(&label, centre, CENTRE),
        _ => key_cap(&pen, Action::Interact, &label, centre),
    }
}

/// While a piece is held: how to lay a row, and how to take down the piece in front.
fn building_keys(pen: Res<Pen>, pack: Res<Pack>, highlight: Res<Highlight>) {
    let content = &pen.content;
    let held = pack
        .held()
        .and_then(|item| match content.items[item].purpose {
            Some(Purpose::Place(kind)) => Some(&content.props[kind]),
            _ => None,
        });
    if let Some(piece) = highlight.piece {
        let label = match content.props[piece.kind].crop {
            Some(_) => content.text.dig_up.to_string(),
            None => fill(
                &content.text.take_down,
                &[&content.name_of_prop(piece.kind)],
            ),
        };
        reset_key(&pen, &label);
    }
    if held.is_some_and(Prop::is_laid_in_rows) {
        corner_key(&pen, Action::Use, &content.text.building_help, 1);
    }
}

fn label(verb: Verb, now: Clock, content: &Content) -> String {
    let text = &content.text;
    let naming = |template, stack: Stack| fill(template, &[&content.items[stack.item].name]);
    match verb {
        Verb::PickUp(stack) => naming(&text.pick_up, stack),
        Verb::Gather(stack) => naming(&text.gather, stack),
        Verb::Unlock(_) => text.unlock.to_string(),
        Verb::Dig(_) => text.dig.to_string(),
        Verb::Board(_) => text.board.to_string(),
        Verb::Land => text.land.to_string(),
        Verb::Drink => text.drink.to_string(),
        Verb::UseFire => text.use_fire.to_string(),
        Verb::LightFire => text.light_fire.to_string(),
        Verb::Sleep => text.sleep.to_string(),
        Verb::Mend => text.mend.to_string(),
        Verb::UseStation(kind) => fill(&text.use_station, &[&content.name_of_prop(kind)]),
        Verb::Collect(stack) => naming(&text.collect, stack),
        Verb::Await(time) => match now.hours_until(time, &content.tuning.day) {
            hours @ ..48 => fill(&text.ready_in, &[&hours]),
            hours => fill(text.ready_in_days.of(hours / 24), &[&(hours / 24)]),
        },
        Verb::LackAnimals(species) => {
            fill(&text.lacks_animals, &[&content.creatures[species].name])
        }
        Verb::Work(Role::Key) => text.play_note.to_string(),
        Verb::Work(Role::Dial | Role::Mirror) => text.turn.to_string(),
        Verb::Work(Role::Lever) => text.pull.to_string(),
        Verb::Open | Verb::Disturb | Verb::Work(_) => text.open.to_string(),
        Verb::Hear(id) => label(
            Verb::Talk(content.story.conversations[id].speaker),
            now,
            content,
        ),
        Verb::TakeBundle => text.take_bundle.to_string(),
        Verb::Talk(speaker) => content.story.speakers[speaker].verb.to_string(),
        Verb::LackTool(kind) => content
            .manner_of(kind)
            .map_or(String::new(), |manner| manner.hint.to_string()),
        Verb::Fell(kind) => content
            .manner_of(kind)
            .map_or(String::new(), |manner| manner.verb.to_string()),
    }
}

/// Paints the Reset action's prompt in the corner of the screen.
pub(crate) fn reset_key(pen: &Pen, label: &str) {
    corner_key(pen, Action::Reset, label, 0);
}

/// The player's rectangle on screen, for UI that must not cover them.
pub(crate) fn player_rect(pen: &Pen, smooth: &Smooth) -> Rect {
    place(pen.locate(smooth.player()), BOTTOM, PLAYER)
}
