//! Reads one object of a map, with the class and properties that Tiled shows for it.

use std::{path::Path, str::FromStr};

use archipelago_geometry::outline::{Area, along};
use bevy_math::{Affine2, Rect, Vec2};
use tiled::{ObjectAlignment, ObjectShape, Tile};

use super::{
    Class, DigSite, Exit, Level, Lock, Object, Pose, Slope, Spawner, Traversal,
    classes::{CLASSES, ClassSpec},
    shapes,
    tmx::property,
};
use crate::{
    Catalogue, Condition, Id, Seconds, TICK_SECONDS, check, files::ron_options, puzzle_kinds::Rule,
    unknown, within,
};

/// The most things that one `scatter`, `spawner` or `trail` may have at a time.
const MAX_THINGS: u16 = 1000;
/// The limits on the length of a swing, and on the width and the bends of a slope.
const SWING_LENGTHS: (f32, f32) = (32.0, 512.0);
const SLOPE_WIDTHS: (f32, f32) = (16.0, 256.0);
const MAX_SLOPE_POINTS: usize = 64;

/// Why an object was left out.
pub enum Skipped {
    /// A tile object with no class, which is only drawn.
    Scenery,
    /// The game doesn't recognise it, which may be intentional.
    Unknown(String),
    /// It has one of the game's classes, but is invalid.
    Broken(String),
}

impl From<String> for Skipped {
    fn from(cause: String) -> Self {
        Self::Broken(cause)
    }
}

/// An object as Tiled shows it: with the class and properties of its tile, unless it has its own.
struct Reader<'map> {
    object: tiled::Object<'map>,
    tile: Option<Tile<'map>>,
    offset: Vec2,
    spec: &'static ClassSpec,
    content: &'map Catalogue,
}

fn tile_of<'map>(object: tiled::Object<'map>) -> Option<Tile<'map>> {
    object.get_tile()?.get_tile()
}

fn class_of(object: tiled::Object) -> String {
    let own = Some(object.user_type.clone()).filter(|class| !class.is_empty());
    own.or_else(|| Some(tile_of(object)?.user_type.clone()))
        .unwrap_or_default()
        .trim()
        .to_lowercase()
}

fn spec_of(object: tiled::Object) -> Option<&'static ClassSpec> {
    let class = class_of(object);
    CLASSES.iter().find(|spec| spec.name == class)
}

/// The tile of a scenery object, which has none of the game's classes, and the transform from its
/// pixels to the map's.
pub(super) fn as_scenery<'map>(
    object: tiled::Object<'map>,
    offset: Vec2,
) -> Option<(Tile<'map>, Affine2)> {
    let tile = tile_of(object).filter(|_| spec_of(object).is_none())?;
    // One that is out of range is far beyond the map, where nothing is drawn.
    let (placement, _) = placement_of(object, &tile, offset).ok()?;
    Some((tile, placement))
}

/// The transform from the pixels of a tile object's picture to the map's, and the object's pose.
fn placement_of(
    object: tiled::Object,
    tile: &Tile,
    offset: Vec2,
) -> Result<(Affine2, Pose), String> {
    let natural = shapes::size_of(tile);
    let origin = shapes::check_in_range(offset + Vec2::new(object.x, object.y))?;
    let size = match object.shape {
        ObjectShape::Rect { width, height } if width != 0.0 && height != 0.0 => {
            shapes::check_in_range(Vec2::new(width, height))?
        }
        _ => natural,
    };
    let mirror = object.tile_data().map_or(Vec2::ONE, |flips| {
        shapes::mirror(flips.flip_h, flips.flip_v)
    });
    let scale = shapes::scale_to_fill(tile, size);
    let pose = Pose {
        angle: object.rotation.to_radians(),
        scale: scale * mirror,
    };
    let to_middle = (0.5 - alignment(tile.tileset().object_alignment)) * size
        + shapes::drawing_offset(tile) * scale;
    let middle = shapes::check_in_range(origin + Vec2::from_angle(pose.angle).rotate(to_middle))?;
    Ok((
        Affine2::from_scale_angle_translation(pose.scale, pose.angle, middle)
            * Affine2::from_translation(-natural / 2.0),
        pose,
    ))
}

