//! Cosmetic particles: leaves, sparks, dust, weather, birds and insects.

use std::f32::consts::TAU;

use archipelago_content::{self as content, Content, Emitter, EmitterId, Habitat, Hours, Weather};
use archipelago_session::SceneChanged;
use archipelago_sim::{Position, PropInstance, PropState, Report, Surroundings, world::Fires};
use bevy::prelude::*;

use crate::{
    DrawLayer, DrawSet, Smooth, Viewport,
    cues::PlayCue,
    draw_list::{DrawList, SpriteDraw},
};

const MAX_PARTICLES: usize = 12_000;
/// Emitters this far outside the view still emit, since their particles may drift in.
const MARGIN: f32 = 48.0;
/// The final fraction of a particle's life during which it fades out.
const FADING: f32 = 0.25;
/// The fade-in and fade-out time for `alive` emitters' particles, used instead of `FADING`.
const APPEARING_SECONDS: f32 = 0.4;
const STARTLES_WITHIN: f32 = 34.0;
const SHADOW: Color = Color::linear_rgba(0.01, 0.015, 0.08, 0.3);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Particles>().add_systems(
        Update,
        (reset, emit, burst, startle, draw)
            .chain()
            .in_set(DrawSet::Sprites),
    );
}

#[derive(Resource, Default)]
pub struct Particles {
    live: Vec<Particle>,
    /// Whether the emitters have been prewarmed with a whole lifetime's particles since the last
    /// reset.
    is_settled: bool,
}

/// A particle's initial state and age, from which its position is computed in each frame.
struct Particle {
    emitter: EmitterId,
    origin: Vec2,
    velocity: Vec2,
    phase: f32,
    age: f32,
}

impl Particle {
    fn position(&self, emitter: &Emitter) -> Vec2 {
        let Self {
            origin,
            velocity,
            phase,
            age,
            ..
        } = *self;
        let flutter = Vec2::new(
            (age * 2.6 + phase).sin() - phase.sin(),
            0.4 * (age * 3.7 + phase).cos(),
        );
        origin
            + velocity * age
            + Vec2::Y * emitter.gravity * age * age / 2.0
            + flutter * emitter.flutter.0
    }

    fn opacity(&self, emitter: &Emitter) -> f32 {
        let left = emitter.life.get() - self.age;
        let opacity = match emitter.is_creature {
            true => left.min(self.age) / APPEARING_SECONDS,
            false => left / emitter.life.get() / FADING,
        };
        opacity.clamp(0.0, 1.0) * emitter.opacity.get()
    }
}

impl Particles {
    pub fn count(&self) -> usize {
        self.live.len()
    }

    fn add(
        &mut self,
        id: EmitterId,
        emitter: &Emitter,
        source: Vec2,
        age: f32,
        is_fit: impl Fn(Vec2) -> bool,
    ) {
        let either_way = || Vec2::new(rand::random(), rand::random()) * 2.0 - 1.0;
        let origin = source + emitter.offset + emitter.spread * either_way();
        if self.live.len() < MAX_PARTICLES && is_fit(origin) {
            let velocity = emitter.velocity + emitter.velocity_variation * either_way();
            self.live.push(Particle {
                emitter: id,
                origin,
                velocity,
                phase: rand::random_range(0.0..TAU),
                age,
            });
        }
    }

    /// Spawns the particles that a continuous emitter produces in a frame of `seconds`.
    fn stream(
        &mut self,
        id: EmitterId,
        source: Vec2,
        seconds: f32,
        around: &Surroundings,
        is_fit: impl Fn(Vec2) -> bool,
    ) {
        let emitter = &around.content.effects.emitters[id];
        let out_of_hours = if around.clock.is_night(&around.content.tuning.day) {
            Hours::Day
        } else {
            Hours::Night
        };
        if emitter.hours != out_of_hours {
            let seconds = if self.is_settled {
                seconds
            } else {
                emitter.life.get()
            };
            let due = f32::from(emitter.count) / 60.0 * seconds + rand::random::<f32>();
            for _ in 0..(due as usize).min(MAX_PARTICLES) {
                self.add(
                    id,
                    emitter,
                    source,
                    seconds * rand::random::<f32>(),
                    &is_fit,
                );
            }
        }
    }
}

fn reset(
    content: Res<Content>,
    mut scenes: MessageReader<SceneChanged>,
    mut reports: MessageReader<Report>,
    mut particles: ResMut<Particles>,
) {
    let has_moved = reports
        .read()
        .filter(|report| {
            matches!(
                report,
                Report::IslandReached(_)
                    | Report::SetPieceBegan
                    | Report::SetPieceLeft { .. }
                    | Report::PlayerWoke { .. }
            )
        })
        .count()
        > 0;
    if scenes.read().count() > 0 || has_moved || content.is_changed() {
        *particles = default();
    }
}

