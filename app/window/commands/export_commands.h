#pragma once

#include "app/window/shell/shell.h"

namespace gantry {

struct ModelExportRequest;

/// Models and schedules.
class ExportCommands : public QObject {
    Q_OBJECT

public:
    explicit ExportCommands(const Shell& shell);

private:
    void askModel();
    void saveModel(const ModelExportRequest& request, const QString& suffix, const QString& filter);
    void saveSchedule();

    Shell m_shell;
};

} // namespace gantry
