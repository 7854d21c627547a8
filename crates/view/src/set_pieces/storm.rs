//! Draws the storm crossing: the sea, the boat on it, the tentacles and the lightning.

use archipelago_content::{Content, Id, Moment, Rules, TICK_SECONDS};
use archipelago_geometry::waves::MAX_WAVES;
use archipelago_settings::Settings;
use archipelago_sim::{
    Clock,
    set_pieces::{SetPieceRun, SetPieceState, storm::Boat},
};
use bevy::{
    prelude::*,
    render::render_resource::AsBindGroup,
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
};

use super::Scenery;
use crate::{
    DrawLayer, DrawSet, Smooth, Viewport,
    canvas::cover,
    cues::CueWriter,
    draw_list::{DrawList, SpriteDraw, WHITEN},
    shown_if,
    sprite_stack::SpriteStack,
    warm_up,
};

const FLASH_SECONDS: f32 = 0.7;
const FLASH: Srgba = Srgba::rgb(0.95, 0.97, 1.0);
/// A bolt's segments are halved until they are this short. Each midpoint is displaced by up to
/// `JAGGEDNESS` times the segment's length.
const FINEST: f32 = 1.5;
const JAGGEDNESS: f32 = 0.2;
/// The lengths of segment that may branch.
const FORKS: std::ops::Range<f32> = 30.0..130.0;
const BEAM_RADIANS_A_SECOND: f32 = 0.45;
const SLICES_SUNK_A_SECOND: f32 = 22.0;
const WAKE_STEP: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        Material2dPlugin::<Sea>::default(),
        warm_up::material::<Sea>(default()),
    ))
    .init_resource::<Lightning>()
    .add_systems(Startup, spawn);
    app.add_systems(
        Update,
        (
            paint_sea.in_set(DrawSet::React),
            (strike, draw)
                .chain()
                .run_if(resource_exists::<SetPieceRun>)
                .in_set(DrawSet::Sprites),
        ),
    );
}

#[derive(Asset, AsBindGroup, Clone, Default, TypePath)]
struct Sea {
    #[uniform(0)]
    waves: [Vec4; MAX_WAVES],
    #[uniform(0)]
    seconds: f32,
}

