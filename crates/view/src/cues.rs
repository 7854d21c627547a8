//! Turns the simulation's reports into cues: a sound effect and particles.

use archipelago_content::{Content, Cue, Keeping, Moment, SoundId, level::Role};
use archipelago_sim::{Activity, NoteSource, Player, Report, Surroundings};
use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{DrawSet, Smooth};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<PlayCue>()
        .add_systems(Update, (from_reports, footsteps).in_set(DrawSet::React));
}

/// A message that plays a cue's sound and particles.
#[derive(Message)]
pub struct PlayCue {
    pub cue: Cue,
    /// The world position, or `None` for a non-positional cue such as a UI sound.
    pub at: Option<Vec2>,
}

/// Writes `PlayCue` messages.
#[derive(SystemParam)]
pub struct CueWriter<'w> {
    content: Res<'w, Content>,
    writer: MessageWriter<'w, PlayCue>,
}

impl CueWriter<'_> {
    pub fn play(&mut self, cue: &Cue, at: Vec2) {
        self.writer.write(PlayCue {
            cue: cue.clone(),
            at: Some(at),
        });
    }

    /// Plays a non-positional sound, with no particles.
    pub fn sound(&mut self, sound: Option<SoundId>) {
        self.writer.write(PlayCue {
            cue: Cue { sound, ..default() },
            at: None,
        });
    }

    /// Plays the cue that the content defines for a `Moment`, if any.
    pub fn play_moment(&mut self, moment: Moment, at: impl Into<Option<Vec2>>) {
        if let Some(cue) = self.content.effects.moments.get(&moment) {
            self.writer.write(PlayCue {
                cue: cue.clone(),
                at: at.into(),
            });
        }
    }
}

fn from_reports(
    mut reports: MessageReader<Report>,
    around: Surroundings,
    smooth: Smooth,
    mut cues: CueWriter,
) {
    let player = smooth.player();
    let content = around.content.clone();
    for &report in reports.read() {
        match report {
            Report::ItemPickedUp { at, .. } | Report::LootCollected { at, .. } => {
                cues.play_moment(Moment("PickUp"), at)
            }
            Report::PropGathered { at, .. } => {
                cues.play_moment(Moment("Gather"), at);
                cues.play_moment(Moment("PickUp"), at);
            }
            Report::ItemDropped { from, .. } => cues.play_moment(Moment("Drop"), from),
            Report::WaterDrunk { at } => cues.play_moment(Moment("Drink"), at),
            Report::PropPlaced { kind, at, .. } => {
                let prop = &content.props[kind];
                let moment = match (&prop.crop, prop.build) {
                    (Some(_), _) => Moment("Plant"),
                    (_, Some(_)) => Moment("Build"),
                    _ => Moment("Place"),
                };
                cues.play_moment(moment, at)
            }
            Report::CueAt(moment, at) => cues.play_moment(moment, at),
            Report::FishCaught { at, .. } => cues.play_moment(Moment("Catch"), at),
            Report::FishEscaped { at } => cues.play_moment(Moment("Escape"), at),
            Report::PieceBattered { at, .. } => cues.play_moment(Moment("Batter"), at),
            Report::FireWentOut { at } => cues.play_moment(Moment("FireOut"), at),
            Report::PropStruck { kind, at, .. } => {
                if let Some(manner) = content.manner_of(kind) {
                    cues.play(&manner.blow, at);
                }
            }
            Report::PropFelled { kind, at, .. } => {
                if let Some(manner) = content.manner_of(kind) {
                    cues.play(&manner.fall, at);
                }
            }
            Report::CreatureAppeared { at, .. } => cues.play_moment(Moment("Appear"), at),
            Report::CreatureRoused { kind, at, .. } => {
                cues.play(&content.creatures[kind].voice.call, at)
            }
            Report::CreatureWoundUp { kind, at } => {
                cues.play(&content.creatures[kind].voice.wind_up, at)
            }
            Report::CreatureLunged {
                sound: None, at, ..
            } => cues.play_moment(Moment("Lunge"), at),
            Report::CreatureLunged { sound, at, .. } => cues.play(&Cue { sound, ..default() }, at),
            Report::MissileErupted { at } => cues.play_moment(Moment("Erupt"), at),
            Report::BodyPenned { is_wanted, at } => cues.play_moment(
                if is_wanted {
                    Moment("Penned")
                } else {
                    Moment("Wrong")
                },
                at,
            ),
            Report::CreatureHurt { kind, at, .. } => {
                cues.play_moment(Moment("Hit"), at);
                cues.play(&content.creatures[kind].voice.hurt, at);
            }
            Report::CreatureDied { kind, at } => {
                cues.play(&content.creatures[kind].voice.death, at)
            }
            Report::BlowBlocked { at } => cues.play_moment(Moment("Blocked"), at),
            Report::MissileBurst { at } => cues.play_moment(Moment("Burst"), at),
            Report::PropAppeared { at, .. } => cues.play_moment(Moment("Appear"), at),
            Report::PropVanished { object, at } => {
                let kind = around
                    .level()
                    .object(object)
                    .and_then(|object| object.prop());
                if let Some(kind) = kind {
                    cues.play(&content.props[kind].vanishes, at);
                }
            }
            Report::PieceWorked {
                role: Role::Dial | Role::Mirror,
                at,
                ..
            } => cues.play_moment(Moment("Turn"), at),
            Report::PieceWorked {
                role: Role::Lever,
                at,
                ..
            } => cues.play_moment(Moment("Lever"), at),
            Report::PieceWorked {
                role: Role::Gong,
                at,
                ..
            } => cues.play_moment(Moment("Gong"), at),
            Report::BlockPushed { from, .. } => cues.play_moment(Moment("Push"), from),
            Report::Marked { is_right, at } => cues.play_moment(
                if is_right {
                    Moment("Right")
                } else {
                    Moment("Wrong")
                },
                at,
            ),
            Report::NoteSounded { note, by, at } => {
                let (chime, hum) = &content.effects.notes[usize::from(note)];
                // The tune must be heard clearly, so only the particles are positional, not the
                // sound.
                let cue = if by == NoteSource::Prompt { hum } else { chime };
                cues.play(
                    &Cue {
                        sound: None,
                        ..cue.clone()
                    },
                    at,
                );
                cues.sound(cue.sound);
            }
            Report::ConversationBegan(id) => {
                cues.play(&content.story.conversations[id].cue, player)
            }
            _ => {
                if let Some(moment) = moment_of(report, &content) {
                    cues.play_moment(moment, player);
                }
            }
        }
    }
}

