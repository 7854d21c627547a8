//! Music and ambience: loops that cross-fade toward target gains chosen from the game's state.

use std::{collections::BTreeMap, f32::consts::TAU, time::Duration};

use archipelago_content::{
    Content, Fact, SoundId,
    level::{Hazard, Rule},
};
use archipelago_session::Phase;
use archipelago_settings::Settings;
use archipelago_sim::{
    Facts, Modal, Surroundings, puzzles::CurrentAttempt, set_pieces::SetPieceRun, world::Fires,
};
use archipelago_view::{Smooth, files::path_of};
use bevy::prelude::*;
use bevy_kira_audio::{AudioSource, prelude::*};

use crate::{AudioSystems, decibels, nearness};

/// Ducking: the music's gain during dialogue or a music puzzle.
const UNDER_SPEECH: f32 = 0.3;
/// The radii round the player at which to sample for sea. The more hits, the louder the surf.
const SURF_RINGS: [f32; 3] = [40.0, 100.0, 180.0];
const SMOOTHING: AudioTween = AudioTween::linear(Duration::from_millis(60));

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        wanted.pipe(kept_ready).pipe(fade).in_set(AudioSystems),
    );
}

struct Loop {
    source: Handle<AudioSource>,
    instance: Option<Handle<AudioInstance>>,
    gain: f32,
    /// The gain from the volume settings, as last applied.
    volume: f32,
}

type Gains = BTreeMap<SoundId, f32>;

fn wanted(
    phase: Res<State<Phase>>,
    modal: Res<Modal>,
    around: Surroundings,
    smooth: Smooth,
    fires: Fires,
    current_attempt: Res<CurrentAttempt>,
    run: Option<Res<SetPieceRun>>,
) -> Gains {
    let sounds = &around.content.tuning.sounds;
    let is_night = around.clock.is_night(&around.content.tuning.day);
    let is_in_a_maze = around.mazes.at(smooth.player()).is_some();
    let music = match (**phase, *modal) {
        (_, Modal::Cutscene { cutscene, .. }) => {
            return [(around.content.cutscenes[cutscene].music, 1.0)].into();
        }
        (_, Modal::Credits) => return [(sounds.credits, 1.0)].into(),
        _ if let Some(run) = run => {
            let music = around.content.set_pieces[run.piece].music;
            return [
                (music, 1.0),
                (around.level().ambience.unwrap_or(sounds.wind), 1.0),
            ]
            .into();
        }
        _ if is_in_a_maze => return [(sounds.maze, 1.0), (sounds.draught, 1.0)].into(),
        (Phase::Title, _) => Some(sounds.title),
        _ if is_night && !around.level().is_indoors() => Some(sounds.night),
        _ => around.level().music,
    };
    let is_listening = matches!(*modal, Modal::Talk { .. })
        || current_attempt
            .puzzle(around.level())
            .is_some_and(|puzzle| matches!(puzzle.rule, Rule::Music { .. }));
    let music_gain = if is_listening { UNDER_SPEECH } else { 1.0 };

    let bearings = || (0..8).map(|eighth| Vec2::from_angle(eighth as f32 * TAU / 8.0));
    let soundings = SURF_RINGS
        .into_iter()
        .flat_map(|radius| bearings().map(move |bearing| bearing * radius));
    let at_sea = soundings
        .filter(|&offset| around.depth_at(smooth.player() + offset) > 0.0)
        .count();
    let shore = (at_sea as f32 / 10.0).min(1.0);
    let outdoors = f32::from(!around.level().is_indoors());
    let ambience = [
        (sounds.surf, shore.max(0.06 * outdoors)),
        (weather(&around), 0.6 * outdoors),
        (
            around.level().ambience.unwrap_or(if is_night {
                sounds.by_night
            } else {
                sounds.by_day
            }),
            if around.level().ambience.is_some() {
                1.0 - 0.6 * shore
            } else {
                (1.0 - 0.6 * shore) * outdoors
            },
        ),
        (
            sounds.fire,
            fires
                .nearest()
                .map_or(0.0, |(_, apart)| nearness(apart, sounds.earshot.0 / 2.0)),
        ),
    ];
    ambience
        .into_iter()
        .chain(
            around
                .weather()
                .and_then(|weather| weather.sound)
                .map(|sound| (sound, 0.9)),
        )
        .chain(music.map(|music| (music, music_gain)))
        .filter(|&(_, gain)| gain > 0.0)
        .collect()
}

fn weather(around: &Surroundings) -> SoundId {
    let sounds = &around.content.tuning.sounds;
    if around.level().hazard == Some(Hazard::Rain) {
        sounds.rain
    } else {
        sounds.wind
    }
}

/// Preloads every loop that this island may need by adding it with zero gain, so that it is decoded
/// on arrival and not during play.
fn kept_ready(
    In(mut gains): In<Gains>,
    phase: Res<State<Phase>>,
    around: Surroundings,
    facts: Res<Facts>,
) -> Gains {
    if *phase == Phase::Title || around.sky.is_in_set_piece() {
        return gains;
    }
    let sounds = &around.content.tuning.sounds;
    let level = around.level();
    let wildlife = [sounds.by_day, sounds.by_night].map(|usual| level.ambience.unwrap_or(usual));
    let maze = [sounds.maze, sounds.draught]
        .into_iter()
        .filter(|_| !level.mazes.is_empty());
    let next_scene = around
        .content
        .cutscenes
        .iter()
        .find(|&(id, _)| !facts.contains(&Fact::Saw(id)));
    let always = [sounds.night, sounds.surf, sounds.fire, weather(&around)]
        .into_iter()
        .chain(wildlife);
    for sound in always
        .chain(level.music)
        .chain(maze)
        .chain(next_scene.map(|(_, scene)| scene.music))
    {
        gains.entry(sound).or_insert(0.0);
    }
    gains
}

fn fade(
    In(wanted): In<Gains>,
    audio: Res<Audio>,
    assets: Res<AssetServer>,
    content: Res<Content>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut instances: ResMut<Assets<AudioInstance>>,
    mut loops: Local<BTreeMap<SoundId, Loop>>,
) {
    for &sound in wanted.keys() {
        loops.entry(sound).or_insert_with(|| Loop {
            source: assets.load(path_of(&sound.file())),
            instance: None,
            gain: 0.0,
            volume: 0.0,
        });
    }
    let step = time.delta_secs() / content.tuning.sounds.cross_fade.get();
    // A decoded track is large, so unload one that has faded out and isn't preloaded.
    loops.retain(
        |sound,
         Loop {
             source,
             instance,
             gain,
             volume,
         }| {
            let target = wanted.get(sound).copied().unwrap_or(0.0);
            let volumes = settings.volumes;
            let chosen = volumes.gain(if sound.is_music() {
                volumes.music
            } else {
                volumes.effects
            });
            if instance.is_none() && target > 0.0 && assets.is_loaded(&*source) {
                *instance = Some(
                    audio
                        .play(source.clone())
                        .looped()
                        .with_volume(Decibels::SILENCE)
                        .handle(),
                );
            } else if let Some(mut playing) = instance
                .as_ref()
                .filter(|_| *gain != target || target == 0.0 || *volume != chosen)
                .and_then(|handle| instances.get_mut(handle))
            {
                *gain += (target - *gain).clamp(-step, step);
                *volume = chosen;
                playing.set_decibels(decibels(*gain * chosen), SMOOTHING);
                if *gain + target == 0.0 {
                    playing.stop(SMOOTHING);
                    *instance = None;
                }
            }
            *gain > 0.0 || wanted.contains_key(sound)
        },
    );
}
