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
    vec3(0.008, 0.03, 0.09), vec3(0.011, 0.06, 0.17), vec3(0.016, 0.115, 0.27),
    vec3(0.03, 0.22, 0.39), vec3(0.12, 0.46, 0.54), vec3(0.69, 0.93, 0.86),
);

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let pixel = map_pixel(in.world_position);
    let water = surface(sea.waves, pixel, sea.seconds);
    let lit = dot(normalize(vec3(-water.xy, 1.0)), normalize(vec3(-0.5, -0.75, 0.45)));
    let chop = noise((pixel + sea.seconds * vec2(-9.0, 14.0)) / vec2(13.0, 5.0)) - 0.5;
    var shade = clamp(lit * 5.2 + water.z * 0.05 + chop * 0.4 + (dither(pixel) - 0.5) * 0.35, 0.0, 3.9);

    // The highest crests break along their ridge, and leave lace on the slope behind it.
    let behind = dot(water.xy, normalize(sea.waves[0].xy)) + chop * 0.07;
    let breaking = water.z / sea.waves[0].z - 0.5;
    if breaking > 0.0 && behind > -0.03 * breaking {
        let lace = abs(noise(pixel / vec2(7.0, 4.0)) - 0.5);
        if behind < 0.035 * breaking {
            shade = 5.0;
        } else if lace < (0.17 * breaking - behind) * 1.2 {
            shade = 4.0;
        }
    }
    var shades = SHADES;
    return vec4(shades[i32(shade)], 1.0);
}
