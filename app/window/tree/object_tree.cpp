#include "app/window/tree/object_tree.h"

#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"

#include <QGuiApplication>
#include <QPalette>

#include <unordered_map>

namespace gantry {
namespace {

std::size_t slotOf(ObjectId object)
{
    return static_cast<std::size_t>(object.value);
}

} // namespace

ObjectTree::ObjectTree(const Scene& scene, QObject* parent)
    : OutlineModel(parent), m_scene(scene), m_entries(1), m_modelIcon(icon("model")), m_groupIcon(icon("group"))
{
}

void ObjectTree::rebuild(const std::optional<std::vector<ObjectId>>& only)
{
    beginResetModel();
    clearNodes();
    m_project = m_scene.project();
    m_isNarrowed = only.has_value();
    m_entries.assign(1, {});
    m_nodeOfObject.assign(static_cast<std::size_t>(m_project.objects().lastId()) + 1, root);
    m_presentVersion.reset();

    std::unordered_map<ModelId, std::size_t> modelNodes;
    const auto nodeOfModel = [&](ModelId model) {
        const auto [found, isNew] = modelNodes.try_emplace(model);
        return isNew ? found->second = add(root, {model, {}}) : found->second;
    };
    std::vector<const Object*> unplaced;
    const auto place = [&](const Object& wanted) {
        // The bound ends the climb in a store where someone has made parents loop.
        for (const Object* object = &wanted;
             object != nullptr && nodeOf(object->id) == root && unplaced.size() < m_project.objects().size();
             object = m_project.find(object->parent)) {
            unplaced.push_back(object);
        }
        for (; !unplaced.empty(); unplaced.pop_back()) {
            const Object& object = *unplaced.back();
            if (nodeOf(object.id) == root) {
                const std::size_t above = nodeOf(object.parent);
                m_nodeOfObject[slotOf(object.id)] =
                    add(above == root ? nodeOfModel(object.model) : above, {object.model, object.id});
            }
        }
    };

    if (only) {
        for (const ObjectId object : *only) {
            place(m_project.at(object));
        }
    } else {
        for (const Model& model : m_project.models()) {
            nodeOfModel(model.id);
        }
        for (const Object& object : m_project.objects()) {
            place(object);
        }
    }
    endResetModel();
}

std::size_t ObjectTree::add(std::size_t parent, Entry entry)
{
    m_entries.push_back(entry);
    return addNode(parent, entry.object ? entry.object.value : -entry.model.value);
}

std::size_t ObjectTree::nodeOf(ObjectId object) const
{
    return slotOf(object) < m_nodeOfObject.size() ? m_nodeOfObject[slotOf(object)] : root;
}

std::vector<ObjectId> ObjectTree::objectsIn(const QItemSelection& rows) const
{
    std::vector<std::size_t> waiting;
    for (const QItemSelectionRange& range : rows) {
        const auto& siblings = childrenOf(nodeAt(range.parent()));
        waiting.insert(waiting.end(), siblings.begin() + range.top(), siblings.begin() + range.bottom() + 1);
    }
    std::vector<ObjectId> objects;
    while (!waiting.empty()) {
        const std::size_t node = waiting.back();
        waiting.pop_back();
        const ObjectId object = m_entries[node].object;
        const bool isGroup = !object || m_project.at(object).isGroup();
        if (isGroup) {
            waiting.insert(waiting.end(), childrenOf(node).begin(), childrenOf(node).end());
        } else {
            objects.push_back(object);
        }
    }
    return objects;
}

QItemSelection ObjectTree::rowsOf(std::span<const ObjectId> objects) const
{
    // A group whose rows are all selected counts as one row: Qt slows with the number of ranges. During a search that
    // would look like the whole group, so there it takes a large selection.
    const std::size_t mostRowsMarked = m_isNarrowed ? 500 : 0;
    std::vector<std::size_t> wholeChildren(nodeCount());
    std::vector<bool> whole(nodeCount());
    for (const ObjectId object : objects) {
        whole[nodeOf(object)] = true;
    }
    for (std::size_t node = nodeCount() - 1; node > root; --node) {
        const ObjectId object = m_entries[node].object;
        if (objects.size() > mostRowsMarked && wholeChildren[node] > 1 &&
            wholeChildren[node] == childrenOf(node).size() && (!object || m_project.at(object).isGroup())) {
            whole[node] = true;
            for (const std::size_t child : childrenOf(node)) {
                whole[child] = false;
            }
        }
        wholeChildren[parentOf(node)] += whole[node] ? 1 : 0;
    }

    QItemSelection rows;
    for (std::size_t node = root; node < nodeCount(); ++node) {
        const auto& children = childrenOf(node);
        const auto isWhole = [&](std::size_t child) { return static_cast<bool>(whole[child]); };
        for (auto first = std::ranges::find_if(children, isWhole); first != children.end();) {
            const auto end = std::find_if_not(first, children.end(), isWhole);
            rows.append({indexOf(*first), indexOf(*(end - 1))});
            first = std::find_if(end, children.end(), isWhole);
        }
    }
    return rows;
}

bool ObjectTree::holdsAnythingPresent(std::size_t node) const
{
    if (m_presentVersion != m_scene.statesVersion()) {
        m_presentVersion = m_scene.statesVersion();
        m_present.assign(nodeCount(), false);
        for (std::size_t item = 0; item < m_scene.items().size(); ++item) {
            if (m_scene.isPresent(item)) {
                for (std::size_t at = nodeOf(m_scene.items()[item].object->id); !m_present[at]; at = parentOf(at)) {
                    m_present[at] = true;
                }
            }
        }
    }
    return m_present[node];
}

int ObjectTree::columnCount(const QModelIndex& /*parent*/) const
{
    return 1;
}

QVariant ObjectTree::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const Entry& entry = m_entries[nodeAt(index)];
    const auto name = [&] {
        return entry.object ? Wording::name(m_project.at(entry.object)) : toQt(m_project.at(entry.model).name);
    };
    switch (role) {
    case Qt::DisplayRole:
        return name();
    case Qt::ToolTipRole:
        return plainToolTip(name());
    case Qt::DecorationRole:
        if (const auto item = m_scene.itemOf(entry.object)) {
            return swatch(colourOf(m_scene.state(*item)));
        }
        return entry.object ? m_groupIcon : m_modelIcon;
    case Qt::ForegroundRole: {
        const auto item = m_scene.itemOf(entry.object);
        const bool present = item ? m_scene.isPresent(*item) : holdsAnythingPresent(nodeAt(index));
        return present ? QVariant() : QGuiApplication::palette().brush(QPalette::Disabled, QPalette::Text);
    }
    default:
        return {};
    }
}

} // namespace gantry
