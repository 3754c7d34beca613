// The sky's alpha ends as the share of it that shows through whatever is blended over it.

noperspective in vec3 colour;

out vec4 result;

void main()
{
    result = vec4(colour, 1.0);
}
