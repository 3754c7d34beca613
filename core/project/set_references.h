#pragma once

#include "core/project/project.h"

// How filters name saved sets.

namespace gantry {

struct FilterTerm;

inline constexpr std::string_view setKey = "set";

/// The objects that the set holds, or that its filter picks, in order of id.
std::vector<ObjectId> membersOf(const Project& project, const ObjectSet& set);

/// Those that a comparison with the key `set` names. In the filter of the set `within`, a pattern with * or ? passes
/// over that set, so that "Cranes" can be `set=Crane*`.
std::vector<const ObjectSet*> setsNamedBy(const Project& project, const FilterTerm& term, ObjectSetId within);

/// Whether the filter has the key `set`.
bool usesSets(std::string_view expression);

/// Whether it has that set's name in full, rather than by a pattern.
bool namesSet(std::string_view expression, std::string_view name);

/// With `to` wherever it has the name `from` in full.
std::string withSetRenamed(std::string_view expression, std::string_view from, std::string_view to);

/// The search sets that are being worked out, each for the one before.
class SetTrail {
public:
    class Step {
    public:
        /// Throws, naming the sets, if they form a loop or lie too deep.
        Step(SetTrail& trail, const ObjectSet& set);
        Step(const Step&) = delete;
        Step& operator=(const Step&) = delete;
        ~Step() { m_trail.m_sets.pop_back(); }

    private:
        SetTrail& m_trail;
    };

private:
    std::vector<const ObjectSet*> m_sets;
};

/// Throws if a search set's filter cannot be read, or leads back to the set.
void checkSets(const Project& project);

} // namespace gantry
