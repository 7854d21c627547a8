//! Draws creatures, and plays their calls at random intervals.

use std::collections::BTreeMap;

use archipelago_content::{Content, Id, Pastime, Species, Stance, TICK_SECONDS};
use archipelago_settings::Settings;
use archipelago_sim::{
    Asleep, Clock, Creature, Position, Report, Surroundings, ThingId, creatures::CreatureState,
};
use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    DrawLayer, DrawSet, Highlight, Previous, Smooth, Viewport,
    cues::CueWriter,
    daylight,
    draw_list::{DrawList, SpriteDraw, WHITEN},
    tweens::Tweens,
};

/// How long the white hit flash lasts. It runs on the world's clock, so hit-stop lengthens it.
pub(crate) const FLASH_SECONDS: f32 = 0.05;
/// However fast the blows come, nothing flashes more than three times a second.
const SECONDS_BETWEEN_FLASHES: f32 = 0.34;
const ALERT_SECONDS: f32 = 0.7;
/// The final fraction of a creature's death during which it fades out.
const FADING: f32 = 0.3;
/// The speed that the walk animations are drawn for. They play faster when a creature runs.
const STROLL: f32 = 28.0;
const MARGIN: f32 = 64.0;
/// A lunge at least this long counts as a charge, and is telegraphed on the ground.
const CHARGE: f32 = 70.0;
const TELEGRAPH_PITCH: f32 = 16.0;
/// The opacity of an attacker drawn over the darkness: normally, and while it winds up.
const GLEAM: (f32, f32) = (0.55, 1.0);
/// With an attacker this near, the player is in a fight.
const FIGHT: f32 = 72.0;
/// The opacity with which the player and attackers show through what hides them.
pub(crate) const THROUGH_COVER: f32 = 0.75;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<RecentReactions>();
    app.add_systems(
        Update,
        (
            (remember, call_out).in_set(DrawSet::React),
            draw.in_set(DrawSet::Sprites),
        ),
    );
}

/// Queries the creatures that are attacking the player, which scenery and the UI must not hide.
#[derive(SystemParam)]
pub struct Attackers<'w, 's>(
    Query<'w, 's, (&'static Creature, &'static Position), Without<Asleep>>,
);

impl Attackers<'_, '_> {
    pub fn places(&self) -> impl Iterator<Item = Vec2> {
        self.0
            .iter()
            .filter(|(creature, _)| is_attacking(creature))
            .map(|(_, at)| at.0)
    }

    pub fn are_surrounding(&self, player: Vec2) -> bool {
        self.are_within(FIGHT, player)
    }

    pub(crate) fn are_within(&self, range: f32, player: Vec2) -> bool {
        self.places().any(|at| at.distance(player) < range)
    }
}

fn is_attacking(creature: &Creature) -> bool {
    creature.stance == Stance::Attack && creature.is_tangible()
}

/// When each creature was last hit and last alerted, kept while the flash or the icon needs it.
#[derive(Resource, Default)]
struct RecentReactions {
    struck: BTreeMap<ThingId, Clock>,
    roused: BTreeMap<ThingId, Clock>,
}

fn remember(
    mut reports: MessageReader<Report>,
    clock: Res<Clock>,
    smooth: Smooth,
    mut recent: ResMut<RecentReactions>,
) {
    recent
        .struck
        .retain(|_, when| *when <= *clock && smooth.seconds_since(*when) < SECONDS_BETWEEN_FLASHES);
    recent
        .roused
        .retain(|_, when| *when <= *clock && smooth.seconds_since(*when) < ALERT_SECONDS);
    for report in reports.read() {
        match *report {
            Report::CreatureHurt { thing, .. } => _ = recent.struck.entry(thing).or_insert(*clock),
            Report::CreatureRoused { thing, .. } => _ = recent.roused.insert(thing, *clock),
            _ => {}
        }
    }
}

