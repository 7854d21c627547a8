//! The map of the island, as far as it has been walked.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Color32, ColorImage, TextureHandle, TextureOptions},
};

use super::{
    Layer, Screen,
    focus::Menu,
    goal::destination,
    pen::{BOTTOM, CENTRE, Ink, LINE, TOP, TOP_LEFT, TOP_RIGHT, place, point},
};
use crate::{
    content::{Fact, Usage, fill, level::Class},
    geometry::{contour::blend, grid::cells_between, shape::corners_of},
    sim::{Facts, Nearby, Surroundings, exploring::PATCH, islands::Ledger},
};

/// What the panel and its heading take of the screen.
const SURROUND: Vec2 = Vec2::new(40.0, 50.0);
const MAX_PIXELS_A_TILE: f32 = 4.0;
const UNSEEN: Color32 = Color32::from_rgb(0xd9, 0xc0, 0x98);
const TREE: Color32 = Color32::from_rgb(0x1f, 0x5a, 0x41);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.run_if(resource_equals(Screen::Map)).in_set(Layer::Menu));
}

fn show(
    mut menu: Menu,
    nearby: Nearby,
    facts: Res<Facts>,
    ledger: Res<Ledger>,
    screen: Res<Screen>,
    mut chart: Local<Option<(Vec2, TextureHandle)>>,
) {
    let (pen, around) = (menu.pen(), &nearby.around);
    let (level, content) = (around.level(), &pen.content);
    let (area, tiles) = (level.terrain.area(), level.terrain.size().as_vec2());
    let size = (tiles * ((pen.screen.size() - SURROUND) / tiles).min_element().min(MAX_PIXELS_A_TILE))
        .floor()
        .max(Vec2::ONE);
    chart.take_if(|(drawn_at, _)| *drawn_at != size || screen.is_changed() || around.here.is_changed());
    let draw = || {
        (
            size,
            pen.context().load_texture(
                "map",
                picture(around, &ledger, size.as_ivec2()),
                TextureOptions::NEAREST,
            ),
        )
    };
    let room = menu.panel(Vec2::new(size.x.max(180.0), size.y + LINE + 1.0));
    let sheet = place(point(room, BOTTOM), BOTTOM, size);
    pen.picture(&chart.get_or_insert_with(draw).1, sheet);

    let on_sheet = |at: Vec2| sheet.min + (at - area.min) / area.size() * size;
    let found: Vec<_> =
        level.landmarks.iter().filter(|landmark| facts.contains(&Fact::Visited(landmark.id))).collect();
    pen.text(&level.name, room.min, TOP_LEFT, Ink::Dark);
    pen.text(
        &fill(&content.text.map_help, &[&found.len(), &level.landmarks.len()]),
        point(room, TOP_RIGHT),
        TOP_RIGHT,
        Ink::Faint,
    );
    for (_, _, at, standing, _) in &nearby.props {
        match content.props[standing.kind].usage {
            Some(Usage::Bundle) => pen.icon("map_bundle", on_sheet(at.0)),
            Some(Usage::Fire) if is_seen(&ledger, at.0) => pen.icon("fire", on_sheet(at.0)),
            _ => {}
        }
    }
    let mut named = None;
    for landmark in found {
        let rect = place(on_sheet(landmark.area.bounds().center()), CENTRE, Vec2::splat(LINE));
        pen.icon("map_landmark", rect.center());
        named = menu.control(rect).is_focused.then_some((&landmark.name, rect)).or(named);
    }
    if let Some((goal, _)) = destination(&facts, around) {
        pen.icon("goal", on_sheet(goal) + Vec2::Y * pen.bob());
    }
    pen.icon("map_player", on_sheet(nearby.position.0) - Vec2::Y * pen.bob());
    if let Some((name, rect)) = named {
        menu.mark_focus(rect);
        pen.text(name, point(rect, TOP) - Vec2::Y * 3.0, BOTTOM, Ink::Light);
    }
}

/// From 0 to 1, blended between the middles of the patches.
fn seen(ledger: &Ledger, at: Vec2) -> f32 {
    let patches = at / PATCH - 0.5;
    let corners = corners_of(Rect::from_corners(patches.floor(), patches.floor() + 1.0));
    blend(
        corners.map(|patch| ledger.seen.contains(&patch.as_ivec2().into()).into()),
        patches - patches.floor(),
    )
}

fn is_seen(ledger: &Ledger, at: Vec2) -> bool {
    seen(ledger, at) > 0.6
}

fn picture(around: &Surroundings, ledger: &Ledger, size: IVec2) -> ColorImage {
    let (level, area) = (around.level(), around.level().terrain.area());
    let in_world = |pixel: IVec2| area.min + (pixel.as_vec2() + 0.5) / size.as_vec2() * area.size();
    let colour_at = |pixel: IVec2| {
        // A chequer along the edge of what has been seen.
        let threshold = if pixel.element_sum() % 2 == 0 { 0.3 } else { 0.6 };
        let ground =
            level.terrain.ground_at(in_world(pixel)).filter(|_| seen(ledger, in_world(pixel)) > threshold);
        let [red, green, blue] = ground?.colour.0.to_u8_array_no_alpha();
        Some(Color32::from_rgb(red, green, blue))
    };
    let pixels =
        cells_between(IVec2::ZERO, size - 1).map(|pixel| colour_at(pixel).unwrap_or(UNSEEN)).collect();
    let mut image = ColorImage::new([size.x as usize, size.y as usize], pixels);

    let is_tree = |class: &Class| matches!(class, Class::Prop { kind, .. } if around.content.props[*kind].felling.is_some() && around.content.props[*kind].sway.0 > 0.0);
    for tree in
        level.objects.iter().filter(|object| is_tree(&object.class) && is_seen(ledger, object.position))
    {
        let foot = ((tree.position - area.min) / area.size() * size.as_vec2()).as_ivec2();
        for pixel in
            cells_between((foot - IVec2::new(1, 2)).max(IVec2::ZERO), (foot + IVec2::new(1, 0)).min(size - 1))
        {
            image[(pixel.x as usize, pixel.y as usize)] = TREE;
        }
    }
    image
}
