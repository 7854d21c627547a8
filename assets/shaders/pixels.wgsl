// What the water and the light share.

// The pixel of the map, whose y points down, at a place in Bevy's world.
fn map_pixel(world: vec4<f32>) -> vec2<f32> {
    return floor(vec2(world.x, -world.y));
}

// From 0 to 1, and unrelated for any two cells.
fn hash(cell: vec2<f32>) -> f32 {
    let bits = bitcast<vec2<u32>>(vec2<i32>(cell));
    var mixed = bits.x * 374761393u + bits.y * 668265263u;
    mixed = (mixed ^ (mixed >> 13u)) * 1274126177u;
    return f32(mixed >> 8u) / 16777216.0;
}

// Smooth, from 0 to 1, with hills about 1 apart.
fn noise(point: vec2<f32>) -> f32 {
    let cell = floor(point);
    let within = smoothstep(vec2(0.0), vec2(1.0), point - cell);
    let top = mix(hash(cell), hash(cell + vec2(1.0, 0.0)), within.x);
    let bottom = mix(hash(cell + vec2(0.0, 1.0)), hash(cell + vec2(1.0, 1.0)), within.x);
    return mix(top, bottom, within.y);
}

// The threshold of a 4 by 4 ordered dither, from 0 to 1.
fn dither(pixel: vec2<f32>) -> f32 {
    let at = bitcast<vec2<u32>>(vec2<i32>(pixel));
    let crossed = at.x ^ at.y;
    let rank = (crossed & 1u) * 8u + (at.y & 1u) * 4u + (crossed & 2u) + ((at.y & 2u) >> 1u);
    return (f32(rank) + 0.5) / 16.0;
}
