#pragma once

#include "app/window/widgets/outline_model.h"
#include "core/analysis/finding_groups.h"

#include <QItemSelection>

#include <unordered_map>

namespace gantry {

/// Findings as rows: filtered, sorted, and under their groups.
class ClashTable : public OutlineModel {
    Q_OBJECT

public:
    /// In a rehearsal, A says what is wrong, B is the task and From is the instant. Measure and Until are not used.
    enum Column { Code, A, B, Kind, Measure, From, Until, Status, Assignee, ColumnCount };

    /// Qt's time to select grows with the square of the ranges. Past this many, groups stand in for their members.
    static constexpr int mostRanges = 200;

    struct Arrangement {
        std::function<bool(FindingStatus)> shows;
        std::optional<Grouping> grouping;
        int sortColumn = Code;
        Qt::SortOrder order = Qt::AscendingOrder;
    };

    ClashTable(bool rehearsal, QObject* parent);

    void rebuild(const Project& project, std::span<const Finding> findings, const Arrangement& arrangement);

    /// Null for a group.
    const Finding* findingAt(const QModelIndex& index) const { return m_rows[nodeAt(index)].finding; }

    /// Each once. A group stands for its members.
    std::vector<const Finding*> findingsIn(const QItemSelection& selection) const;
    QItemSelection rowsOf(const std::vector<std::string>& codes) const;

    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        const Finding* finding = nullptr; ///< Into m_findings.
        QString heading;
    };

    QString text(const Finding& finding, int column) const;
    QItemSelection withWholeGroups(const QItemSelection& rows) const;

    bool m_rehearsal;
    std::unordered_map<TaskId, QString> m_taskNames;
    std::vector<Finding> m_findings;
    std::vector<Row> m_rows; ///< For each node.
};

} // namespace gantry
