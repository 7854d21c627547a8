//! Leaving a game: waits for the thumbnail, saves, and warns instead of leaving if the save fails.

use std::time::Duration;

use bevy::prelude::*;

use crate::{Notice, Saving, saving::save_now, show_title, tell};

/// How long to wait for the thumbnail, which a hidden or fading window may never produce.
const PICTURE_TIMEOUT: Duration = Duration::from_millis(1500);
/// Asking again this soon after a warning leaves without saving.
const WARNING_LASTS: Duration = Duration::from_secs(15);

/// How to leave. A variant further down overrides a pending one further up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum ExitKind {
    ToTitle,
    Quit,
    /// Quit even if the save fails.
    Terminate,
}

#[derive(Resource, Default)]
pub struct Leaving {
    /// The pending exit, and the real time at which it was requested.
    pending: Option<(ExitKind, Duration)>,
    warned_at: Option<Duration>,
}

/// Present if a system answers `Saving::take_thumbnail_request`, so leaving waits for a thumbnail.
#[derive(Resource, Default)]
pub struct TakesPictures;

impl Leaving {
    pub fn is_pending(&self) -> bool {
        self.pending.is_some()
    }
}

pub(crate) fn begin(exit: ExitKind, world: &mut World) {
    let now = world.resource::<Time<Real>>().elapsed();
    let mut leaving = world.resource_mut::<Leaving>();
    leaving.pending = leaving.pending.max(Some((exit, now)));
    world.resource_mut::<Saving>().request_thumbnail();
}

pub(crate) fn finish(world: &mut World) {
    let Leaving {
        pending: Some((exit, asked_at)),
        warned_at,
    } = *world.resource()
    else {
        return;
    };
    let now = world.resource::<Time<Real>>().elapsed();
    let is_waiting =
        world.contains_resource::<TakesPictures>() && world.resource::<Saving>().is_picture_due();
    if is_waiting && now < asked_at + PICTURE_TIMEOUT {
        return;
    }
    world.insert_resource(Leaving::default());
    let was_warned = warned_at.is_some_and(|then| asked_at < then + WARNING_LASTS);
    if !save_now(world) && !was_warned && exit != ExitKind::Terminate {
        world.resource_mut::<Leaving>().warned_at = Some(now);
        return tell(world, Notice::NotLeft);
    }
    world.resource_mut::<Saving>().end();
    match exit {
        ExitKind::ToTitle => show_title(world),
        ExitKind::Quit | ExitKind::Terminate => _ = world.write_message(AppExit::Success),
    }
}
