#pragma once

#include "app/window/shell/shell.h"

namespace gantry {

class Viewport;
struct PictureRequest;

class PictureCommands : public QObject {
    Q_OBJECT

public:
    PictureCommands(const Shell& shell, const Viewport& viewport);

private:
    void askPicture();
    void savePicture(const PictureRequest& request);

    Shell m_shell;
    const Viewport& m_viewport;
};

} // namespace gantry