fn call_out(
    creatures: Query<(&Creature, &Position)>,
    content: Res<Content>,
    time: Res<Time>,
    mut cues: CueWriter,
) {
    let probability = time.delta_secs() / content.tuning.sounds.between_calls.get();
    for (creature, at) in creatures
        .iter()
        .filter(|(creature, _)| creature.is_tangible() && rand::random::<f32>() < probability)
    {
        cues.play(&content.creatures[creature.kind].voice.call, at.0);
    }
}

fn draw(
    creatures: Query<(&ThingId, &Creature, &Position, &Previous)>,
    around: Surroundings,
    recent: Res<RecentReactions>,
    settings: Res<Settings>,
    viewport: Res<Viewport>,
    highlight: Res<Highlight>,
    tweens: Res<Tweens>,
    smooth: Smooth,
    mut draw_list: ResMut<DrawList>,
) {
    let content = &*around.content;
    let near = viewport.area().inflate(MARGIN);
    // A disguised creature is solid and would block the line of sight to itself, so it is exempt.
    let is_behind_wall = |creature: &Creature, at| {
        around.mazes.at(at).is_some()
            && creature.state != CreatureState::Disguised
            && !around.is_in_sight(smooth.player(), at)
    };
    let seen = creatures
        .iter()
        .filter(|(_, creature, at, _)| near.contains(at.0) && !is_behind_wall(creature, at.0));
    for (&id, creature, position, previous) in seen {
        let species = &content.creatures[creature.kind];
        let feet = smooth.position(position, previous);
        let mut body = body(
            creature,
            species,
            feet,
            smooth.seconds_since(creature.since),
            &around,
        );

        if recent
            .struck
            .get(&id)
            .is_some_and(|&when| smooth.seconds_since(when) < FLASH_SECONDS)
            && !settings.assists.no_flashes
        {
            body.colour = WHITEN;
        }
        let body = tweens.apply(id, body, content);
        draw_list.push(SpriteDraw {
            is_outlined: highlight.is(id),
            ..body
        });
        if is_attacking(creature) {
            // A copy over the plants, which shows only where one of them hides it.
            if species.phases.is_none() {
                draw_list.push(SpriteDraw {
                    colour: body.colour.with_alpha(THROUGH_COVER),
                    ..body.on(DrawLayer::Air)
                });
            }
            let gleam = if creature.state == CreatureState::WindingUp {
                GLEAM.1
            } else {
                GLEAM.0
            };
            let alpha = gleam * darkness_at(feet, &around);
            draw_list.extend((alpha > 0.0).then(|| SpriteDraw {
                colour: body.colour.with_alpha(alpha),
                ..body.on(DrawLayer::Glowing)
            }));
        }
        draw_list.extend(telegraph(
            creature,
            species,
            feet,
            smooth.seconds_since(creature.since),
            content,
        ));

        let emote = match (recent.roused.get(&id), creature.state) {
            (_, CreatureState::Fleeing) if creature.stance == Stance::Flee => {
                Some(("fright", creature.since))
            }
            (Some(&when), _) if is_attacking(creature) => Some(("alert", when)),
            _ => None,
        };
        draw_list.extend(emote.map(|(clip, since)| {
            let beside_head = feet + Vec2::new(species.radius.0 + 5.0, -0.6 * body.pivot.y);
            SpriteDraw::new(
                content,
                Id::new("hud"),
                clip,
                0,
                smooth.seconds_since(since),
                beside_head,
            )
            .on(DrawLayer::Glowing)
        }));
    }
}

/// How dark it is at a point: from 0 by day to 1 at night or in a maze.
pub(crate) fn darkness_at(point: Vec2, around: &Surroundings) -> f32 {
    match around.mazes.at(point) {
        Some(_) => 1.0,
        None => (2.0 - 3.0 * daylight(around.sky.at(*around.clock), &around.content).green)
            .clamp(0.0, 1.0),
    }
}

