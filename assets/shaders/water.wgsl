// The sea: bands of depth, ripples, foam along the tide line and wet sand above it. Ponds are tiles,
// and only their ripples and reflections are drawn here.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import "assets/shaders/pixels.wgsl"::{hash, map_pixel, noise}

struct Water {
    origin: vec2<f32>,
    tile_size: vec2<f32>,
    tide: f32,
    seconds: f32,
    blueing: f32,
    draught: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> water: Water;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var heights: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var ponds: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var reflections: texture_2d<f32>;

// The palette's sea, from dark to light, in linear colour.
const DEEP = vec3(0.011, 0.078, 0.238);
const SEA = vec3(0.018, 0.188, 0.392);
const SHALLOWS = vec3(0.036, 0.386, 0.527);
const EDGE = vec3(0.159, 0.672, 0.624);
const FOAM = vec3(0.686, 0.930, 0.823);
const WADING = vec3(0.085, 0.54, 0.58);
const SHOAL = vec3(0.72, 0.56, 0.24);
const WET_SAND = vec4(0.33, 0.15, 0.06, 0.3);

// How much a beach falls with each pixel.
const USUAL_SLOPE = 0.04;
// No tide comes near ground this high.
const DRY_LAND = 1.45;

fn between_corners(values: texture_2d<f32>, pixel: vec2<f32>) -> f32 {
    let last = vec2<f32>(textureDimensions(values)) - 0.001;
    let tiles = clamp((pixel + 0.5 - water.origin) / water.tile_size, vec2(0.0), last);
    let corners = textureLoad(values, vec2<i32>(tiles), 0);
    let within = fract(tiles);
    return mix(mix(corners.x, corners.y, within.x), mix(corners.w, corners.z, within.x), within.y);
}

fn ground(pixel: vec2<f32>) -> f32 {
    return between_corners(heights, pixel);
}

// A sudden step is the edge of a bridge, which the sea passes under and doesn't break on.
fn ground_beside(pixel: vec2<f32>, own: f32) -> f32 {
    let height = ground(pixel);
    return select(height, own, height - own > 0.7);
}

// The height with the tiles' corners rounded off, and how fast it changes with each pixel.
fn rounded_ground(pixel: vec2<f32>, own: f32) -> vec2<f32> {
    const REACH = 6.0;
    let west = ground_beside(pixel - vec2(REACH, 0.0), own);
    let east = ground_beside(pixel + vec2(REACH, 0.0), own);
    let north = ground_beside(pixel - vec2(0.0, REACH), own);
    let south = ground_beside(pixel + vec2(0.0, REACH), own);
    return vec2((west + east + north + south) / 4.0, length(vec2(east - west, south - north)) / (2.0 * REACH));
}

// Little crests that swell and sink, one to a cell at most.
fn is_ripple(pixel: vec2<f32>) -> bool {
    let size = vec2(22.0, 9.0);
    let row = floor(pixel.y / size.y);
    let drifted = pixel + vec2(floor(hash(vec2(row, 7.0)) * 22.0 - water.seconds * 1.5), 0.0);
    let cell = floor(drifted / size);
    let chance = hash(cell);
    let middle = (cell + 0.5) * size + floor((vec2(hash(cell + 31.0), hash(cell + 57.0)) - 0.5) * vec2(12.0, 6.0));
    let reach = sin(water.seconds * 1.1 + chance * 40.0) * 3.6;
    let from_middle = drifted - floor(middle);
    let arch = select(0.0, 1.0, abs(from_middle.x) > 1.5);
    return chance < 0.5 && abs(from_middle.x) < reach && from_middle.y == arch;
}

fn pond(pixel: vec2<f32>, on_canvas: vec2<f32>) -> vec4<f32> {
    // The tiles' banks are ragged, so this keeps well inside them.
    if between_corners(ponds, pixel) < 0.72 {
        return vec4(0.0);
    }
    if is_ripple(pixel) {
        return vec4(EDGE, 0.55);
    }
    let waver = round(1.3 * sin(pixel.y * 0.9 + water.seconds * 2.2) * sin(pixel.y * 0.23 - water.seconds * 0.9));
    let last = vec2<f32>(textureDimensions(reflections)) - 1.0;
    let seen = textureLoad(reflections, vec2<i32>(clamp(on_canvas + vec2(waver, 0.0), vec2(0.0), last)), 0);
    return vec4(mix(seen.rgb, DEEP, 0.3), seen.a * 0.62);
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let pixel = map_pixel(in.world_position);
    let plain = ground(pixel);
    if plain > min(water.tide + 0.45, DRY_LAND) {
        return pond(pixel, in.position.xy);
    }
    let here = rounded_ground(pixel, plain);
    // A little unevenness lets level sand flood pool by pool.
    let height = here.x + (noise(pixel / vec2(34.0, 20.0)) - 0.5) * 0.2;
    let slope = max(here.y, 0.014);
    let depth = water.tide - height;
    let swell = water.seconds * 1.05 + noise(pixel / 90.0) * 5.0;
    // In pixels, out from the water's edge.
    let offshore = depth / slope + sin(swell) * 2.0;

    if offshore < 0.0 {
        return select(vec4(0.0), WET_SAND, depth / slope > -5.0);
    }
    if offshore < 1.7 + 0.6 * cos(swell) {
        return vec4(FOAM, 1.0);
    }
    if offshore < 5.5 {
        return vec4(EDGE, 0.96);
    }
    // By the simulation's own height, so that the boat touches exactly where this shows.
    if water.draught > 0.0 && water.tide - plain < water.draught && fract((pixel.x + pixel.y) / 6.0) < 0.3 {
        return vec4(SHOAL, 1.0);
    }
    let roller = 6.0 + 11.0 * (1.0 - fract(swell / 6.2832 - 0.75));
    if abs(depth / USUAL_SLOPE - roller) < 0.55 * slope / USUAL_SLOPE && here.y > 0.015 && noise(pixel / 9.0 + 11.0) > 0.2 + roller * 0.025 {
        return vec4(FOAM, 0.85);
    }

    let grain = (hash(floor(pixel / vec2(3.0, 1.0))) - 0.5) * 0.09;
    let band = 0.5 * water.tide - height + (noise(pixel / 23.0) - 0.5) * 0.45 + grain + 0.08 * sin(swell * 0.6);
    let ripple = is_ripple(pixel);
    let tint = vec3(1.0, 1.0, water.blueing);
    if ripple && water.blueing > 1.25 {
        // The low sun glints on the crests.
        return vec4(FOAM, 1.0);
    }
    if band > 2.75 {
        return vec4(select(DEEP, SEA, ripple) * tint, 1.0);
    }
    if band > 1.5 {
        return vec4(select(SEA, SHALLOWS, ripple) * tint, 1.0);
    }
    if depth + grain * 0.4 < 0.35 {
        return vec4(select(WADING, EDGE, ripple) * tint, 0.96);
    }
    return vec4(select(SHALLOWS, EDGE, ripple) * tint, 1.0);
}
