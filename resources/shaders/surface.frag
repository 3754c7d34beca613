// Lights a surface as if nothing shaded it, and draws its edges.
// An opaque surface leaves in alpha the share of its light that is the sun's, for compose.frag to take away in shadow.

in vec3 normal;
in vec3 fromEdges; // For each side of the triangle: 0 on it and 1 at the corner opposite, or 1 all over if not drawn.
flat in vec4 colour;

uniform vec3 toSun;
uniform vec3 toViewer;
uniform float edgePixels;

out vec4 result;

const vec3 sunLight = vec3(0.74, 0.69, 0.58);
const vec3 skyLight = vec3(0.47, 0.505, 0.565);
const vec3 groundLight = vec3(0.37, 0.355, 0.335);

float edgeCover()
{
    vec3 across = dFdx(fromEdges);
    vec3 down = dFdy(fromEdges);
    vec3 heightPixels = inversesqrt(across * across + down * down + 1e-12);
    vec3 cover = clamp(edgePixels - abs(fromEdges) * heightPixels, 0.0, 1.0);
    // A face only a few pixels across would be all edge, so distant lattice work has none.
    cover *= clamp((heightPixels / edgePixels - 1.5) / 7.0, 0.0, 1.0);
    return max(cover.x, max(cover.y, cover.z));
}

void main()
{
    vec3 facing = normal * (inversesqrt(dot(normal, normal) + 1e-6) * (gl_FrontFacing ? 1.0 : -1.0));
    float sun = max(dot(facing, toSun), 0.0);
    // Two fill lights, one fixed and one at the eye, tell walls apart where no sun reaches.
    float fill = 0.045 * facing.x - 0.02 * facing.y + 0.16 * abs(dot(facing, toViewer));
    vec3 light = mix(groundLight, skyLight, 0.5 + 0.5 * facing.z) + fill + sunLight * sun;

    float edge = edgeCover();
    vec4 own = colour;
#ifdef TEXTURED
    vec4 texel = pictureAlpha < 0 ? vec4(1.0) : texture(picture, texturePoint);
    if (isHole(texel.a)) {
        discard;
    }
    // What is solid must show.
    own *= vec4(0.08 + 0.92 * texel.rgb, pictureAlpha == seeThrough ? clamp(texel.a, 0.14, 0.999) : 1.0);
#endif
#ifdef LAYERED
    if (!isInLayer()) {
        discard;
    }
#endif

    // Colours are sRGB, taken throughout as the square root of linear light.
    result.rgb = own.rgb * sqrt(light) * (1.0 - 0.36 * edge);
#if defined(BLENDED)
    result.a = min(own.a * (1.0 + 1.5 * edge), 1.0);
#elif defined(SHADOWED)
    result.a = sunLight.g * sun / light.g;
#else
    result.a = 1.0;
#endif
}
