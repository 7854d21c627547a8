// The light that falls on each pixel. The canvas is multiplied by twice this.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import "assets/shaders/pixels.wgsl"::{dither, map_pixel, noise}

struct Lighting {
    daylight: vec4<f32>,
    lamps: array<vec4<f32>, 16>,
    colours: array<vec4<f32>, 16>,
    walls: array<vec4<u32>, 8>,
    known: array<vec4<u32>, 8>,
    memory: vec4<f32>,
    walls_origin: vec2<f32>,
    eye: vec2<f32>,
    heading: vec2<f32>,
    view: vec2<f32>,
    sunbeams: f32,
    aurora: f32,
    indoors: f32,
    lamp_count: u32,
    seconds: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> lighting: Lighting;

const RINGS = 5.0;
const LAMP_BRIGHTNESS = 1.3;
const CLOUD_SHADE = vec3(0.8, 0.83, 0.92);
const CLOUD_DRIFT = vec2(5.0, 1.5);
const MAZE_CELL = 24.0;
const SUNBEAM = vec3(1.95, 1.72, 1.1);
const CANOPY = vec3(0.84, 0.9, 0.95);
const AURORA_HEM = vec3(0.03, 0.62, 0.28);
const AURORA_FOLD = vec3(0.3, 0.03, 0.34);
const WALL_WINDOW = 32u;


// Rounds to a whole number, dithering only near the steps so that the bands between stay flat.
fn banded(value: f32, threshold: f32) -> f32 {
    return floor(value + 0.5 + (threshold - 0.5) * 0.55);
}

fn is_wall(cell: vec2<f32>) -> bool {
    let at = bitcast<vec2<u32>>(vec2<i32>(cell));
    return all(at < vec2(WALL_WINDOW)) && ((lighting.walls[at.y / 4u][at.y % 4u] >> at.x) & 1u) == 1u;
}

fn is_known(cell: vec2<f32>) -> f32 {
    let at = bitcast<vec2<u32>>(vec2<i32>(cell));
    return f32(all(at < vec2(WALL_WINDOW)) && ((lighting.known[at.y / 4u][at.y % 4u] >> at.x) & 1u) == 1u);
}

// How well a pixel of the maze is remembered, from 0 to 1. It fades out across the last known cell.
fn remembered(pixel: vec2<f32>) -> f32 {
    let at = (pixel - lighting.walls_origin) / MAZE_CELL - 0.5;
    let cell = floor(at);
    let above = mix(is_known(cell), is_known(cell + vec2(1.0, 0.0)), fract(at.x));
    let below = mix(is_known(cell + vec2(0.0, 1.0)), is_known(cell + 1.0), fract(at.x));
    return saturate(2.0 * mix(above, below, fract(at.y)) - 1.0);
}

// Whether no wall stands between the player and a pixel. The first wall on the way is itself seen.
fn is_in_sight(pixel: vec2<f32>) -> bool {
    let start = (lighting.eye + 0.25 - lighting.walls_origin) / MAZE_CELL;
    let end = (pixel + 0.5 - lighting.walls_origin) / MAZE_CELL;
    let side = sign(end - start);
    let per_cell = 1.0 / abs(end - start);
    var cell = floor(start);
    var next = abs(cell + max(side, vec2(0.0)) - start) * per_cell;
    for (var i = 0u; i < WALL_WINDOW && any(cell != floor(end)); i++) {
        // Along a row of walls, each hides the next from a glancing look. They count as one.
        if is_wall(cell) {
            return is_wall(floor(end)) && (1.0 - max(next.x - per_cell.x, next.y - per_cell.y)) * distance(start, end) < 1.0;
        }
        let along = select(vec2(0.0, 1.0), vec2(1.0, 0.0), next.x < next.y);
        cell += along * side;
        next += along * per_cell;
    }
    return true;
}

// From 0 to 1: slanting shafts that drift and flicker, brightest where they enter the view.
fn sunbeam(pixel: vec2<f32>) -> f32 {
    let across = pixel.x - 0.6 * pixel.y - 0.25 * (lighting.view.x - 0.6 * lighting.view.y);
    let shafts = noise(vec2(across / 52.0, lighting.seconds * 0.07)) + 0.3 * noise(vec2(across / 9.0, lighting.seconds * 0.25));
    return smoothstep(0.66, 1.0, shafts) * saturate(0.8 - (pixel.y - lighting.view.y) / 260.0);
}

// Curtains with a bright, wavering hem, which fade upward in rays. The snow takes their colours.
fn aurora(pixel: vec2<f32>, threshold: f32) -> vec3<f32> {
    let at = pixel - floor(0.7 * lighting.view);
    let drift = lighting.seconds * 0.22;
    let hem = at.y + 30.0 * sin(at.x / 83.0 + drift) + 11.0 * sin(at.x / 31.0 - drift * 1.7) + 0.18 * at.x;
    let above = 1.0 - fract(hem / 190.0);
    let curtain = floor(hem / 190.0);
    let rays = 0.55 + 0.45 * noise(vec2(at.x / 5.0 + drift * 3.0, curtain * 9.0 + drift * 2.0));
    let strength = smoothstep(0.0, 0.04, above) * saturate(1.0 - above / (0.62 * rays)) * smoothstep(0.1, 0.6, noise(vec2(at.x / 170.0 - drift * 0.4, curtain * 5.0)));
    return mix(AURORA_HEM, AURORA_FOLD, smoothstep(0.08, 0.36, above)) * banded(sqrt(strength) * 5.0, threshold) / 5.0;
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let pixel = map_pixel(in.world_position);
    // Always 1. Where a branch depends on uniforms alone, Mesa 22's software driver compiles the shader
    // again in every frame, and never frees it.
    let one = in.position.w;
    let threshold = dither(pixel);
    let darkness = saturate(1.25 * (1.0 - lighting.daylight.g));

    let sky = (pixel - floor(CLOUD_DRIFT * lighting.seconds)) / vec2(190.0, 120.0);
    let cloud = noise(sky) * 0.8 + noise(sky * 4.3) * 0.2;
    let cover = saturate(banded((cloud - 0.66) * 22.0, threshold));
    var light = lighting.daylight.rgb * mix(vec3(1.0), CLOUD_SHADE, cover * (1.0 - darkness));

    // Under a northern sky the low sun is rose. Gold would make snow look like sand.
    light.b = max(light.b, light.g * lighting.aurora);
    if lighting.sunbeams * one > 0.0 {
        light *= mix(vec3(1.0), mix(CANOPY, SUNBEAM, banded(sunbeam(pixel) * 4.0, threshold) / 4.0), 1.0 - darkness);
    }
    if lighting.aurora * darkness * one > 0.8 {
        light += aurora(pixel, threshold) * (darkness - 0.8) * 5.0;
    }

    if lighting.indoors * one > 0.99 {
        light = mix(light, lighting.memory.rgb, banded(remembered(pixel) * 3.0, threshold) / 3.0);
    }

    var glow = 0.0;
    var colour = vec3(0.0);
    let flicker = 1.0 + 0.018 * sin(lighting.seconds * 7.3) + 0.012 * sin(lighting.seconds * 12.7);
    for (var i = 0u; f32(i) < f32(lighting.lamp_count) * one; i++) {
        let lamp = lighting.lamps[i];
        var strength = saturate(1.0 - length((pixel - lamp.xy) * vec2(1.0, 1.18)) / max(lamp.z * flicker, 1.0));
        if lamp.w > 0.0 {
            strength = sqrt(strength) * smoothstep(cos(lamp.w), cos(lamp.w * 0.55), dot(normalize(pixel + 0.5 - lamp.xy), lighting.heading));
        }
        glow += strength * (1.0 - glow);
        colour += lighting.colours[i].rgb * strength;
    }
    if glow > 0.0 && (lighting.indoors * one < 0.01 || is_in_sight(pixel)) {
        let level = saturate(banded(glow * RINGS * 1.15, threshold) / RINGS);
        let warm = colour / max(colour.r, max(colour.g, max(colour.b, 0.001))) * LAMP_BRIGHTNESS;
        light = mix(light, warm, pow(level, 1.5) * darkness);
    }
    return vec4(light * 0.5, 1.0);
}
