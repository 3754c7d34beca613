// Places a mesh's vertex about the eye. MeshStore describes the two tables.

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normalAndEdges;
layout(location = 2) in int part;
#ifdef TEXTURED
layout(location = 3) in vec2 pointOnPicture;
out vec2 texturePoint;
#endif

uniform isamplerBuffer firstPlacements;
uniform usamplerBuffer placements;
uniform int firstPlacement; // Negative where the part says which.
uniform mat4 toClip;

out vec3 normal;
out vec3 fromEdges;
flat out vec4 colour;

// A quaternion that is not of unit length also scales, by the square of its length.
vec3 turned(vec4 q, vec3 v)
{
    return (q.w * q.w - dot(q.xyz, q.xyz)) * v + 2.0 * (dot(q.xyz, v) * q.xyz + q.w * cross(q.xyz, v));
}

void main()
{
    int index = (firstPlacement < 0 ? texelFetch(firstPlacements, part).x : firstPlacement) + gl_InstanceID;
    uvec4 offsetAndColour = texelFetch(placements, 2 * index);
    vec4 rotation = uintBitsToFloat(texelFetch(placements, 2 * index + 1));

    gl_Position = toClip * vec4(uintBitsToFloat(offsetAndColour.xyz) + turned(rotation, position), 1.0);
    normal = turned(rotation, normalAndEdges.xyz);
    fromEdges = vec3((ivec3(normalAndEdges.w) >> ivec3(0, 1, 2)) & 1);
    colour = vec4((uvec4(offsetAndColour.w) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
#ifdef TEXTURED
    texturePoint = pointOnPicture;
#endif
}
