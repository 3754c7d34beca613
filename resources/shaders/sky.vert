// Bands across the view, infinitely far away. The camera never rolls, so the sky's colour changes only with height:
// from the horizon to the zenith, and downward too, behind a plant seen from the air.

uniform float farthest;
uniform vec3 ahead;
uniform vec3 toTop;      // From the middle of the view, one metre ahead.
uniform vec2 viewToTile; // Scale and offset, for heights from -1 to 1.
uniform int bands;
uniform vec3 zenith;
uniform vec3 horizon;
uniform vec3 nadir;

noperspective out vec3 colour;

void main()
{
    float height = 2.0 * float(gl_VertexID / 2) / float(bands) - 1.0;
    gl_Position = vec4(gl_VertexID % 2 == 0 ? -1.0 : 1.0, height * viewToTile.x + viewToTile.y, farthest, 1.0);
    float rise = normalize(ahead + toTop * height).z;
    colour = mix(horizon, rise > 0.0 ? zenith : nadir, abs(rise) * (2.0 - abs(rise)));
}
