//! The beast that corrupts the sacred tree, and what it calls up.

mod carving;
mod clips;
mod end_on;
mod figure;
mod flourish;
mod heart;
mod pose;
mod roots;
mod thornling;

pub fn save() -> anyhow::Result<()> {
    clips::sheet().save("beast")?;
    thornling::sheet().save("thornling")?;
    roots::sheet().save("roots")
}
