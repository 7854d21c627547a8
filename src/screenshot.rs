//! Saves one frame and exits.

use std::{
    io::Cursor,
    path::{Path, PathBuf},
};

use archipelago_content::Problem;
use archipelago_save::write_atomically;
use archipelago_session::Autopilot;
use archipelago_sim::{self as sim, Intent};
use archipelago_view::{Pipelines, WindowCamera, is_island_drawn};
use bevy::{
    camera::RenderTarget,
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};

use crate::complain;

/// Something newly drawn can call for one more shader, so all must have been ready for a while. The
/// fade from black has to end, too.
const READY_FRAMES: u32 = 8;
const READY_SECONDS: f32 = 0.6;
const SECONDS_OF_PATIENCE: f32 = 120.0;

pub fn plugin(path: PathBuf) -> impl Plugin {
    move |app: &mut App| {
        app.insert_resource(Pending {
            path: path.clone(),
            frames: 0,
            seconds: 0.0,
        });
        // One tick strews a new beach. After that the game stands still, so that the picture is of
        // it as it was.
        let mut first = Some(Intent::default());
        app.insert_resource(Autopilot(Box::new(move |world| {
            if let Some(intent) = first.take() {
                sim::tick(world, intent);
            }
        })));
        app.add_systems(
            Last,
            is_island_drawn
                .pipe(capture_when_ready)
                .run_if(resource_exists::<Pending>),
        );
    }
}

#[derive(Resource)]
struct Pending {
    path: PathBuf,
    frames: u32,
    seconds: f32,
}

fn capture_when_ready(
    In(is_drawn): In<bool>,
    time: Res<Time>,
    pipelines: Res<Pipelines>,
    target: Single<&RenderTarget, With<WindowCamera>>,
    mut pending: ResMut<Pending>,
    mut commands: Commands,
) {
    let is_ready = is_drawn && pipelines.are_ready();
    (pending.frames, pending.seconds) = if is_ready {
        (pending.frames + 1, pending.seconds + time.delta_secs())
    } else {
        (0, 0.0)
    };
    if time.elapsed_secs() > SECONDS_OF_PATIENCE {
        complain("error: the island could not be drawn; the log says why");
        commands.write_message(AppExit::error());
    } else if pending.frames >= READY_FRAMES && pending.seconds >= READY_SECONDS {
        let path = pending.path.clone();
        commands.remove_resource::<Pending>();
        commands.spawn(Screenshot((*target).clone())).observe(
            move |shot: On<ScreenshotCaptured>, mut exits: MessageWriter<AppExit>| {
                let saved = save(shot.image.clone(), &path)
                    .inspect_err(|problem| complain(format!("error: {problem}")));
                exits.write(if saved.is_ok() {
                    AppExit::Success
                } else {
                    AppExit::error()
                });
            },
        );
    }
}

fn save(frame: Image, path: &Path) -> Result<(), Problem> {
    let picture = frame
        .try_into_dynamic()
        .map_err(|error| Problem::error(path.display(), error))?
        .into_rgb8();
    let mut png = Cursor::new(Vec::new());
    picture
        .write_to(&mut png, image::ImageFormat::Png)
        .map_err(|error| Problem::error(path.display(), error))?;
    write_atomically(path, png.into_inner())
}
