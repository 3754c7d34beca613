// Darkens each of a pixel's samples by the shade found nearby at its own depth, and averages them in linear light.

uniform sampler2DMS colours;
uniform sampler2DMS depths;
uniform usampler2D shades;
uniform vec2 depthToNearness;
uniform ivec2 lastPixel;
uniform float sameSurface; // Depths that differ by less than this share are taken for one surface.

out vec4 result;

// The sun is warmer than the sky, so shadows lose more red than blue.
const vec3 sunTint = vec3(1.06, 1.0, 0.88);

vec3 shaded(ivec2 pixel, int number, float sun, float sky)
{
    vec4 colour = texelFetch(colours, pixel, number);
    vec3 sunShare = colour.a * sunTint;
    return colour.rgb * colour.rgb * ((1.0 - sunShare) * sky + sunShare * sun * (0.5 + 0.5 * sky));
}

void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 nearness = vec4(texelFetch(depths, pixel, 0).x, texelFetch(depths, pixel, 1).x,
                         texelFetch(depths, pixel, 2).x, texelFetch(depths, pixel, 3).x) *
                        depthToNearness.x + depthToNearness.y;
    vec4 strictness = 1.0 / (sameSurface * nearness + 1e-20);

    // A sample with no neighbour at its depth is left fully lit.
    vec4 weights = vec4(1e-3);
    vec4 sun = weights * 63.0;
    vec4 sky = sun;
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
            uint shade = texelFetch(shades, clamp(pixel + ivec2(x, y), ivec2(0), lastPixel), 0).x;
            vec4 weight = clamp(2.0 - abs(uintBitsToFloat(shade & 0xfffff000u) - nearness) * strictness, 0.0, 1.0);
            weights += weight;
            sun += weight * float(int(shade >> 6 & 63u));
            sky += weight * float(int(shade & 63u));
        }
    }
    sun /= 63.0 * weights;
    sky /= 63.0 * weights;

    vec3 light = shaded(pixel, 0, sun.x, sky.x) + shaded(pixel, 1, sun.y, sky.y) + shaded(pixel, 2, sun.z, sky.z) +
                 shaded(pixel, 3, sun.w, sky.w);
    result = vec4(sqrt(light / 4.0), 1.0);
}
