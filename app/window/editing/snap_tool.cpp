#include "app/window/editing/snap_tool.h"

#include "app/window/editing/point_picking.h"
#include "app/window/editing/transform_session.h"
#include "app/window/viewport/viewport.h"
#include "core/scene/ground_level.h"

namespace gantry {

SnapTool::SnapTool(const Shell& shell, Viewport& viewport, TransformSession& session)
    : QObject(&session), m_shell(shell), m_viewport(viewport), m_session(session)
{
    session.preview().setOwner(this);
    viewport.startTool({.name = "edit-snap",
                        .prompt = tr("Click a corner, edge or face of the selection."),
                        .clicked = [this](const Pixel& pixel) { click(pixel); },
                        .hovered = [this](const Pixel& pixel) { hover(pixel); },
                        .ended =
                            [this] {
                                m_session.preview().disconnect(this);
                                m_shell.workspace.disconnect(this);
                                m_session.preview().release(this);
                                deleteLater();
                            }});
    connect(&session.preview(), &EditPreview::ownerChanged, this, [this] { m_viewport.endTool(); });
    connect(&shell.workspace, &Workspace::selectionChanged, this, [this, objects = shell.workspace.selection()] {
        if (m_shell.workspace.selection() != objects) {
            m_viewport.endTool();
        }
    });
}

std::optional<Vec3> SnapTool::pointAt(const Pixel& pixel) const
{
    const Workspace& workspace = m_shell.workspace;
    return pointToPlaceAt(m_viewport, pixel, m_from ? m_session.snapping().stepMetres : 0,
                          openGroundOf(workspace.scene().bounds()),
                          [&](ObjectId object) { return !m_from || !workspace.isSelected(object); });
}

void SnapTool::hover(const Pixel& pixel)
{
    if (const std::optional<Vec3> point = pointAt(pixel)) {
        m_session.preview().showMarks({*point});
        if (m_from) {
            m_session.tryEdit({.moveMetres = *point - *m_from});
        }
    }
}

void SnapTool::click(const Pixel& pixel)
{
    const std::optional<Vec3> point = pointAt(pixel);
    if (point && m_from) {
        m_session.apply({.moveMetres = *point - *m_from});
        m_viewport.endTool();
    } else if (point) {
        m_from = point;
        m_viewport.setPrompt(tr("Click where that point is to go."));
    }
}

} // namespace gantry
