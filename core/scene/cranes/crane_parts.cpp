#include "core/scene/cranes/crane_parts.h"

#include <map>

namespace gantry {

std::optional<CraneJob> craneJobOf(const Object& object)
{
    return fromWord<CraneJob>(object.properties.find(craneJobProperty).value_or(""));
}

double pieceAlong(std::size_t piece, std::size_t pieces)
{
    return piece == 0 ? 0 : static_cast<double>(piece) / static_cast<double>(pieces - 1);
}

CraneParts::CraneParts(const Project& project)
{
    for (const Crane& crane : project.table<Crane>()) {
        std::map<CraneJob, std::vector<ObjectId>> byJob;
        for (const ObjectId part : crane.parts) {
            byJob[craneJobOf(project.at(part)).value_or(CraneJob::Base)].push_back(part);
        }
        for (const auto& [job, pieces] : byJob) {
            for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
                m_parts[pieces[piece]] = {crane.id, job, pieceAlong(piece, pieces.size()), pieces.front()};
            }
        }
    }
}

const CranePart* CraneParts::find(ObjectId object) const
{
    const auto found = m_parts.find(object);
    return found == m_parts.end() ? nullptr : &found->second;
}

bool CraneParts::ofOneCrane(ObjectId a, ObjectId b) const
{
    const CranePart* one = find(a);
    const CranePart* other = one == nullptr ? nullptr : find(b);
    return other != nullptr && one->crane == other->crane;
}

ObjectId CraneParts::wholeOf(ObjectId object) const
{
    const CranePart* part = find(object);
    return part == nullptr ? object : part->whole;
}

ObjectId partOf(const Project& project, const Crane& crane, CraneJob job)
{
    const auto found = std::ranges::find(crane.parts, job, [&](ObjectId part) { return craneJobOf(project.at(part)); });
    return found == crane.parts.end() ? ObjectId() : *found;
}

} // namespace gantry
