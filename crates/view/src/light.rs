//! Lighting: the ambient colour for the time of day, sky effects, lamps, and the darkness in mazes.

use std::f32::consts::TAU;

use archipelago_content::{Amount, Content, Day, Light, level::SkyEffect};
use archipelago_geometry::{
    grid::{Grid, cells_between},
    maze::{CELL, Cell, Maze},
};
use archipelago_sim::{
    Clock, Pack, Player, Position, PropInstance, Surroundings,
    world::{Fires, Footprints},
};
use bevy::{
    mesh::MeshVertexBufferLayoutRef,
    prelude::*,
    render::render_resource::{
        AsBindGroup, BlendComponent, BlendFactor, BlendOperation, BlendState,
        RenderPipelineDescriptor, SpecializedMeshPipelineError,
    },
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin},
};

use crate::{
    DrawLayer, DrawSet, Smooth, Viewport,
    camera::CHEST_OFFSET,
    canvas::{CoversView, cover, set_blend},
    set_pieces::Scenery,
    shown_if,
    sky::SkyLook,
};

/// Must match the shader. Only the lamps nearest to the centre of the view are used.
const MAX_LAMPS: usize = 16;
/// The side, in cells, of the square of maze walls round the player that the shader gets. Must
/// match the shader.
const WALL_WINDOW: i32 = 32;
/// In a maze, a carried beam also lights a circle round the player, of this fraction of its length.
const SPILL: f32 = 0.36;
/// The exponential decay rate, per second, of a light cone's turning and of the fade back to
/// daylight after a maze.
const EASING: f32 = 12.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<Lighting>::default());
    app.add_systems(Startup, spawn)
        .add_systems(Update, (update, haze).chain().in_set(DrawSet::Show));
}

#[derive(Asset, AsBindGroup, Clone, Default, TypePath)]
struct Lighting {
    #[uniform(0)]
    daylight: LinearRgba,
    /// Each lamp's position (xy), radius (z) and, for a cone, half-angle in radians (w).
    #[uniform(0)]
    lamps: [Vec4; MAX_LAMPS],
    #[uniform(0)]
    colours: [Vec4; MAX_LAMPS],
    /// A bitmask of maze walls: one `u32` for each row of cells, with a set bit for each wall.
    #[uniform(0)]
    walls: [UVec4; WALL_WINDOW as usize / 4],
    /// The same for the cells that the player has walked or seen from there, which `memory` lights.
    #[uniform(0)]
    known: [UVec4; WALL_WINDOW as usize / 4],
    #[uniform(0)]
    memory: LinearRgba,
    #[uniform(0)]
    walls_origin: Vec2,
    /// The player's position. `heading` is the direction of light cones.
    #[uniform(0)]
    eye: Vec2,
    #[uniform(0)]
    heading: Vec2,
    /// The centre of the view, for the parallax of sky effects.
    #[uniform(0)]
    view: Vec2,
    /// The strength of the sunbeams, from 0 to 1. `aurora` has the same range.
    #[uniform(0)]
    sunbeams: f32,
    #[uniform(0)]
    aurora: f32,
    /// From 0 in the open to 1 in a maze.
    #[uniform(0)]
    indoors: f32,
    #[uniform(0)]
    lamp_count: u32,
    #[uniform(0)]
    seconds: f32,
}

impl Material2d for Lighting {
    fn fragment_shader() -> ShaderRef {
        "assets/shaders/light.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    /// Multiplies the canvas by twice the shader's colour, so that a fire can be brighter than day.
    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let color = BlendComponent {
            src_factor: BlendFactor::Dst,
            dst_factor: BlendFactor::Src,
            operation: BlendOperation::Add,
        };
        set_blend(
            descriptor,
            Some(BlendState {
                color,
                alpha: BlendComponent::OVER,
            }),
        );
        Ok(())
    }
}

pub fn daylight(clock: Clock, content: &Content) -> Srgba {
    let hour = clock.hour(&content.tuning.day);
    let colours = &content.effects.daylight;
    let next = colours.partition_point(|(at, _)| at.0 <= hour);
    let [(from, early), (to, late)] =
        [next + colours.len() - 1, next].map(|index| colours[index % colours.len()]);
    let span = (to.0 - from.0).rem_euclid(24.0).max(f32::EPSILON);
    early
        .0
        .mix(&late.0, ((hour - from.0).rem_euclid(24.0) / span).min(1.0))
}

