// A shadow map or a peeled layer needs only the depth that OpenGL writes by itself.

void main()
{
#ifdef TEXTURED
    if (isHole(texture(picture, texturePoint).a)) {
        discard;
    }
#endif
#ifdef LAYERED
    if (!isInLayer()) {
        discard;
    }
#endif
}
