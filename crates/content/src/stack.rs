//! Stacks of items.

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use crate::ItemId;

/// A quantity of one item, written `("twig", 2)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "WrittenStack", into = "WrittenStack")]
pub struct Stack {
    pub item: ItemId,
    pub count: u16,
    /// How far food has gone toward spoiling, from 0 to `Stack::SPOILED`.
    pub staleness: u16,
}

impl Stack {
    pub const SPOILED: u16 = 60_000;

    pub fn new(item: ItemId, count: u16) -> Self {
        Self {
            item,
            count,
            staleness: 0,
        }
    }

    pub fn one(item: ItemId) -> Self {
        Self::new(item, 1)
    }

    /// From 1 when fresh to 0 when spoiled.
    pub fn freshness(self) -> f32 {
        (1.0 - f32::from(self.staleness) / f32::from(Self::SPOILED)).max(0.0)
    }

    /// This stack and another of the same item as one, of their average staleness.
    pub fn merged(self, other: Option<Self>) -> Self {
        let Some(other) = other else { return self };
        let weight = |stack: Self| u64::from(stack.count) * u64::from(stack.staleness);
        let count = u64::from(self.count) + u64::from(other.count);
        Self {
            item: self.item,
            count: self.count.saturating_add(other.count),
            staleness: (weight(self) + weight(other)).div_ceil(count.max(1)) as u16,
        }
    }

    /// A stack of the same item with another count, or `None` for a count of 0.
    pub fn with_count(self, count: u16) -> Option<Self> {
        (count > 0).then_some(Self { count, ..self })
    }
}

/// A stack as files have it. Only saves have the staleness.
#[derive(Serialize, Deserialize)]
struct WrittenStack(
    ItemId,
    NonZeroU16,
    #[serde(default, skip_serializing_if = "is_fresh")] u16,
);

fn is_fresh(staleness: &u16) -> bool {
    *staleness == 0
}

impl From<WrittenStack> for Stack {
    fn from(WrittenStack(item, count, staleness): WrittenStack) -> Self {
        Self {
            item,
            count: count.get(),
            staleness,
        }
    }
}

impl From<Stack> for WrittenStack {
    fn from(stack: Stack) -> Self {
        Self(
            stack.item,
            NonZeroU16::new(stack.count).unwrap_or(NonZeroU16::MIN),
            stack.staleness,
        )
    }
}
