#pragma once

#include <QScrollArea>

#include <functional>

class QVBoxLayout;

namespace gantry {

class ImportSession;

/// What an import has to say, the most pressing first. Where one click would put a thing right, it has a button.
class ImportMessages : public QScrollArea {
    Q_OBJECT

public:
    explicit ImportMessages(ImportSession& session);

    QSize sizeHint() const override;
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

private:
    void fill();
    void addFailures();
    void addResult();
    void addRow(const QString& iconName, const QString& text, const QString& verb = {}, std::function<void()> act = {});

    /// Readers name files by their paths, and options by the command line's flags.
    QString inWindowWords(QString message) const;

    ImportSession& m_session;
    QVBoxLayout* m_rows = nullptr;
};

} // namespace gantry
