//! Drag and drop for the inventory. One press picks up a stack and another puts it down; a drag is
//! the same two steps.

use archipelago_content::Stack;
use archipelago_sim::{PlayerCommand, Slot};

use crate::widgets::focus::Press;

/// The stack on the cursor. It stays in its slot until put down, so closing the menu loses nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Carried {
    pub from: Slot,
    pub stack: Stack,
    /// Whether the mouse button has been held since the stack was picked up.
    is_dragged: bool,
}

/// The inventory cursor, and the stack that it carries.
#[derive(Default)]
pub struct Hand(pub Option<Carried>);

impl Hand {
    pub fn press_slot(
        &mut self,
        slot: Slot,
        there: Option<Stack>,
        press: Press,
        is_quick: bool,
    ) -> Option<PlayerCommand> {
        match (self.0, press) {
            (None, Press::Release) => None,
            (None, Press::Confirm) if is_quick => there.map(|_| PlayerCommand::Transfer(slot)),
            (None, _) => {
                let stack = there.and_then(|s| {
                    s.with_count(if press == Press::Split {
                        s.count.div_ceil(2)
                    } else {
                        s.count
                    })
                });
                self.0 = stack.map(|stack| Carried {
                    from: slot,
                    stack,
                    is_dragged: press == Press::Confirm,
                });
                None
            }
            (Some(carried), Press::Release) if carried.from == slot => {
                self.0 = Some(Carried {
                    is_dragged: false,
                    ..carried
                });
                None
            }
            (Some(_), _) => self
                .put_down(press)
                .map(|(from, count)| PlayerCommand::Move {
                    from,
                    to: slot,
                    count,
                }),
        }
    }

    /// Releases the carried stack, or one item for `Press::Split`. Returns the source slot and
    /// count.
    pub fn put_down(&mut self, press: Press) -> Option<(Slot, u16)> {
        let carried = self
            .0
            .filter(|carried| press != Press::Release || carried.is_dragged)?;
        let count = if press == Press::Split {
            1
        } else {
            carried.stack.count
        };
        self.0 = carried
            .stack
            .with_count(carried.stack.count - count)
            .map(|stack| Carried { stack, ..carried });
        Some((carried.from, count))
    }

    pub fn left_in(&self, slot: Slot, there: Option<Stack>) -> Option<Stack> {
        let taken = self
            .0
            .filter(|carried| carried.from == slot)
            .map_or(0, |carried| carried.stack.count);
        there.and_then(|stack| stack.with_count(stack.count.saturating_sub(taken)))
    }
}

#[cfg(test)]
mod tests {
    use archipelago_sim::Holder;

    use super::*;

    const FIRST: Slot = Slot(Holder::Pack, 0);
    const SECOND: Slot = Slot(Holder::Pack, 1);

    fn commands(presses: &[(Slot, Press)]) -> Vec<PlayerCommand> {
        let mut hand = Hand::default();
        let twigs = Stack::new("twig".into(), 5);
        presses
            .iter()
            .filter_map(|&(slot, press)| {
                hand.press_slot(slot, (slot == FIRST).then_some(twigs), press, false)
            })
            .collect()
    }

    #[test]
    fn a_drag_two_clicks_and_two_key_presses_all_make_the_same_move() {
        use Press::*;
        let moved = [PlayerCommand::Move {
            from: FIRST,
            to: SECOND,
            count: 5,
        }];
        assert_eq!(commands(&[(FIRST, Confirm), (SECOND, Release)]), moved);
        assert_eq!(
            commands(&[
                (FIRST, Confirm),
                (FIRST, Release),
                (SECOND, Confirm),
                (SECOND, Release)
            ]),
            moved
        );
        assert_eq!(commands(&[(FIRST, Confirm), (SECOND, Confirm)]), moved);
    }

    #[test]
    fn splitting_takes_half_and_puts_down_one() {
        let moved = commands(&[
            (FIRST, Press::Split),
            (SECOND, Press::Split),
            (SECOND, Press::Confirm),
        ]);
        assert_eq!(
            moved,
            [1, 2].map(|count| PlayerCommand::Move {
                from: FIRST,
                to: SECOND,
                count
            })
        );
    }
}
