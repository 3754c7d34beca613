// Hands on a corner that SiftingDrawer has placed.

layout(location = 0) in vec4 clip;
layout(location = 2) in vec4 paint;

void main()
{
    gl_Position = clip;
    describeCorner(normalAndMarks.xyz, paint);
}
