//! A rectangle of cells laid over the world.

use bevy_math::{IVec2, Rect, Vec2};

/// East, south, west and north: each a quarter turn clockwise from the last.
pub const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

#[derive(Clone, Debug, PartialEq)]
pub struct Grid<T> {
    origin: Vec2,
    cell_size: Vec2,
    size: IVec2,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// Enough cells of `cell_size` to cover `area`, each holding `value`.
    pub fn covering(area: Rect, cell_size: Vec2, value: T) -> Self
    where
        T: Clone,
    {
        let size = (area.size() / cell_size).ceil().as_ivec2();
        Self {
            origin: area.min,
            cell_size,
            size,
            values: vec![value; size.element_product() as usize],
        }
    }

    pub fn size(&self) -> IVec2 {
        self.size
    }

    pub fn cell_size(&self) -> Vec2 {
        self.cell_size
    }

    pub fn area(&self) -> Rect {
        Rect::from_corners(
            self.origin,
            self.origin + self.size.as_vec2() * self.cell_size,
        )
    }

    /// The values of all cells, row by row.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn get(&self, cell: IVec2) -> Option<&T> {
        self.index(cell).map(|index| &self.values[index])
    }

    pub fn get_mut(&mut self, cell: IVec2) -> Option<&mut T> {
        self.index(cell).map(|index| &mut self.values[index])
    }

    /// Sets a cell's value. Does nothing if the cell is out of bounds.
    pub fn set(&mut self, cell: IVec2, value: T) {
        if let Some(slot) = self.get_mut(cell) {
            *slot = value;
        }
    }

    /// The coordinates of all cells, row by row.
    pub fn cells(&self) -> impl Iterator<Item = IVec2> + use<T> {
        cells_between(IVec2::ZERO, self.size - 1)
    }

    pub fn cell_at(&self, point: Vec2) -> IVec2 {
        ((point - self.origin) / self.cell_size).floor().as_ivec2()
    }

    pub fn rect_of(&self, cell: IVec2) -> Rect {
        let min = self.origin + cell.as_vec2() * self.cell_size;
        Rect {
            min,
            max: min + self.cell_size,
        }
    }

    pub fn centre_of(&self, cell: IVec2) -> Vec2 {
        self.rect_of(cell).center()
    }

    /// The cells that `area` touches, those beyond the grid's edge included.
    pub fn cells_in(&self, area: Rect) -> impl Iterator<Item = IVec2> + use<T> {
        cells_between(self.cell_at(area.min), self.cell_at(area.max))
    }

    /// The centre of the cell nearest to `point` that passes `test`, at most `range` away on either
    /// axis.
    pub fn nearest(
        &self,
        point: Vec2,
        range: f32,
        mut test: impl FnMut(Vec2, &T) -> bool,
    ) -> Option<Vec2> {
        let middle = self.cell_at(point).min(self.size - 1).max(IVec2::ZERO);
        let rings = ((range / self.cell_size.min_element()) as i32).min(self.size.max_element());
        let mut best: Option<Vec2> = None;
        for ring in 0..=rings {
            // A ring's corners are further away than the sides of the next few.
            let ring_distance = (ring - 1) as f32 * self.cell_size.min_element();
            if best.is_some_and(|best| best.distance(point) <= ring_distance) {
                break;
            }
            for cell in ring_of(ring).map(|offset| middle + offset) {
                let centre = self.centre_of(cell);
                let is_nearer =
                    best.is_none_or(|best| centre.distance(point) < best.distance(point));
                if is_nearer && self.get(cell).is_some_and(|value| test(centre, value)) {
                    best = Some(centre);
                }
            }
        }
        best
    }

    fn index(&self, cell: IVec2) -> Option<usize> {
        let is_inside = cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.size).all();
        is_inside.then(|| (cell.y * self.size.x + cell.x) as usize)
    }
}

/// The cells from `min` to `max` inclusive, row by row.
pub fn cells_between(min: IVec2, max: IVec2) -> impl Iterator<Item = IVec2> {
    (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| IVec2::new(x, y)))
}

/// The one of `SIDES` that is nearest to a direction.
pub fn side_toward(direction: Vec2) -> IVec2 {
    let axis = if direction.x.abs() > direction.y.abs() {
        Vec2::X
    } else {
        Vec2::Y
    };
    (direction.signum() * axis).as_ivec2()
}

fn ring_of(radius: i32) -> impl Iterator<Item = IVec2> {
    let sides = (-radius..radius).flat_map(move |along| {
        let top = IVec2::new(along, -radius);
        [top, top.perp(), -top, -top.perp()]
    });
    sides.chain((radius == 0).then_some(IVec2::ZERO))
}
