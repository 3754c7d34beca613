#pragma once

#include <QTextBrowser>

namespace gantry {

/// Shows the manual, whose pages are built into the program.
class ManualView : public QTextBrowser {
public:
    /// Pictures are shrunk to fit a view of this width.
    static constexpr int usualWidth = 940;

    ManualView();

    /// Such as "tutorial.md" or "commands.md#filters".
    void showPage(const QString& page);

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;
};

} // namespace gantry
