#pragma once

#include "app/window/viewport/navigator.h"

#include <QWidget>

namespace gantry {

class Walker;

/// What is drawn over the picture of a walk: the figure, the keys, and a line of news.
class RoamHud : public QWidget {
    Q_OBJECT

public:
    struct State {
        bool showsKeys = true;
        bool hasPointer = false; ///< Mouse look is on.
        bool records = false;
        QString news;
    };

    RoamHud(Workspace& workspace, const Navigator& navigator, QWidget& viewport);

    /// Hides itself when there is nothing to draw.
    void show(State state);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<std::pair<QString, QString>> keyRows(const Walker& walker) const;
    void paintKeys(QPainter& painter, const Walker& walker) const;
    void paintNews(QPainter& painter) const;
    void paintSight(QPainter& painter) const;

    Workspace& m_workspace;
    const Navigator& m_navigator;
    State m_state;
};

} // namespace gantry
