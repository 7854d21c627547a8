//! Renders an island's image for the map screen, with fog of war over what is unexplored.

use archipelago_content::{Content, Level};
use archipelago_geometry::{contour::blend, grid::cells_between, shape::corners_of};
use archipelago_sim::world::{Explored, Footprints, PATCH, mazes::cell_key};
use bevy::prelude::*;
use bevy_egui::egui::{Color32, ColorImage};

pub const UNSEEN: Color32 = Color32::from_rgb(0xd9, 0xc0, 0x98);
const TREE: Color32 = Color32::from_rgb(0x1f, 0x5a, 0x41);
pub const WALL: Color32 = Color32::from_rgb(0x7f, 0x55, 0x47);

const FLOODED: Color32 = Color32::from_rgb(0x35, 0xa7, 0xc0);
const SHOAL: Color32 = Color32::from_rgb(0xf6, 0xe7, 0xb4);

/// The water to draw over tidal ground. It is hatched where a boat of this draught would touch.
#[derive(Clone, Copy)]
pub struct ChartedWater {
    pub tide: f32,
    pub draught: f32,
}

impl ChartedWater {
    fn colour_over(self, height: f32, pixel: IVec2) -> Option<Color32> {
        let depth = self.tide - height;
        if depth <= 0.0 {
            None
        } else if depth < self.draught && pixel.element_sum() % 3 == 0 {
            Some(SHOAL)
        } else {
            (height > 0.0).then_some(FLOODED)
        }
    }
}

/// How explored a point is, from 0 to 1, interpolated between the centres of the patches.
fn seen(explored: &Explored, at: Vec2) -> f32 {
    let patches = at / PATCH - 0.5;
    let corners = corners_of(Rect::from_corners(patches.floor(), patches.floor() + 1.0));
    blend(
        corners.map(|patch| explored.contains(&patch.as_ivec2().into()).into()),
        patches - patches.floor(),
    )
}

pub fn is_seen(explored: &Explored, at: Vec2) -> bool {
    seen(explored, at) > 0.6
}

pub fn picture(
    level: &Level,
    explored: &Explored,
    footprints: &Footprints,
    sea: Option<ChartedWater>,
    size: IVec2,
    content: &Content,
) -> ColorImage {
    let area = level.terrain.area();
    let colour_at = |pixel: IVec2| {
        let at = area.min + (pixel.as_vec2() + 0.5) / size.as_vec2() * area.size();
        // Dither the edge of the explored area with a chequerboard.
        let threshold = if pixel.element_sum() % 2 == 0 {
            0.3
        } else {
            0.6
        };
        let ground = level
            .terrain
            .ground_at(at)
            .filter(|_| seen(explored, at) > threshold)?;
        let is_walled =
            level.mazes.iter().any(|site| site.contains(at)) && !footprints.contains(&cell_key(at));
        let [red, green, blue] = ground.colour.0.to_u8_array_no_alpha();
        Some(if is_walled {
            WALL
        } else {
            sea.and_then(|sea| sea.colour_over(level.terrain.height_at(at), pixel))
                .unwrap_or(Color32::from_rgb(red, green, blue))
        })
    };
    let pixels = cells_between(IVec2::ZERO, size - 1)
        .map(|pixel| colour_at(pixel).unwrap_or(UNSEEN))
        .collect();
    let mut image = ColorImage::new([size.x as usize, size.y as usize], pixels);

    let is_tree = |kind| content.props[kind].felling.is_some() && content.props[kind].is_leafy();
    let crown = (size.as_vec2() / level.terrain.size().as_vec2() / 2.0)
        .floor()
        .as_ivec2()
        .min(IVec2::ONE);
    for tree in level
        .objects
        .iter()
        .filter(|object| object.prop().is_some_and(is_tree) && is_seen(explored, object.position))
    {
        let middle =
            ((tree.position - area.min) / area.size() * size.as_vec2()).as_ivec2() - IVec2::Y;
        for pixel in cells_between(
            (middle - crown).max(IVec2::ZERO),
            (middle + crown).min(size - 1),
        ) {
            image[(pixel.x as usize, pixel.y as usize)] = TREE;
        }
    }
    image
}
