//! Which ground suits which piece.

use archipelago_content::{Build, BuildGround, Content, FloorSurface, Prop, level::Terrain};
use archipelago_geometry::shape::corners_of;
use bevy_math::prelude::*;

use crate::base::Refusal;

/// All that matters about a tile's ground to what is built or planted on it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Plot {
    water: Wetness,
    /// The indices in `Content::grounds` of its corners.
    grounds: Option<[usize; 4]>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Wetness {
    Dry,
    /// Its middle is dry, and the tide reaches a corner.
    Shore,
    Tidal,
    /// Its middle is never bare.
    Sea,
}

impl Plot {
    pub fn of(tile: IVec2, terrain: &Terrain) -> Self {
        // Not quite to the corners, since all beyond the map's edge is sea.
        let square = terrain.rect_of(tile).inflate(-0.5);
        let is_tidal = |&point: &Vec2| terrain.is_tidal(point);
        Self {
            water: match square.center() {
                middle if terrain.height_at(middle) <= 0.0 => Wetness::Sea,
                middle if is_tidal(&middle) => Wetness::Tidal,
                _ if corners_of(square).iter().any(is_tidal) => Wetness::Shore,
                _ => Wetness::Dry,
            },
            grounds: terrain.ground_indices(tile),
        }
    }

    /// Whether the tide suits a prop here, over a floor with this surface.
    pub(super) fn judge_water(
        self,
        build: Build,
        surface: Option<FloorSurface>,
    ) -> Result<(), Refusal> {
        let is_on_a_deck = surface == Some(FloorSurface::Deck);
        match (build.ground, self.water) {
            (BuildGround::Dry, Wetness::Tidal | Wetness::Sea) if !is_on_a_deck => {
                Err(Refusal::GroundIsTidal)
            }
            (BuildGround::Dry, _) => Ok(()),
            (BuildGround::Tidal, Wetness::Tidal) if !is_on_a_deck => Ok(()),
            // A deck may also cover the last dry tile, so that it meets the land.
            (BuildGround::Tidal, Wetness::Shore | Wetness::Tidal)
                if build.surface == Some(FloorSurface::Deck) =>
            {
                Ok(())
            }
            (BuildGround::Tidal, _) => Err(Refusal::NeedsTidalGround),
        }
    }

    /// Whether a prop would grow here with no floor. One that isn't a crop does.
    pub(super) fn can_grow(self, prop: &Prop, content: &Content) -> bool {
        let liked = prop.crop.iter().flat_map(|crop| &crop.grounds);
        let mut liked = liked
            .filter_map(|&ground| content.grounds.position(ground))
            .peekable();
        liked.peek().is_none()
            || liked.any(|ground| {
                self.grounds
                    .is_some_and(|corners| corners.contains(&ground))
            })
    }

    /// Whether a prop can go on the bare ground here.
    pub fn suits(self, prop: &Prop, content: &Content) -> bool {
        self.judge_water(prop.build.unwrap_or_default(), None)
            .is_ok()
            && self.can_grow(prop, content)
    }
}
