#pragma once

#include "core/project/project.h"

#include <bit>
#include <functional>

namespace gantry {

/// Some records of one kind, as a bit for each id: far quicker than a hash table where they may be the whole plant.
template <typename Record>
class IdSet {
public:
    IdSet() = default;

    explicit IdSet(std::span<const Id<Record>> ids)
    {
        for (const Id<Record> id : ids) {
            insert(id);
        }
    }

    bool empty() const { return m_words.empty(); }

    bool contains(Id<Record> id) const
    {
        const auto bit = static_cast<std::size_t>(id.value);
        return bit / wordBits < m_words.size() && ((m_words[bit / wordBits] >> (bit % wordBits)) & 1U) != 0;
    }

    void insert(Id<Record> id)
    {
        const auto bit = static_cast<std::size_t>(id.value);
        if (bit / wordBits >= m_words.size()) {
            m_words.resize(bit / wordBits + 1);
        }
        m_words[bit / wordBits] |= std::uint64_t{1} << (bit % wordBits);
    }

    /// In order.
    std::vector<Id<Record>> ids() const
    {
        std::vector<Id<Record>> found;
        for (std::size_t word = 0; word < m_words.size(); ++word) {
            for (std::uint64_t bits = m_words[word]; bits != 0; bits &= bits - 1) {
                found.push_back({static_cast<std::int64_t>(word * wordBits) + std::countr_zero(bits)});
            }
        }
        return found;
    }

private:
    static constexpr std::size_t wordBits = 64;

    std::vector<std::uint64_t> m_words;
};

/// Tells whether an object or a task, or one above it, is wanted. Each is asked about once, however many lie below it.
template <typename Record>
class LineageTest {
public:
    /// The project must outlive it.
    LineageTest(const Project& project, std::function<bool(const Record&)> wanted)
        : m_project(&project), m_wanted(std::move(wanted))
    {
    }

    bool operator()(Id<Record> id)
    {
        Id<Record> top = id;
        for (; top && !m_asked.contains(top); top = m_project->at(top).parent) {
            m_asked.insert(top);
            if (m_wanted(m_project->at(top))) {
                m_passed.insert(top);
                break;
            }
        }
        const bool passes = m_passed.contains(top);
        for (; passes && id != top; id = m_project->at(id).parent) {
            m_passed.insert(id);
        }
        return passes;
    }

private:
    const Project* m_project;
    std::function<bool(const Record&)> m_wanted;
    IdSet<Record> m_asked;
    IdSet<Record> m_passed;
};

} // namespace gantry
