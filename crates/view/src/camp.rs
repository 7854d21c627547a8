//! Lays out the sprites of built pieces, and fades the roofs and walls that would hide the player.

use archipelago_content::{Barrier, Build, BuildLayer, FloorSurface, LookupSet, Prop};
use archipelago_geometry::grid::SIDES;
use archipelago_sim::{Surroundings, world::camp::LARGEST_ENCLOSURE};
use bevy::prelude::*;

use crate::{DrawLayer, DrawSet, camera::CHEST_OFFSET, draw_list::SpriteDraw, motion::Smooth};

const WALL_HEIGHT: f32 = 18.0;
/// How far up a planter's soil is.
const PLANTER_HEIGHT: f32 = 3.0;
const LONGEST_SLOPE: i32 = 10;
const FAR_SLOPE: Vec3 = Vec3::new(0.45, 0.4, 0.5);
const RIDGE_LIGHT: f32 = 1.15;
const EAVES_LIGHT: f32 = 0.75;
const FADED_WALL: f32 = 0.35;
const FADED_ROOF: f32 = 0.04;
/// The exponential decay rate of a fade, per second.
const EASING: f32 = 10.0;
/// Sorts a flat piece over the floors near it, and both over the map's flat props.
const OVER_FLOORS: f32 = 64.0;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Cutaway>()
        .add_systems(Update, follow_player.in_set(DrawSet::React));
}

/// The roof that the player is under, or was last under.
#[derive(Resource, Default)]
pub(crate) struct Cutaway {
    tiles: LookupSet<IVec2>,
    /// From 0 when it is whole to 1 when it has faded.
    fade: f32,
}

fn follow_player(
    around: Surroundings,
    smooth: Smooth,
    time: Res<Time>,
    mut cutaway: ResMut<Cutaway>,
) {
    let tile = around.tile_at(smooth.player());
    let is_under_a_roof = around.camp.is_roofed(tile);
    cutaway
        .fade
        .smooth_nudge(&f32::from(is_under_a_roof), EASING, time.delta_secs());
    if !is_under_a_roof {
        return;
    }
    cutaway.tiles.clear();
    let mut frontier = vec![tile];
    while let Some(tile) = frontier
        .pop()
        .filter(|_| cutaway.tiles.len() < 2 * LARGEST_ENCLOSURE)
    {
        if around.camp.piece(tile, BuildLayer::Roof).is_some() && cutaway.tiles.insert(tile) {
            frontier.extend(SIDES.map(|side| tile + side));
        }
    }
}

impl Cutaway {
    pub fn apply(
        &self,
        mut sprite: SpriteDraw,
        build: Build,
        feet: Vec2,
        player: Vec2,
        around: &Surroundings,
    ) -> SpriteDraw {
        let tile = around.level().terrain.tile_under(feet);
        let is_a_wall = build.encloses == Some(Barrier::Wall);
        let is_a_roof = build.layer == BuildLayer::Roof;
        let hides_player = player.y < feet.y - 8.0
            && sprite
                .bounds()
                .inflate(2.0)
                .contains(player + CHEST_OFFSET / 2.0);
        let hides_room = is_a_wall
            && around
                .camp
                .share_an_enclosure(around.tile_at(player), tile + IVec2::NEG_Y);
        let alpha = if is_a_roof && self.tiles.contains(&tile) && self.fade > 0.01 {
            1.0.lerp(FADED_ROOF, self.fade)
        } else if (is_a_wall || is_a_roof) && (hides_player || hides_room) {
            FADED_WALL
        } else {
            return sprite;
        };
        sprite.colour.set_alpha(alpha);
        sprite.has_shadow = false;
        sprite
    }
}

/// Puts a piece's sprite at its height and in its layer.
pub(crate) fn arranged(
    sprite: SpriteDraw,
    prop: &Prop,
    build: Build,
    around: &Surroundings,
) -> SpriteDraw {
    let surface = around
        .camp
        .surface(around.level().terrain.tile_under(sprite.at));
    match build.layer {
        BuildLayer::Roof => SpriteDraw {
            at: sprite.at - Vec2::Y * WALL_HEIGHT,
            depth: sprite.depth + 1.0,
            has_shadow: false,
            colour: Color::from(LinearRgba::from_vec3(roof_light(
                around.level().terrain.tile_under(sprite.at),
                around,
            ))),
            ..sprite
        },
        BuildLayer::Floor if build.surface == Some(FloorSurface::Deck) => {
            sprite.on(DrawLayer::Decks)
        }
        BuildLayer::Floor => SpriteDraw {
            depth: sprite.depth + OVER_FLOORS,
            ..sprite.on(DrawLayer::Flat)
        },
        BuildLayer::Standing if prop.flat => {
            let layer = if surface == Some(FloorSurface::Deck) {
                DrawLayer::Decks
            } else {
                DrawLayer::Flat
            };
            SpriteDraw {
                depth: sprite.depth + 2.0 * OVER_FLOORS,
                ..sprite.on(layer)
            }
        }
        BuildLayer::Standing if surface == Some(FloorSurface::Soil) => SpriteDraw {
            at: sprite.at - Vec2::Y * PLANTER_HEIGHT,
            ..sprite
        },
        // What can be walked over sorts by the middle of its tile.
        BuildLayer::Standing if prop.solid.is_none() => SpriteDraw {
            depth: sprite.depth - 4.0,
            ..sprite
        },
        BuildLayer::Standing => sprite,
    }
}

/// A roof's tiles are all alike, so shading gives it a ridge a third of the way down, and two slopes.
fn roof_light(tile: IVec2, around: &Surroundings) -> Vec3 {
    let rows_toward = |side: IVec2| {
        (1..LONGEST_SLOPE)
            .take_while(|&step| {
                around
                    .camp
                    .piece(tile + side * step, BuildLayer::Roof)
                    .is_some()
            })
            .count()
    };
    let [behind, in_front] = [IVec2::NEG_Y, IVec2::Y].map(rows_toward);
    let ridge = (behind + in_front + 1) / 3;
    match behind.checked_sub(ridge) {
        None => FAR_SLOPE,
        Some(below) => Vec3::splat(
            RIDGE_LIGHT.lerp(EAVES_LIGHT, below as f32 / (below + in_front).max(1) as f32),
        ),
    }
}

/// Whether a map's flower or tuft of grass has been built over, and is hidden.
pub(crate) fn is_built_over(prop: &Prop, feet: Vec2, around: &Surroundings) -> bool {
    prop.solid.is_none()
        && !prop.is_usable()
        && around.camp.is_built_on(around.tile_at(feet - Vec2::Y))
}
