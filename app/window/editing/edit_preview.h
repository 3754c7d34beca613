#pragma once

#include "app/window/shell/shell.h"

#include <QPointer>

namespace gantry {

class LatestWork;

/// A box that may be turned or sheared, by its corners in the order of Box::corner.
using BoxCorners = std::array<Vec3, 8>;

BoxCorners cornersOf(const Box& box, const std::function<Vec3(const Vec3&)>& place);

/// Shows an edit before it is made, for one tool at a time, and then makes it. Nothing that it shows is stored.
class EditPreview : public QObject {
    Q_OBJECT

public:
    EditPreview(const Shell& shell, QObject& parent);

    /// The tool that is at work, or null. Handing over clears what the last one showed.
    QObject* owner() const { return m_owner; }
    void setOwner(QObject* tool);

    /// Does nothing if another tool has taken over.
    void release(const QObject* tool);

    /// Runs the edit in the background, and shows its result in place of the project. A scene so large that this would
    /// hold up the window is left as it is.
    void showDraft(Edit edit);

    /// Far cheaper than a draft, and may be on top of one. Very many objects are left where they are.
    void showShift(std::vector<ObjectId> objects, const Pose& shift);

    /// For the viewport to draw, whatever the size of the scene.
    const std::vector<BoxCorners>& outlines() const { return m_outlines; }
    void showOutlines(std::vector<BoxCorners> outlines);
    const std::vector<Vec3>& marks() const { return m_marks; }
    void showMarks(std::vector<Vec3> marks);

    void clear();

    /// Commits the edit, and selects what it adds. What is shown stays until the edit takes its place.
    void commit(const Edit& edit);

    bool showsDraft() const { return m_showsDraft; }

signals:
    void ownerChanged();
    void outlinesChanged(); ///< Or the marks.
    void draftShown(const gantry::Change& change);
    void draftRefused(const QString& message);

private:
    void dropShift();

    Shell m_shell;
    LatestWork* m_work;
    QPointer<QObject> m_owner;
    Edit m_edit; ///< That the draft is of.
    bool m_showsDraft = false;
    bool m_awaitsCommit = false;
    std::vector<ObjectId> m_shifted;
    std::vector<BoxCorners> m_outlines;
    std::vector<Vec3> m_marks;
};

} // namespace gantry
