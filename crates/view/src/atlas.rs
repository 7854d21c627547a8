//! Packs the small sprite sheets into one texture atlas, so that most sprites can share a batch.

use std::collections::BTreeMap;

use archipelago_content::{Content, Files, Sheet, SheetId};
use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    image::TextureAtlasBuilder,
    prelude::*,
    render::render_resource::AsBindGroup,
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
};

use crate::{DrawSet, files::path_of};

const SHADER: &str = "assets/shaders/sprites.wgsl";
/// A sheet with more pixels keeps a texture of its own, which is loaded when it is first drawn.
const MOST_PIXELS: u32 = 200_000;
const SIDES: (u32, u32) = (2048, 4096);

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<SpriteMaterial>::default())
        .init_resource::<Atlas>();
    app.add_systems(Startup, pack).add_systems(
        Update,
        follow_edits
            .run_if(resource_changed::<Content>)
            .before(DrawSet::Show),
    );
}

#[derive(Asset, AsBindGroup, Clone, TypePath)]
pub(crate) struct SpriteMaterial {
    #[texture(0)]
    picture: Handle<Image>,
}

impl Material2d for SpriteMaterial {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

/// The texture and material that a sheet is drawn with, and the sheet's offset in that texture.
#[derive(Clone)]
pub(crate) struct Page {
    pub picture: Handle<Image>,
    pub material: Handle<SpriteMaterial>,
    pub corner: Vec2,
}

#[derive(Resource, Default)]
struct Atlas {
    /// Each sheet's page, in the order of the content's sheets. `None` until a separate texture is
    /// needed.
    pages: Vec<Option<Page>>,
    /// The pages made so far, by image file name.
    known: BTreeMap<String, Page>,
    /// The content's files as last seen, to detect edits.
    files: Files,
}

/// Looks up the texture for a sprite sheet, loading it on first use if it is not in the atlas.
#[derive(SystemParam)]
pub(crate) struct Pages<'w> {
    atlas: ResMut<'w, Atlas>,
    content: Res<'w, Content>,
    assets: Res<'w, AssetServer>,
    materials: ResMut<'w, Assets<SpriteMaterial>>,
}

impl Pages<'_> {
    pub fn of(&mut self, sheet: SheetId) -> Option<&Page> {
        let Atlas { pages, known, .. } = &mut *self.atlas;
        Some(
            pages
                .get_mut(self.content.sheets.position(sheet)?)?
                .get_or_insert_with(|| {
                    let file = &self.content.sheets[sheet].picture;
                    let picture = self.assets.load(path_of(file));
                    let page = Page {
                        material: self.materials.add(SpriteMaterial {
                            picture: picture.clone(),
                        }),
                        picture,
                        corner: Vec2::ZERO,
                    };
                    known.entry(file.clone()).or_insert(page).clone()
                }),
        )
    }
}

fn pack(
    content: Res<Content>,
    mut atlas: ResMut<Atlas>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<SpriteMaterial>>,
) {
    let fits = |sheet: &&Sheet| {
        sheet.size.element_product() <= MOST_PIXELS && sheet.size.max_element() <= SIDES.0
    };
    let decode = |sheet: &Sheet| {
        let picture = content.files.picture(&sheet.picture).ok()?;
        Some((
            sheet.picture.clone(),
            Image::from_dynamic(picture.into(), true, default()),
        ))
    };
    let small: Vec<_> = content
        .sheets
        .values()
        .filter(fits)
        .filter_map(decode)
        .collect();
    let mut builder = TextureAtlasBuilder::default();
    builder
        .initial_size(UVec2::splat(SIDES.0))
        .max_size(UVec2::splat(SIDES.1));
    for (_, picture) in small.iter() {
        builder.add_texture(None, picture);
    }

    // If they don't all fit, there is no atlas and every sheet gets its own texture.
    let Ok((layout, _, packed)) = builder.build() else {
        return;
    };
    let picture = images.add(Image {
        asset_usage: RenderAssetUsages::RENDER_WORLD,
        ..packed
    });
    let material = materials.add(SpriteMaterial {
        picture: picture.clone(),
    });
    let page = |place: URect| Page {
        picture: picture.clone(),
        material: material.clone(),
        corner: place.min.as_vec2(),
    };
    atlas.known = small
        .into_iter()
        .map(|(file, _)| file)
        .zip(layout.textures.into_iter().map(page))
        .collect();
    atlas.files = content.files.clone();
}

/// Hot reload: an edited image gets its own texture, which is quicker than repacking the atlas.
fn follow_edits(content: Res<Content>, atlas: ResMut<Atlas>) {
    let Atlas {
        pages,
        known,
        files,
    } = atlas.into_inner();
    for file in content.files.changes_since(files) {
        known.remove(file);
    }
    *files = content.files.clone();
    *pages = content
        .sheets
        .values()
        .map(|sheet| known.get(&sheet.picture).cloned())
        .collect();
}
