//! A map's objects, by class.

use std::{path::Path, str::FromStr};

use bevy::{
    ecs::component::Component,
    math::{Affine2, Vec2},
};
use tiled::{ObjectAlignment, ObjectShape, Tile};

use super::{Level, Rule, shapes, tmx::property};
use crate::{
    content::{
        BodyKind, Catalogue, Condition, Conversation, Id, Item, Prop, Seconds, Species, TICK_SECONDS,
        files::ron_options, unknown, within,
    },
    geometry::{outline::Area, shape::Convex},
};

pub const CLASSES: [&str; 14] = [
    "start", "spot", "prop", "scatter", "spawner", "landmark", "exit", "solid", "clearing", "puzzle", "maze",
    "body", "goal", "trail",
];
/// Of one `scatter` or `spawner`, at a time.
const MAX_THINGS: u16 = 1000;

#[derive(Debug)]
pub struct Object {
    /// Tiled's own id, which stays the same however the map is edited.
    pub id: u32,
    pub name: String,
    /// Where it stands or, for an area, its middle.
    pub position: Vec2,
    pub class: Class,
    /// It is only there while this holds.
    pub when: Condition,
    /// What a chest in a puzzle states.
    pub label: Option<String>,
}

impl Object {
    /// Its solid shape, where the map puts it.
    pub fn collider(&self) -> Vec<Convex> {
        match &self.class {
            Class::Prop { pose, collider, .. } => pose.place(collider, self.position),
            Class::Solid(area) => shapes::pieces_of(area),
            _ => Vec::new(),
        }
    }

    /// Whether it can be out of the way at one time and in it at another.
    pub fn is_gate(&self, content: &Catalogue) -> bool {
        self.is_conditional() || self.prop().is_some_and(|kind| content.props[kind].is_gate())
    }

    pub fn prop(&self) -> Option<Id<Prop>> {
        if let Class::Prop { kind, .. } = self.class { Some(kind) } else { None }
    }

    pub fn is_conditional(&self) -> bool {
        !matches!(self.when, Condition::Always)
    }
}

#[derive(Debug)]
pub enum Class {
    Start,
    /// A named place, to arrive at or point to.
    Spot,
    Prop {
        kind: Id<Prop>,
        variant: u32,
        pose: Pose,
        collider: Vec<Convex>,
        /// What Interact tells, whatever its kind does.
        says: Option<Id<Conversation>>,
        /// In a maze, it goes to the goal and not to a dead end.
        at_goal: bool,
    },
    /// Loose things lie about in here.
    Scatter {
        area: Area,
        item: Id<Item>,
        count: u16,
        regrows: Seconds,
    },
    Spawner(Spawner),
    Landmark {
        area: Area,
        is_secret: bool,
    },
    Exit(Exit),
    Solid(Area),
    /// Nothing may be placed in here.
    Clearing(Area),
    Puzzle(Area, Rule),
    /// Something that moves about a course.
    Body(Id<BodyKind>),
    /// The pen, or the end of a crossing.
    Goal(Area),
    /// Where stars lie.
    Trail(Vec<Vec2>),
    /// With the names of the objects that mark its entrance and its goal.
    Maze {
        area: Area,
        entrance: String,
        goal: String,
    },
}

#[derive(Debug)]
pub struct Spawner {
    /// Without one, creatures appear exactly at the object.
    pub area: Option<Area>,
    pub creature: Id<Species>,
    /// How many in all, or 0 for no end of them.
    pub count: u32,
    /// How many may be alive at once.
    pub cap: u16,
    pub delay: Seconds,
    pub night_only: bool,
    /// It works only in this phase of a boss.
    pub phase: Option<u8>,
}

#[derive(Clone, Debug)]
pub struct Exit {
    pub area: Area,
    pub map: Id<Level>,
    /// The name of the object to arrive at. Without one, the player arrives at the exit that leads back.
    pub arrive: Option<String>,
}

/// How a thing is turned and stretched about its feet. A negative scale mirrors it.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// Clockwise, in radians.
    pub angle: f32,
    pub scale: Vec2,
}

impl Default for Pose {
    fn default() -> Self {
        Self { angle: 0.0, scale: Vec2::ONE }
    }
}

impl Pose {
    pub fn place(self, collider: &[Convex], position: Vec2) -> Vec<Convex> {
        let placement = Affine2::from_scale_angle_translation(self.scale, self.angle, position);
        collider.iter().map(|piece| piece.transformed(placement)).collect()
    }
}

