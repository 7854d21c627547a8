//! Remembers what has happened, and from that discovers recipes, sets off events and meets goals.

use archipelago_content::{Content, Conversation, Effect, Fact, Goal, HINTS, Id, Recipe};
use bevy_app::prelude::*;
use bevy_ecs::{prelude::*, system::SystemParam};

use crate::{
    Activity, Assists, Attention, Command, Facts, Intent, Player, Report, Step, Tick, Vitals,
    dialogue::{self, Scenes},
    facts::Situation,
    hands::Hands,
    islands::Place,
    set_pieces::{self, Run},
};

pub(crate) fn plugin(app: &mut App) {
    let steps = (
        listen.pipe(remember),
        discover,
        set_off_events.run_if(is_on_an_island),
        // Again, for what those have given.
        discover,
        meet_goals.run_if(is_on_an_island),
        dialogue::begin_scene.run_if(is_on_an_island),
    );
    app.add_systems(Tick, steps.chain().in_set(Step::Story));
}

/// A set piece gives back the pack, the vitals and the clock as they were, so a reward paid in one would
/// be lost. The story waits until it is over.
fn is_on_an_island(run: Option<Res<Run>>) -> bool {
    run.is_none()
}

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
    fn situation(&self) -> Situation<'_> {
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
                Effect::Begin(piece) => {
                    self.hands.placer.commands.queue(move |world: &mut World| set_pieces::begin(world, piece))
                }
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

    fn conclude(&mut self, conversation: &Conversation) {
        self.apply(&conversation.effects);
        let situation = self.situation();
        let is_worth_it = |&next: &Id<Conversation>| {
            let next = &situation.content.story.conversations[next];
            conversation.goes_on && (!next.repeats || !next.replies.is_empty())
        };
        let next = situation.conversation_with(conversation.speaker).filter(is_worth_it);
        self.apply(next.map(Effect::Tell).as_slice());
    }

    fn reveal(&mut self, recipe: Id<Recipe>) {
        if self.facts.insert(Fact::Discovered(recipe)) {
            self.hands.report(Report::RecipeDiscovered(recipe));
        }
    }
}

fn listen(mut reports: MessageReader<Report>) -> Vec<Report> {
    reports.read().copied().collect()
}

pub(crate) fn fact_of(report: Report, content: &Content) -> Option<Fact> {
    Some(match report {
        Report::ItemCrafted(stack) => Fact::Made(stack.item),
        Report::ItemConsumed(item) if content.items[item].is_food() => Fact::Ate,
        Report::WaterDrunk { .. } => Fact::Drank,
        Report::PropPlaced { kind, .. } => Fact::Placed(kind),
        Report::LandmarkFound(landmark) => Fact::Visited(landmark),
        Report::IslandReached(island) => Fact::Reached(island),
        Report::ConversationEnded(conversation) => Fact::Heard(conversation),
        Report::CutsceneEnded(cutscene) => Fact::Saw(cutscene),
        Report::CreditsEnded => Fact::SawCredits,
        Report::PuzzleSolved(puzzle) => Fact::Solved(puzzle),
        Report::SetPieceLeft { won } => Fact::Won(won?),
        Report::PuzzleSketched(puzzle) => Fact::Sketched(puzzle),
        Report::DawnBroke => Fact::SawDawn,
        Report::PlayerWoke { .. } => Fact::Died,
        _ => return None,
    })
}

fn remember(In(reports): In<Vec<Report>>, intent: Res<Intent>, content: Res<Content>, mut teller: Teller) {
    for &command in &intent.commands {
        let fact = match command {
            Command::Learn(lesson) => content.story.lessons.contains(lesson).then_some(Fact::Learned(lesson)),
            Command::Hint => (teller.facts.goal(&content))
                .map(|(goal, _)| Fact::Hinted(goal, teller.facts.hints_given(goal).min(HINTS - 1))),
            Command::SkipGoal => {
                teller.facts.goal(&content).filter(|(_, goal)| goal.optional).map(|(id, _)| Fact::Met(id))
            }
            _ => None,
        };
        fact.into_iter().for_each(|fact| _ = teller.facts.insert(fact));
    }
    for report in reports {
        let is_news = fact_of(report, &content).is_some_and(|fact| teller.facts.insert(fact));
        match report {
            Report::ConversationEnded(id) if is_news => teller.conclude(&content.story.conversations[id]),
            Report::Replied(id, reply) => {
                teller.apply(&content.story.conversations[id].replies[reply].effects)
            }
            _ => {}
        }
    }
}

/// Finding an ingredient reveals its recipes.
fn discover(content: Res<Content>, mut teller: Teller) {
    // Doing this again changes nothing, so it doesn't matter that a load also counts as a change.
    if !teller.hands.pack.is_changed() {
        return;
    }
    for stack in teller.hands.pack.stacks() {
        teller.facts.insert(Fact::Found(stack.item));
    }
    for (id, recipe) in content.recipes.iter().filter(|(_, recipe)| !recipe.reward) {
        if recipe.needs.iter().any(|stack| teller.facts.contains(&Fact::Found(stack.item))) {
            teller.reveal(id);
        }
    }
}

fn set_off_events(content: Res<Content>, mut teller: Teller) {
    for (id, event) in content.story.events.iter() {
        if teller.situation().holds(&event.when) && teller.facts.insert(Fact::Happened(id)) {
            teller.apply(&event.effects);
        }
    }
}

fn meet_goals(content: Res<Content>, mut teller: Teller) {
    while let Some((id, goal)) = teller.facts.goal(&content) {
        if teller.situation().holds(&goal.until) {
            teller.hands.report(Report::GoalMet(id));
            teller.apply(&goal.effects);
        } else if !(goal.optional && is_overtaken(id, teller.situation())) {
            return;
        }
        teller.facts.insert(Fact::Met(id));
    }
}

fn is_overtaken(goal: Id<Goal>, situation: Situation) -> bool {
    let later = situation.content.story.goals.iter().skip_while(|&(id, _)| id != goal);
    later.filter(|(_, later)| later.milestone.is_some()).any(|(_, later)| situation.holds(&later.until))
}
