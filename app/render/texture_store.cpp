#include "app/render/texture_store.h"

#include "app/render/flipped.h"
#include "app/render/gl_driver.h"
#include "app/render/shader_program.h"

#include <QImage>

#include <algorithm>

namespace gantry {
namespace {

/// 21 MB with its mipmaps. A site has hundreds of textures, and is seldom seen from near enough to need more.
constexpr int longestSide = 2048;

TextureAlpha alphaOf(const QImage& image)
{
    std::size_t clear = 0;
    std::size_t opaque = 0;
    const auto pixels = static_cast<std::size_t>(image.sizeInBytes() / 4);
    const uchar* bytes = image.constBits();
    for (std::size_t pixel = 0; pixel < pixels; ++pixel) {
        clear += bytes[4 * pixel + 3] < 16 ? 1 : 0;
        opaque += bytes[4 * pixel + 3] > 240 ? 1 : 0;
    }
    if (opaque == pixels) {
        return TextureAlpha::Opaque;
    }
    return opaque > 0 && 5 * (clear + opaque) > 4 * pixels ? TextureAlpha::CutOut : TextureAlpha::SeeThrough;
}

TextureStore::Picture upload(const std::string& picture, const GlTexture& texture)
{
    QImage image = QImage::fromData(QByteArrayView(picture));
    if (image.isNull()) {
        return {};
    }
    if (std::max(image.width(), image.height()) > longestSide) {
        image = image.scaled(image.size().boundedTo({longestSide, longestSide}), Qt::IgnoreAspectRatio,
                             Qt::SmoothTransformation);
    }
    image = flipped(image.convertToFormat(QImage::Format_RGBA8888));
    glBindTexture(GL_TEXTURE_2D, texture.name());
    glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width(), image.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.constBits());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    if (!isSoftwareDriver() && epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic")) {
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, 8);
    }
    const QRgb mean = image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0);
    const auto channel = [](int value) { return static_cast<std::uint8_t>(value); };
    return {{texture.name(), alphaOf(image)}, {channel(qRed(mean)), channel(qGreen(mean)), channel(qBlue(mean))}};
}

} // namespace

void StoredTexture::bindFor(const ShaderProgram& program) const
{
    constexpr int unit = firstFreeTextureUnit - 1;
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, name);
    program.set("picture", unit);
    program.set("pictureAlpha", name != 0 ? static_cast<int>(alpha) : -1);
}

TextureStore::Picture TextureStore::use(const Texture& texture)
{
    const auto [known, isNew] = m_byHash.try_emplace(texture.hash);
    if (isNew && texture.picture) {
        known->second.picture = upload(*texture.picture, known->second.texture);
    }
    known->second.used = true;
    return known->second.picture;
}

void TextureStore::forgetUnused()
{
    std::erase_if(m_byHash, [](const auto& entry) { return !entry.second.used; });
    for (auto& [hash, entry] : m_byHash) {
        entry.used = false;
    }
}

} // namespace gantry
