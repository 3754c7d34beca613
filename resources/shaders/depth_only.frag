// A shadow map needs only the depth that OpenGL writes by itself.

void main()
{
}
