//! The map of all the islands, as the world lays them out.

use archipelago_content::Level;
use bevy::prelude::*;

use super::{Charts, chart::UNSEEN, projection::Projection};
use crate::widgets::pen::{BOTTOM, CENTRE, Pen, TextColour, point};

impl Charts<'_, '_> {
    pub(super) fn all_islands(&mut self, pen: &Pen, room: Rect) {
        let content = &pen.content;
        let in_world = |level: &Level, at: Vec2| level.corner_in_world + at;
        let extent = |level: &Level| {
            Rect::from_corners(
                in_world(level, level.terrain.area().min),
                in_world(level, level.terrain.area().max),
            )
        };
        let islands = || content.islands().filter(|(_, level)| !level.is_indoors());
        let world = islands()
            .map(|(_, level)| extent(level))
            .fold(Rect::EMPTY, |all, one| all.union(one));
        let projection = Projection::fitting(world, room.inflate(-2.0), f32::MAX);
        pen.fill(room, UNSEEN);
        for (island, level) in islands() {
            let screen = Rect::from_corners(
                projection.at(extent(level).min).round(),
                projection.at(extent(level).max).round(),
            );
            self.paint(
                pen,
                island,
                Projection {
                    world: level.terrain.area(),
                    screen,
                },
            );
        }
        for (island, level) in islands() {
            match self.walked_on(island) {
                Some(_) => pen.text(
                    &level.name,
                    projection.at(point(extent(level), BOTTOM)),
                    BOTTOM,
                    TextColour::Light,
                ),
                None => pen.text(
                    "?",
                    projection.at(extent(level).center()),
                    CENTRE,
                    TextColour::Faint,
                ),
            };
            let props = self
                .others
                .0
                .get(&island)
                .into_iter()
                .flat_map(|state| state.placed.values());
            for (_, at, _) in props.filter(|(kind, ..)| *kind == content.tuning.bundle) {
                pen.icon("map_bundle", projection.at(in_world(level, *at)));
            }
        }
        let goal = self
            .progress
            .facts
            .goal(content)
            .and_then(|(_, goal)| content.find(goal.toward?));
        if let Some((island, object)) =
            goal.filter(|&(island, _)| !content.levels[island].is_indoors())
        {
            pen.icon(
                "goal",
                projection.at(in_world(&content.levels[island], object.position))
                    + Vec2::Y * pen.bob(),
            );
        }
        pen.icon(
            "map_player",
            projection.at(in_world(self.nearby.around.level(), self.nearby.position.0))
                - Vec2::Y * pen.bob(),
        );
    }
}
