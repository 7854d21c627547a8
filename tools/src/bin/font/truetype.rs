//! Packs glyphs into a TrueType file whose outlines lie on whole pixels.

use write_fonts::{
    FontBuilder,
    tables::{
        cmap::Cmap,
        glyf::Bbox,
        head::{Flags, Head},
        hhea::Hhea,
        hmtx::{Hmtx, LongMetric},
        loca::Loca,
        maxp::Maxp,
        name::{Name, NameRecord},
        os2::{Os2, SelectionFlags},
        post::Post,
    },
    types::{Fixed, GlyphId, NameId, Tag, Version16Dot16},
};

use crate::{
    glyph::{ASCENT, CAP_HEIGHT, DESCENT, X_HEIGHT},
    shape::{PIXEL, Shape},
    source::Typeface,
};

const PIXELS_PER_EM: i16 = 8;

/// A `prep` program that turns grid-fitting off and sets dropout control. Without a program of over
/// seven bytes, renderers hint the font themselves, which bends outlines that already fit the grid.
const NO_HINTING: &[u8] = &[
    0xb1, 0x01, 0x01, 0x8e, // INSTCTRL 1 1
    0xb8, 0x01, 0xff, 0x85, // SCANCTRL 511
    0xb0, 0x04, 0x8d, // SCANTYPE 4
];

pub fn build(typeface: &Typeface) -> anyhow::Result<Vec<u8>> {
    let shapes: Vec<_> = [&typeface.missing]
        .into_iter()
        .chain(typeface.characters.values())
        .map(Shape::new)
        .collect();
    let (mut glyf, mut offsets) = (Vec::new(), vec![0]);
    for shape in &shapes {
        glyf.extend(shape.glyf_entry());
        offsets.push(glyf.len() as u32);
    }
    let loca = Loca::new(offsets);
    let bounds = shapes
        .iter()
        .map(|shape| shape.bounds)
        .reduce(Bbox::union)
        .unwrap_or_default();
    let metrics = shapes
        .iter()
        .map(|shape| LongMetric::new(shape.advance as u16, shape.bounds.x_min));
    let ids = typeface
        .characters
        .keys()
        .copied()
        .zip((1..).map(GlyphId::new));

    Ok(FontBuilder::new()
        .add_table(&Head {
            index_to_loc_format: loca.format() as i16,
            ..head(bounds)
        })?
        .add_table(&hhea(&shapes, bounds))?
        .add_table(&maxp(&shapes))?
        .add_table(&os2(typeface, &shapes))?
        .add_table(&Hmtx::new(metrics.collect(), Vec::new()))?
        .add_table(&Cmap::from_mappings(ids)?)?
        .add_table(&loca)?
        .add_raw(Tag::new(b"glyf"), glyf)
        .add_raw(Tag::new(b"prep"), NO_HINTING)
        .add_table(&name())?
        .add_table(&post())?
        .build())
}

fn head(bounds: Bbox) -> Head {
    Head {
        font_revision: Fixed::ONE,
        flags: Flags::BASELINE_AT_Y_0 | Flags::LSB_AT_X_0,
        units_per_em: (PIXELS_PER_EM * PIXEL) as u16,
        x_min: bounds.x_min,
        y_min: bounds.y_min,
        x_max: bounds.x_max,
        y_max: bounds.y_max,
        lowest_rec_ppem: PIXELS_PER_EM as u16,
        ..Default::default()
    }
}

fn hhea(shapes: &[Shape], bounds: Bbox) -> Hhea {
    Hhea {
        ascender: (ASCENT * PIXEL).into(),
        descender: (-DESCENT * PIXEL).into(),
        advance_width_max: shapes
            .iter()
            .map(|shape| shape.advance as u16)
            .max()
            .unwrap_or(0)
            .into(),
        min_right_side_bearing: PIXEL.into(),
        x_max_extent: bounds.x_max.into(),
        caret_slope_rise: 1,
        number_of_h_metrics: shapes.len() as u16,
        ..Default::default()
    }
}

fn maxp(shapes: &[Shape]) -> Maxp {
    let contours = || shapes.iter().map(|shape| &shape.contours);
    Maxp {
        num_glyphs: shapes.len() as u16,
        max_points: contours()
            .map(|all| all.iter().map(|contour| contour.len() as u16).sum())
            .max(),
        max_contours: contours().map(|all| all.len() as u16).max(),
        max_composite_points: Some(0),
        max_composite_contours: Some(0),
        max_zones: Some(1),
        max_twilight_points: Some(0),
        max_storage: Some(0),
        max_function_defs: Some(0),
        max_instruction_defs: Some(0),
        max_stack_elements: Some(2),
        max_size_of_instructions: Some(0),
        max_component_elements: Some(0),
        max_component_depth: Some(0),
    }
}

fn os2(typeface: &Typeface, shapes: &[Shape]) -> Os2 {
    const BASIC_LATIN_TO_EXTENDED_A: u32 = 0b111;
    const CYRILLIC: u32 = 1 << 9;
    /// Western and Central European, Cyrillic, Turkish and Baltic.
    const CODE_PAGES: u32 = 0b1001_0111;
    let codes = || {
        typeface
            .characters
            .keys()
            .map(|&character| character as u16)
    };
    let total_advance: usize = shapes.iter().map(|shape| shape.advance as usize).sum();
    Os2 {
        x_avg_char_width: (total_advance / shapes.len()) as i16,
        y_strikeout_size: PIXEL,
        y_strikeout_position: 3 * PIXEL,
        ul_unicode_range_1: BASIC_LATIN_TO_EXTENDED_A | CYRILLIC,
        fs_selection: SelectionFlags::REGULAR | SelectionFlags::USE_TYPO_METRICS,
        us_first_char_index: codes().min().unwrap_or(0),
        us_last_char_index: codes().max().unwrap_or(0),
        s_typo_ascender: ASCENT * PIXEL,
        s_typo_descender: -DESCENT * PIXEL,
        us_win_ascent: (ASCENT * PIXEL) as u16,
        us_win_descent: (DESCENT * PIXEL) as u16,
        ul_code_page_range_1: Some(CODE_PAGES),
        ul_code_page_range_2: Some(0),
        sx_height: Some(X_HEIGHT * PIXEL),
        s_cap_height: Some(CAP_HEIGHT * PIXEL),
        us_default_char: Some(0),
        us_break_char: Some(' ' as u16),
        us_max_context: Some(1),
        ..Default::default()
    }
}

fn name() -> Name {
    const WINDOWS: u16 = 3;
    const UNICODE: u16 = 1;
    const ENGLISH: u16 = 0x409;
    let names = [
        (NameId::FAMILY_NAME, "Castaway"),
        (NameId::SUBFAMILY_NAME, "Regular"),
        (NameId::UNIQUE_ID, "Castaway Regular 1.000"),
        (NameId::FULL_NAME, "Castaway Regular"),
        (NameId::VERSION_STRING, "Version 1.000"),
        (NameId::POSTSCRIPT_NAME, "Castaway-Regular"),
    ];
    let record =
        |(id, text)| NameRecord::new(WINDOWS, UNICODE, ENGLISH, id, String::from(text).into());
    Name::new(names.map(record).into())
}

fn post() -> Post {
    Post {
        version: Version16Dot16::VERSION_3_0,
        underline_position: (-PIXEL).into(),
        underline_thickness: PIXEL.into(),
        ..Default::default()
    }
}
