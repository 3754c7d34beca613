#include "app/window/egress/way_session.h"

#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"

#include <QLocale>

namespace gantry {

WaySession::WaySession(Workspace& workspace, std::function<WalkerSettings()> body, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_body(std::move(body))
{
    connect(&workspace, &Workspace::projectReplaced, this, [this] { setEnds({}); });
    connect(&workspace, &Workspace::timeChanged, this, &WaySession::refresh);
}

void WaySession::setEnds(std::optional<WayEnds> ends)
{
    m_thread.request_stop();
    m_ends = std::move(ends);
    m_way.reset();
    m_failure.clear();
    m_version.reset();
    refresh();
    emit changed();
}

/// A search that is under way is left to finish, or none would while the build plays.
void WaySession::refresh()
{
    if (isSearching() || !m_ends || !m_ends->to || m_version == m_workspace.scene().version()) {
        return;
    }
    m_version = m_workspace.scene().version();
    m_percent = 0;
    const WaySettings settings{m_body(), m_ends->openGround};
    m_thread = std::jthread([this, solids = m_workspace.solids(), from = m_ends->from, to = *m_ends->to,
                             settings](const std::stop_token& stop) {
        int told = 0;
        const auto tell = [&](std::string_view, double fraction) {
            if (const int percent = static_cast<int>(fraction * 100); percent > told) {
                told = percent;
                QMetaObject::invokeMethod(this, [this, percent] {
                    m_percent = percent;
                    emit changed();
                });
            }
        };
        std::optional<WalkingWay> way;
        const QString failure =
            failureOf([&] { way = findWay(solids, from, to, settings, Progress(tell, stop)); }).value_or(QString());
        QMetaObject::invokeMethod(this, [this, stop, way, failure] { finish(stop, way, failure); });
    });
}

void WaySession::finish(const std::stop_token& stop, const std::optional<WalkingWay>& way, const QString& failure)
{
    m_thread.join();
    if (!stop.stop_requested()) {
        m_way = way;
        m_failure = failure;
    }
    refresh();
    emit changed();
}

QString WaySession::sentence() const
{
    if (!m_ends || !m_ends->to || !m_failure.isEmpty()) {
        return m_failure;
    }
    if (!m_way) {
        return tr("Finding the way… %1%").arg(m_percent);
    }
    switch (m_way->outcome) {
    case WayOutcome::Found:
        return tr("The shortest way is %1 m long, and takes about %2 s.")
            .arg(QLocale().toString(m_way->lengthMetres, 'f', 1))
            .arg(std::lround(m_way->lengthMetres / WalkerSettings().walkMetresPerSecond));
    case WayOutcome::NoWay:
        return tr("There is no way on foot on this date.");
    case WayOutcome::OutOfBudget:
        return tr("The search gave up, so there may yet be a way.");
    default:
        return footingSentence();
    }
}

QString WaySession::footingSentence() const
{
    const bool isStart = m_way->outcome == WayOutcome::BadStart;
    const Object* object = m_workspace.project().find(m_way->footing.object);
    if (object == nullptr || m_way->footing.kind == BadFooting::Kind::OffFloor) {
        return isStart ? tr("The start is off the floor on this date.") : tr("The end is off the floor on this date.");
    }
    if (m_way->footing.kind == BadFooting::Kind::InSolid) {
        return (isStart ? tr("The start is inside %1.") : tr("The end is inside %1.")).arg(Wording::name(*object));
    }
    return (isStart ? tr("There is no room to stand at the start, because of %1.")
                    : tr("There is no room to stand at the end, because of %1."))
        .arg(Wording::name(*object));
}

} // namespace gantry
