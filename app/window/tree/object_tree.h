#pragma once

#include "app/window/widgets/outline_model.h"
#include "core/scene/scene.h"

#include <QIcon>
#include <QItemSelection>

namespace gantry {

/// The models, with their groups and objects under them. What is absent on the scene's date is greyed.
class ObjectTree : public OutlineModel {
public:
    ObjectTree(const Scene& scene, QObject* parent);

    /// With `only`, just those objects and what holds them.
    void rebuild(const std::optional<std::vector<ObjectId>>& only);

    /// Those in the rows and all under them, without groups. Some may repeat.
    std::vector<ObjectId> objectsIn(const QItemSelection& rows) const;
    QItemSelection rowsOf(std::span<const ObjectId> objects) const;

    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Entry {
        ModelId model;
        ObjectId object; ///< None for a model's own row.
    };

    std::size_t nodeOf(ObjectId object) const;
    std::size_t add(std::size_t parent, Entry entry);
    bool holdsAnythingPresent(std::size_t node) const;

    const Scene& m_scene;
    Project m_project; ///< As of the last rebuild.
    std::vector<Entry> m_entries;
    std::vector<std::size_t> m_nodeOfObject; ///< By id; the root for one that is not shown.
    bool m_isNarrowed = false;
    QIcon m_modelIcon;
    QIcon m_groupIcon;

    mutable std::vector<bool> m_present;
    mutable std::optional<std::uint64_t> m_presentVersion;
};

} // namespace gantry
