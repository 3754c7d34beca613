// Places a shape's corner about the eye. InstancedDrawer describes the two tables.

layout(location = 0) in vec3 position;
layout(location = 2) in int part;

uniform isamplerBuffer firstPlacements;
uniform usamplerBuffer placements;
uniform int firstPlacement; // Negative where the part says which.
uniform mat4 toClip;

vec3 turned(vec4 q, vec3 v)
{
    return v + 2.0 / dot(q, q) * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

void main()
{
    int index = (firstPlacement < 0 ? texelFetch(firstPlacements, part).x : firstPlacement) + gl_InstanceID;
    uvec4 offsetAndColour = texelFetch(placements, 2 * index);
    vec4 rotation = uintBitsToFloat(texelFetch(placements, 2 * index + 1));

    gl_Position = toClip * vec4(uintBitsToFloat(offsetAndColour.xyz) + turned(rotation, position), 1.0);
    // The square of the quaternion's length is the piece's depthScale.
    gl_Position.z *= dot(rotation, rotation);
    describeCorner(turned(rotation, normalAndMarks.xyz),
                   vec4((uvec4(offsetAndColour.w) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0);
}
