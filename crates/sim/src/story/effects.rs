//! Applies the story's effects: gifts, flags, scenes, journeys and set pieces.

use archipelago_content::{Conversation, ConversationId, Effect, Fact, RecipeId};
use bevy_ecs::{prelude::*, system::SystemParam};

use super::dialogue::Scenes;
use crate::{
    base::{Activity, Assists, Attention, Facts, Place, Player, Report, Situation, Vitals},
    items::Hands,
    set_pieces::BeginSetPiece,
};

/// All that the story can change.
#[derive(SystemParam)]
pub(crate) struct Teller<'w, 's> {
    pub facts: ResMut<'w, Facts>,
    pub vitals: ResMut<'w, Vitals>,
    assists: Res<'w, Assists>,
    scenes: ResMut<'w, Scenes>,
    player: Single<'w, 's, &'static mut Player>,
    pub hands: Hands<'w, 's>,
}

impl Teller<'_, '_> {
    pub fn situation(&self) -> Situation<'_> {
        let (around, pack) = (&self.hands.around, &self.hands.pack);
        Situation {
            content: &around.content,
            facts: &self.facts,
            pack,
            clock: *around.clock,
            island: around.here.0,
        }
    }

    pub fn apply(&mut self, effects: &[Effect]) {
        for &effect in effects {
            match effect {
                Effect::Set(flag) => _ = self.facts.insert(Fact::Flag(flag)),
                Effect::Reveal(recipe) => self.reveal(recipe),
                Effect::Give(stack) => {
                    self.hands.give(stack);
                    self.hands.report(Report::ItemReceived(stack));
                }
                Effect::Take(stack) => self.hands.pack.remove(stack),
                Effect::Heart => {
                    self.vitals.win_heart(&self.hands.around.content.tuning.vitals);
                    self.hands.report(Report::HeartWon);
                }
                Effect::GrowPack => {
                    self.hands.pack.grow();
                    self.hands.report(Report::PackGrew);
                }
                Effect::Tell(conversation) => {
                    self.scenes.push_back(Attention::Talk { conversation, line: 0 })
                }
                Effect::Play(cutscene) => self.scenes.push_back(Attention::Cutscene { cutscene, line: 0 }),
                Effect::Begin(piece) => self.hands.placer.commands.trigger(BeginSetPiece(piece)),
                Effect::RollCredits => self.scenes.push_back(Attention::Credits),
                Effect::SkipTo(hour) => {
                    let (now, tuning) = (*self.hands.around.clock, &self.hands.around.content.tuning);
                    let waking = now.next(hour, &tuning.day);
                    self.vitals.rest(waking.ticks_since(now), &tuning.vitals, *self.assists);
                    self.vitals.heal(u8::MAX, &tuning.vitals);
                    self.hands.placer.commands.insert_resource(waking);
                }
                Effect::Travel(name) => {
                    if let Some((island, object)) = self.hands.around.content.find(name) {
                        let place = Place { island, at: object.position };
                        self.player.begin(Activity::Leaving(place), *self.hands.around.clock);
                        if island != self.hands.around.here.0 {
                            self.hands.report(Report::JourneyBegan);
                        }
                    }
                }
            }
        }
    }

    pub fn conclude(&mut self, conversation: &Conversation) {
        self.apply(&conversation.effects);
        let situation = self.situation();
        let is_worth_it = |&next: &ConversationId| {
            let next = &situation.content.story.conversations[next];
            conversation.goes_on && (!next.repeats || !next.replies.is_empty())
        };
        let next = situation.conversation_with(conversation.speaker).filter(is_worth_it);
        self.apply(next.map(Effect::Tell).as_slice());
    }

    pub fn reveal(&mut self, recipe: RecipeId) {
        if self.facts.insert(Fact::Discovered(recipe)) {
            self.hands.report(Report::RecipeDiscovered(recipe));
        }
    }
}
