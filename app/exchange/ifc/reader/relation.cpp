#include "app/exchange/ifc/reader/relation.h"

namespace gantry {

Relation::Relation(const StepFile& file, std::string_view type, std::size_t from, std::size_t to) : m_file(file)
{
    for (const StepEntity& relationship : file.allOf(type)) {
        std::vector<std::uint32_t> targets;
        for (const StepEntity& target : to == itself ? std::vector{relationship} : relationship[to].knownEntities()) {
            targets.push_back(target.index());
        }
        if (targets.empty()) {
            continue;
        }
        for (const StepEntity& source : relationship[from].knownEntities()) {
            m_relationships[source.index()].push_back(m_targets.size());
        }
        m_targets.push_back(std::move(targets));
    }
}

std::vector<StepEntity> Relation::all(const StepEntity& from) const
{
    std::vector<StepEntity> entities;
    if (const auto found = m_relationships.find(from.index()); found != m_relationships.end()) {
        for (const std::size_t relationship : found->second) {
            for (const std::uint32_t target : m_targets[relationship]) {
                entities.emplace_back(m_file, target);
            }
        }
    }
    return entities;
}

std::optional<StepEntity> Relation::first(const StepEntity& from) const
{
    const auto found = m_relationships.find(from.index());
    if (found == m_relationships.end()) {
        return std::nullopt;
    }
    return StepEntity(m_file, m_targets[found->second.front()].front());
}

} // namespace gantry
