// Goes before the shaders of a program that draws textures.

#define TEXTURED

#ifdef FRAGMENT
in vec2 texturePoint;

uniform sampler2D picture;
uniform int pictureAlpha; // A TextureAlpha, or negative where there is no picture.

const int cutOut = 1;
const int seeThrough = 2;

// From afar, the bars and holes of a grating blur into one alpha. Keeping that share of the pixels, scattered, leaves
// it neither solid nor gone.
bool isHole(float alpha)
{
    float blur = clamp(length(fwidth(texturePoint) * vec2(textureSize(picture, 0))) - 1.5, 0.0, 1.0);
    float scatter = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)));
    return pictureAlpha == cutOut && alpha < mix(0.5, 0.04 + 0.92 * scatter, blur);
}
#endif
