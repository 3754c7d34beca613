#pragma once

#include "app/report/report_options.h"
#include "app/window/shell/shell.h"

namespace gantry {

class Viewport;

/// The main window's one child of this type, so that panels and imports can find it.
class ReportCommands : public QObject {
    Q_OBJECT

public:
    ReportCommands(const Shell& shell, const Viewport& viewport);

    static ReportCommands& in(const Shell& shell);

    /// Opens the dialog at that kind, format and saved test.
    void ask(ReportKind kind, ReportFormat format, const std::string& test = {});

    void importReplies(const QStringList& files);

private:
    void askReplies();
    void askFile(QWidget& dialog, const ReportOptions& options, ReportFormat format);

    Shell m_shell;
    const Viewport& m_viewport;
    ReportKind m_lastKind = ReportKind::Sequence;
};

} // namespace gantry
