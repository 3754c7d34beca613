// Shades from the horizon to the zenith, and downward too, behind a plant seen from the air.
// Its alpha ends as the share of it that shows through whatever is blended over it.

in vec2 place;

uniform mat3 placeToSight;
uniform vec3 zenith;
uniform vec3 horizon;
uniform vec3 nadir;

out vec4 result;

void main()
{
    float rise = normalize(placeToSight * vec3(place, 1.0)).z;
    float away = abs(rise) * (2.0 - abs(rise));
    result = vec4(mix(horizon, rise > 0.0 ? zenith : nadir, away), 1.0);
}
