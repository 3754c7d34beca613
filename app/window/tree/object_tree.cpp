#include "app/window/tree/object_tree.h"

#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"

#include <QGuiApplication>
#include <QPalette>

namespace gantry {

using Kind = ObjectOutline::Kind;

ObjectTree::ObjectTree(const Workspace& workspace, QObject* parent) : QAbstractItemModel(parent), m_workspace(workspace)
{
    setOutline(std::make_shared<const ObjectOutline>());
}

void ObjectTree::setOutline(std::shared_ptr<const ObjectOutline> outline)
{
    beginResetModel();
    m_outline = std::move(outline);
    followProject();
    followSelection();
    followAppearance();
    endResetModel();
}

void ObjectTree::followProject()
{
    m_project = m_workspace.project();
    m_presentVersion.reset();
}

void ObjectTree::followSelection()
{
    m_selected = m_outline->tally(m_workspace.selection());
}

void ObjectTree::followAppearance()
{
    const Appearance& appearance = m_workspace.appearance();
    std::vector<ObjectId> hidden = appearance.hidden;
    if (!appearance.isolated.empty() && !appearance.ghostOthers) {
        std::ranges::set_difference(m_outline->objects(), appearance.isolated, std::back_inserter(hidden));
    }
    m_hidden = m_outline->tally(hidden);
}

bool ObjectTree::isSelected(Node node) const
{
    if (m_outline->kindOf(node) == Kind::Object) {
        return holdsSelected(node) && m_workspace.isSelected({node});
    }
    return holdsSelected(node) && m_selected[node] == m_outline->total(node);
}

bool ObjectTree::isHidden(Node node) const
{
    if (m_outline->kindOf(node) != Kind::Object) {
        return m_hidden[node] > 0 && m_hidden[node] == m_outline->total(node);
    }
    std::uint32_t below = 0;
    for (const Node child : m_outline->childrenOf(node)) {
        below += m_hidden[child];
    }
    return m_hidden[node] > below;
}

bool ObjectTree::isAbsent(Node node) const
{
    const Scene& scene = m_workspace.scene();
    if (m_outline->kindOf(node) == Kind::Object) {
        const std::optional<std::size_t> item = scene.itemOf({node});
        return !item || !scene.isPresent(*item);
    }
    if (std::exchange(m_presentVersion, scene.statesVersion()) != scene.statesVersion()) {
        const std::vector<ObjectId>& objects = m_outline->objects();
        const bool areTheItems = objects.size() == scene.items().size();
        std::vector<ObjectId> present;
        for (std::size_t index = 0; index < objects.size(); ++index) {
            if (const auto item = areTheItems ? index : scene.itemOf(objects[index]); item && scene.isPresent(*item)) {
                present.push_back(objects[index]);
            }
        }
        m_present = m_outline->tally(present);
    }
    return m_present[node] == 0;
}

QModelIndex ObjectTree::indexOf(Node node) const
{
    return node == ObjectOutline::root ? QModelIndex() : createIndex(m_outline->rowOf(node), 0, quintptr{node});
}

QModelIndex ObjectTree::index(int row, int column, const QModelIndex& parent) const
{
    const std::span<const Node> children = m_outline->childrenOf(nodeAt(parent));
    const auto place = static_cast<std::size_t>(row);
    return column == 0 && place < children.size() ? indexOf(children[place]) : QModelIndex();
}

QModelIndex ObjectTree::parent(const QModelIndex& child) const
{
    return indexOf(m_outline->parentOf(nodeAt(child)));
}

int ObjectTree::rowCount(const QModelIndex& parent) const
{
    return static_cast<int>(m_outline->childrenOf(nodeAt(parent)).size());
}

int ObjectTree::columnCount(const QModelIndex& /*parent*/) const
{
    return 1;
}

Qt::ItemFlags ObjectTree::flags(const QModelIndex& index) const
{
    return index.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled : Qt::NoItemFlags;
}

QString ObjectTree::nameOf(Node node) const
{
    switch (m_outline->kindOf(node)) {
    case Kind::Model:
        return toQt(m_project.at(m_outline->modelAt(node)).name);
    case Kind::Batch:
        return tr("%1 … %2").arg(nameOf(m_outline->childrenOf(node).front()),
                                 nameOf(m_outline->childrenOf(node).back()));
    default:
        return Wording::name(m_project.at(ObjectId{node}));
    }
}

QString ObjectTree::toolTipOf(Node node) const
{
    QStringList lines{nameOf(node)};
    if (m_outline->kindOf(node) != Kind::Object) {
        lines << Wording::objects(m_outline->total(node));
    }
    if (isHidden(node)) {
        lines << tr("Hidden in the view");
    } else if (isAbsent(node) && m_outline->total(node) > 0) {
        lines << tr("Not there on the date shown");
    }
    return plainToolTip(lines.join('\n'));
}

QIcon ObjectTree::iconOf(Node node) const
{
    if (isHidden(node)) {
        return icon("hidden");
    }
    const Kind kind = m_outline->kindOf(node);
    if (kind == Kind::Model || kind == Kind::Batch) {
        return icon(kind == Kind::Model ? "model" : "batch");
    }
    const std::optional<std::size_t> item = m_workspace.scene().itemOf({node});
    return item ? swatch(colourOf(m_workspace.scene().state(*item))) : icon("group");
}

QVariant ObjectTree::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const Node node = nodeAt(index);
    switch (role) {
    case Qt::DisplayRole:
        return nameOf(node);
    case Qt::ToolTipRole:
        return toolTipOf(node);
    case Qt::DecorationRole:
        return iconOf(node);
    case Qt::ForegroundRole:
        return isHidden(node) || isAbsent(node) ? QGuiApplication::palette().brush(QPalette::Disabled, QPalette::Text)
                                                : QVariant();
    case Qt::BackgroundRole:
        return holdsSelected(node) ? QGuiApplication::palette().midlight() : QVariant();
    default:
        return {};
    }
}

} // namespace gantry
