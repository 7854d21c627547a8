//! The snow island's scenery.

mod frost;
mod keeper;
mod landmarks;
mod lighthouse;
mod optics;
mod plants;
mod rocks;
mod stair;
mod trees;

pub fn save() -> anyhow::Result<()> {
    trees::save()?;
    plants::save()?;
    rocks::save()?;
    stair::save()?;
    optics::save()?;
    keeper::save()?;
    lighthouse::save()?;
    landmarks::save()
}