/// Why an object was left out.
pub enum Skipped {
    /// The game has no use for it, which may be what the designer meant.
    Unknown(String),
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
}

pub(super) fn read(object: tiled::Object, offset: Vec2, content: &Catalogue) -> Result<Object, Skipped> {
    let reader = Reader { tile: object.get_tile().and_then(|tile| tile.get_tile()), object, offset };
    let (position, pose) = reader.placement()?;
    let class = match reader.class().as_str() {
        "start" => Class::Start,
        "spot" => Class::Spot,
        "prop" => reader.prop(pose, content)?,
        "scatter" => reader.scatter(content)?,
        "spawner" => Class::Spawner(reader.spawner(content)?),
        class @ ("landmark" | "puzzle") if object.name.trim().is_empty() => {
            return Err(Skipped::Broken(format!("a {class} needs a name")));
        }
        "landmark" => Class::Landmark { area: reader.area()?, is_secret: reader.flag("secret")? },
        "puzzle" => {
            Class::Puzzle(reader.area()?, Rule::read(|name| reader.text(name), reader.flag("prompted")?)?)
        }
        "maze" => Class::Maze {
            area: reader.area()?,
            entrance: reader.required("entrance")?,
            goal: reader.required("goal")?,
        },
        "exit" => {
            let map = Level::id_of(Path::new(&reader.required::<String>("map")?));
            Class::Exit(Exit { area: reader.area()?, map, arrive: reader.optional("arrive")? })
        }
        "body" => Class::Body(Id::new(&reader.required::<String>("kind")?)),
        "goal" => Class::Goal(reader.area()?),
        "trail" => Class::Trail(reader.trail()?),
        "solid" => Class::Solid(reader.area()?),
        "clearing" => Class::Clearing(reader.area()?),
        "" => return Err(Skipped::Unknown("it has no class, so the game leaves it out".into())),
        other => return Err(Skipped::Unknown(unknown("class", other, CLASSES))),
    };
    let (name, when, label) = (object.name.trim().to_owned(), reader.condition()?, reader.text("label"));
    Ok(Object { id: object.id(), name, position, class, when, label })
}