impl Material2d for Sea {
    fn fragment_shader() -> ShaderRef {
        "assets/shaders/storm.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

#[derive(Resource, Default)]
struct Lightning {
    /// Every pixel of the last bolt.
    bolt: Vec<Vec2>,
    /// The flash's brightness, which decays from 1 at the strike to 0.
    glare: f32,
    seconds_to_next: f32,
}

fn spawn(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<Sea>>,
) {
    commands.spawn((
        cover(DrawLayer::Flat, &mut meshes),
        MeshMaterial2d(materials.add(Sea::default())),
        Visibility::Hidden,
    ));
}

fn paint_sea(
    sheet: Single<(&MeshMaterial2d<Sea>, &mut Visibility)>,
    run: Option<Res<SetPieceRun>>,
    content: Res<Content>,
    clock: Res<Clock>,
    lightning: Res<Lightning>,
    settings: Res<Settings>,
    smooth: Smooth,
    mut scenery: ResMut<Scenery>,
    mut materials: ResMut<Assets<Sea>>,
) {
    let (sheet, mut visibility) = sheet.into_inner();
    if let Some(run) = run
        && let (SetPieceState::Storm(boat), Rules::Storm(rules)) = (&run.state, run.rules(&content))
        && let Some(mut sea) = materials.get_mut(sheet)
    {
        let seconds = boat.ticks as f32 * TICK_SECONDS + smooth.seconds_since(*clock);
        *sea = Sea {
            waves: rules.waves.0.0,
            seconds,
        };
        // The lighthouse's beam sweeps to and fro across the approach.
        let beam = Vec2::Y.rotate(Vec2::from_angle(
            0.5 * (seconds * BEAM_RADIANS_A_SECOND).sin(),
        ));
        let glare = if settings.assists.no_flashes {
            0.0
        } else {
            lightning.glare.powi(2)
        };
        *scenery = Scenery::Sea {
            light: rules.light.0.mix(&FLASH, glare),
            beam,
        };
    }
    visibility.set_if_neq(shown_if(matches!(*scenery, Scenery::Sea { .. })));
}

/// Generates a lightning bolt's pixels by recursive midpoint displacement.
fn grow_bolt(from: Vec2, to: Vec2, pixels: &mut Vec<Vec2>) {
    let length = from.distance(to);
    if length <= FINEST {
        return pixels.push(to);
    }
    let middle =
        from.midpoint(to) + (to - from).perp() * rand::random_range(-JAGGEDNESS..JAGGEDNESS);
    grow_bolt(from, middle, pixels);
    grow_bolt(middle, to, pixels);
    if FORKS.contains(&length) && rand::random_bool(0.35) {
        grow_bolt(
            middle,
            middle + (to - middle).rotate(Vec2::from_angle(rand::random_range(-0.9..0.9))),
            pixels,
        );
    }
}

fn strike(
    run: Res<SetPieceRun>,
    content: Res<Content>,
    settings: Res<Settings>,
    viewport: Res<Viewport>,
    time: Res<Time>,
    mut lightning: ResMut<Lightning>,
    mut draw_list: ResMut<DrawList>,
    mut cues: CueWriter,
) {
    let Rules::Storm(rules) = run.rules(&content) else {
        return;
    };
    lightning.glare = (lightning.glare - time.delta_secs() / FLASH_SECONDS).max(0.0);
    lightning.seconds_to_next -= time.delta_secs();
    if lightning.seconds_to_next <= 0.0 {
        let view = viewport.area();
        let mut bolt = Vec::new();
        let across = || view.min.x + view.width() * rand::random_range(0.1..0.9);
        let foot = Vec2::new(
            across(),
            view.min.y + view.height() * rand::random_range(0.3..0.55),
        );
        grow_bolt(
            Vec2::new(across().midpoint(foot.x), view.min.y - 60.0),
            foot,
            &mut bolt,
        );
        *lightning = Lightning {
            bolt,
            glare: 1.0,
            seconds_to_next: rules.lightning_every.get().max(FLASH_SECONDS)
                * rand::random_range(0.6..1.4),
        };
        cues.play_moment(Moment("Thunder"), None);
    }
    let spark = SpriteDraw::new(&content, Id::new("particles"), "spark", 0, 0.0, Vec2::ZERO);
    let colour = WHITEN.with_alpha(lightning.glare);
    draw_list.extend(
        lightning
            .bolt
            .iter()
            .filter(|_| lightning.glare > 0.0 && !settings.assists.no_flashes)
            .map(|&at| SpriteDraw {
                at,
                colour,
                ..spark.on(DrawLayer::Glowing)
            }),
    );
}

fn draw(
    run: Res<SetPieceRun>,
    content: Res<Content>,
    clock: Res<Clock>,
    smooth: Smooth,
    viewport: Res<Viewport>,
    time: Res<Time>,
    mut draw_list: ResMut<DrawList>,
    mut cues: CueWriter,
    mut last_wash: Local<Vec2>,
) {
    let (SetPieceState::Storm(boat), Rules::Storm(rules)) = (&run.state, run.rules(&content))
    else {
        return;
    };
    let bobbing =
        |at: Vec2| at - Vec2::Y * rules.waves.0.height(at, boat.ticks as f32 * TICK_SECONDS) / 3.0;
    for (&(at, velocity), index) in boat
        .tentacles
        .iter()
        .zip(0..)
        .filter(|((at, _), _)| viewport.area().inflate(80.0).contains(*at))
    {
        let at = bobbing(at + velocity * smooth.seconds_since(*clock));
        let seconds = time.elapsed_secs_wrapped() + index as f32;
        draw_list.push(
            SpriteDraw::new(&content, Id::new("tentacle"), "idle", index, seconds, at)
                .mirrored_if(velocity.x < 0.0),
        );
    }

    let at = bobbing(smooth.player());
    if last_wash.distance(at) > WAKE_STEP {
        *last_wash = at;
        for side in [-6.0, 6.0] {
            cues.play_moment(
                Moment("Wash"),
                at + boat.heading.rotate(Vec2::new(-12.0, side)),
            );
        }
    }
    let sinking = run
        .outcome
        .filter(|_| boat.hits >= Boat::hull(rules, run.assists));
    let sunk = sinking.map_or(0, |outcome| {
        (smooth.seconds_since(outcome.at) * SLICES_SUNK_A_SECOND) as u32
    });
    let lean = -boat
        .heading
        .rotate(boat.tilt + Vec2::Y * boat.rudder * 0.15);
    let colour = Color::WHITE.with_alpha(if boat.ticks < boat.invulnerable_until && sunk == 0 {
        0.35
    } else {
        1.0
    });
    let hull = SpriteDraw::new(
        &content,
        Id::new("boat_stack"),
        "slices",
        0,
        0.0,
        at + Vec2::new(5.0, 3.0),
    );
    let shadow = content.sheets[hull.sheet]
        .frames("slices")
        .nth(4)
        .filter(|_| sunk < 4);
    draw_list.extend(shadow.map(|rect| {
        SpriteDraw {
            rect,
            colour: Color::BLACK.with_alpha(0.4),
            ..hull
                .transformed(Mat2::from_angle(boat.heading.to_angle()))
                .on(DrawLayer::Tracks)
        }
    }));
    SpriteStack {
        lean,
        sunk,
        colour,
        ..SpriteStack::new(Id::new("boat_stack"), "slices", at, boat.heading)
    }
    .draw(&content, &mut draw_list);
}
