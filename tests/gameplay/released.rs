//! What a released version saved opens whole, and the game can be finished from it. The files in
//! `tests/fixtures/` were written by that version, and are never edited.

use std::path::Path;

use archipelago_content::Fact;
use archipelago_geometry::maze::CELL;
use archipelago_harness::*;
use archipelago_save::{self as save, ContentId, Save};
use archipelago_sim::{
    self as sim, Game, Snapshot,
    world::{Mazes, Reach},
};

fn fixture(name: &str) -> Save {
    save::read(&Path::new(CHECKOUT).join(format!("tests/fixtures/format-1/{name}.ron"))).unwrap()
}

fn finish_from(name: &str, map: &str) {
    let save = fixture(name);
    assert!(save.is_of(&ContentId::BuiltIn, &SHIPPED) && save.game.place.island == map.into());
    let mut game = Game::new(SHIPPED.clone(), Snapshot::new_game(&SHIPPED, 0));
    assert!(
        sim::load(&mut game.world, save.game.clone()).is_empty(),
        "something was left out"
    );

    let mut play = Play {
        game,
        content: SHIPPED.clone(),
        reports: Vec::new(),
    };
    let progress = |game: &Snapshot| {
        let on_islands = game
            .islands
            .iter()
            .map(|(id, island)| (id, &island.props, island.placed.len(), &island.seen));
        let own = (
            game.clock,
            &game.pack,
            &game.vitals,
            &game.facts,
            &game.records,
            &game.run,
        );
        format!("{:?}", (game.place.island, own, Vec::from_iter(on_islands)))
    };
    assert_eq!(progress(&play.snapshot()), progress(&save.game));
    play.autoplay(Fact::Met("ending".into()));
}

#[test]
fn the_game_is_finished_from_a_save_on_each_island() {
    for island in ["home", "desert", "jungle", "snow"] {
        finish_from(island, island);
    }
}

#[test]
fn the_game_is_finished_from_a_save_in_each_set_piece() {
    for piece in ["roundup", "dunes", "beast", "storm"] {
        finish_from(piece, piece);
    }
}

#[test]
fn the_game_is_finished_from_a_save_in_a_puzzle_and_one_in_the_maze() {
    finish_from("puzzle", "jungle");
    finish_from("maze", "desert");
}

/// Format 1 holds only the seed, and the maze has gained rooms since, so its walls are new.
#[test]
fn a_save_in_the_maze_goes_on_from_as_deep_in() {
    let saved = fixture("maze").game;
    let mut play = Play::loaded(SHIPPED.clone(), saved.clone());
    let at = play.snapshot().place.at;
    assert!(at.distance(saved.place.at) <= 2.0 * CELL && play.get::<Reach>().includes(at));
    assert!(play.get::<Mazes>().at(at).is_some());
}

#[test]
fn a_save_whose_stars_were_thrown_away_gets_them_back_once() {
    let saved = fixture("stars-lost").game;
    assert!(
        saved.facts.contains(&Fact::Found("star_fragments".into()))
            && saved.pack.count("star_fragments".into()) == 0
    );
    let mut play = Play::loaded(SHIPPED.clone(), saved);
    assert_eq!(
        Play::loaded(SHIPPED.clone(), play.snapshot()).count("star_fragments"),
        1
    );
    play.autoplay(Fact::Met("ending".into()));
    assert_eq!(
        Play::loaded(SHIPPED.clone(), play.snapshot()).count("star_fragments"),
        0,
        "they were spent"
    );
}

#[test]
fn a_save_behind_the_temples_door_opens_in_front_of_it_and_wakes_there_too() {
    let saved = fixture("behind-a-door").game;
    let mut play = Play::loaded(SHIPPED.clone(), saved.clone());
    assert!(
        !play.get::<Reach>().is_near(saved.place.at)
            && !play.get::<Reach>().is_near(saved.checkpoint.0.at)
    );
    let mut dying = Play::loaded(SHIPPED.clone(), play.snapshot());
    dying.die();
    let woke_at = dying.snapshot().place.at;
    assert!(play.get::<Reach>().is_near(woke_at));
    play.autoplay(Fact::Met("ending".into()));
}
