#pragma once

#include "app/render/camera.h"
#include "app/window/editing/tool_form.h"

namespace gantry {

struct Addition;
class TaskChooser;
class TransformSession;
class Viewport;

/// What the forms that add something share: its name, task and place. The thing follows the pointer until a place is
/// typed, and a click adds it.
class PlacingForm : public ToolForm {
    Q_OBJECT

public:
    PlacingForm(const Shell& shell, Viewport& viewport, TransformSession& session, const QString& title);

protected:
    /// Adds the shared fields below those that are there, and shows the form.
    void startPlacing(const QString& usualName);

    virtual Edit editFor(const Addition& addition) const = 0;

    /// Of its bounds, before it is turned.
    virtual Vec3 extent() const = 0;

    virtual void pointerAt(const Vec3& point);
    virtual void clickedAt(const Vec3& point);

    Vec3 at() const;
    double headingDegrees() const;
    void showPlace(const Vec3& at, double headingDegrees);
    Viewport& viewport() const { return m_viewport; }

private:
    std::optional<Vec3> pointAt(const Pixel& pixel) const;
    void showTrial();
    void followPlace();
    void askTask(bool wanted);
    void submit();

    Viewport& m_viewport;
    TransformSession& m_session;
    double m_groundMetres;
    VectorField* m_at = nullptr;
    QDoubleSpinBox* m_turn = nullptr;
    QLineEdit* m_name = nullptr;
    QCheckBox* m_temporary = nullptr;
    TaskChooser* m_task = nullptr;
    bool m_followsPointer = true;
    bool m_hasTool = false;

    std::vector<ObjectId> m_drafted; ///< What the draft that is shown has added.
    Vec3 m_draftedAt{0};
};

} // namespace gantry
