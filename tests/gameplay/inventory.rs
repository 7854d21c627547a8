use archipelago_harness::*;
use archipelago_sim::{HOTBAR_SLOTS, Holder, Pack, PlayerCommand, Slot};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

fn shift(from: usize, to: usize, count: u16) -> PlayerCommand {
    PlayerCommand::Move {
        from: Slot(Holder::Pack, from),
        to: Slot(Holder::Pack, to),
        count,
    }
}

#[test]
fn stacks_split_join_up_to_their_limit_and_swap() {
    let mut play = Island::meadow()
        .play()
        .carrying(&[("log", 15), ("log", 10), ("twig", 1)]);
    play.send(shift(1, 0, 10));
    play.send(shift(1, 3, 2));
    play.send(shift(2, 0, 1));
    assert_eq!(
        play.slots()[..4],
        [
            stack("twig", 1),
            stack("log", 3),
            stack("log", 20),
            stack("log", 2)
        ]
        .map(Some)
    );
}

#[test]
fn sorting_merges_and_orders_all_but_the_hotbar() {
    let mut play = Island::meadow().play().carrying(
        &[
            vec![("log", 1); 8],
            vec![("twig", 20), ("apple", 1), ("twig", 20)],
        ]
        .concat(),
    );
    play.send(PlayerCommand::Sort(Holder::Pack));
    assert_eq!(
        play.slots()[7..12],
        [
            Some(stack("log", 1)),
            Some(stack("apple", 1)),
            Some(stack("twig", 30)),
            Some(stack("twig", 10)),
            None
        ]
    );
}

#[test]
fn a_dropped_stack_can_be_picked_up_again() {
    let mut play = Island::meadow().play().carrying(&[("log", 5)]);
    play.send(PlayerCommand::Drop {
        from: Slot(Holder::Pack, 0),
        count: 3,
    });
    assert_eq!((play.count("log"), play.count_lying("log")), (2, 3));
    play.send(PlayerCommand::Interact);
    assert_eq!((play.count("log"), play.count_lying("log")), (5, 0));
}

#[test]
fn no_shuffling_creates_or_destroys_anything() {
    let carried = [
        ("log", 20),
        ("log", 7),
        ("twig", 30),
        ("twig", 29),
        ("wooden_axe", 1),
        ("wooden_axe", 1),
    ];
    let mut play = Island::meadow()
        .prop("storage_chest", 0.0, -8.0)
        .play()
        .carrying(&carried);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..5000 {
        let mut slot = || {
            Slot(
                if rng.random() {
                    Holder::Pack
                } else {
                    Holder::Chest
                },
                rng.random_range(0..26),
            )
        };
        let from = slot();
        let to = slot();
        let count = rng.random_range(0..35);
        play.send(match rng.random_range(0..40) {
            0 => PlayerCommand::Leave,
            1 => PlayerCommand::Drop { from, count },
            2 => PlayerCommand::Sort(from.0),
            3..9 => PlayerCommand::Interact,
            9..14 => PlayerCommand::Transfer(from),
            _ => PlayerCommand::Move { from, to, count },
        });
        let chest = play.props("storage_chest").remove(0).1.contents;
        let totals = ["log", "twig", "wooden_axe"]
            .map(|item| play.count(item) + chest.count(item.into()) + play.count_lying(item));
        assert_eq!(totals, [27, 59, 2]);
        assert!(
            play.slots()
                .stacks()
                .chain(chest.stacks())
                .all(|stack| stack.count <= play.content.items[stack.item].stack.get())
        );
    }
}

#[test]
fn nothing_new_moves_what_is_on_a_full_hotbar() {
    let hotbar = [
        "log", "twig", "pebble", "fibre", "shell", "berries", "pickaxe", "apple",
    ]
    .map(|item| (item, 9));
    let mut play = Island::meadow().play().carrying(&hotbar);
    play.send(PlayerCommand::Craft("wooden_axe".into()));
    let items = Vec::from_iter(play.slots().stacks().map(|stack| stack.item.as_str()));
    assert_eq!(items[..HOTBAR_SLOTS], hotbar.map(|(item, _)| item));
    assert_eq!(items[HOTBAR_SLOTS..], ["wooden_axe"]);
}

#[test]
fn new_tools_go_left_on_the_hotbar_food_right_and_materials_behind_it_until_that_is_full() {
    let mut pack = Pack::default();
    let mut slot_of = |item: &str, count| {
        assert_eq!(pack.add(stack(item, count), &SHIPPED.items), None);
        pack.slots
            .iter()
            .rposition(|slot| slot.is_some_and(|stack| stack.item == item.into()))
    };
    assert_eq!(
        ["twig", "berries", "wooden_axe", "apple"].map(|item| slot_of(item, 1)),
        [8, 4, 0, 5].map(Some)
    );

    slot_of("pebble", 16 * SHIPPED.items["pebble".into()].stack.get());
    assert_eq!(
        pack.slots.stack(7).map(|stack| stack.item),
        Some("pebble".into())
    );
}