/// The `Moment` for a report whose cue plays at the player's position.
fn moment_of(report: Report, content: &Content) -> Option<Moment> {
    Some(match report {
        Report::Cue(moment) => moment,
        Report::ItemReceived(stack) if content.items[stack.item].keeping != Keeping::Ordinary => {
            Moment("Keepsake")
        }
        Report::ItemReceived(_) => Moment("PickUp"),
        Report::ItemConsumed(item) => match content.items[item].meal()? {
            meal if meal.water > meal.food => Moment("Drink"),
            meal if meal.food.is_empty() => Moment("Heal"),
            _ => Moment("Eat"),
        },
        Report::ItemCrafted(_) | Report::WorkCollected(_) => Moment("Craft"),
        Report::WorkStarted(_) => Moment("StartWork"),
        Report::FoodSpoiled {
            is_carried: true, ..
        } => Moment("Spoil"),
        Report::WeatherComing(id) if !content.survival.weather[id].omens.is_empty() => {
            Moment("Omen")
        }
        Report::WeatherComing(_) | Report::PlayerSoaked => Moment("Notice"),
        Report::BottlesFilled => Moment("Fill"),
        Report::Swung => Moment("Swing"),
        Report::Spun => Moment("Spin"),
        Report::HeartWon | Report::PackGrew => Moment("Heart"),
        Report::PuzzleSketched(_) => Moment("Journal"),
        Report::PuzzleSolved(_) => Moment("Solved"),
        Report::SetPieceEnded { is_won: true } => Moment("Win"),
        Report::SetPieceEnded { is_won: false } => Moment("Lose"),
        Report::SledLaunched => Moment("Launch"),
        Report::SledLanded => Moment("Land"),
        Report::BoatHoled => Moment("Holed"),
        Report::KrakenRose => Moment("Kraken"),
        Report::CheckpointPassed => Moment("Checkpoint"),
        Report::HazardSighted(_) => Moment("Call"),
        Report::Dodged => Moment("Dodge"),
        Report::NeedRanLow(_) | Report::NeedRanOut(_) => Moment("Warning"),
        Report::PlayerHurt | Report::PlayerStruck => Moment("Hurt"),
        Report::PlayerDied => Moment("Death"),
        Report::PlayerWoke { .. } => Moment("Wake"),
        Report::PlayerRescued => Moment("Rescue"),
        Report::DawnBroke | Report::NightFell => Moment("Notice"),
        Report::LandmarkFound(_) => Moment("Landmark"),
        Report::RecipeDiscovered(_) => Moment("Discovery"),
        Report::GoalMet(_) => Moment("Goal"),
        Report::Refused(_) => Moment("Refusal"),
        _ => return None,
    })
}

fn footsteps(
    player: Single<&Player>,
    smooth: Smooth,
    around: Surroundings,
    mut cues: CueWriter,
    mut last: Local<(Vec2, bool)>,
) {
    let feet = smooth.player();
    let (last_step, is_left_foot) = &mut *last;
    let stride = around.content.tuning.look.stride.0;
    if feet.distance(*last_step) < stride
        || matches!(
            player.activity,
            Activity::Riding | Activity::Sailing(_) | Activity::OnLine(_)
        )
    {
        return;
    }
    let was_a_step = feet.distance(*last_step) < 2.0 * stride && !player.is_untouchable();
    *last_step = feet;
    *is_left_foot = !*is_left_foot;
    if player.activity == Activity::Swimming {
        cues.play_moment(Moment("Paddle"), feet);
    } else if player.activity == Activity::Sledding {
        cues.play_moment(Moment("Glide"), feet);
    } else if around.depth_at(feet) > 0.0 {
        cues.play_moment(Moment("Wade"), feet - Vec2::Y * 2.0);
    } else if let Some(ground) = around
        .level()
        .terrain
        .ground_at(feet)
        .filter(|_| was_a_step)
    {
        cues.play(
            &ground.step,
            feet + player.facing.perp() * if *is_left_foot { 1.5 } else { -1.5 },
        );
    }
}
