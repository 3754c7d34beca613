#pragma once

#include "core/base/progress.h"
#include "core/project/project.h"

// What people type into a search box. Text with =, < or > is a filter. Text with * or ? is a pattern for whole names.
// Any other text is words, or phrases in double quotes, and an object must have each somewhere in its name, a
// property's value or the name of a group above it. A whole GUID finds its object too.

namespace gantry {

bool isFilterText(std::string_view typed);

/// The words and the quoted phrases, folded.
std::vector<std::string> searchWords(std::string_view typed);

/// The filter that picks the same objects.
std::string filterForSearch(std::string_view typed);

/// The objects' words, laid out so that a whole plant is searched between two key presses.
class ObjectIndex {
public:
    /// Slow for a large plant.
    explicit ObjectIndex(Project project = {}, const Progress& progress = {});

    /// In order of id; never groups. Throws if a filter cannot be read. The answer is right for any project, since the
    /// objects that differ from the indexed ones are read afresh.
    std::vector<ObjectId> search(const Project& project, std::string_view typed) const;

private:
    /// A bit for each word.
    using Found = std::uint32_t;

    struct Entry {
        std::uint32_t parent = 0;
        bool isPickable = false;
    };

    std::vector<Found> foundInTexts(std::span<const std::string> words) const;
    std::vector<ObjectId> withWords(const Project& project, std::span<const std::string> words) const;

    Project m_project;
    std::string m_texts;                 ///< Folded names and distinct values, end to end.
    std::vector<std::size_t> m_textEnds; ///< Into m_texts.
    std::vector<std::uint32_t> m_uses;   ///< Each object's texts.
    std::vector<std::size_t> m_useEnds;  ///< Into m_uses, by id.
    std::vector<Entry> m_entries;        ///< By id.
};

} // namespace gantry
