#pragma once

#include <QImage>

namespace gantry {

/// Upside down, in the same memory: OpenGL's rows run upward. Qt 6.9 renamed the call.
inline QImage flipped(QImage image)
{
#if QT_VERSION < QT_VERSION_CHECK(6, 9, 0)
    image.mirror();
#else
    image.flip();
#endif
    return image;
}

} // namespace gantry
