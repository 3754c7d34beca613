#include "app/window/egress/egress_table.h"

#include "app/window/shell/text.h"

#include <QHeaderView>
#include <QStyle>

namespace gantry {
namespace {

enum Heading { Place, When, Result, Walk, Limit, Muster, Cause };

/// Ways that differ by less than this share a row.
constexpr double sameWalkMetres = 1;

QString walkText(double metres)
{
    return EgressTable::tr("%1 m").arg(QLocale().toString(metres, 'f', 1));
}

bool readsTheSame(const EgressSpell& a, const EgressSpell& b)
{
    return a.state == b.state && a.muster == b.muster && a.blocker == b.blocker &&
           std::abs(a.lengthMetres - b.lengthMetres) < sameWalkMetres;
}

/// A fault comes before all else, and then the longest walk.
const EgressSpell& worstOf(std::span<const EgressSpell> spells)
{
    return *std::ranges::max_element(spells, {}, [](const EgressSpell& spell) {
        return std::tuple(spell.state == EgressState::CutOff, isFault(spell.state),
                          spell.state == EgressState::Undecided, spell.lengthMetres);
    });
}

} // namespace

EgressTable::EgressTable()
{
    setObjectName("egress-table");
    setHeaderLabels(
        {tr("Place"), tr("When"), tr("Result"), tr("Distance"), tr("Limit"), tr("Muster point"), tr("Cause")});
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setExpandsOnDoubleClick(false);
}

QString EgressTable::wordsFor(EgressState state)
{
    return std::array{tr("Has a way out"),          tr("Too far"),           tr("Cut off"), tr("Nowhere to stand"),
                      tr("No muster point in use"), tr("The search gave up")}
        .at(static_cast<std::size_t>(state));
}

QString EgressTable::daysOf(const Period& period)
{
    if (isOpenEnd(period.start)) {
        return tr("Always");
    }
    return isOpenEnd(period.finish) ? tr("From %1").arg(Wording::date(period.start)) : Wording::period(period);
}

QTreeWidgetItem& EgressTable::addPlace(const Project& project, const QString& name, TaskId task, EgressPointId point)
{
    auto* row = new QTreeWidgetItem(this, {name});
    const Task* during = project.find(task);
    row->setText(When, during != nullptr ? Wording::period(during->period()) : tr("Always"));
    row->setToolTip(When, during != nullptr ? plainToolTip(Wording::task(*during)) : QString());
    row->setData(Place, Qt::UserRole, static_cast<qlonglong>(point.value));
    return *row;
}

void EgressTable::describe(const Project& project, const EgressSpell& spell, QTreeWidgetItem& row)
{
    m_spells[&row] = &spell;
    row.setText(Result, wordsFor(spell.state));
    if (isFault(spell.state)) {
        row.setIcon(Result, style()->standardIcon(QStyle::SP_MessageBoxWarning));
    }
    if (const EgressPoint* muster = project.find(spell.muster)) {
        row.setText(Walk, walkText(spell.lengthMetres));
        row.setText(Limit, spell.limitMetres ? walkText(*spell.limitMetres) : QString());
        row.setText(Muster, toQt(muster->name));
    }
    const Object* blocker = project.find(spell.blocker);
    if (const Task* task = project.find(spell.cause); task != nullptr && blocker != nullptr) {
        row.setText(Cause, (spell.blockerIsGone ? tr("“%1” takes away “%2”") : tr("“%1” puts “%2” in the way"))
                               .arg(Wording::task(*task), Wording::name(*blocker)));
        row.setToolTip(Cause, plainToolTip(row.text(Cause)));
    }
}

void EgressTable::addSpells(const Project& project, const WorkPlaceEgress& place, QTreeWidgetItem& parent)
{
    if (place.spells.empty()) {
        return;
    }
    describe(project, worstOf(place.spells), parent);
    for (auto first = place.spells.begin(); first != place.spells.end();) {
        const auto end = std::find_if(first, place.spells.end(),
                                      [&](const EgressSpell& next) { return !readsTheSame(*first, next); });
        if (first == place.spells.begin() && end == place.spells.end()) {
            return;
        }
        auto* row = new QTreeWidgetItem(&parent);
        row->setText(When, daysOf({first->period.start, std::prev(end)->period.finish}));
        describe(project, worstOf({first, end}), *row);
        first = end;
    }
    parent.setExpanded(isFault(worstOf(place.spells).state));
}

void EgressTable::fill(const Project& project, const EgressCheck* check)
{
    const QSignalBlocker quiet(this);
    const EgressPointId current = point();
    m_spells.clear();
    clear();
    std::vector<const WorkPlaceEgress*> places;
    for (const WorkPlaceEgress& place :
         check != nullptr ? std::span(check->places) : std::span<const WorkPlaceEgress>()) {
        if (place.zone || project.find(place.point) != nullptr) {
            places.push_back(&place);
        }
    }
    std::ranges::stable_partition(places, [](const WorkPlaceEgress* place) {
        return !place->spells.empty() && isFault(worstOf(place->spells).state);
    });
    for (const WorkPlaceEgress* place : places) {
        const std::string& name = place->point ? project.at(place->point).name : place->name;
        addSpells(project, *place, addPlace(project, toQt(name), place->task, place->point));
    }
    for (const EgressPointKind kind : {EgressPointKind::Work, EgressPointKind::Muster}) {
        for (const EgressPoint& point : project.table<EgressPoint>()) {
            if (point.kind == kind && std::ranges::count(places, point.id, &WorkPlaceEgress::point) == 0) {
                QTreeWidgetItem& row = addPlace(project, toQt(point.name), point.task, point.id);
                row.setText(Result, kind == EgressPointKind::Muster ? tr("Muster point") : tr("Not checked yet"));
                row.setText(Limit, point.limitMetres ? walkText(*point.limitMetres) : QString());
            }
        }
    }
    for (int row = 0; row < topLevelItemCount() && current; ++row) {
        if (topLevelItem(row)->data(Place, Qt::UserRole).toLongLong() == current.value) {
            setCurrentItem(topLevelItem(row));
        }
    }
    const int gap = fontMetrics().height();
    for (int column = Place; column < Cause; ++column) {
        setColumnWidth(
            column, std::min(std::max(sizeHintForColumn(column), header()->sectionSizeHint(column)) + gap, 18 * gap));
    }
}

EgressPointId EgressTable::point() const
{
    const QTreeWidgetItem* row = currentItem();
    row = row != nullptr && row->parent() != nullptr ? row->parent() : row;
    return {row == nullptr ? 0 : row->data(Place, Qt::UserRole).toLongLong()};
}

const EgressSpell* EgressTable::spell() const
{
    const auto found = m_spells.find(currentItem());
    return found == m_spells.end() ? nullptr : found->second;
}

void EgressTable::pickFirstFault()
{
    if (const auto first = m_spells.find(topLevelItem(0)); first != m_spells.end() && isFault(first->second->state)) {
        setCurrentItem(nullptr);
        setCurrentItem(topLevelItem(0));
    }
}

} // namespace gantry
