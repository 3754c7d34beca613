#pragma once

#include "app/window/shell/workspace.h"
#include "app/window/viewport/view_layer.h"

#include <QTimer>

#include <set>

namespace gantry {

/// Draws a numbered pin for each note whose place shows, and the text of the one that is open or pointed at.
class NotePins : public ViewLayer {
    Q_OBJECT

public:
    NotePins(const Workspace& workspace, Viewport& viewport);

    void setShown(bool shown);

    /// Its text stays on the view until the next click there, or until what is shown changes.
    void open(NoteId note);

    /// The middle of the pin's head. None if it is not drawn.
    std::optional<QPointF> headOf(const Note& note) const;

signals:
    void clicked(gantry::NoteId note);
    void doubleClicked(gantry::NoteId note);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow();
    void findCovered();
    double radius() const;
    NoteId noteAt(const QPointF& pointer) const;
    void paintPin(QPainter& painter, const Note& note, const QPointF& head) const;
    void paintText(QPainter& painter, const Note& note, const QPointF& head) const;

    const Workspace& m_workspace;
    bool m_shown = true;
    NoteId m_open;
    NoteId m_lit;
    std::set<NoteId> m_covered; ///< By something nearer the eye, when the view last came to rest.
    QTimer m_rest;
};

} // namespace gantry
