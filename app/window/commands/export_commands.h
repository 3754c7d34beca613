#pragma once

#include "app/window/shell/shell.h"

namespace gantry {

class Viewport;
struct PictureRequest;

/// Pictures and reports.
class ExportCommands : public QObject {
    Q_OBJECT

public:
    ExportCommands(const Shell& shell, const Viewport& viewport);

private:
    void askPicture();
    void savePicture(const PictureRequest& request);
    void askReport();
    void saveReport(bool fromThisView);
    void showSaved(const QString& file);
    QString fileStem() const;

    Shell m_shell;
    const Viewport& m_viewport;
};

} // namespace gantry
