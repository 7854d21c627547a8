//! Draws the dune run: moonlit sand, the sled, the stars, and the wisps that follow.

use std::collections::VecDeque;

use archipelago_content::{Cue, DuneRun, Id, Moment, Rules};
use archipelago_geometry::{shape::boxes_touch, waves::MAX_WAVES};
use archipelago_sim::{
    Report, Surroundings,
    set_pieces::{SetPieceRun, SetPieceState},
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
    draw_list::{DrawList, SpriteDraw},
    shown_if,
    sprite_stack::SpriteStack,
    warm_up,
};

/// Screen pixels of upward offset for each pixel of a dune's height.
const RELIEF: f32 = 0.7;
/// An HDR colour, brighter than white so that the stars bloom.
const STARLIGHT: Color = Color::linear_rgb(7.0, 6.0, 3.5);
const WISP_LIGHT: Color = Color::linear_rgb(2.0, 2.2, 2.6);
const MOONLIGHT: Color = Color::linear_rgb(1.3, 1.3, 1.6);
const MOONLIT_STONE: Color = Color::linear_rgb(0.8, 0.8, 1.3);
const RUT: Color = Color::linear_rgba(0.05, 0.06, 0.5, 0.6);
const NOTES_AN_OCTAVE: usize = 7;
const MINOR_SCALE: [u8; 15] = [0, 2, 3, 5, 7, 8, 10, 12, 14, 15, 17, 19, 20, 22, 24];
/// The distance between points of the sled's trail, of which `TRACK_POINTS` are kept.
const TRACK_STEP: f32 = 3.0;
const TRACK_POINTS: usize = 110;
const LONGEST_STRIDE: f32 = 64.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        Material2dPlugin::<Sand>::default(),
        warm_up::material::<Sand>(warm_up::BLOOMING_LAYER),
    ))
    .add_systems(Startup, spawn);
    let riding = (chime.in_set(DrawSet::React), draw.in_set(DrawSet::Sprites))
        .run_if(resource_exists::<SetPieceRun>);
    app.add_systems(Update, (paint_sand.in_set(DrawSet::React), riding));
}

#[derive(Asset, AsBindGroup, Clone, Default, TypePath)]
struct Sand {
    #[uniform(0)]
    waves: [Vec4; MAX_WAVES],
    #[uniform(0)]
    relief: f32,
    /// The moon's height: from 1 at the start to 0 when time runs out.
    #[uniform(0)]
    moon: f32,
    #[uniform(0)]
    seconds: f32,
}

