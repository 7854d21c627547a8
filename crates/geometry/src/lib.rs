//! Pure algorithms on shapes and grids. Distances are in pixels and y points down, as in Tiled.

pub mod broad_phase;
pub mod contour;
pub mod crowd;
pub mod grid;
pub mod maze;
pub mod outline;
pub mod paths;
pub mod sat;
pub mod shape;
pub mod slide;
pub mod waves;
