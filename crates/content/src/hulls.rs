//! What makes a prop a boat.

use serde::Deserialize;

use crate::{Amount, Helm, Share, SheetId};

/// The clips of a hull's `sheet`.
pub(crate) const CLIPS: [&str; 4] = ["hull", "cargo", "sail", "furled"];

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hull {
    /// Its sprite stacks.
    pub sheet: SheetId,
    pub radius: Amount,
    /// The depth of water that it needs with nothing aboard, and with a whole stack for each slot of
    /// its hold. The tide's greatest range is 1.
    pub draught: (Amount, Amount),
    /// The share of its speed that such a load takes away.
    pub load_slows: Share,
    /// Its `speeds` are astern, into the wind, and before the wind.
    pub helm: Helm,
}
