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
    var shade = clamp(lit * 4.6 + water.z * 0.05 + chop * 0.7 + (dither(pixel) - 0.5) * 0.35, 0.0, 4.4);

    // Crests break in streaks.
    let breaking = water.z * 0.1 + chop * 0.75 - length(water.xy) * 0.5;
    if breaking > 0.78 {
        shade = select(4.0, 5.0, breaking > 0.92);
    }
    var shades = SHADES;
    return vec4(shades[i32(shade)], 1.0);
}