impl Material2d for Sand {
    fn fragment_shader() -> ShaderRef {
        "assets/shaders/dunes.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

fn spawn(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<Sand>>,
) {
    commands.spawn((
        cover(DrawLayer::Flat, &mut meshes),
        MeshMaterial2d(materials.add(Sand::default())),
        Visibility::Hidden,
    ));
}

/// Offsets a ground position upward by the height of the dune there.
fn raised(at: Vec2, rules: &DuneRun) -> Vec2 {
    at - Vec2::Y * rules.dunes.0.height(at, 0.0) * RELIEF
}

fn paint_sand(
    sheet: Single<(&MeshMaterial2d<Sand>, &mut Visibility)>,
    run: Option<Res<SetPieceRun>>,
    around: Surroundings,
    time: Res<Time>,
    mut scenery: ResMut<Scenery>,
    mut materials: ResMut<Assets<Sand>>,
) {
    let (sheet, mut visibility) = sheet.into_inner();
    if let Some(run) = run
        && let Rules::DuneRun(rules) = run.rules(&around.content)
        && let Some(mut sand) = materials.get_mut(sheet)
    {
        let moon = run
            .ticks_left(&around.content)
            .map_or(1.0, |left| left as f32 / (left + run.ticks) as f32);
        *sand = Sand {
            waves: rules.dunes.0.0,
            relief: RELIEF,
            moon,
            seconds: time.elapsed_secs_wrapped(),
        };
        *scenery = Scenery::Dunes;
    }
    visibility.set_if_neq(shown_if(matches!(*scenery, Scenery::Dunes)));
}

fn chime(
    run: Res<SetPieceRun>,
    around: Surroundings,
    mut reports: MessageReader<Report>,
    mut cues: CueWriter,
) {
    let (Rules::DuneRun(rules), Some(cue)) = (
        run.rules(&around.content),
        around.content.effects.moments.get(&Moment("Star")),
    ) else {
        return;
    };
    for &report in reports.read() {
        if let Report::StarTaken { streak, at } = report {
            let semitones = MINOR_SCALE[usize::from(streak).min(MINOR_SCALE.len() - 1)];
            cues.play(
                &Cue {
                    semitones,
                    ..cue.clone()
                },
                raised(at, rules),
            );
            if semitones > 0 && usize::from(streak).is_multiple_of(NOTES_AN_OCTAVE) {
                cues.play_moment(Moment("Cheer"), None);
            }
        }
    }
}

fn draw(
    run: Res<SetPieceRun>,
    around: Surroundings,
    smooth: Smooth,
    viewport: Res<Viewport>,
    time: Res<Time>,
    mut draw_list: ResMut<DrawList>,
    mut cues: CueWriter,
    // The sled's trail, newest first: each point with the sled's height above the sand.
    mut track: Local<VecDeque<(Vec2, f32)>>,
) {
    let (SetPieceState::DuneRun(ride), Rules::DuneRun(rules)) =
        (&run.state, run.rules(&around.content))
    else {
        return;
    };
    let content = &around.content;
    let seconds = time.elapsed_secs_wrapped();
    let ground = raised(smooth.player(), rules);
    let sprite =
        |clip, seconds, at| SpriteDraw::new(content, Id::new("dunes"), clip, 0, seconds, at);
    // Reset the trail after a restart, which moves the sled further than one frame could.
    if run.ticks <= 1
        || track
            .front()
            .is_none_or(|(last, _)| last.distance(ground) > LONGEST_STRIDE)
    {
        // A straight trail gives a loaded game's wisps their places. Its points are airborne, so
        // that they leave no ruts.
        let astern = |point| (ground - ride.heading * TRACK_STEP * point as f32, 1.0);
        *track = (0..TRACK_POINTS).map(astern).collect();
    }
    for _ in 0..((track[0].0.distance(ground) / TRACK_STEP) as usize).min(TRACK_POINTS) {
        let next = track[0].0.move_towards(ground, TRACK_STEP);
        track.push_front((next, ride.lift));
        if !ride.is_airborne() && (ride.is_diving || rand::random_bool(0.3)) {
            cues.play_moment(Moment("Spray"), next - ride.heading * 8.0);
        }
    }
    track.truncate(TRACK_POINTS);

    for &(at, _) in track.iter().filter(|&&(_, lift)| lift == 0.0) {
        let rut = SpriteDraw::new(content, Id::new("particles"), "scuff", 0, 0.0, at)
            .on(DrawLayer::Tracks);
        draw_list.extend([-2.0, 2.0].map(|side| SpriteDraw {
            at: at + Vec2::Y * side,
            colour: RUT,
            ..rut
        }));
    }
    // Wisps are spaced out along the trail, so a long line of them runs out of view.
    let places = track
        .iter()
        .skip(7)
        .step_by(3)
        .take(ride.stars_taken() as usize);
    for (wisp, &(at, lift)) in places.enumerate() {
        let phase = wisp as f32 * 2.4;
        let width = (3.0 + wisp as f32).min(18.0);
        let weave = Vec2::Y * ((seconds * 3.0 + phase).sin() * width - 8.0 - lift);
        draw_list.push(SpriteDraw {
            colour: WISP_LIGHT,
            ..sprite("wisp", seconds + phase, at + weave).on(DrawLayer::GroundItems)
        });
    }
    for (_, star) in ride
        .stars(around.level())
        .filter(|&(_, star)| viewport.area().inflate(40.0).contains(star))
    {
        let at = raised(star, rules) - Vec2::Y * (5.0 + 1.5 * (seconds * 3.0 + star.x).sin());
        draw_list.push(SpriteDraw {
            colour: STARLIGHT,
            ..sprite("star", seconds + star.x, at).on(DrawLayer::Glowing)
        });
    }

    for ((obstacle, at), variant) in ride.obstacles(around.level(), rules).zip(0..) {
        let feet = raised(at, rules) + Vec2::Y * obstacle.radius.0 / 2.0;
        let sprite = SpriteDraw::new(content, obstacle.sheet, "idle", variant, seconds, feet);
        if boxes_touch(sprite.bounds(), viewport.area().inflate(40.0)) {
            draw_list.push(SpriteDraw {
                colour: MOONLIT_STONE,
                ..sprite
            });
        }
    }
    draw_list.push(SpriteDraw {
        colour: Color::WHITE.with_alpha(0.5),
        ..sprite("shadow", 0.0, ground + Vec2::Y).on(DrawLayer::Tracks)
    });
    // Point the sled along its motion on screen, which includes the slope.
    let heading = raised(smooth.player() + ride.heading, rules) - ground;
    let clip = if ride.is_diving { "diving" } else { "slices" };
    let lean = ride.heading.perp() * ride.rudder * 0.4;
    SpriteStack {
        lean,
        colour: MOONLIGHT,
        ..SpriteStack::new(
            Id::new("sled_stack"),
            clip,
            ground - Vec2::Y * ride.lift,
            heading,
        )
    }
    .draw(content, &mut draw_list);
}
