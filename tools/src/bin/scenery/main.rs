//! Paints the home island's terrain tileset and its scenery.

mod courses;
mod desert;
mod flotsam;
mod foliage;
mod harbour;
mod homestead;
mod jungle;
mod landmarks;
mod litter;
mod palm;
mod plants;
mod prop;
mod rocks;
mod ruins;
mod snow;
mod terrain;
mod trail;
mod trees;
mod wall;
mod wreck;

fn main() -> anyhow::Result<()> {
    terrain::save()?;
    desert::save()?;
    trees::save()?;
    palm::save()?;
    plants::save()?;
    litter::save()?;
    rocks::save()?;
    flotsam::save()?;
    homestead::save()?;
    ruins::save()?;
    landmarks::save()?;
    snow::save()?;
    trail::save()?;
    harbour::save()?;
    jungle::save()?;
    courses::save()?;
    wreck::save()
}
