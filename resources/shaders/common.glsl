// Goes before every shader.

// The wide shadow map is the left half of one texture, and the close map the right half.
vec2 inShadowMaps(vec2 onMap, bool isClose)
{
    return (clamp(onMap, -0.995, 0.995) + vec2(isClose ? 3.0 : 1.0, 1.0)) * vec2(0.25, 0.5);
}

#ifdef SURFACE
uniform vec3 toSun;
uniform vec3 toViewer;

// An opaque surface leaves in alpha the share of its light that is the sun's, for compose.frag to take away in shadow.
vec4 lit(vec4 paint, vec3 outward)
{
    const vec3 sunLight = vec3(0.74, 0.69, 0.58);
    const vec3 skyLight = vec3(0.47, 0.505, 0.565);
    const vec3 groundLight = vec3(0.37, 0.355, 0.335);

    vec3 facing = outward * inversesqrt(dot(outward, outward) + 1e-6);
    float sun = max(dot(facing, toSun), 0.0);
    // Two fill lights, one fixed and one at the eye, tell walls apart where no sun reaches.
    float fill = 0.045 * facing.x - 0.02 * facing.y + 0.16 * abs(dot(facing, toViewer));
    vec3 light = mix(groundLight, skyLight, 0.5 + 0.5 * facing.z) + fill + sunLight * sun;
#if defined(SHADOWED)
    paint.a = sunLight.g * sun / light.g;
#elif !defined(BLENDED)
    paint.a = 1.0;
#endif
    // Colours are sRGB, taken throughout as the square root of linear light.
    return vec4(paint.rgb * sqrt(light), paint.a);
}
#endif

#if defined(FRAGMENT) && defined(TEXTURED)
in vec2 texturePoint;

uniform sampler2D picture;
uniform int pictureAlpha; // A TextureAlpha, or negative where there is no picture.

const int cutOut = 1;
const int seeThrough = 2;

// From afar, the bars and holes of a grating blur into one alpha. Keeping that share of the pixels, scattered, leaves
// it neither solid nor gone.
bool isHole(float alpha)
{
    float blur = clamp(length(fwidth(texturePoint) * vec2(textureSize(picture, 0))) - 1.5, 0.0, 1.0);
    float scatter = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)));
    return pictureAlpha == cutOut && alpha < mix(0.5, 0.04 + 0.92 * scatter, blur);
}
#endif

#if defined(FRAGMENT) && defined(LAYERED)
uniform sampler2D nearerLayer;
uniform sampler2D ownLayer;
uniform ivec2 hasBounds;

// Whether this fragment is behind the one layer of depths, and not behind the other.
bool isInLayer()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float depth = gl_FragCoord.z * 1.000001;
    return (hasBounds.x == 0 || depth < texelFetch(nearerLayer, pixel, 0).x) &&
           (hasBounds.y == 0 || depth >= texelFetch(ownLayer, pixel, 0).x);
}
#endif

#if !defined(FRAGMENT) && defined(SURFACE)
layout(location = 1) in vec4 normalAndMarks; // A CornerLook.
#ifdef TEXTURED
layout(location = 3) in vec2 pointOnPicture;
out vec2 texturePoint;
#endif
#ifdef CLIPPED
uniform vec4 clipPlanes[6];
out float gl_ClipDistance[6];
#endif

#ifndef FLAT
out vec3 normal;
#endif
out vec3 fromEdges;
flat out vec4 colour;

// Hands on a corner of a piece, once gl_Position is set. The cap of a section is darker than the rest of its solid.
void describeCorner(vec3 worldNormal, vec4 paint)
{
    int marks = int(normalAndMarks.w);
    fromEdges = vec3((ivec3(marks) >> ivec3(0, 1, 2)) & 1);
    // The lift keeps shape in black things.
    colour = vec4((0.08 + 0.92 * paint.rgb) * (marks >= 8 ? 0.55 : 1.0), paint.a);
#ifdef FLAT
    colour = lit(colour, worldNormal);
#else
    normal = worldNormal;
#endif
#ifdef TEXTURED
    texturePoint = pointOnPicture;
#endif
#ifdef CLIPPED
    for (int plane = 0; plane < 6; ++plane) {
        gl_ClipDistance[plane] = dot(clipPlanes[plane], gl_Position);
    }
#endif
}
#endif
