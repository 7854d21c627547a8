//! Tutorial prompts: key caps that float round the player until their keys have been pressed.

use std::collections::BTreeMap;

use archipelago_content::{Control, Fact, Lesson, LessonId};
use archipelago_input::Actions;
use archipelago_session::NextIntent;
use archipelago_settings::Action;
use archipelago_sim::{
    HOTBAR_SLOTS, Pack, Player, PlayerCommand, Progress, puzzles::CurrentAttempt,
    set_pieces::SetPieceRun,
};
use archipelago_view::Smooth;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    Screen, UiLayer,
    widgets::{
        key_caps::{KEY_CAP, key_cap},
        pen::Pen,
    },
};

const FADE_SECONDS: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TutorialKeys>();
    // Runs before the screen changes, so that it still sees the key press that opens a menu.
    let update_lessons = update_lessons
        .run_if(in_state(Screen::World))
        .before(UiLayer::Begin);
    app.add_systems(
        EguiPrimaryContextPass,
        (
            update_lessons,
            show.run_if(not(resource_exists::<SetPieceRun>))
                .in_set(UiLayer::World),
        ),
    );
}

/// The visible lessons, each with its action and opacity.
#[derive(Resource, Default)]
pub(crate) struct TutorialKeys(BTreeMap<LessonId, (Action, f32)>);

impl TutorialKeys {
    /// The extra height that the key caps take above the player's head.
    pub fn headroom(&self) -> f32 {
        if self.0.values().any(|&(action, _)| action == Action::Up) {
            KEY_CAP + 4.0
        } else {
            0.0
        }
    }
}

fn action_of(control: Control, pack: &Pack) -> Option<Action> {
    Some(match control {
        Control::Up => Action::Up,
        Control::Down => Action::Down,
        Control::Left => Action::Left,
        Control::Right => Action::Right,
        Control::Use => Action::Use,
        Control::Dodge => Action::Dodge,
        Control::Hold(item) => {
            match pack
                .slots
                .find(|held| held == item)
                .filter(|&slot| slot != pack.selected)?
            {
                slot @ ..HOTBAR_SLOTS => Action::Slot(slot),
                _ => Action::Inventory,
            }
        }
        Control::Inventory => Action::Inventory,
        Control::Crafting => Action::Crafting,
        Control::Map => Action::Map,
        Control::Journal => Action::Journal,
        Control::Pause => Action::Pause,
    })
}

/// The side of the player on which a direction's key cap goes. Other caps show one at a time, under
/// the feet.
fn direction_of(action: Action) -> Option<Vec2> {
    let directions = [
        (Action::Up, Vec2::NEG_Y),
        (Action::Down, Vec2::Y),
        (Action::Left, Vec2::NEG_X),
        (Action::Right, Vec2::X),
    ];
    directions
        .into_iter()
        .find(|&(known, _)| known == action)
        .map(|(_, direction)| direction)
}

fn update_lessons(
    progress: Progress,
    current_attempt: Res<CurrentAttempt>,
    player: Single<&Player>,
    actions: Actions,
    time: Res<Time>,
    mut caps: ResMut<TutorialKeys>,
    mut next: ResMut<NextIntent>,
) {
    // No lessons during a puzzle, where a key cap would cover the pieces.
    let is_due = |&(id, lesson): &(LessonId, &Lesson)| {
        player.is_in_control()
            && current_attempt.0.is_none()
            && !progress.facts.contains(&Fact::Learned(id))
            && progress.situation().holds(&lesson.when)
    };
    // Mark a menu's or the dodge's lesson as learned if the player presses its key unprompted.
    let found = progress
        .content
        .story
        .lessons
        .iter()
        .filter(|&(id, lesson)| {
            matches!(
                lesson.control,
                Control::Dodge
                    | Control::Inventory
                    | Control::Crafting
                    | Control::Map
                    | Control::Journal
                    | Control::Pause
            ) && action_of(lesson.control, &progress.pack)
                .is_some_and(|action| actions.just_pressed(&action))
                && !progress.facts.contains(&Fact::Learned(id))
        });
    for (id, _) in found {
        next.send(PlayerCommand::Learn(id));
    }

    let lessons = progress.content.story.lessons.iter().filter(is_due);
    let lessons =
        lessons.filter_map(|(id, lesson)| Some((id, action_of(lesson.control, &progress.pack)?)));
    let (mut due, others): (Vec<_>, Vec<_>) =
        lessons.partition(|&(_, action)| direction_of(action).is_some());
    // Once three of the directions are learned, count the last as learned too.
    if due.len() < 2 {
        for (id, _) in due.drain(..) {
            next.send(PlayerCommand::Learn(id));
        }
    }
    due.extend(others.first().filter(|_| due.is_empty()));

    let step = time.delta_secs() / FADE_SECONDS;
    // Every cap fades out, and those that are due fade in twice as fast.
    for (_, opacity) in caps.0.values_mut() {
        *opacity -= step;
    }
    caps.0.retain(|_, (_, opacity)| *opacity > 0.0);
    for (id, action) in due {
        let cap = caps.0.entry(id).or_insert((action, 0.0));
        *cap = (action, (cap.1 + 2.0 * step).min(1.0));
        let is_holding_lesson =
            matches!(progress.content.story.lessons[id].control, Control::Hold(_));
        if !is_holding_lesson
            && (actions.just_pressed(&action)
                || (direction_of(action).is_some() && actions.pressed(&action)))
        {
            next.send(PlayerCommand::Learn(id));
        }
    }
}

fn show(pen: Res<Pen>, caps: Res<TutorialKeys>, smooth: Smooth) {
    let feet = pen.locate(smooth.player().round());
    for (&id, &(action, opacity)) in &caps.0 {
        let Some(lesson) = pen.content.story.lessons.get(id) else {
            continue;
        };
        // One stick stands for all four directions.
        if direction_of(action).is_some()
            && action != Action::Up
            && pen.buttons().of(action) == pen.buttons().of(Action::Up)
        {
            continue;
        }
        let offset = direction_of(action).map_or(Vec2::Y * KEY_CAP, |direction| {
            direction * Vec2::new(21.0, 24.0) - Vec2::Y * 11.0
        });
        key_cap(
            &pen.faded(opacity),
            action,
            &lesson.label,
            feet + offset + Vec2::Y * pen.bob(),
        );
    }
}
