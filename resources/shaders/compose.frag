// Darkens each of a pixel's samples by the shade found nearby at its own depth, and averages them in linear light.

uniform sampler2DMS colours;
uniform sampler2DMS depths;
uniform usampler2D shades;
uniform vec2 depthToNearness;
uniform ivec2 lastPixel;
uniform vec2 sameSurface; // Nearnesses that differ by less than this share, plus this amount, are of one surface.

out vec4 result;

// The sun is warmer than the sky, so shadows lose more red than blue.
const vec3 sunTint = vec3(1.06, 1.0, 0.88);

// The light that a sample gives, and how much of the backdrop it covers.
vec4 shaded(ivec2 pixel, int number, float nearness, float sun, float sky)
{
    vec4 colour = texelFetch(colours, pixel, number);
    vec3 sunShare = colour.a * sunTint;
    vec3 light = colour.rgb * colour.rgb;
    if (nearness > 0.0) {
        return vec4(light * ((1.0 - sunShare) * sky + sunShare * sun * (0.5 + 0.5 * sky)), 1.0);
    }
#ifdef CLEAR_BACKDROP
    float cover = 1.0 - colour.a;
    return vec4(light / max(cover, 1e-4), cover);
#else
    return vec4(light, 1.0);
#endif
}

void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 nearness = vec4(texelFetch(depths, pixel, 0).x, texelFetch(depths, pixel, 1).x,
                         texelFetch(depths, pixel, 2).x, texelFetch(depths, pixel, 3).x) *
                        depthToNearness.x + depthToNearness.y;
    vec4 strictness = 1.0 / (sameSurface.x * max(nearness, 0.0) + sameSurface.y);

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

    vec4 sum = shaded(pixel, 0, nearness.x, sun.x, sky.x) + shaded(pixel, 1, nearness.y, sun.y, sky.y) +
               shaded(pixel, 2, nearness.z, sun.z, sky.z) + shaded(pixel, 3, nearness.w, sun.w, sky.w);
    result = vec4(sqrt(sum.rgb / max(sum.a, 1e-4)), sum.a / 4.0);
}
