// One triangle that covers the view, infinitely far away.

uniform float farthest;

out vec2 place; // From -1 to 1 across the view.

void main()
{
    place = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
    gl_Position = vec4(place, farthest, 1.0);
}
