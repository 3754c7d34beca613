#include "app/window/viewport/view_overlay.h"

#include "app/render/legend.h"
#include "app/window/tasks/task_wording.h"

#include <QPainter>

namespace gantry {
namespace {

constexpr double legendTextPixels = 12;

} // namespace

ViewOverlay::ViewOverlay(const Workspace& workspace, QWidget& viewport) : QWidget(&viewport), m_workspace(workspace)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&workspace, &Workspace::highlightChanged, this, [this] { update(); });
    connect(&workspace, &Workspace::appearanceChanged, this, [this] { update(); });
}

void ViewOverlay::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool showsStates = m_workspace.highlight().empty() && m_workspace.appearance().colourBy.empty();
    paintDateAndLegend(painter, rect(), m_workspace.scene(), legendTextPixels, showsStates,
                       TaskWording::legendNotes(m_workspace));
}

} // namespace gantry
