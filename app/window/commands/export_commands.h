#pragma once

#include "app/window/shell/shell.h"

namespace gantry {

class Viewport;
struct ModelExportRequest;
struct PictureRequest;

/// Pictures, reports, models and schedules.
class ExportCommands : public QObject {
    Q_OBJECT

public:
    ExportCommands(const Shell& shell, const Viewport& viewport);

private:
    void askPicture();
    void savePicture(const PictureRequest& request);
    void askReport();
    void saveReport(bool fromThisView);
    void askModel();
    void saveModel(const ModelExportRequest& request, const QString& suffix, const QString& filter);
    void saveSchedule();
    void showSaved(const QString& file, const QStringList& notes = {});
    QString fileStem() const;

    Shell m_shell;
    const Viewport& m_viewport;
};

} // namespace gantry
