#pragma once

#include "app/render/gl_objects.h"
#include "core/project/model_records.h"

#include <map>

namespace gantry {

class ShaderProgram;

/// What a picture's alpha does. The shaders know these by their numbers.
enum class TextureAlpha : std::uint8_t {
    Opaque,
    CutOut,     ///< Nearly all of it is clear or opaque, as in a grating. It hides things and casts a shadow.
    SeeThrough, ///< It is blended, as glass is.
};

struct StoredTexture {
    GLuint name = 0; ///< Zero for none.
    TextureAlpha alpha = TextureAlpha::Opaque;

    /// For a textured program that is in use.
    void bindFor(const ShaderProgram& program) const;
};

/// Holds pictures on the graphics card, each once, with mipmaps.
class TextureStore {
public:
    struct Picture {
        StoredTexture stored; ///< None if it cannot be decoded.
        Colour mean;
    };

    /// Uploads it if it must.
    Picture use(const Texture& texture);

    /// Frees those that were not used since the last call.
    void forgetUnused();

private:
    struct Entry {
        GlTexture texture;
        Picture picture;
        bool used = false;
    };

    std::map<std::string, Entry> m_byHash;
};

} // namespace gantry
