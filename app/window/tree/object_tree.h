#pragma once

#include "app/window/shell/workspace.h"
#include "app/window/tree/object_outline.h"

#include <QAbstractItemModel>
#include <QCoreApplication>

namespace gantry {

/// The models, with their groups and objects under them. What is absent on the date shown, or hidden in the view, is
/// greyed, and a row that holds some of the selection is tinted.
class ObjectTree : public QAbstractItemModel {
    Q_DECLARE_TR_FUNCTIONS(ObjectTree)

public:
    using Node = ObjectOutline::Node;

    ObjectTree(const Workspace& workspace, QObject* parent);

    const ObjectOutline& outline() const { return *m_outline; }

    /// Of the workspace's project. It resets the model.
    void setOutline(std::shared_ptr<const ObjectOutline> outline);

    /// Takes the workspace's project, whose tree has kept its shape.
    void followProject();
    void followSelection();
    void followAppearance();

    /// Whether the selection has the row's object or, for another row, all that it holds.
    bool isSelected(Node node) const;
    bool holdsSelected(Node node) const { return m_selected[node] > 0; }

    static Node nodeAt(const QModelIndex& index) { return static_cast<Node>(index.internalId()); }
    QModelIndex indexOf(Node node) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QString nameOf(Node node) const;
    QString toolTipOf(Node node) const;
    QIcon iconOf(Node node) const;
    bool isHidden(Node node) const;
    bool isAbsent(Node node) const;

    const Workspace& m_workspace;
    Project m_project; ///< That the outline is of.
    std::shared_ptr<const ObjectOutline> m_outline;
    std::vector<std::uint32_t> m_selected; ///< Tallies.
    std::vector<std::uint32_t> m_hidden;
    mutable std::vector<std::uint32_t> m_present;
    mutable std::optional<std::uint64_t> m_presentVersion;
};

} // namespace gantry
