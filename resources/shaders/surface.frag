// Lights a surface as if nothing shaded it, and draws its edges.

#ifndef FLAT
in vec3 normal;
#endif
in vec3 fromEdges; // For each side of the triangle: 0 on it and 1 at the corner opposite, or 1 all over if not drawn.
flat in vec4 colour;

uniform float edgePixels;
uniform float edgeFade; // How fast an edge comes in, for each pixel across its face.

out vec4 result;

float edgeCover()
{
    vec3 across = dFdx(fromEdges);
    vec3 down = dFdy(fromEdges);
    vec3 heightPixels = inversesqrt(across * across + down * down + 1e-12);
    vec3 cover = clamp(edgePixels - abs(fromEdges) * heightPixels, 0.0, 1.0);
    // A face only a few pixels across would be all edge, so distant lattice work has none.
    cover *= clamp(heightPixels * edgeFade - 1.5 / 7.0, 0.0, 1.0);
    return max(cover.x, max(cover.y, cover.z));
}

void main()
{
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

#ifndef FLAT
    own = lit(own, gl_FrontFacing ? normal : -normal);
#endif
#ifdef BLENDED
    own.a = min(own.a * (1.0 + 1.5 * edge), 1.0);
#endif
    result = vec4(own.rgb * (1.0 - 0.36 * edge), own.a);
}
