//! Where a place in the world is on the map screen.

use bevy::prelude::*;

use crate::widgets::pen::{CENTRE, place};

/// How far the island's map is enlarged, and about which place.
#[derive(Default)]
pub struct Zoom {
    pub doublings: u8,
    pub centre: Vec2,
}

/// Maps a rectangle of the world to a rectangle of the screen.
#[derive(Clone, Copy)]
pub struct Projection {
    pub world: Rect,
    pub screen: Rect,
}

impl Projection {
    pub fn fitting(world: Rect, room: Rect, largest_scale: f32) -> Self {
        let scale = (room.size() / world.size())
            .min_element()
            .min(largest_scale);
        Self {
            world,
            screen: place(
                room.center(),
                CENTRE,
                (world.size() * scale).floor().max(Vec2::ONE),
            ),
        }
    }

    /// Enlarges it about a place in the world, keeping `window` covered as far as the map reaches.
    pub fn zoomed(self, zoom: &Zoom, window: Rect) -> Self {
        let size = self.screen.size() * f32::from(1u8 << zoom.doublings);
        let corner = window.center() - (zoom.centre - self.world.min) / self.world.size() * size;
        let slack = ((size - window.size()) / 2.0).max(Vec2::ZERO);
        let middle = (corner + size / 2.0).clamp(window.center() - slack, window.center() + slack);
        Self {
            screen: place(middle, CENTRE, size),
            ..self
        }
    }

    pub fn place_at(self, on_screen: Vec2) -> Vec2 {
        self.world.min + (on_screen - self.screen.min) / self.screen.size() * self.world.size()
    }

    pub fn at(self, point: Vec2) -> Vec2 {
        self.screen.min + (point - self.world.min) / self.world.size() * self.screen.size()
    }
}
