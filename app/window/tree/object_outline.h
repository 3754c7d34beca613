#pragma once

#include "core/project/change.h"
#include "core/project/id_set.h"

namespace gantry {

/// The shape of the model tree, in flat arrays. A long run of siblings is split into batches, so that a view never has
/// to lay out a whole plant at once.
class ObjectOutline {
public:
    /// An object's node is its id.
    using Node = std::uint32_t;
    static constexpr Node root = 0;
    static constexpr std::size_t mostSiblings = 1000;

    enum class Kind : std::uint8_t { None, Object, Group, Model, Batch };

    explicit ObjectOutline(const Project& project = {});

    /// Just those objects, and what holds them.
    ObjectOutline(const ObjectOutline& whole, std::span<const ObjectId> objects);

    /// Whether the change gives the tree another shape.
    static bool isUpsetBy(const Change& change);

    Kind kindOf(Node node) const { return node < m_kinds.size() ? m_kinds[node] : Kind::None; }
    Node parentOf(Node node) const { return m_parents[node]; }
    int rowOf(Node node) const { return static_cast<int>(m_rows[node]); }
    std::span<const Node> childrenOf(Node node) const;

    /// The root for one that is not listed.
    Node nodeOf(ObjectId object) const;
    ModelId modelAt(Node node) const { return {node - m_lastObject}; }

    /// Names the node across outlines.
    std::pair<std::int64_t, int> keyOf(Node node) const;

    /// In order of id, without groups.
    const std::vector<ObjectId>& objects() const { return m_objects; }

    /// Adds an object's row's own object, or all that any other row holds.
    void gather(Node node, IdSet<Object>& objects) const;

    /// By node: how many of the objects are at or under it.
    std::vector<std::uint32_t> tally(std::span<const ObjectId> objects) const;
    std::uint32_t total(Node node) const { return m_totals[node]; }

private:
    void layOut();
    void splitLongRuns();

    Node m_lastObject = 0;
    std::vector<Kind> m_kinds;
    std::vector<Node> m_holders; ///< The parents that the project gives, with no batches.
    std::vector<Node> m_parents;
    std::vector<std::uint32_t> m_rows;
    std::vector<std::uint32_t> m_childStarts; ///< Into m_children, for each node and one past the last.
    std::vector<Node> m_children;
    std::vector<Node> m_topDown;
    std::vector<std::uint32_t> m_totals;
    std::vector<ObjectId> m_objects;
};

} // namespace gantry