/// Reads an object, with a warning for each property that its class doesn't define.
pub(super) fn read(
    object: tiled::Object,
    offset: Vec2,
    content: &Catalogue,
) -> Result<(Object, Vec<String>), Skipped> {
    let tile = tile_of(object);
    let class = class_of(object);
    let spec = spec_of(object).ok_or_else(|| match class.as_str() {
        "" if tile.is_some() => Skipped::Scenery,
        "" => Skipped::Unknown("it has no class, so the game leaves it out".into()),
        other => Skipped::Unknown(unknown(
            "class",
            other,
            CLASSES.iter().map(|spec| spec.name),
        )),
    })?;
    let reader = Reader {
        object,
        tile,
        offset,
        spec,
        content,
    };
    let (position, pose) = reader.placement()?;
    let class = match spec.name {
        "start" => Class::Start,
        "spot" => Class::Spot,
        "prop" => reader.prop(pose, content)?,
        "scatter" => reader.scatter(content)?,
        "spawner" => Class::Spawner(reader.spawner(content)?),
        class @ ("landmark" | "puzzle" | "dig") if object.name.trim().is_empty() => {
            return Err(Skipped::Broken(format!("a {class} needs a name")));
        }
        "landmark" => Class::Landmark {
            area: reader.area()?,
            is_secret: reader.flag("secret")?,
            found: reader.condition("found")?,
        },
        "puzzle" => Class::Puzzle(
            reader.area()?,
            Rule::read(|name| reader.text(name), reader.flag("prompted")?)?,
        ),
        "maze" => Class::Maze {
            area: reader.area()?,
            entrance: reader.required("entrance")?,
            goal: reader.required("goal")?,
        },
        "exit" => {
            let map = Level::id_of(Path::new(&reader.required::<String>("map")?));
            if !content.map_names.contains(&map) {
                return Err(unknown(
                    "map",
                    map.as_str(),
                    content.map_names.iter().map(|map| map.as_str()),
                )
                .into());
            }
            Class::Exit(Exit {
                area: reader.area()?,
                map,
                arrive: reader.optional("arrive")?,
            })
        }
        "body" => Class::Body(Id::new(&reader.required::<String>("kind")?)),
        "goal" => Class::Goal(reader.area()?),
        "trail" => Class::Trail(reader.trail()?),
        "room" => Class::Room(reader.area()?),
        "swim" => Class::Traversal(Traversal::Swim(reader.area()?)),
        "swing" => Class::Traversal(reader.swing()?),
        "slope" => Class::Traversal(reader.slope()?),
        "dig" => Class::Dig(DigSite {
            id: Id::new(object.name.trim()),
            area: reader.area()?,
            hides: reader.required("hides")?,
            spot: Rect::EMPTY,
        }),
        "solid" => Class::Solid(reader.area()?),
        "clearing" => Class::Clearing(reader.area()?),
        other => unreachable!("the class `{other}` has no reader"),
    };
    let name = object.name.trim().to_owned();
    let when = match &class {
        Class::Traversal(traversal) => !content.has_ability(traversal.ability()),
        _ => reader.condition("when")?.unwrap_or_default(),
    };
    let label = reader.text("label");
    let key = reader.text("key").map(|item| Id::new(&item));
    key.map(|key| content.items.require(key, "item"))
        .transpose()?;
    let lock = key.map(|key| Lock {
        key,
        door: Id::new(&name),
    });
    Ok((
        Object {
            id: object.id(),
            name,
            position,
            class,
            when,
            label,
            lock,
            schedule: reader.text("schedule"),
        },
        spec.unknown_properties(&object.properties),
    ))
}

