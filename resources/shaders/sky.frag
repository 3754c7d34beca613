// Pale blue at the horizon, deeper above it, and fading to white below, behind a plant seen from the air.

in vec2 place;

uniform mat3 placeToSight;

out vec4 result;

const vec3 horizon = vec3(0.83, 0.895, 0.965);
const vec3 zenith = vec3(0.50, 0.67, 0.90);
const vec3 nadir = vec3(0.975, 0.975, 0.975);

void main()
{
    float rise = normalize(placeToSight * vec3(place, 1.0)).z;
    float away = abs(rise) * (2.0 - abs(rise));
    result = vec4(mix(horizon, rise > 0.0 ? zenith : nadir, away), 0.0);
}
