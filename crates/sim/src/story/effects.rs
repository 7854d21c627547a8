//! Applies the story's effects: gifts, flags, scenes, journeys and set pieces.

use archipelago_content::{Effect, Fact, Moment};
use bevy_ecs::{prelude::*, system::SystemParam};

use super::{dialogue::Scenes, rules::StoryState};
use crate::{
    base::{Activity, Assists, Facts, Modal, Place, Player, Report, Situation, Vitals},
    items::ItemHandler,
    set_pieces::BeginSetPiece,
};

/// A system parameter with all that story effects can change. It is the game's `StoryState`.
#[derive(SystemParam)]
pub(crate) struct StoryEffects<'w, 's> {
    pub facts: ResMut<'w, Facts>,
    pub vitals: ResMut<'w, Vitals>,
    assists: Res<'w, Assists>,
    scenes: ResMut<'w, Scenes>,
    player: Single<'w, 's, &'static mut Player>,
    pub handler: ItemHandler<'w, 's>,
}

impl StoryState for StoryEffects<'_, '_> {
    fn situation(&self) -> Situation<'_> {
        let around = &self.handler.around;
        let pack = &self.handler.pack;
        Situation {
            content: &around.content,
            facts: &self.facts,
            pack,
            clock: *around.clock,
            island: around.here.0,
        }
    }

    fn learn(&mut self, fact: Fact) -> bool {
        self.facts.insert(fact)
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Set(flag) => _ = self.facts.insert(Fact::Flag(flag)),
            Effect::Reveal(recipe) => self.reveal(recipe),
            Effect::Give(stack) => self.handler.receive(stack),
            Effect::Take(stack) => self.handler.pack.remove(stack),
            Effect::Heart => {
                self.vitals
                    .win_heart(&self.handler.around.content.tuning.vitals);
                self.handler.report(Report::HeartWon);
            }
            Effect::GrowPack => {
                self.handler.pack.grow();
                self.handler.report(Report::PackGrew);
            }
            Effect::Tell(conversation) => self.scenes.push_back(Modal::Talk {
                conversation,
                line: 0,
            }),
            Effect::Play(cutscene) => self.scenes.push_back(Modal::Cutscene { cutscene, line: 0 }),
            Effect::Begin(piece) => self.handler.things.commands.trigger(BeginSetPiece(piece)),
            Effect::RollCredits => self.scenes.push_back(Modal::Credits),
            Effect::SkipTo(hour) => {
                let now = *self.handler.around.clock;
                let tuning = &self.handler.around.content.tuning;
                let waking = now.next(hour, &tuning.day);
                self.vitals.rest(
                    waking.ticks_since(now),
                    &tuning.vitals,
                    self.assists.pace_of_needs(),
                    tuning.vitals.resting_floor,
                );
                self.vitals.warm_and_dry();
                self.vitals.heal(u8::MAX, &tuning.vitals);
                self.handler.things.commands.insert_resource(waking);
            }
            Effect::Travel(name) => {
                if let Some((island, object)) = self.handler.around.content.find(name) {
                    let place = Place {
                        island,
                        at: object.position,
                    };
                    self.player
                        .begin(Activity::Leaving(place), *self.handler.around.clock);
                    if island != self.handler.around.here.0 {
                        self.handler.report(Report::Cue(Moment("Sail")));
                    }
                }
            }
        }
    }

    fn report(&mut self, report: Report) {
        self.handler.report(report);
    }
}
