#pragma once

#include "core/analysis/egress/egress_check.h"

#include <QTreeWidget>

namespace gantry {

/// Lists the muster points and the work places, and under each place what a check has found over time.
class EgressTable : public QTreeWidget {
    Q_OBJECT

public:
    EgressTable();

    /// `check`, if given, is of an earlier state of the project or of this one, and must outlive the rows.
    void fill(const Project& project, const EgressCheck* check);

    // Of the current row.
    EgressPointId point() const;
    const EgressSpell* spell() const;

    void pickFirstFault();

private:
    QTreeWidgetItem& addPlace(const Project& project, const QString& name, TaskId task, EgressPointId point);
    void addSpells(const Project& project, const WorkPlaceEgress& place, QTreeWidgetItem& parent);
    void describe(const Project& project, const EgressSpell& spell, QTreeWidgetItem& row);
    static QString wordsFor(EgressState state);
    static QString daysOf(const Period& period);

    std::map<const QTreeWidgetItem*, const EgressSpell*> m_spells;
};

} // namespace gantry
