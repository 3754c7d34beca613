// A shadow map needs only the depth that OpenGL writes by itself.

void main()
{
#ifdef TEXTURED
    if (isHole(texture(picture, texturePoint).a)) {
        discard;
    }
#endif
}
