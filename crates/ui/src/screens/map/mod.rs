//! The map screen: this island, or all of them as the world lays them out.

mod chart;
mod overview;
mod projection;
mod tide_table;

use std::collections::BTreeMap;

use archipelago_content::{Counted, Fact, Level, LevelId, Usage, fill};
use archipelago_sim::{
    Interactables, PlayerCommand, Progress, ThingId,
    persistence::OtherIslands,
    world::{Explored, Footprints, MapPins},
};
use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{TextureHandle, TextureOptions},
};

use self::projection::{Projection, Zoom};
use crate::{
    Screen, UiLayer,
    hud::lead::Lead,
    widgets::{
        focus::Press,
        menu::{BUTTON_HEIGHT, Menu},
        pen::{BOTTOM, CENTRE, LINE, Pen, TOP, TOP_LEFT, TextColour, place, point},
    },
};

/// The screen space left round the map for the panel's border and margins.
const SURROUND: Vec2 = Vec2::new(40.0, 34.0);
const MAX_SIZE: Vec2 = Vec2::new(420.0, 300.0);
const ZOOM_STEPS: u8 = 3;
const SIDEBAR: f32 = 104.0;
const MAX_PIXELS_A_TILE: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(in_state(Screen::Map)).in_set(UiLayer::Menu),
    );
}

#[derive(SystemParam)]
struct Charts<'w, 's> {
    nearby: Interactables<'w, 's>,
    progress: Progress<'w>,
    lead: Res<'w, Lead>,
    explored: Res<'w, Explored>,
    footprints: Res<'w, Footprints>,
    others: Res<'w, OtherIslands>,
    pins: Res<'w, MapPins>,
    zoom: Local<'s, Zoom>,
    /// The hour that is picked on the tide table.
    hours_ahead: Local<'s, u8>,
    /// A cache of map textures, by island and size.
    drawn: Local<'s, BTreeMap<(LevelId, [i32; 2]), TextureHandle>>,
}

fn show(
    mut menu: Menu,
    mut charts: Charts,
    screen: Res<State<Screen>>,
    mut shows_all: Local<bool>,
) {
    if screen.is_changed() || charts.nearby.around.here.is_changed() {
        charts.drawn.clear();
        *charts.zoom = Zoom {
            doublings: 0,
            centre: charts.nearby.position.0,
        };
        *shows_all = false;
        *charts.hours_ahead = 0;
    }
    let pen = menu.pen();
    let text = &pen.content.text;
    let room = menu.panel((pen.screen.size() - SURROUND).min(MAX_SIZE));
    let button = place(
        Vec2::new(room.min.x, room.max.y),
        Vec2::Y,
        Vec2::new(SIDEBAR - 6.0, BUTTON_HEIGHT),
    );
    // First, so that it has the focus.
    let mut paper = Rect {
        min: room.min + Vec2::X * SIDEBAR,
        ..room
    };
    if !*shows_all && charts.has_tide_table() {
        paper.max.y -= tide_table::HEIGHT + 2.0;
        let before = *charts.hours_ahead;
        let rect = place(
            room.max,
            Vec2::ONE,
            Vec2::new(paper.width(), tide_table::HEIGHT),
        );
        tide_table::show(
            &mut menu,
            rect,
            *charts.progress.clock,
            &mut charts.hours_ahead,
        );
        if before != *charts.hours_ahead {
            charts.drawn.clear();
        }
    }
    let label = if *shows_all {
        &text.this_island
    } else {
        &text.all_islands
    };
    if !charts.nearby.around.level().is_indoors() {
        *shows_all ^= menu.choice(button, label);
    }
    if *shows_all {
        charts.all_islands(
            &pen,
            Rect {
                max: room.max - Vec2::Y * (BUTTON_HEIGHT + 4.0),
                ..room
            },
        );
    } else {
        let above = Rect {
            min: button.min - Vec2::Y * (BUTTON_HEIGHT + 2.0),
            max: button.max - Vec2::Y * (BUTTON_HEIGHT + 2.0),
        };
        if menu.choice(above, &fill(&text.zoom, &[&(1 << charts.zoom.doublings)])) {
            charts.zoom.doublings = (charts.zoom.doublings + 1) % ZOOM_STEPS;
        }
        charts.this_island(&mut menu, room, paper);
        menu.help(&text.map_pin_help);
    }
}

