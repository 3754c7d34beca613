// Pale at the horizon, bluer above it and greyer below.

in vec2 place;

uniform mat3 placeToSight;

out vec4 result;

const vec3 horizon = vec3(0.925, 0.945, 0.965);
const vec3 zenith = vec3(0.53, 0.69, 0.90);
const vec3 nadir = vec3(0.80, 0.825, 0.855);

void main()
{
    float rise = normalize(placeToSight * vec3(place, 1.0)).z;
    float away = abs(rise) * (2.0 - abs(rise));
    result = vec4(mix(horizon, rise > 0.0 ? zenith : nadir, away), 0.0);
}
