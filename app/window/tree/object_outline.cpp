#include "app/window/tree/object_outline.h"

#include <numeric>

namespace gantry {

ObjectOutline::ObjectOutline(const Project& project)
    : m_lastObject(static_cast<Node>(project.objects().lastId())),
      m_kinds(m_lastObject + static_cast<std::size_t>(project.models().lastId()) + 1), m_holders(m_kinds.size())
{
    const auto nodeOfModel = [this](ModelId model) { return m_lastObject + static_cast<Node>(model.value); };
    for (const Model& model : project.models()) {
        m_kinds[nodeOfModel(model.id)] = Kind::Model;
    }
    m_objects.reserve(project.objects().size());
    for (const Object& object : project.objects()) {
        const auto node = static_cast<Node>(object.id.value);
        m_kinds[node] = object.isGroup() ? Kind::Group : Kind::Object;
        m_holders[node] =
            project.find(object.parent) != nullptr ? static_cast<Node>(object.parent.value) : nodeOfModel(object.model);
        if (!object.isGroup()) {
            m_objects.push_back(object.id);
        }
    }
    layOut();

    // In a store where someone has made parents loop, what cannot be reached is listed straight under its model.
    if (m_topDown.size() <= m_children.size()) {
        std::vector<bool> isReached(m_kinds.size());
        for (const Node node : m_topDown) {
            isReached[node] = true;
        }
        for (const Object& object : project.objects()) {
            if (const auto node = static_cast<Node>(object.id.value); !isReached[node]) {
                m_holders[node] = nodeOfModel(object.model);
            }
        }
        layOut();
    }
}

ObjectOutline::ObjectOutline(const ObjectOutline& whole, std::span<const ObjectId> objects)
    : m_lastObject(whole.m_lastObject), m_kinds(whole.m_holders.size()), m_holders(whole.m_holders),
      m_objects(objects.begin(), objects.end())
{
    for (const ObjectId object : objects) {
        for (Node node = whole.nodeOf(object); node != root && m_kinds[node] == Kind::None; node = m_holders[node]) {
            // An object that is only there for its children does not count as found.
            m_kinds[node] = whole.m_kinds[node] == Kind::Object ? Kind::Group : whole.m_kinds[node];
        }
        m_kinds[whole.nodeOf(object)] = Kind::Object;
    }
    m_kinds[root] = Kind::None;
    layOut();
}

bool ObjectOutline::isUpsetBy(const Change& change)
{
    const auto comesOrGoes = [](const auto& one) { return !one.before || !one.after; };
    const auto moves = [&](const RecordChange<Object>& one) {
        return comesOrGoes(one) || one.before->parent != one.after->parent || one.before->model != one.after->model ||
               one.before->isGroup() != one.after->isGroup();
    };
    return std::ranges::any_of(change.of<Model>(), comesOrGoes) || std::ranges::any_of(change.of<Object>(), moves);
}

void ObjectOutline::splitLongRuns()
{
    m_kinds.resize(m_holders.size());
    m_parents = m_holders;
    std::vector<std::uint32_t> counts(m_holders.size());
    for (Node node = 1; node < m_holders.size(); ++node) {
        counts[m_holders[node]] += m_kinds[node] != Kind::None ? 1 : 0;
    }
    std::vector<std::uint32_t> seen(m_holders.size());
    std::vector<Node> latestBatch(m_holders.size());
    for (Node node = 1; node < m_holders.size(); ++node) {
        const Node holder = m_holders[node];
        if (m_kinds[node] == Kind::None || holder == root || counts[holder] <= mostSiblings) {
            continue;
        }
        if (seen[holder]++ % mostSiblings == 0) {
            latestBatch[holder] = static_cast<Node>(m_kinds.size());
            m_kinds.push_back(Kind::Batch);
            m_parents.push_back(holder);
        }
        m_parents[node] = latestBatch[holder];
    }
}

void ObjectOutline::layOut()
{
    splitLongRuns();
    m_rows.assign(m_kinds.size(), 0);
    m_childStarts.assign(m_kinds.size() + 1, 0);
    for (Node node = 1; node < m_kinds.size(); ++node) {
        if (m_kinds[node] != Kind::None) {
            m_rows[node] = m_childStarts[m_parents[node] + 1]++;
        }
    }
    std::partial_sum(m_childStarts.begin(), m_childStarts.end(), m_childStarts.begin());
    m_children.resize(m_childStarts.back());
    for (Node node = 1; node < m_kinds.size(); ++node) {
        if (m_kinds[node] != Kind::None) {
            m_children[m_childStarts[m_parents[node]] + m_rows[node]] = node;
        }
    }
    m_topDown.assign(1, root);
    m_topDown.reserve(m_children.size() + 1);
    for (std::size_t next = 0; next < m_topDown.size(); ++next) {
        if (const std::span<const Node> children = childrenOf(m_topDown[next]); !children.empty()) {
            m_topDown.insert(m_topDown.end(), children.begin(), children.end());
        }
    }
    m_totals = tally(m_objects);
}

std::span<const ObjectOutline::Node> ObjectOutline::childrenOf(Node node) const
{
    return {m_children.data() + m_childStarts[node], m_childStarts[node + 1] - m_childStarts[node]};
}

ObjectOutline::Node ObjectOutline::nodeOf(ObjectId object) const
{
    const auto node = static_cast<Node>(object.value);
    return node <= m_lastObject && m_kinds[node] == Kind::Object ? node : root;
}

std::pair<std::int64_t, int> ObjectOutline::keyOf(Node node) const
{
    if (m_kinds[node] == Kind::Batch) {
        return {keyOf(m_parents[node]).first, rowOf(node) + 1};
    }
    return {m_kinds[node] == Kind::Model ? -modelAt(node).value : node, 0};
}

void ObjectOutline::gather(Node node, IdSet<Object>& objects) const
{
    if (m_kinds[node] == Kind::Object) {
        objects.insert({node});
        return;
    }
    for (std::vector<Node> waiting{node}; !waiting.empty();) {
        const std::span<const Node> children = childrenOf(waiting.back());
        waiting.pop_back();
        for (const Node child : children) {
            if (m_kinds[child] == Kind::Object) {
                objects.insert({child});
            }
            if (m_childStarts[child] != m_childStarts[child + 1]) {
                waiting.push_back(child);
            }
        }
    }
}

std::vector<std::uint32_t> ObjectOutline::tally(std::span<const ObjectId> objects) const
{
    std::vector<std::uint32_t> counts(m_kinds.size());
    for (const ObjectId object : objects) {
        counts[nodeOf(object)] = 1;
    }
    counts[root] = 0;
    for (std::size_t index = m_topDown.size() - 1; index > 0 && !objects.empty(); --index) {
        counts[m_parents[m_topDown[index]]] += counts[m_topDown[index]];
    }
    return counts;
}

} // namespace gantry