/// The shear that turns a sprite into its shadow. Shadows swing east by day and back by night.
pub(crate) fn shadow_transform(clock: Clock, day: &Day) -> Mat2 {
    let lean = 0.6 - 0.65 * ((clock.hour(day) - day.dawn.0) / 24.0 * TAU).cos();
    Mat2::from_cols(Vec2::X, Vec2::new(-lean, 0.42))
}

fn spawn(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<Lighting>>,
) {
    commands.spawn((
        cover(DrawLayer::Light, &mut meshes),
        MeshMaterial2d(materials.add(Lighting::default())),
    ));
    commands.spawn((
        Haze,
        CoversView,
        Sprite::from_color(Color::NONE, Vec2::ONE),
        Transform::from_xyz(0.0, 0.0, DrawLayer::Light.z() + 1.0),
    ));
}

/// A translucent tint over the view at night or in fog. Lighting only multiplies, so by itself it can't make
/// ochre sand blue or keep a dark jungle from going black.
#[derive(Component)]
struct Haze;

fn haze(
    sheet: Single<(&MeshMaterial2d<Lighting>, &Visibility), Without<Haze>>,
    materials: Res<Assets<Lighting>>,
    around: Surroundings,
    sky_look: Res<SkyLook>,
    haze: Single<(&mut Sprite, &mut Visibility), With<Haze>>,
) {
    let lighting = materials
        .get(sheet.0)
        .filter(|_| sheet.1 != Visibility::Hidden && !around.level().is_indoors());
    let night = lighting.map_or(0.0, |lighting| {
        (1.0 - 3.0 * lighting.daylight.green).max(0.0) * (1.0 - lighting.indoors)
    });
    let colour = around.content.tuning.look.night_haze.0;
    let (mut haze, mut visibility) = haze.into_inner();
    let lit = lighting.map_or(LinearRgba::WHITE, |lighting| lighting.daylight);
    let gloom = sky_look.gloom(daylight(*around.clock, &around.content));
    let by_night = colour.with_alpha(colour.alpha * night * (1.0 - 0.8 * gloom));
    // Fog is lit as everything else is, and stays out of a maze.
    let fog = LinearRgba::from(sky_look.haze);
    let fog = LinearRgba::from_vec3(fog.to_vec3() * lit.to_vec3())
        .with_alpha(fog.alpha * (1.0 - lighting.map_or(0.0, |lighting| lighting.indoors)));
    haze.color = if fog.alpha > by_night.alpha {
        fog.into()
    } else {
        by_night.into()
    };
    visibility.set_if_neq(shown_if(haze.color.alpha() > 0.004));
}

