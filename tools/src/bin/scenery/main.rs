//! Paints the tilesets and the props. The folders hold the painters, and the other files what they
//! share.

mod courses;
mod desert;
mod everywhere;
mod foliage;
mod home;
mod jungle;
mod prop;
mod rock;
mod snow;
mod terrain;
mod timber;
mod wall;

fn main() -> anyhow::Result<()> {
    terrain::save()?;
    everywhere::save()?;
    home::save()?;
    desert::save()?;
    jungle::save()?;
    snow::save()?;
    courses::save()
}
