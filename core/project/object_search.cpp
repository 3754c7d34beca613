#include "core/project/object_search.h"

#include "core/project/filter.h"
#include "core/project/filter_syntax.h"
#include "core/project/folded_text.h"

#include <unordered_map>

namespace gantry {
namespace {

constexpr std::size_t shortestGuid = 22;
constexpr std::size_t mostIndexedWords = 31;

bool isPattern(std::string_view typed)
{
    return typed.find_first_of("*?") != std::string_view::npos;
}

bool mayBeGuid(std::span<const std::string> words)
{
    return words.size() == 1 && words.front().size() >= shortestGuid;
}

std::size_t slotOf(ObjectId object)
{
    return static_cast<std::size_t>(object.value);
}

std::uint32_t wordsIn(std::string_view text, std::span<const std::string> words)
{
    const std::string folded = foldCase(text);
    std::uint32_t found = 0;
    for (std::size_t word = 0; word < words.size(); ++word) {
        found |= static_cast<std::uint32_t>(folded.find(words[word]) != std::string::npos) << word;
    }
    return found;
}

} // namespace

bool isFilterText(std::string_view typed)
{
    return typed.find_first_of("=<>") != std::string_view::npos;
}

std::vector<std::string> searchWords(std::string_view typed)
{
    std::vector<std::string> words(1);
    bool quoted = false;
    for (const char byte : foldCase(trimmed(typed))) {
        quoted = quoted != (byte == '"');
        if (byte == '"' || (!quoted && trimmed({&byte, 1}).empty())) {
            words.emplace_back();
        } else {
            words.back() += byte;
        }
    }
    std::erase(words, "");
    return words;
}

std::string filterForSearch(std::string_view typed)
{
    typed = trimmed(typed);
    if (isFilterText(typed)) {
        return std::string(typed);
    }
    if (isPattern(typed)) {
        return "name=" + filterOperand(typed);
    }
    const std::vector<std::string> words = searchWords(typed);
    std::string filter;
    for (const std::string& word : words) {
        filter += (filter.empty() ? "any=" : " and any=") + filterOperand('*' + word + '*');
    }
    return mayBeGuid(words) ? filter + " or guid=" + filterOperand(words.front()) : filter;
}

ObjectIndex::ObjectIndex(Project project, const Progress& progress) : m_project(std::move(project))
{
    const auto addText = [this](std::string_view text) {
        m_texts += foldCase(text);
        m_textEnds.push_back(m_texts.size());
        return static_cast<std::uint32_t>(m_textEnds.size() - 1);
    };
    std::unordered_map<std::string_view, std::uint32_t> values;
    for (ObjectId id; id.value <= m_project.objects().lastId(); ++id.value) {
        progress.throwIfCancelled();
        Entry& entry = m_entries.emplace_back();
        if (const Object* object = m_project.find(id)) {
            entry = {static_cast<std::uint32_t>(object->parent.value), !object->isGroup()};
            m_uses.push_back(addText(object->name));
            for (const Property& property : object->properties.entries()) {
                const auto [known, isNew] = values.try_emplace(property.value);
                m_uses.push_back(isNew ? known->second = addText(property.value) : known->second);
            }
        }
        m_useEnds.push_back(m_uses.size());
    }
}

std::vector<ObjectId> ObjectIndex::search(const Project& project, std::string_view typed) const
{
    const std::vector<std::string> words = searchWords(typed);
    if (isFilterText(typed) || isPattern(typed) || words.size() > mostIndexedWords) {
        return selectObjects(project, filterForSearch(typed));
    }
    std::vector<ObjectId> found = withWords(project, words);
    if (mayBeGuid(words)) {
        std::vector<ObjectId> either;
        std::ranges::set_union(found, selectObjects(project, "guid=" + filterOperand(words.front())),
                               std::back_inserter(either));
        return either;
    }
    return found;
}

std::vector<ObjectIndex::Found> ObjectIndex::foundInTexts(std::span<const std::string> words) const
{
    std::vector<Found> found(m_textEnds.size());
    for (std::size_t word = 0; word < words.size(); ++word) {
        std::size_t text = 0;
        for (std::size_t at = 0; (at = m_texts.find(words[word], at)) != std::string::npos; at = m_textEnds[text]) {
            while (m_textEnds[text] <= at) {
                ++text;
            }
            found[text] |= static_cast<Found>(at + words[word].size() <= m_textEnds[text]) << word;
        }
    }
    return found;
}

std::vector<ObjectId> ObjectIndex::withWords(const Project& project, std::span<const std::string> words) const
{
    const std::vector<Found> inText = foundInTexts(words);
    std::vector<Entry> entries = m_entries;
    entries.resize(std::max(entries.size(), slotOf({project.objects().lastId()}) + 1));
    std::vector<Found> inName(entries.size());
    std::vector<Found> inObject(entries.size());
    for (std::size_t slot = 0, use = 0; slot < m_entries.size(); ++slot) {
        inName[slot] = use < m_useEnds[slot] ? inText[m_uses[use]] : 0;
        for (; use < m_useEnds[slot]; ++use) {
            inObject[slot] |= inText[m_uses[use]];
        }
    }
    m_project.objects().forEachDifference(project.objects(), [&](const auto& was, const auto& is) {
        const std::size_t slot = slotOf((is ? is : was)->id);
        entries[slot] = {};
        if (is) {
            entries[slot] = {static_cast<std::uint32_t>(is->parent.value), !is->isGroup()};
            inObject[slot] = inName[slot] = wordsIn(is->name, words);
            for (const Property& property : is->properties.entries()) {
                inObject[slot] |= wordsIn(property.value, words);
            }
        }
    });

    const Found all = (Found{1} << words.size()) - 1;
    std::vector<ObjectId> found;
    std::size_t parent = 0;
    Found above = 0;
    for (std::size_t slot = 0; slot < entries.size(); ++slot) {
        if (!entries[slot].isPickable) {
            continue;
        }
        if (entries[slot].parent != parent) {
            parent = entries[slot].parent;
            above = 0;
            // The bound ends the climb in a store where someone has made parents loop.
            for (std::size_t at = parent, steps = 0; at != 0 && at < entries.size() && steps < entries.size();
                 at = entries[at].parent, ++steps) {
                above |= inName[at];
            }
        }
        if ((inObject[slot] | above) == all) {
            found.push_back({static_cast<std::int64_t>(slot)});
        }
    }
    return found;
}

} // namespace gantry
