#pragma once

#include <QWidget>

class QVBoxLayout;

namespace gantry {

class Commands;

/// What the window shows with no project open.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(const Commands& commands);

signals:
    void recentChosen(const QString& location);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QVBoxLayout* m_recent;
};

} // namespace gantry
