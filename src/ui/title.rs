//! The title screen, over the beach where a new game begins.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    Layer, Opened, Screen,
    focus::Menu,
    pen::{BOTTOM, TOP, point},
    set_pieces::result_text,
};
use crate::{
    session::{Request, Saving},
    sim::set_pieces::Records,
};

pub(super) fn plugin(app: &mut App) {
    let screens = (
        title.run_if(resource_equals(Screen::Title)),
        confirm.run_if(resource_equals(Screen::Overwrite)),
        replays.run_if(resource_equals(Screen::Replays)),
    );
    app.init_resource::<Saved>().add_systems(EguiPrimaryContextPass, screens.in_set(Layer::Menu));
}

/// The results in the saved game, if there is one.
#[derive(Resource, Default)]
struct Saved(Option<Records>);

#[derive(Clone, Copy)]
enum Choice {
    Ask(Request),
    Open(Screen),
}

fn title(
    mut menu: Menu,
    saving: Res<Saving>,
    screen: Res<Screen>,
    mut saved: ResMut<Saved>,
    mut opened: ResMut<Opened>,
    mut requests: MessageWriter<Request>,
) {
    if screen.is_changed() {
        let slot = saving.main_slot();
        saved.0 = slot.is_taken().then(|| slot.read().map(|game| game.records).unwrap_or_default());
    }
    let pen = menu.pen();
    let text = &pen.content.text;
    pen.sprite("logo", "idle", pen.seconds, point(pen.screen, Vec2::new(0.5, 0.06)), TOP);
    let mut choices = match saved.0 {
        Some(_) => vec![
            (&*text.continue_game, Choice::Ask(Request::Continue)),
            (&text.new_game, Choice::Open(Screen::Overwrite)),
        ],
        None => vec![(&*text.new_game, Choice::Ask(Request::NewGame))],
    };
    let has_won_any = saved.0.iter().flat_map(|records| records.values()).any(|record| record.is_won);
    choices.extend(has_won_any.then_some((&*text.set_pieces, Choice::Open(Screen::Replays))));
    choices.push((&text.quit, Choice::Ask(Request::Quit)));
    let top = point(pen.screen, BOTTOM) - Vec2::Y * (menu.size_of_choices(&choices).y + 16.0);
    match menu.choices(top, &choices) {
        Some(Choice::Ask(request)) => _ = requests.write(request),
        Some(Choice::Open(screen)) => opened.0 = Some(screen),
        None => {}
    }
}

fn replays(
    mut menu: Menu,
    saved: Res<Saved>,
    mut opened: ResMut<Opened>,
    mut requests: MessageWriter<Request>,
) {
    let (content, records) = (menu.pen().content, saved.0.clone().unwrap_or_default());
    let won = content.set_pieces.iter().filter(|&(id, _)| records.of(id).is_won);
    let labels: Vec<_> = won
        .map(|(id, piece)| {
            let best = records.of(id).best.map(|best| format!("  ·  {}", result_text(best, &piece.rules)));
            (piece.name.clone() + &best.unwrap_or_default(), Some(Request::Replay(id)))
        })
        .collect();
    let choices: Vec<_> = labels
        .iter()
        .map(|(label, request)| (&**label, *request))
        .chain([(&*content.text.back, None)])
        .collect();
    if let Some(request) = menu.ask(&content.text.set_pieces, &choices) {
        requests.write_batch(request);
        opened.0 = None;
    }
}

fn confirm(mut menu: Menu, mut opened: ResMut<Opened>, mut requests: MessageWriter<Request>) {
    let text = &menu.pen().content.text;
    if let Some(request) =
        menu.ask(&text.overwrite_question, &[(&text.cancel, None), (&text.overwrite, Some(Request::NewGame))])
    {
        requests.write_batch(request);
        opened.0 = None;
    }
}
