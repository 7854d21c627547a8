//! Shows a cutscene, a line at a time.

use archipelago_content::{Content, CutsceneId};
use archipelago_input::{Actions, MenuAction};
use archipelago_sim::{Modal, PlayerCommand};
use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{TextureHandle, TextureOptions},
};

use crate::{
    Screen, UiLayer,
    screens::{
        dialogue::Typing,
        stage::{STAGE, Stage},
    },
    widgets::{
        menu::Menu,
        pen::{BOTTOM, CENTRE, LINE, OUTLINE, TOP, TextColour, place, point},
    },
};

/// The key that chose "New game" may be pressed twice. The second press shouldn't skip the opening.
const UNSKIPPABLE_SECONDS: f32 = 0.4;
const LONG_WORD: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiLayer::Backdrop));
}

struct Showing {
    shot: (CutsceneId, usize),
    since: f32,
    stage: Stage,
    texture: Option<TextureHandle>,
}

fn show(
    mut menu: Menu,
    modal: Res<Modal>,
    screen: Res<State<Screen>>,
    content: Res<Content>,
    actions: Actions<MenuAction>,
    time: Res<Time>,
    mut typing: Local<Typing>,
    mut showing: Local<Option<Showing>>,
) {
    let Modal::Cutscene { cutscene: id, line } = *modal else {
        return *showing = None;
    };
    let pen = menu.steady_pen();
    let cutscene = &content.cutscenes[id];
    let Some((number, words)) = cutscene.lines().nth(line) else {
        return;
    };
    showing.take_if(|showing| showing.shot != (id, number) || content.is_changed());
    let Showing {
        since,
        stage,
        texture,
        ..
    } = showing.get_or_insert_with(|| {
        menu.cues.sound(cutscene.shots[number].sound);
        Showing {
            shot: (id, number),
            since: pen.seconds,
            stage: default(),
            texture: None,
        }
    });

    let frame = stage.paint(
        cutscene,
        &cutscene.shots[number],
        pen.seconds - *since,
        &content,
    );
    let rect = place(
        pen.screen.center() - Vec2::Y * 2.0 * LINE,
        CENTRE,
        STAGE.as_vec2(),
    );
    pen.fill(pen.screen.inflate(1.0), OUTLINE);
    pen.picture(
        texture.insert(
            pen.context()
                .load_texture("cutscene", frame, TextureOptions::NEAREST),
        ),
        rect,
    );
    if *screen != Screen::Cutscene {
        return;
    }

    let typed = typing.advance(*modal, words, false, &mut menu, &time);
    // Balance the wrapped lines, so that no word is left alone on the last.
    let length = pen.width_of(words);
    let width = rect
        .width()
        .min(length / (length / rect.width()).ceil() + LONG_WORD);
    let caption = place(
        point(rect, BOTTOM) + Vec2::Y * LINE,
        TOP,
        pen.size_of(words, width),
    );
    pen.typed(
        words,
        typed.unwrap_or(usize::MAX),
        caption.min,
        width,
        TextColour::Light,
    );
    if typed.is_none() {
        pen.icon(
            "more",
            point(caption, BOTTOM) + Vec2::Y * (LINE / 2.0 + pen.bob()),
        );
    }
    pen.faded(0.6).text(
        &pen.buttons().name_in(&content.text.cutscene_help),
        point(pen.screen, BOTTOM) - Vec2::Y * 4.0,
        BOTTOM,
        TextColour::Dim,
    );
    if actions.just_pressed(&MenuAction::Skip) {
        if menu.seconds_open() > UNSKIPPABLE_SECONDS {
            menu.send(PlayerCommand::Leave);
        }
    } else if typed.is_none() && menu.is_confirmed() {
        menu.send(PlayerCommand::Continue);
    }
}
