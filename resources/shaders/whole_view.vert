// One triangle that covers the view.

#ifdef ADAPTING
uniform sampler2DShadow shadowMaps;
uniform mat4 seenToWideMap;

flat out float leastSun; // An eye that is itself in shadow adapts to it, so interiors are not dim.
#endif

void main()
{
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
#ifdef ADAPTING
    vec3 eye = seenToWideMap[3].xyz;
    leastSun = 0.4 * (1.0 - textureLod(shadowMaps, vec3(inShadowMaps(eye.xy, false), max(eye.z, 0.0)), 0.0));
#endif
}
