// The storm's sea, lit by the normals of the waves that move the boat.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import "assets/shaders/pixels.wgsl"::{dither, map_pixel, noise}
#import "assets/shaders/waves.wgsl"::surface

struct Sea {
    waves: array<vec4<f32>, 6>,
    seconds: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> sea: Sea;

// From the trough to the foam, in linear colour.
const SHADES = array(
    vec3(0.007, 0.024, 0.075), vec3(0.011, 0.055, 0.16), vec3(0.016, 0.115, 0.27),
    vec3(0.03, 0.23, 0.4), vec3(0.14, 0.5, 0.57), vec3(0.75, 0.95, 0.9),
);

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let pixel = map_pixel(in.world_position);
    let water = surface(sea.waves, pixel, sea.seconds);
    let lit = dot(normalize(vec3(-water.xy, 1.0)), normalize(vec3(-0.5, -0.75, 0.45)));
    let chop = noise((pixel + sea.seconds * vec2(-9.0, 14.0)) / vec2(11.0, 3.5)) - 0.5;
    var shade = clamp(lit * 6.0 - 0.5 + water.z * 0.07 + chop * 0.55 + (dither(pixel) - 0.5) * 0.3, 0.0, 3.9);

    // The first wave is the swell. Where the others heap it up, it breaks along its ridge and leaves lace behind.
    let swell = sea.waves[0];
    let heap = water.z - swell.z * sin(dot(swell.xy, pixel) - swell.w * sea.seconds);
    let turn = (dot(swell.xy, pixel) - swell.w * sea.seconds) / 6.2832 - 0.25;
    let scallop = 4.0 * abs(sin(dot(pixel, vec2(0.21, 0.1)) + heap * 0.5));
    let behind = (round(turn) - turn) * 6.2832 / length(swell.xy) + heap * 1.8 + scallop + chop * 3.0;
    let breaking = saturate(0.55 + heap / swell.z);
    if behind > 0.0 && breaking > 0.3 {
        let lace = abs(noise(pixel / vec2(8.0, 5.0)) - 0.5);
        let thinning = 1.0 - behind / (46.0 * breaking);
        if behind < 5.0 * breaking - 0.8 || lace < 0.3 * thinning - 0.2 {
            shade = 5.0;
        } else if lace < 0.13 * thinning {
            shade = 4.0;
        }
    } else if behind > -5.0 * breaking && breaking > 0.3 {
        shade = 0.0;
    }
    var shades = SHADES;
    return vec4(shades[i32(shade)], 1.0);
}
