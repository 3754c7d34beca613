#pragma once

#include "app/window/shell/shell.h"
#include "app/window/widgets/form_dialog.h"

class QPushButton;

namespace gantry {

/// Edits the project's name, site, client, notes and logo.
class ProjectInfoForm : public FormDialog {
    Q_OBJECT

public:
    explicit ProjectInfoForm(const Shell& shell);

private:
    QWidget* logoRow();
    void showLogo(const StoredPicture& logo);

    StoredPicture m_logo;
    QLabel* m_picture = nullptr;
    QPushButton* m_remove = nullptr;
};

} // namespace gantry