impl Charts<'_, '_> {
    fn has_tide_table(&self) -> bool {
        let around = &self.nearby.around;
        tide_table::is_needed(&around.content.tuning.day) && !around.level().is_indoors()
    }

    /// The sea at the hour that is picked on the tide table.
    fn sea(&self) -> Option<chart::ChartedWater> {
        let around = &self.nearby.around;
        let day = &around.content.tuning.day;
        let boats = self.nearby.fleet.all(around);
        let nearest = boats.min_by_key(|boat| boat.at.distance(self.nearby.position.0).to_bits());
        self.has_tide_table().then(|| chart::ChartedWater {
            tide: tide_table::time_at(f32::from(*self.hours_ahead), *around.clock, day).tide(day),
            draught: nearest.map_or(0.0, |boat| boat.draught()),
        })
    }

    fn walked_on(&self, island: LevelId) -> Option<(&Explored, &Footprints)> {
        if island == self.nearby.around.here.0 {
            return Some((&self.explored, &self.footprints));
        }
        self.others
            .0
            .get(&island)
            .map(|state| (&state.seen, &state.trodden))
    }

    fn paint(&mut self, pen: &Pen, island: LevelId, projection: Projection) {
        let level = &pen.content.levels[island];
        let size = projection.screen.size().as_ivec2();
        // A small island in a large world may round to zero pixels, and a texture can't be empty.
        let size = size.max(IVec2::ONE);
        if !self.drawn.contains_key(&(island, size.into()))
            && let Some((explored, footprints)) = self.walked_on(island)
        {
            let picture =
                chart::picture(level, explored, footprints, self.sea(), size, &pen.content);
            self.drawn.insert(
                (island, size.into()),
                pen.context()
                    .load_texture("map", picture, TextureOptions::NEAREST),
            );
        }
        if let Some(chart) = self.drawn.get(&(island, size.into())) {
            pen.picture(chart, projection.screen);
        }
    }

    /// How many of an island's landmarks, or of its secrets, have been found, and how many there
    /// are.
    fn tally(&self, level: &Level, template: &Counted, are_secret: bool) -> Option<String> {
        let all = level
            .landmarks
            .iter()
            .filter(|landmark| landmark.is_secret == are_secret);
        let found = all
            .clone()
            .filter(|landmark| self.progress.facts.allow(&landmark.found));
        let total = all.count();
        (total > 0).then(|| fill(template.of(total as u64), &[&found.count(), &total]))
    }

    fn this_island(&mut self, menu: &mut Menu, room: Rect, paper: Rect) {
        let pen = menu.pen();
        let here = self.nearby.around.here.0;
        let content = &pen.content;
        let level = &pen.content.levels[here];
        let projection = Projection::fitting(
            level.terrain.area(),
            paper,
            MAX_PIXELS_A_TILE / level.terrain.tile_size().x,
        )
        .zoomed(&self.zoom, paper);
        let mut corner = room.min
            + Vec2::Y
                * (pen
                    .text(&level.name, room.min, TOP_LEFT, TextColour::Red)
                    .height()
                    + 4.0);
        let text = &content.text;
        let has_bundle = (self.nearby.props.iter())
            .any(|(.., instance, _)| instance.kind == content.tuning.bundle);
        for (icon, words) in [
            ("map_landmark", self.tally(level, &text.map_help, false)),
            ("map_secret", self.tally(level, &text.secrets_found, true)),
            ("map_player", Some(text.map_you.to_string())),
            ("goal", self.lead.mark.map(|_| text.map_goal.to_string())),
            ("fire", Some(text.map_fire.to_string())),
            (
                "map_bundle",
                has_bundle.then(|| text.map_bundle.to_string()),
            ),
        ] {
            let Some(words) = words else { continue };
            pen.icon(icon, corner + LINE / 2.0);
            corner.y += pen.paragraph(
                &words,
                corner + Vec2::X * 15.0,
                SIDEBAR - 19.0,
                TextColour::Dark,
            ) + 2.0;
        }
        pen.paragraph(
            &text.map_naming,
            corner + Vec2::Y * 4.0,
            SIDEBAR - 6.0,
            TextColour::Faint,
        );

        self.paint(&pen.within(paper), here, projection);
        self.mark_things(&pen.within(paper), projection);
        let focused = self.mark_landmarks(menu, projection, paper);
        // With keys, the map follows the focus, and a pin goes there or else where the player stands.
        let pointed_at = menu
            .focus
            .mouse
            .filter(|&at| paper.contains(at))
            .map(|at| projection.place_at(at));
        match menu.focus.press {
            Some(Press::Split) => menu.send(PlayerCommand::MapPin(
                pointed_at.or(focused).unwrap_or(self.nearby.position.0),
            )),
            Some(Press::Confirm) if let Some(at) = pointed_at => self.zoom.centre = at,
            _ if menu.focus.mouse.is_none() => {
                self.zoom.centre = focused.unwrap_or(self.nearby.position.0)
            }
            _ => {}
        }
    }