impl Reader<'_> {
    fn class(&self) -> String {
        let inherited = self.tile.as_ref().map(|tile| tile.user_type.as_str());
        let own = Some(self.object.user_type.as_str()).filter(|class| !class.is_empty());
        own.or(inherited).unwrap_or_default().trim().to_lowercase()
    }

    fn text(&self, name: &str) -> Option<String> {
        property(&self.object.properties, name).or_else(|| property(&self.tile.as_ref()?.properties, name))
    }

    fn optional<T: FromStr>(&self, name: &str) -> Result<Option<T>, String> {
        self.text(name)
            .map(|text| text.parse().map_err(|_| format!("its `{name}` can't be `{text}`")))
            .transpose()
    }

    fn flag(&self, name: &str) -> Result<bool, String> {
        let parse =
            |text: String| text.to_lowercase().parse().map_err(|_| format!("its `{name}` can't be `{text}`"));
        self.text(name).map_or(Ok(false), parse)
    }

    fn condition(&self) -> Result<Condition, String> {
        let Some(text) = self.text("when") else { return Ok(Condition::Always) };
        let condition: Condition =
            ron_options().from_str(&text).map_err(|error| format!("its `when`: {}", error.code))?;
        let cause = "its `when` can only ask what has happened, with `Did`, `Not`, `All` and `Any`";
        condition.is_about_facts().then_some(condition).ok_or(cause.into())
    }

    fn required<T: FromStr>(&self, name: &str) -> Result<T, String> {
        self.optional(name)?.ok_or_else(|| format!("a {} needs the property `{name}`", self.class()))
    }

    fn area(&self) -> Result<Area, String> {
        let area = shapes::area_of(&self.object, self.offset)?.filter(|_| self.tile.is_none());
        area.ok_or_else(|| format!("a {} must be a rectangle, an ellipse or a polygon", self.class()))
    }

    /// A tile object stands on the middle of its picture's bottom edge.
    fn placement(&self) -> Result<(Vec2, Pose), String> {
        let origin = shapes::check_in_range(self.offset + Vec2::new(self.object.x, self.object.y))?;
        let (Some(tile), Some(flips), &ObjectShape::Rect { width, height }) =
            (&self.tile, self.object.tile_data(), &self.object.shape)
        else {
            let area = shapes::area_of(&self.object, self.offset)?;
            return Ok((area.map_or(origin, |area| area.bounds().center()), Pose::default()));
        };
        let natural = shapes::size_of(tile).max(Vec2::ONE);
        let size = if width == 0.0 || height == 0.0 {
            natural
        } else {
            shapes::check_in_range(Vec2::new(width, height))?
        };
        let pose = Pose {
            angle: self.object.rotation.to_radians(),
            scale: size / natural * shapes::mirror(flips.flip_h, flips.flip_v),
        };
        let feet = Vec2::new(0.5, if flips.flip_v { 0.0 } else { 1.0 });
        let from_origin = (feet - alignment(tile.tileset().object_alignment)) * size;
        Ok((shapes::check_in_range(origin + Vec2::from_angle(pose.angle).rotate(from_origin))?, pose))
    }

    fn prop(&self, pose: Pose, content: &Catalogue) -> Result<Class, String> {
        let kind = Id::new(&self.required::<String>("kind")?);
        let prop = content.props.require(kind, "prop")?;
        let feet = |tile| shapes::size_of(tile) * Vec2::new(0.5, 1.0);
        let drawn = self.tile.as_ref().map(|tile| shapes::collider_of(tile, feet(tile))).transpose()?;
        let collider =
            drawn.filter(|pieces| !pieces.is_empty()).unwrap_or_else(|| prop.collider(&content.meshes));
        let says = self.text("says").map(|name| Id::new(&name));
        says.map(|id| content.story.conversations.require(id, "conversation")).transpose()?;
        let (variant, at_goal) = (self.optional("variant")?.unwrap_or(0), self.flag("at_goal")?);
        Ok(Class::Prop { kind, variant, pose, collider, says, at_goal })
    }

    fn spawner(&self, content: &Catalogue) -> Result<Spawner, String> {
        let creature = Id::new(&self.required::<String>("creature")?);
        content.creatures.require(creature, "creature")?;
        let cap = self.optional("cap")?.unwrap_or(1);
        if !(1..=MAX_THINGS).contains(&cap) {
            return Err(format!("its `cap` must be from 1 to {MAX_THINGS}"));
        }
        Ok(Spawner {
            area: shapes::area_of(&self.object, self.offset)?.filter(|_| self.tile.is_none()),
            creature,
            count: self.optional("count")?.unwrap_or(0),
            cap,
            delay: self.seconds("delay")?.unwrap_or(content.tuning.day.length),
            night_only: self.flag("night")?,
            phase: self.optional("phase")?.filter(|&phase| phase > 0),
        })
    }

    /// A point every `spacing` pixels along a polyline.
    fn trail(&self) -> Result<Vec<Vec2>, String> {
        let ObjectShape::Polyline { points } = &self.object.shape else {
            return Err("a trail must be a polyline".into());
        };
        let spacing = within(self.required("spacing")?, 4.0, 10_000.0)
            .map_err(|cause| format!("its `spacing`: {cause}"))?;
        let origin = self.offset + Vec2::new(self.object.x, self.object.y);
        let turn = Vec2::from_angle(self.object.rotation.to_radians());
        let corners = points.iter().map(|&point| shapes::check_in_range(origin + turn.rotate(point.into())));
        let (mut stars, mut along) = (Vec::new(), 0.0);
        for &[from, to] in corners.collect::<Result<Vec<_>, _>>()?.array_windows() {
            while along <= from.distance(to) {
                if stars.len() == usize::from(MAX_THINGS) {
                    return Err(format!("it would have over {MAX_THINGS} stars"));
                }
                stars.push(from.move_towards(to, along));
                along += spacing;
            }
            along -= from.distance(to);
        }
        Ok(stars)
    }

    /// No time at all is a tick.
    fn seconds(&self, name: &str) -> Result<Option<Seconds>, String> {
        let seconds =
            self.optional::<f32>(name)?.map(|seconds| if seconds == 0.0 { TICK_SECONDS } else { seconds });
        seconds
            .map(|seconds| seconds.try_into().map_err(|cause| format!("its `{name}`: {cause}")))
            .transpose()
    }

    fn scatter(&self, content: &Catalogue) -> Result<Class, String> {
        let item = Id::new(&self.required::<String>("item")?);
        content.items.require(item, "item")?;
        let count = self.required("count")?;
        if count > MAX_THINGS {
            return Err(format!("its `count` is over {MAX_THINGS}"));
        }
        let regrows = self.seconds("regrows")?;
        Ok(Class::Scatter {
            area: self.area()?,
            item,
            count,
            regrows: regrows.unwrap_or(content.tuning.day.length),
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
