// Finds how much of the sun and of the sky each pixel sees, from a few samples. The samples differ over every 3 by 3
// pixels, which compose.frag averages. "Seen" coordinates are right, up and ahead of the eye.

uniform sampler2DMS depths;
uniform sampler2DShadow shadowMaps; // The wide map, and the close one to its right.
uniform vec2 depthToNearness;       // Scale and offset that give 1 / metres ahead, or the orthographic depth.
uniform vec2 nearnessToMetres;      // The same from an orthographic depth to metres ahead.
uniform vec3 pixelToUnits;          // Offset in x and y, then scale. Frustum says what a unit is.
uniform ivec2 corner;               // Of this tile in the whole view.
uniform ivec2 lastPixel;
uniform float reachPixels;
uniform mat4 seenToWideMap;
uniform mat4 seenToCloseMap;
uniform vec2 texelMetres; // Wide, close.
uniform vec2 texelSize;   // In the texture that holds both maps.

#ifdef ADAPTING
flat in float leastSun;
#else
const float leastSun = 0.0;
#endif

// The top 20 bits of the nearness as a float, then 6 bits each for the sun and the sky.
out uint result;

const int skySamples = 8;

float nearnessAt(ivec2 pixel)
{
    return texelFetch(depths, clamp(pixel, ivec2(0), lastPixel), 0).x * depthToNearness.x + depthToNearness.y;
}

#ifdef ORTHOGRAPHIC
vec3 seenAt(ivec2 pixel, float nearness)
{
    float ahead = nearness > 0.0 ? nearness * nearnessToMetres.x + nearnessToMetres.y : 1e12;
    return vec3(pixelToUnits.xy + vec2(pixel) * pixelToUnits.z, ahead);
}

float metresPerPixel(vec3 point)
{
    return pixelToUnits.z;
}

vec3 normalAt(vec3 point, vec2 nearnessPerPixel)
{
    return normalize(vec3(nearnessPerPixel * nearnessToMetres.x / pixelToUnits.z, -1.0));
}
#else
vec3 seenAt(ivec2 pixel, float nearness)
{
    return vec3(pixelToUnits.xy + vec2(pixel) * pixelToUnits.z, 1.0) / max(nearness, 1e-12);
}

float metresPerPixel(vec3 point)
{
    return pixelToUnits.z * point.z;
}

vec3 normalAt(vec3 point, vec2 nearnessPerPixel)
{
    vec2 slope = nearnessPerPixel * point.z / pixelToUnits.z;
    return -normalize(vec3(slope, 1.0 - dot(slope, point.xy / point.z)));
}
#endif

// Nearness is linear across a plane. The gentler side is the one less likely to be another surface.
float slopeAt(ivec2 pixel, float nearness, ivec2 stride)
{
    float after = nearnessAt(pixel + stride) - nearness;
    float before = nearness - nearnessAt(pixel - stride);
    return abs(after) < abs(before) ? after : before;
}

float sunSeen(vec3 point, vec3 normal, vec2 spoke, float turn)
{
    vec3 close = (seenToCloseMap * vec4(point + normal * (2.2 * texelMetres.y), 1.0)).xyz;
    vec3 wide = (seenToWideMap * vec4(point + normal * (2.2 * texelMetres.x), 1.0)).xyz;
    bool isClose = max(abs(close.x), abs(close.y)) < 0.99 - 0.08 * turn;
    vec3 onMap = isClose ? close : wide;
    vec2 at = inShadowMaps(onMap.xy, isClose);
    vec2 spread = spoke * texelSize * (0.4 + 0.9 * turn);
    float depth = max(onMap.z, 0.0);
    return 0.5 * (textureLod(shadowMaps, vec3(at + spread, depth), 0.0) +
                  textureLod(shadowMaps, vec3(at - spread, depth), 0.0));
}

// The more steeply nearby surfaces rise over this one, the less sky it sees. "Nearby" is a distance on the screen.
float skySeen(ivec2 pixel, vec3 point, vec3 normal, vec2 spoke, float turn)
{
    const mat2 goldenTurn = mat2(-0.737369, 0.675490, -0.675490, -0.737369);
    float reachMetres = 2.0 * reachPixels * metresPerPixel(point);
    float hidden = 0.0;
    for (int i = 0; i < skySamples; ++i) {
        float along = (float(i) + turn) / float(skySamples);
        ivec2 other = clamp(pixel + ivec2(round(spoke * mix(1.5, reachPixels, along * along))), ivec2(0), lastPixel);
        vec3 to = (seenAt(other, nearnessAt(other)) - point) / reachMetres;
        float squared = dot(to, to);
        hidden += max(dot(to, normal) * inversesqrt(squared + 1e-4) - 0.15, 0.0) * max(1.0 - squared, 0.0);
        spoke = goldenTurn * spoke;
    }
    return max(1.0 - 2.3 * hidden / float(skySamples), 0.0);
}

void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float nearness = nearnessAt(pixel);
    result = 0xfffu;
    if (nearness <= 0.0) {
        return;
    }
    vec3 point = seenAt(pixel, nearness);
    vec3 normal = normalAt(point, vec2(slopeAt(pixel, nearness, ivec2(1, 0)), slopeAt(pixel, nearness, ivec2(0, 1))));

    vec2 cell = floor(3.0 * fract((vec2(pixel + corner) + 0.5) / 3.0));
    float number = cell.x + 3.0 * cell.y;
    float turn = fract((4.0 * number + 0.5) / 9.0);
    vec2 spoke = vec2(cos(number * 0.698132), sin(number * 0.698132));

    float sun = mix(leastSun, 1.0, sunSeen(point, normal, spoke, turn));
    vec2 seen = vec2(sun, skySeen(pixel, point, normal, spoke, turn));
    uvec2 bits = uvec2(seen * 63.0 + 0.5);
    result = (floatBitsToUint(nearness) & 0xfffff000u) | bits.x << 6 | bits.y;
}