impl Reader<'_> {
    /// A property from the object, else its tile, else the default. `None` if the class lacks it.
    fn text(&self, name: &str) -> Option<String> {
        let kind = self.spec.kind_of(name)?;
        (property(&self.object.properties, name)
            .or_else(|| property(&self.tile.as_ref()?.properties, name)))
        .or_else(|| kind.default_text(self.content))
    }

    fn optional<T: FromStr>(&self, name: &str) -> Result<Option<T>, String> {
        self.text(name)
            .map(|text| {
                text.parse()
                    .map_err(|_| format!("its `{name}` can't be `{text}`"))
            })
            .transpose()
    }

    fn flag(&self, name: &str) -> Result<bool, String> {
        let parse = |text: String| {
            text.to_lowercase()
                .parse()
                .map_err(|_| format!("its `{name}` can't be `{text}`"))
        };
        self.text(name).map_or(Ok(false), parse)
    }

    fn condition(&self, name: &str) -> Result<Option<Condition>, String> {
        let Some(text) = self.text(name) else {
            return Ok(None);
        };
        let condition: Condition = ron_options()
            .from_str(&text)
            .map_err(|error| format!("its `{name}`: {}", error.code))?;
        let cause = format!(
            "its `{name}` can only ask what has happened, with `Did`, `Not`, `All` and `Any`"
        );
        check::names_in(&condition, self.content)
            .map_err(|cause| format!("its `{name}`: {cause}"))?;
        condition
            .is_about_facts()
            .then_some(Some(condition))
            .ok_or(cause)
    }

    /// Reads a required property. An object without it is skipped as unfinished or made for another
    /// game.
    fn required<T: FromStr>(&self, name: &str) -> Result<T, Skipped> {
        let lacking = || {
            let hints = self
                .spec
                .unknown_properties(&self.object.properties)
                .into_iter()
                .map(|hint| format!(", and {hint}"));
            Skipped::Unknown(format!(
                "this {} is left out: it has no `{name}`{}",
                self.spec.name,
                hints.collect::<String>()
            ))
        };
        self.optional(name)?.ok_or_else(lacking)
    }

    fn area(&self) -> Result<Area, Skipped> {
        let area = shapes::area_of(&self.object, self.offset)?.filter(|_| self.tile.is_none());
        area.ok_or_else(|| {
            Skipped::Unknown(format!(
                "this {} is left out: it must be a rectangle, an ellipse, a capsule or a polygon",
                self.spec.name
            ))
        })
    }

    /// The object's position and pose. A tile object's position is its picture's bottom centre.
    fn placement(&self) -> Result<(Vec2, Pose), String> {
        let Some(tile) = &self.tile else {
            let origin =
                shapes::check_in_range(self.offset + Vec2::new(self.object.x, self.object.y))?;
            let area = shapes::area_of(&self.object, self.offset)?;
            return Ok((
                area.map_or(origin, |area| area.bounds().center()),
                Pose::default(),
            ));
        };
        let (placement, pose) = placement_of(self.object, tile, self.offset)?;
        Ok((
            placement.transform_point2(shapes::size_of(tile) * Vec2::new(0.5, 1.0)),
            pose,
        ))
    }

    fn prop(&self, pose: Pose, content: &Catalogue) -> Result<Class, Skipped> {
        let kind = Id::new(&self.required::<String>("kind")?);
        let prop = content.props.require(kind, "prop")?;
        let feet = |tile| shapes::size_of(tile) * Vec2::new(0.5, 1.0);
        let drawn = self
            .tile
            .as_ref()
            .map(|tile| shapes::collider_of(tile, feet(tile)))
            .transpose()?;
        let collider = drawn
            .filter(|pieces| !pieces.is_empty())
            .unwrap_or_else(|| prop.collider(&content.meshes));
        // A character who walks would otherwise shut the player in, or push them through a wall.
        let collider = if self.text("schedule").is_some() {
            Vec::new()
        } else {
            collider
        };
        let says = self.text("says").map(|name| Id::new(&name));
        says.map(|id| content.story.conversations.require(id, "conversation"))
            .transpose()?;
        let variant = self.required("variant")?;
        let at_goal = self.flag("at_goal")?;
        Ok(Class::Prop {
            kind,
            variant,
            pose,
            collider,
            says,
            at_goal,
        })
    }

    fn spawner(&self, content: &Catalogue) -> Result<Spawner, Skipped> {
        let creature = Id::new(&self.required::<String>("creature")?);
        content.creatures.require(creature, "creature")?;
        let cap = self.required("cap")?;
        if !(1..=MAX_THINGS).contains(&cap) {
            return Err(format!("its `cap` must be from 1 to {MAX_THINGS}").into());
        }
        Ok(Spawner {
            area: shapes::area_of(&self.object, self.offset)?.filter(|_| self.tile.is_none()),
            creature,
            count: self.required("count")?,
            cap,
            delay: self.seconds("delay")?,
            night_only: self.flag("night")?,
            phase: self.optional("phase")?.filter(|&phase| phase > 0),
        })
    }

    fn polyline(&self) -> Result<Vec<Vec2>, String> {
        let ObjectShape::Polyline { points } = &self.object.shape else {
            return Err(format!("a {} must be a polyline", self.spec.name));
        };
        let origin = self.offset + Vec2::new(self.object.x, self.object.y);
        let turn = Vec2::from_angle(self.object.rotation.to_radians());
        points
            .iter()
            .map(|&point| shapes::check_in_range(origin + turn.rotate(point.into())))
            .collect()
    }

    fn swing(&self) -> Result<Traversal, String> {
        let [from, to] = self.polyline()?[..] else {
            return Err("a swing must have exactly two points".into());
        };
        within(from.distance(to), SWING_LENGTHS.0, SWING_LENGTHS.1)
            .map_err(|cause| format!("its length: {cause}"))?;
        Ok(Traversal::Swing([from, to]))
    }

    fn slope(&self) -> Result<Traversal, Skipped> {
        let mut line = self.polyline()?;
        line.dedup();
        if !(2..=MAX_SLOPE_POINTS).contains(&line.len()) {
            return Err(format!("a slope must have from 2 to {MAX_SLOPE_POINTS} points").into());
        }
        let width = within(self.required("width")?, SLOPE_WIDTHS.0, SLOPE_WIDTHS.1)
            .map_err(|cause| format!("its `width`: {cause}"))?;
        Ok(Traversal::Slope(Slope { line, width }))
    }

    /// A point every `spacing` pixels along a polyline.
    fn trail(&self) -> Result<Vec<Vec2>, Skipped> {
        let corners = self.polyline()?;
        let spacing = within(self.required("spacing")?, 4.0, 10_000.0)
            .map_err(|cause| format!("its `spacing`: {cause}"))?;

        let stars = along(&corners, spacing).map(|(at, _)| at);
        let stars = Vec::from_iter(stars.take(usize::from(MAX_THINGS) + 1));
        if stars.len() > usize::from(MAX_THINGS) {
            return Err(format!("it would have over {MAX_THINGS} stars").into());
        }
        Ok(stars)
    }

    /// Reads a duration property. A value of 0 is taken as one tick.
    fn seconds(&self, name: &str) -> Result<Seconds, Skipped> {
        let seconds: f32 = self.required(name)?;
        Ok(if seconds == 0.0 {
            TICK_SECONDS
        } else {
            seconds
        }
        .try_into()
        .map_err(|cause| format!("its `{name}`: {cause}"))?)
    }

    fn scatter(&self, content: &Catalogue) -> Result<Class, Skipped> {
        let item = Id::new(&self.required::<String>("item")?);
        content.items.require(item, "item")?;
        let count = self.required("count")?;
        if count > MAX_THINGS {
            return Err(format!("its `count` is over {MAX_THINGS}").into());
        }
        Ok(Class::Scatter {
            area: self.area()?,
            item,
            count,
            regrows: self.seconds("regrows")?,
        })
    }
}

/// The point of a tile object's picture that its position refers to.
fn alignment(alignment: ObjectAlignment) -> Vec2 {
    use ObjectAlignment::*;
    Vec2::from(match alignment {
        TopLeft => (0.0, 0.0),
        Top => (0.5, 0.0),
        TopRight => (1.0, 0.0),
        Left => (0.0, 0.5),
        Center => (0.5, 0.5),
        Right => (1.0, 0.5),
        BottomLeft | Unspecified => (0.0, 1.0),
        Bottom => (0.5, 1.0),
        BottomRight => (1.0, 1.0),
    })
}
