#pragma once

#include <QDialog>

namespace gantry {

class ManualView;

/// The manual in a window of its own, with Back, Contents and a search of the page.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    /// Opens the parent's manual, or raises it, at a page such as "tutorial.md".
    static void showPage(QWidget& parent, const QString& page);

private:
    explicit ManualWindow(QWidget& parent);

    ManualView* m_view;
};

} // namespace gantry
