//! Situations that tests start from.

use archipelago_content::Fact;
use archipelago_sim::{Modal, Place, PlayerCommand};
use bevy_math::prelude::*;

use crate::{Island, Play, SHIPPED};

pub const FAR: Vec2 = Vec2::new(320.0, 0.0);

/// A meadow with one creature, far enough off to be left in peace.
pub fn with(kind: &str) -> Play {
    Island::meadow().creature(kind, FAR.x, FAR.y).play()
}

/// The creature stands just to the right of the player, who has bare hands.
pub fn beside(kind: &str) -> Play {
    with(kind)
        .standing_at(FAR.x - 120.0, 0.0)
        .with_creature(FAR - Vec2::X * 104.0, |_| {})
}

/// A new game, beside an object of any island.
pub fn at(name: &str) -> Play {
    let (island, object) = SHIPPED.find(name.into()).unwrap();
    let level = &SHIPPED.levels[island];
    let at = level
        .reachable
        .nearest(object.position + Vec2::Y * 6.0, 64.0, |point, &is_open| {
            is_open && !level.terrain.is_tidal(point)
        })
        .unwrap();
    Play::of(SHIPPED.clone()).given(|game| game.place = Place { island, at })
}

/// At its marker, with all that it takes.
pub fn before(piece: &str) -> Play {
    let kit = [
        ("moon_blade", 1),
        ("bandage", 2),
        ("sled", 1),
        ("warm_coat", 1),
        ("star_fragments", 1),
    ];
    let known = [
        Fact::Flag("boat".into()),
        Fact::Solved("Temple porch".into()),
        Fact::Solved("Temple hall".into()),
        Fact::Solved("Temple sanctum".into()),
    ];
    let marker = match piece {
        "roundup" => "Churn",
        "dunes" => "Dune marker",
        "beast" => "Sacred tree",
        _ => "Jungle jetty",
    };
    let mut play = at(marker).knowing(&known).carrying(&kit).at_hour(22.0);
    play.skip_scenes();
    play
}

pub fn briefed(piece: &str) -> Play {
    let mut play = before(piece);
    play.reply(match piece {
        "roundup" => "Borrow",
        "dunes" => "Ride",
        "beast" => "Wake",
        _ => "Sail north",
    });
    assert_eq!(*play.get::<Modal>(), Modal::Briefing);
    play
}

pub fn started(piece: &str) -> Play {
    let mut play = briefed(piece);
    play.send(PlayerCommand::Continue);
    play
}
