#pragma once

#include "core/project/project.h"

#include <unordered_map>

namespace gantry {

/// What a part of a crane is for, which decides how it moves.
enum class CraneJob { Base, Mast, Tracks, SlewingUnit, Jib, CounterJib, Boom, Backstay, Bridge, Trolley, Rope, Hook };

constexpr std::array<std::string_view, 12> wordsFor(CraneJob)
{
    return {"base", "mast",     "tracks", "slewing unit", "jib",  "counter-jib",
            "boom", "backstay", "bridge", "trolley",      "rope", "hook"};
}

// Every part has both: its crane's name, and its job.
inline constexpr std::string_view craneProperty = "crane";
inline constexpr std::string_view craneJobProperty = "crane_part";

std::optional<CraneJob> craneJobOf(const Object& object);

/// Objects are rigid, so what changes length, as a rope does, is several pieces that slide over one another.
struct CranePart {
    CraneId crane;
    CraneJob job = CraneJob::Base;
    double along = 0; ///< From 0 for the first piece with its job to 1 for the last.
    ObjectId whole;   ///< The first piece, which stands for them all in findings.
};

/// See CranePart::along.
double pieceAlong(std::size_t piece, std::size_t pieces);

/// Tells which objects are parts of cranes.
class CraneParts {
public:
    explicit CraneParts(const Project& project);

    /// Null for any other object.
    const CranePart* find(ObjectId object) const;

    /// Parts of one crane overlap by design, and never collide.
    bool ofOneCrane(ObjectId a, ObjectId b) const;

    /// The object itself, unless it is a further piece of a rope or a backstay.
    ObjectId wholeOf(ObjectId object) const;

private:
    std::unordered_map<ObjectId, CranePart> m_parts;
};

/// The first piece with that job. None if the crane has no such part.
ObjectId partOf(const Project& project, const Crane& crane, CraneJob job);

} // namespace gantry
