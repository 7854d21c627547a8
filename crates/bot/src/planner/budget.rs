//! A limit on work. It is counted and not timed, so that every machine gives the same verdict.

use std::{
    cell::Cell,
    sync::atomic::{AtomicBool, Ordering},
};

pub struct Budget<'a> {
    /// The work remaining. One unit is roughly the cost of examining one action.
    left: Cell<usize>,
    /// Whether the search has skipped any possibility since the last refill.
    has_gaps: Cell<bool>,
    is_cancelled: &'a AtomicBool,
}

impl<'a> Budget<'a> {
    pub fn new(is_cancelled: &'a AtomicBool) -> Self {
        Self {
            left: Cell::new(0),
            has_gaps: Cell::new(false),
            is_cancelled,
        }
    }

    pub fn refill(&self, work: usize) {
        self.left.set(work);
        self.has_gaps.set(false);
    }

    pub fn left(&self) -> usize {
        self.left.get()
    }

    /// Deducts `work`. Returns false if the budget has run out or the search is cancelled.
    pub fn spend(&self, work: usize) -> bool {
        let is_cancelled = self.is_cancelled.load(Ordering::Relaxed);
        self.left.update(|left| {
            if is_cancelled {
                0
            } else {
                left.saturating_sub(work)
            }
        });
        self.left() > 0
    }

    pub fn note_gap(&self) {
        self.has_gaps.set(true);
    }

    /// Whether the search was exhaustive, so that finding no plan proves that there is none.
    pub fn was_enough(&self) -> bool {
        self.left() > 0 && !self.has_gaps.get()
    }
}