fn emit(
    props: Query<(&PropInstance, &Position, &PropState, Entity)>,
    fires: Fires,
    around: Surroundings,
    viewport: Res<Viewport>,
    smooth: Smooth,
    time: Res<Time>,
    mut particles: ResMut<Particles>,
) {
    let near = viewport.area().inflate(MARGIN);
    let seconds = time.delta_secs();
    for (instance, at, ..) in props.iter().filter(|&(_, at, state, entity)| {
        near.contains(at.0)
            && !state.is_felled(*around.clock)
            && !fires.is_cold(entity)
            && !around.mazes.hides(at.0, smooth.player())
    }) {
        for &id in &around.content.props[instance.kind].emits {
            particles.stream(id, at.0, seconds, &around, |_| true);
        }
    }
    let level = around.level();
    let weather = around.weather();
    let coming = around.forecast().coming(*around.clock);
    let is_raining = weather.is_some_and(Weather::is_rainy);
    let is_indoors =
        around.mazes.at(smooth.player()).is_some() || (level.is_indoors() && level.air.is_none());
    for &id in level
        .air
        .as_ref()
        .unwrap_or(&around.content.tuning.look.air)
        .iter()
        .filter(|&&id| !is_raining || !around.content.effects.emitters[id].is_fair_weather())
        .chain(weather.iter().flat_map(|weather| &weather.air))
        .chain(coming.iter().flat_map(|(_, weather)| &weather.omens))
        .filter(|_| !is_indoors)
    {
        let habitat = around.content.effects.emitters[id].over;
        particles.stream(id, viewport.centre, seconds, &around, |point| {
            is_in(habitat, point, &around)
        });
    }
    particles.is_settled = true;
}

fn is_in(habitat: Habitat, point: Vec2, around: &Surroundings) -> bool {
    let terrain = &around.level().terrain;
    match habitat {
        Habitat::Land => !terrain.is_tidal(point),
        Habitat::Open => !terrain.is_tidal(point) && around.reach.includes(point),
        Habitat::Shore => terrain.is_tidal(point) && around.depth_at(point) < -0.1,
        Habitat::Sea => around.depth_at(point) > 1.0,
        Habitat::Pond => terrain
            .corners(terrain.tile_at(point))
            .is_some_and(|all| all.iter().all(|ground| ground.drinkable)),
        Habitat::Anything => true,
    }
}

fn burst(
    mut cues: MessageReader<PlayCue>,
    content: Res<Content>,
    viewport: Res<Viewport>,
    mut particles: ResMut<Particles>,
) {
    for PlayCue { cue, at } in cues.read() {
        let Some(at) = at.filter(|&at| viewport.area().inflate(MARGIN).contains(at)) else {
            continue;
        };
        for &id in &cue.particles {
            let Some(emitter) = content.effects.emitters.get(id) else {
                continue;
            };
            for _ in 0..emitter.count {
                particles.add(id, emitter, at, 0.0, |_| true);
            }
        }
    }
}

fn startle(content: Res<Content>, smooth: Smooth, mut particles: ResMut<Particles>) {
    let emitters = &content.effects.emitters;
    for particle in &mut particles.live {
        let Some(id) = emitters[particle.emitter].startled else {
            continue;
        };
        let at = particle.position(&emitters[particle.emitter]);
        if at.distance(smooth.player()) < STARTLES_WITHIN {
            let velocity =
                emitters[id].velocity * Vec2::new((at - smooth.player()).x.signum(), 1.0);
            // Start past the fade-in, and move the origin back so that the position doesn't jump.
            let origin = at - velocity * APPEARING_SECONDS;
            *particle = Particle {
                emitter: id,
                origin,
                velocity,
                age: APPEARING_SECONDS,
                ..*particle
            };
        }
    }
}

fn draw(
    content: Res<Content>,
    time: Res<Time>,
    mut particles: ResMut<Particles>,
    mut draw_list: ResMut<DrawList>,
) {
    particles.live.retain_mut(|particle| {
        let emitter = &content.effects.emitters[particle.emitter];
        let at = particle.position(emitter);
        let opacity = particle.opacity(emitter);
        let sprite = SpriteDraw::new(&content, emitter.sheet, &emitter.clip, 0, particle.age, at)
            .mirrored_if(emitter.is_creature && particle.velocity.x < 0.0)
            .on(match emitter.layer {
                content::ParticleLayer::Ground => DrawLayer::Tracks,
                content::ParticleLayer::Standing => DrawLayer::Standing,
                content::ParticleLayer::Air => DrawLayer::Air,
                content::ParticleLayer::Glowing => DrawLayer::Glowing,
            });
        draw_list.push(SpriteDraw {
            colour: Color::WHITE.with_alpha(opacity),
            has_shadow: false,
            ..sprite
        });
        draw_list.extend(emitter.height.map(|height| SpriteDraw {
            at: at + Vec2::new(0.3, 1.0) * height.0,
            colour: SHADOW.with_alpha(SHADOW.alpha() * opacity),
            ..sprite.on(DrawLayer::Shadows)
        }));
        particle.age += time.delta_secs();
        particle.age < emitter.life.get()
    });
}