/// Ground markers along the path of a charge that is winding up.
fn telegraph(
    creature: &Creature,
    species: &Species,
    feet: Vec2,
    since: f32,
    content: &Content,
) -> Vec<SpriteDraw> {
    let attack = creature
        .attack(species)
        .filter(|_| creature.state == CreatureState::WindingUp);
    let length = attack.map_or(0.0, |attack| attack.lunge.0.0 * attack.lunge.1.get());
    let marks = (1..)
        .map(|mark| species.radius.0 + mark as f32 * TELEGRAPH_PITCH)
        .take_while(|&along| along < length && length >= CHARGE);
    let mark = |along: f32| {
        SpriteDraw::new(
            content,
            Id::new("telegraph"),
            "idle",
            0,
            since,
            feet + creature.facing * along,
        )
    };
    marks
        .map(|along| {
            mark(along)
                .transformed(Mat2::from_angle(creature.facing.to_angle()))
                .on(DrawLayer::Tracks)
        })
        .collect()
}

/// One that stands at a wall looks as if it attacks, so that its lunge ends with each blow. Returns the
/// state to show, and the seconds into it.
fn battering(
    creature: &Creature,
    species: &Species,
    around: &Surroundings,
) -> Option<(CreatureState, f32)> {
    let is_at_a_wall =
        creature.breach.is_some() && matches!(creature.state, CreatureState::Idle { .. });
    let attack = creature.attack(species).filter(|_| is_at_a_wall)?;
    let between_blows = around.content.tuning.camp.batters_every.ticks();
    let until_blow = (between_blows - around.clock.0 % between_blows) as f32 * TICK_SECONDS;
    match attack.lunge.1.get() - until_blow {
        lunged @ 0.0.. => Some((CreatureState::Lunging, lunged)),
        early => Some((CreatureState::WindingUp, attack.wind_up.get() + early))
            .filter(|&(_, since)| since >= 0.0),
    }
}

fn body(
    creature: &Creature,
    species: &Species,
    feet: Vec2,
    since: f32,
    around: &Surroundings,
) -> SpriteDraw {
    let content = &*around.content;
    if let (CreatureState::Disguised, Pastime::Disguise(prop)) =
        (creature.state, species.temperament.when_calm)
    {
        return SpriteDraw::new(
            content,
            content.props[prop].sheet(prop),
            "idle",
            0,
            0.0,
            feet,
        );
    }
    let sheet = species.sheet(creature.kind);
    let length = |clip| {
        content.sheets[sheet]
            .clip(clip)
            .map_or(0.0, |clip| clip.seconds())
    };
    let (state, since) = battering(creature, species, around).unwrap_or((creature.state, since));
    let (clip, seconds) = match (state, creature.attack(species)) {
        (CreatureState::WindingUp, Some(attack)) => (
            attack.clips()[0],
            since * length(attack.clips()[0]) / attack.wind_up.get(),
        ),
        (CreatureState::Lunging, Some(attack)) => (
            attack.clips()[1],
            since * length(attack.clips()[1]) / attack.lunge.1.get(),
        ),
        _ if creature.is_exposed(species) => ("exposed", since),
        (CreatureState::Reeling, _) => ("hurt", since),
        (CreatureState::Dying, _) => ("death", since),
        (CreatureState::Wandering, _) if !creature.route.waypoints.is_empty() => ("walk", since),
        (CreatureState::Fleeing | CreatureState::Chasing, _)
            if !creature.route.waypoints.is_empty() =>
        {
            ("walk", since * (species.runs_at.0 / STROLL).sqrt())
        }
        _ => ("idle", since),
    };
    let left = if creature.is_tangible() {
        1.0
    } else {
        1.0 - since / content.dying(creature.kind).get()
    };
    let sprite = SpriteDraw::facing(content, sheet, clip, creature.facing, seconds, feet);
    SpriteDraw {
        colour: Color::WHITE.with_alpha((left / FADING).clamp(0.0, 1.0)),
        ..sprite
    }
}