fn update(
    sheet: Single<(&MeshMaterial2d<Lighting>, &mut Visibility)>,
    scenery: Res<Scenery>,
    props: Query<(&PropInstance, &Position, Entity)>,
    fires: Fires,
    sky_look: Res<SkyLook>,
    player: Single<&Player>,
    pack: Res<Pack>,
    footprints: Res<Footprints>,
    around: Surroundings,
    smooth: Smooth,
    viewport: Res<Viewport>,
    time: Res<Time>,
    mut materials: ResMut<Assets<Lighting>>,
) {
    let (sheet, mut visibility) = sheet.into_inner();
    visibility.set_if_neq(shown_if(!matches!(*scenery, Scenery::Dunes)));
    let Some(mut lighting) = materials.get_mut(sheet) else {
        return;
    };
    let content = &around.content;
    let eye = smooth.player();
    let look = &content.tuning.look;
    let maze = around.mazes.at(eye);
    let near = viewport
        .area()
        .inflate(if matches!(*scenery, Scenery::Sea { .. }) {
            f32::MAX / 4.0
        } else {
            viewport.size.y
        });
    let nearby = props.iter().filter(|&(_, at, entity)| {
        near.contains(at.0) && !fires.is_cold(entity) && !around.mazes.hides(at.0, eye)
    });
    let from_props =
        nearby.filter_map(|(instance, at, _)| Some((at.0, content.props[instance.kind].light?)));
    let lights = || {
        pack.stacks()
            .filter_map(|stack| content.items.get(stack.item)?.light)
    };
    let brightest = |cone| {
        let lit = lights().filter(|light| {
            light.cone.is_some() == cone
                && !(cone && around.sky.is_in_set_piece())
                && !(light.flame && maze.is_some())
        });
        lit.max_by_key(|light| light.radius.0 as u32)
    };
    let spill = brightest(true).map_or(0.0, |beam| beam.radius.0 * SPILL);
    let hour_light = daylight(around.sky.at(*around.clock), content);
    let night_sight = (sky_look.gloom(hour_light) > 0.3).then_some(look.night_sight);
    let sight = maze
        .map(|_| Amount(look.maze_sight.0.max(spill)))
        .or(night_sight);
    let groping = sight.map(|radius| Light {
        radius,
        colour: if maze.is_some() {
            default()
        } else {
            look.night_sight_colour
        },
        flame: false,
        cone: None,
        height: default(),
    });
    let carried = [brightest(false), brightest(true), groping]
        .into_iter()
        .flatten()
        .map(|light| (eye, light));
    let mut lamps: Vec<(Vec2, Light)> = from_props.chain(carried).collect();
    lamps.sort_by_key(|(at, _)| at.distance(viewport.centre) as u32);
    lamps.truncate(MAX_LAMPS);

    // Darkness starts with no fade, or the whole maze would show when its roof is hidden.
    lighting
        .indoors
        .smooth_nudge(&0.0, EASING, time.delta_secs());
    lighting.indoors = lighting.indoors.max(maze.is_some().into());
    let swing = lighting
        .heading
        .try_normalize()
        .map_or(player.facing, |old| {
            old.rotate_towards(
                player.facing,
                old.angle_to(player.facing).abs() * (1.0 - (-EASING * time.delta_secs()).exp()),
            )
        });
    let (ambient, heading) = match *scenery {
        Scenery::Sea { light, beam } => (light, beam),
        _ if let Some(light) = around.level().light => (light.0, swing),
        _ => (sky_look.light(hour_light, look.night_light.0), swing),
    };
    lighting.eye = eye.round();
    lighting.heading = heading;
    (lighting.walls_origin, lighting.walls) = maze
        .map(|maze| mask_round(eye, maze, |cell| maze.cell(cell) == Cell::Wall))
        .unwrap_or_default();
    lighting.known = maze.map_or(default(), |maze| {
        let known = known_cells(maze, &footprints);
        mask_round(eye, maze, |cell| known.get(cell) == Some(&true)).1
    });
    lighting.memory = look.maze_memory.0.into();
    lighting.daylight = ambient.mix(&look.maze_light.0, lighting.indoors).into();
    let sky = |effect| f32::from(around.level().sky == Some(effect) && maze.is_none());
    lighting.view = viewport.centre;
    lighting.sunbeams = sky(SkyEffect::Sunbeams);
    lighting.aurora = sky(SkyEffect::Aurora);
    lighting.seconds = time.elapsed_secs_wrapped();
    lighting.lamp_count = lamps.len() as u32;
    for (
        index,
        (
            at,
            Light {
                radius: Amount(radius),
                colour,
                cone,
                height,
                ..
            },
        ),
    ) in lamps.into_iter().enumerate()
    {
        lighting.lamps[index] = (at + CHEST_OFFSET / 2.0 - Vec2::Y * height.0)
            .round()
            .extend(radius)
            .extend(cone.map_or(0.0, |degrees| degrees.0.to_radians()));
        lighting.colours[index] = LinearRgba::from(colour.0).to_vec4();
    }
}

/// The cells that have been walked, and the walls round them.
fn known_cells(maze: &Maze, footprints: &Footprints) -> Grid<bool> {
    let mut known = Grid::covering(maze.cells.area(), maze.cells.cell_size(), false);
    for point in footprints.centres() {
        let walked = maze.cells.cell_at(point);
        for cell in cells_between(walked - 1, walked + 1) {
            known.set(cell, true);
        }
    }
    known
}

/// The corner of the square of cells round the player, and a bit for each cell.
fn mask_round(
    eye: Vec2,
    maze: &Maze,
    is_set: impl Fn(IVec2) -> bool,
) -> (Vec2, [UVec4; WALL_WINDOW as usize / 4]) {
    const _: () = assert!(CELL == 24.0, "the shader has its own copy");
    let first = maze.cells.cell_at(eye) - WALL_WINDOW / 2;
    let row = |y: usize| {
        let set = (0..WALL_WINDOW).filter(|&x| is_set(first + IVec2::new(x, y as i32)));
        set.map(|x| 1 << x).sum()
    };
    let rows = std::array::from_fn(|four| {
        UVec4::from(std::array::from_fn::<u32, 4, _>(|y| row(4 * four + y)))
    });
    (maze.cells.rect_of(first).min, rows)
}
