//! An island's open ground, its shaded patches, and its trodden paths.

use archipelago_tools::{brush::mix, picture::Picture};

use super::patch::{Patch, tile};

pub fn grass(patch: &Patch) -> Picture {
    let (cover, turf) = (&patch.theme.grass, patch.theme.turf);
    let covers = |x, y| (cover.edge)(patch, x, y) > 0.;
    let mut grass = tile(|x, y| {
        if covers(x, y) {
            let catches_light = !covers(x, y - 1.) || !covers(x - 1., y) || !covers(x, y + 1.);
            Some(if catches_light {
                mix(turf[3], turf[4], 70)
            } else {
                cover.colour_at(patch, x, y)
            })
        } else if covers(x, y - 1.) || covers(x - 1., y) || covers(x + 1., y) || covers(x, y - 2.) {
            Some(turf[2])
        } else if covers(x, y + 1.) {
            Some(turf[3])
        } else {
            (covers(x - 1., y - 3.) || covers(x, y - 4.)).then_some(cover.rim)
        }
    });
    patch.decorate(&mut grass, &cover.marks);
    grass
}

pub fn shade(patch: &Patch) -> Picture {
    let cover = &patch.theme.shade;
    let mut shade = tile(|x, y| match (cover.edge)(patch, x, y) {
        2.5.. => Some(cover.colour_at(patch, x, y)),
        -2.5.. => Some(cover.rim),
        _ => None,
    });
    patch.decorate(&mut shade, &cover.marks);
    shade
}

pub fn path(patch: &Patch) -> Picture {
    let (cover, [far_verge, near_verge]) = (&patch.theme.path, patch.theme.verges);
    let covers = |x, y| (cover.edge)(patch, x, y) > 0.;
    let mut path = tile(|x, y| {
        if covers(x, y) {
            let overhung = !covers(x, y - 1.) || !covers(x, y - 2.) || !covers(x - 1., y);
            Some(if overhung {
                cover.rim
            } else {
                cover.colour_at(patch, x, y)
            })
        } else if covers(x, y + 1.) || covers(x + 1., y) {
            Some(far_verge)
        } else {
            (covers(x, y - 1.) || covers(x - 1., y)).then_some(near_verge)
        }
    });
    patch.decorate(&mut path, &cover.marks);
    path
}