    fn mark_things(&self, pen: &Pen, projection: Projection) {
        let content = &pen.content;
        for (_, id, at, instance, _) in &self.nearby.props {
            if matches!(id, ThingId::Spawned(_))
                && content.props[instance.kind]
                    .build
                    .is_some_and(|build| build.encloses.is_some())
            {
                let terrain = &self.nearby.around.level().terrain;
                let tile = terrain.rect_of(terrain.tile_under(at.0));
                pen.fill(
                    Rect::from_corners(
                        projection.at(tile.min).floor(),
                        projection.at(tile.max).floor(),
                    ),
                    chart::WALL,
                );
            }
        }
        for &pin in self.pins.iter() {
            pen.icon("map_pin", projection.at(pin));
        }
        for (_, _, at, instance, _) in &self.nearby.props {
            match (
                &content.props[instance.kind].usage,
                &content.props[instance.kind].on_map,
            ) {
                (Some(Usage::Bundle), _) => pen.icon("map_bundle", projection.at(at.0)),
                (_, Some(icon)) if chart::is_seen(&self.explored, at.0) => {
                    pen.icon(icon, projection.at(at.0))
                }
                _ => {}
            }
        }
    }

    /// Marks the landmarks, the goal and the player. Returns where the focused landmark is.
    fn mark_landmarks(&self, menu: &mut Menu, projection: Projection, paper: Rect) -> Option<Vec2> {
        let pen = menu.pen().within(paper);
        let level = self.nearby.around.level();
        let mut named = None;
        for landmark in level
            .landmarks
            .iter()
            .filter(|landmark| self.progress.facts.contains(&Fact::Visited(landmark.id)))
        {
            let rect = place(
                projection.at(landmark.area.bounds().center()),
                CENTRE,
                Vec2::splat(LINE),
            );
            pen.icon(
                if landmark.is_secret {
                    "map_secret"
                } else {
                    "map_landmark"
                },
                rect.center(),
            );
            let control = if paper.contains(rect.center()) {
                rect
            } else {
                Rect::from_center_size(rect.center(), Vec2::ZERO)
            };
            named = menu
                .focus
                .control(control)
                .is_focused
                .then_some((landmark, rect))
                .or(named);
        }
        if let Some(mark) = self.lead.mark {
            pen.icon("goal", projection.at(mark.at) + Vec2::Y * pen.bob());
        }
        pen.icon(
            "map_player",
            projection.at(self.nearby.position.0) - Vec2::Y * pen.bob(),
        );
        let (landmark, rect) = named?;
        if paper.contains(rect.center()) {
            menu.mark_focus(rect);
            menu.pen().text(
                &landmark.name,
                point(rect, TOP) - Vec2::Y * 3.0,
                BOTTOM,
                TextColour::Light,
            );
        }
        Some(landmark.area.bounds().center())
    }
}
