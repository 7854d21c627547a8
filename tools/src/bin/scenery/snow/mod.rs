//! The snow island's scenery.

mod frost;
mod ice;
mod keeper;
mod landmarks;
pub mod lighthouse;
mod optics;
mod plants;
mod rocks;
mod stair;
mod trees;
mod wayside;

pub fn save() -> anyhow::Result<()> {
    trees::save()?;
    plants::save()?;
    rocks::save()?;
    ice::save()?;
    stair::save()?;
    optics::save()?;
    keeper::save()?;
    wayside::save()?;
    lighthouse::save()?;
    landmarks::save()
}
