#pragma once

#include "app/window/shell/shell.h"

#include <QStatusBar>

class QLabel;

namespace gantry {

/// Passing notices on the left; the selection and the project's size on the right.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(const Shell& shell);

private:
    void showCounts();

    const Workspace& m_workspace;
    QLabel* m_hint;
    QLabel* m_counts;
};

} // namespace gantry
