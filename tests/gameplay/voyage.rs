//! The shipped islands and story.

use std::collections::BTreeSet;

use archipelago_content::{Effect, Fact, ItemId, Prop, Purpose, Stack, Usage, level::Class};
use archipelago_harness::*;
use archipelago_sim::{CurrentIsland, Facts, Game, Modal, PlayerCommand, Report, Snapshot};
use bevy_utils::default;

pub fn effects() -> impl Iterator<Item = Effect> {
    let story = &SHIPPED.story;
    let talks = story.conversations.values().flat_map(|talk| {
        talk.effects
            .iter()
            .chain(talk.replies.iter().flat_map(|reply| &reply.effects))
    });
    talks
        .chain(story.events.values().flat_map(|event| &event.effects))
        .copied()
}

#[test]
fn a_new_game_opens_with_a_cutscene_that_waits_for_the_reader() {
    let mut game = Game::new(SHIPPED.clone(), Snapshot::new_game(&SHIPPED, 1));
    for line in 0..SHIPPED.cutscenes["opening".into()].lines().count() {
        for _ in 0..60 {
            game.step(default());
        }
        assert_eq!(
            *game.world.resource::<Modal>(),
            Modal::Cutscene {
                cutscene: "opening".into(),
                line
            }
        );
        game.step(PlayerCommand::Continue.into());
    }
    assert_eq!(*game.world.resource::<Modal>(), Modal::Closed);
}

#[test]
fn each_island_has_five_landmarks_three_secrets_and_a_fire_where_one_arrives() {
    let arrivals = ["Desert gate", "Jungle gate", "Snow landing"]
        .map(|name| SHIPPED.find(name.into()).unwrap());
    for (island, arrival) in arrivals {
        let is_fire = |kind| SHIPPED.props[kind].is_fire();
        let mut fires = SHIPPED.levels[island]
            .objects
            .iter()
            .filter(|object| object.prop().is_some_and(is_fire));
        assert!(
            fires.any(|fire| fire.position.distance(arrival.position) < 240.0),
            "{island}"
        );
    }
    for island in ["home", "desert", "jungle", "snow"] {
        let (secrets, landmarks): (Vec<_>, Vec<_>) = SHIPPED.levels[island.into()]
            .landmarks
            .iter()
            .partition(|landmark| landmark.is_secret);
        assert!(secrets.len() >= 3 && landmarks.len() >= 5, "{island}");
    }
}

#[test]
fn the_last_of_an_islands_three_plain_secrets_holds_a_letter_and_a_heart() {
    for (island, chests) in [
        ("home", ["ring_chest", "orchard_chest", "islet_chest"]),
        ("desert", ["garden_chest", "hand_chest", "nook_chest"]),
        (
            "jungle",
            ["frog_treasure", "garden_treasure", "hoard_treasure"],
        ),
        ("snow", ["snowmen_chest", "icebound_chest", "crystal_chest"]),
    ] {
        let opened = chests.map(|chest| Fact::Heard(chest.into()));
        for (opened, half_hearts) in [(&opened[1..], 10), (&opened[..], 12)] {
            let mut play = Island::meadow().play().knowing(opened);
            play.wait(0.1);
            play.skip_scenes();
            assert_eq!(play.half_hearts(), half_hearts, "{island}: {opened:?}");
        }
    }
}

#[test]
fn every_item_can_be_had_and_has_a_use() {
    let content = &*SHIPPED;
    let survival = &content.survival;
    let mut had = BTreeSet::<ItemId>::from_iter(survival.compost);
    had.extend(survival.fish.iter().map(|(fish, _)| fish));
    had.extend(survival.finds.iter().map(|(find, _)| find));
    let yield_of = |prop: &Prop| {
        let gathered = match prop.usage {
            Some(Usage::Gather { gives, .. }) => Some(gives.item),
            _ => None,
        };
        let felled = prop
            .felling
            .iter()
            .flat_map(|felling| &felling.drops)
            .map(|stack| stack.item);
        Vec::from_iter(
            felled
                .chain(gathered)
                .chain(prop.crop.as_ref().and_then(|crop| crop.seed)),
        )
    };
    for object in content.levels.values().flat_map(|level| &level.objects) {
        match &object.class {
            Class::Scatter { item, .. } => _ = had.insert(*item),
            Class::Spawner(spawner) => had.extend(
                content.creatures[spawner.creature]
                    .drops
                    .iter()
                    .map(|stack| stack.item),
            ),
            Class::Prop { kind, .. } => had.extend(yield_of(&content.props[*kind])),
            _ => {}
        }
    }
    had.extend(effects().filter_map(|effect| {
        if let Effect::Give(stack) = effect {
            Some(stack.item)
        } else {
            None
        }
    }));
    for _ in content.recipes.values() {
        for (id, item) in content.items.iter() {
            if let Some(Purpose::Place(prop)) = item.purpose
                && had.contains(&id)
            {
                had.extend(yield_of(&content.props[prop]));
            }
        }
        for (id, recipe) in content.recipes.iter() {
            let is_known = !recipe.reward || effects().any(|effect| effect == Effect::Reveal(id));
            let is_had = |need: &Stack| {
                content
                    .stand_ins(&need.item)
                    .iter()
                    .any(|item| had.contains(item))
            };
            if is_known && recipe.needs.iter().all(is_had) {
                had.extend(
                    [recipe.makes.item]
                        .into_iter()
                        .chain(content.items[recipe.makes.item].fills_to),
                );
            }
        }
    }
    let objects = || content.levels.values().flat_map(|level| &level.objects);
    let asked_for = format!("{:?}", content.story.conversations);
    let mut useless = Vec::new();
    // A kind, such as any fish, is no thing in itself.
    for (id, item) in content
        .items
        .iter()
        .filter(|(_, item)| item.members.is_empty())
    {
        let is_ingredient = content.recipes.values().any(|recipe| {
            recipe
                .needs
                .iter()
                .any(|need| content.stand_ins(&need.item).contains(&id))
        });
        let does_something = item.purpose.is_some()
            || item.worn.is_some()
            || item.forecasts
            || item.insulation.get() > 0.0
            || item.ability.is_some()
            || objects().any(|object| object.lock.is_some_and(|lock| lock.key == id))
            || item.fuel.is_some()
            || item.is_swung()
            || item.light.is_some()
            || item.fills_to.is_some();
        assert!(had.contains(&id), "`{id}` can't be had");
        let is_asked_for = ["Has", "Found"]
            .iter()
            .any(|test| asked_for.contains(&format!("{test}({id:?}")));
        useless.extend((!is_ingredient && !does_something && !is_asked_for).then_some(id));
    }
    assert_eq!(useless, []);
    assert!(content.items.values().count() >= 140 && content.recipes.values().count() >= 90);
}

