#include "app/window/clashes/clash_view.h"

#include "app/window/clashes/clash_wording.h"
#include "app/window/shell/text.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace gantry {

ClashView::ClashView(bool rehearsal) : m_table(new ClashTable(rehearsal, this))
{
    setModel(m_table);
    setFrameShape(QFrame::NoFrame);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setTextElideMode(Qt::ElideMiddle);
    setSelectionMode(QAbstractItemView::ExtendedSelection);
    arrangeColumns(rehearsal);
}

void ClashView::arrangeColumns(bool rehearsal)
{
    header()->setStretchLastSection(false);
    header()->setSectionsClickable(true);
    header()->setSortIndicatorShown(true);
    header()->setSortIndicator(rehearsal ? ClashTable::From : ClashTable::Measure,
                               rehearsal ? Qt::AscendingOrder : Qt::DescendingOrder);
    header()->setSectionResizeMode(ClashTable::A, QHeaderView::Stretch);
    header()->setSectionResizeMode(ClashTable::B, QHeaderView::Stretch);
    const auto fit = [&](ClashTable::Column column, const auto&... samples) {
        header()->resizeSection(column, std::max({fontMetrics().horizontalAdvance(QString(samples))...}) + 14);
    };
    // Which word or date is the widest depends on the language.
    const SiteTime may = siteTime(2028, 5, 28);
    const SiteTime december = siteTime(2028, 12, 28);
    fit(ClashTable::Code, "000000-000000");
    fit(ClashTable::Kind, ClashWording::kind(FindingKind::Clearance), ClashWording::kind(FindingKind::Hard));
    fit(ClashTable::Measure, ClashWording::measure({.metres = 0.8888}));
    fit(ClashTable::From, Wording::date(may), Wording::date(december));
    fit(ClashTable::Until, Wording::date(may), Wording::date(december));
    fit(ClashTable::Status, ClashWording::status(FindingStatus::Approved) + "000");
    fit(ClashTable::Assignee, "0000000000");
    if (rehearsal) {
        setTextElideMode(Qt::ElideRight);
        header()->hideSection(ClashTable::Measure);
        header()->hideSection(ClashTable::Until);
        header()->setSectionResizeMode(ClashTable::B, QHeaderView::Interactive);
        fit(ClashTable::Code, "U0000-0000-000-000");
        fit(ClashTable::B, "000000000000000000");
        fit(ClashTable::Kind, ClashWording::kind(FindingKind::RemovedBeforeBuilt),
            ClashWording::kind(FindingKind::OutOfReach));
        fit(ClashTable::From, ClashWording::instant(may), ClashWording::instant(december));
    }
}

void ClashView::list(const Project& project, std::span<const Finding> findings, ClashTable::Arrangement arrangement,
                     const std::vector<std::string>& codes)
{
    const bool grouped = arrangement.grouping.has_value();
    arrangement.sortColumn = header()->sortIndicatorSection();
    arrangement.order = header()->sortIndicatorOrder();
    m_table->keepingFolds(*this, true, [&] {
        m_table->rebuild(project, findings, arrangement);
        setRootIsDecorated(grouped);
        setIndentation(grouped ? 10 : 0);
    });
    // This lays the rows out, after which opening each group would take time in proportion to them all.
    for (int row = 0; grouped && row < m_table->rowCount(); ++row) {
        setFirstColumnSpanned(row, {}, true);
    }

    const QItemSelection rows = m_table->rowsOf(codes);
    if (!rows.isEmpty()) {
        setAutoScroll(codes.size() == 1);
        selectionModel()->setCurrentIndex(rows.first().topLeft(), QItemSelectionModel::NoUpdate);
        setAutoScroll(true);
        selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    }
}

void ClashView::selectAll()
{
    if (const int rows = m_table->rowCount(); rows > ClashTable::mostRanges) {
        const QItemSelection topLevel(m_table->index(0, 0), m_table->index(rows - 1, ClashTable::ColumnCount - 1));
        selectionModel()->select(topLevel, QItemSelectionModel::ClearAndSelect);
    } else {
        QTreeView::selectAll();
    }
}

bool ClashView::event(QEvent* event)
{
    // Keeps Select All for its rows. The window's would select every object.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->matches(QKeySequence::SelectAll)) {
        event->accept();
        return true;
    }
    return QTreeView::event(event);
}

} // namespace gantry
