#pragma once

#include <QCoreApplication>

namespace gantry {

/// What differs between the Clashes panel and the Rehearsal panel, which are otherwise one.
struct PanelWording {
    Q_DECLARE_TR_FUNCTIONS(PanelWording)

public:
    static PanelWording ofClashes();
    static PanelWording ofRehearsal();

    QString prefix; ///< Of the names of its commands and widgets.
    QString rowsName;
    QString title;
    QString run;
    QString runTip;
    QString newTest;
    QString editTest;
    QString deleteTest;
    QString saveTest;
    QString cancel;
    QString running;
    QString foundNothing;
    QString notRun;
};

} // namespace gantry