#[test]
fn every_conversation_can_come_up() {
    let objects = || SHIPPED.levels.values().flat_map(|level| &level.objects);
    for (id, talk) in SHIPPED.story.conversations.iter() {
        let says_it = |class: &Class| match *class {
            Class::Prop {
                says: Some(says), ..
            } => says == id,
            Class::Prop { kind, .. } => {
                !talk.aside
                    && matches!(SHIPPED.props[kind].usage, Some(Usage::Talk(who)) if who == talk.speaker)
            }
            _ => false,
        };
        assert!(
            objects().any(|object| says_it(&object.class))
                || effects().any(|effect| effect == Effect::Tell(id)),
            "`{id}`"
        );
    }
}

#[test]
fn the_boat_says_what_is_missing_for_the_storm_and_sails_between_known_docks() {
    let beside_the_boat = |carried: &[(&str, u16)]| {
        let mut play = at("Jungle jetty")
            .knowing(&[Fact::Flag("boat".into())])
            .carrying(carried);
        play.skip_scenes();
        play
    };
    for (carried, missing) in [
        (("star_fragments", 1), "needs_coat"),
        (("warm_coat", 1), "needs_stars"),
    ] {
        let mut play = beside_the_boat(&[carried]);
        play.reply("Sail north");
        assert!(play.heard(Report::ConversationBegan(missing.into())));
    }
    let mut play = beside_the_boat(&[]);
    play.reply("Sail home");
    play.wait(1.0);
    assert_eq!(play.get::<CurrentIsland>().0, "home".into());
}

#[test]
fn whoever_comes_home_without_the_pudding_is_sent_on_to_the_chest() {
    let earlier = SHIPPED
        .story
        .goals
        .iter()
        .take_while(|&(id, _)| id != "pudding".into());
    let facts = Vec::from_iter(
        earlier
            .map(|(id, _)| Fact::Met(id))
            .chain([Fact::Found("snow_key".into())]),
    );
    let mut play = at("Old man").knowing(&facts);
    for _ in 0..6 {
        play.skip_scenes();
        play.send(PlayerCommand::Interact);
    }
    assert_eq!(
        play.get::<Facts>().goal(&SHIPPED).unwrap().0,
        "chest".into()
    );
}

#[test]
fn the_old_mans_goodbye_follows_the_pudding_without_being_asked_for() {
    let facts = [
        Fact::Heard("meeting".into()),
        Fact::Found("snow_key".into()),
    ];
    let mut play = at("Old man")
        .knowing(&facts)
        .carrying(&[("cloudberry_pudding", 1)]);
    play.wait(0.1);
    play.skip_scenes();
    play.reply("Share the pudding");
    play.skip_scenes();
    assert!(play.knows(Fact::Heard("third_phrase".into())));
}

#[test]
fn the_ladder_leads_out_of_the_maze() {
    let play = at("Maze step").knowing(&[
        Fact::Heard("maze_prize".into()),
        Fact::Flag("maze_open".into()),
    ]);
    let mut play = play.reloaded();
    play.skip_scenes();
    let ladder = play.props("ladder")[0].0;
    let mut play = play.standing_at(ladder.x, ladder.y + 10.0);
    play.reply("Climb");
    play.wait(1.0);
    assert_eq!(
        START + play.position(),
        SHIPPED.find("Maze step".into()).unwrap().1.position
    );
}

#[test]
fn hints_come_one_at_a_time_and_stop_at_the_answer() {
    let mut play = Island::meadow().play();
    for given in [1, 2, 3, 3] {
        play.send(PlayerCommand::Hint);
        assert_eq!(play.snapshot().facts.hints_given("beachcomb".into()), given);
    }
}
