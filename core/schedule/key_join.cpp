#include "core/schedule/key_join.h"

#include "core/base/distinct.h"
#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/project/folded_text.h"
#include "core/schedule/rule_keys.h"
#include "core/schedule/words.h"

#include <numeric>
#include <unordered_map>

// Each key turns every object and every task into a few terms, such that the two match if they share one. Objects and
// tasks are then split by the first key's terms, each part by the second's, and so on. No pair is ever tried, so the
// time follows the input and the output, not their product.

namespace gantry {
namespace {

using Term = std::uint32_t;
using Row = std::uint32_t;

/// The values of one side of a key, which those of the other side must equal or contain.
class Terms {
public:
    explicit Terms(bool byWords) : m_byWords(byWords) {}

    std::vector<Term> add(std::string_view value)
    {
        if (!m_byWords) {
            return {idOf(foldCase(value))};
        }
        Term node = root;
        for (std::string& word : wordsOf(value)) {
            const auto [next, isNew] = m_next.try_emplace(edge(node, idOf(std::move(word))), m_isValue.size());
            if (isNew) {
                m_isValue.push_back(false);
            }
            node = next->second;
        }
        m_isValue[node] = node != root;
        return node != root ? std::vector{node} : std::vector<Term>();
    }

    std::vector<Term> findIn(std::string_view value) const
    {
        std::vector<Term> found;
        if (!m_byWords) {
            if (const auto known = m_ids.find(foldCase(value)); known != m_ids.end()) {
                found.push_back(known->second);
            }
            return found;
        }
        std::vector<Term> begun;
        for (const std::string& word : wordsOf(value)) {
            const auto known = m_ids.find(word);
            begun.push_back(root);
            std::size_t kept = 0;
            for (std::size_t index = 0; known != m_ids.end() && index < begun.size(); ++index) {
                if (const auto next = m_next.find(edge(begun[index], known->second)); next != m_next.end()) {
                    begun[kept++] = next->second;
                }
            }
            begun.resize(kept);
            std::ranges::copy_if(begun, std::back_inserter(found), [&](Term node) { return m_isValue[node]; });
        }
        return found;
    }

private:
    static constexpr Term root = 0;

    static std::uint64_t edge(Term node, Term word) { return (std::uint64_t{node} << 32U) | word; }
    Term idOf(std::string text) { return m_ids.try_emplace(std::move(text), m_ids.size()).first->second; }

    bool m_byWords;
    std::unordered_map<std::string, Term> m_ids;    ///< Of whole values, or of words.
    std::unordered_map<std::uint64_t, Term> m_next; ///< A trie of words, whose nodes are the terms.
    std::vector<bool> m_isValue{false};
};

/// The terms of each object, or each task, under one key.
class Column {
public:
    Column() = default;

    template <typename Record, typename TermsOf>
    Column(FieldReader field, const std::vector<const Record*>& records, const TermsOf& termsOf)
    {
        std::unordered_map<std::string_view, std::vector<Term>> known;
        for (const Record* record : records) {
            for (const std::string_view value : field.valuesOf(*record)) {
                const auto [entry, isNew] = known.try_emplace(value);
                if (isNew) {
                    entry->second = termsOf(value);
                }
                m_terms.insert(m_terms.end(), entry->second.begin(), entry->second.end());
            }
            const auto first = m_terms.begin() + static_cast<std::ptrdiff_t>(m_starts.back());
            std::sort(first, m_terms.end());
            m_terms.erase(std::unique(first, m_terms.end()), m_terms.end());
            m_starts.push_back(m_terms.size());
        }
    }

    /// Each row under each of its terms, in order.
    std::vector<std::pair<Term, Row>> spread(std::span<const Row> rows) const
    {
        std::vector<std::pair<Term, Row>> entries;
        for (const Row row : rows) {
            for (std::size_t at = m_starts[row]; at < m_starts[row + 1]; ++at) {
                entries.emplace_back(m_terms[at], row);
            }
        }
        std::ranges::sort(entries);
        return entries;
    }

private:
    std::vector<Term> m_terms;
    std::vector<std::size_t> m_starts{0};
};

/// Lower is preferred.
int rankOf(const Task& task)
{
    if (task.origin == TaskOrigin::Dropped) {
        return 3;
    }
    return task.summary ? 2 : static_cast<int>(task.milestone);
}

bool namesATask(const RuleKey& key)
{
    const std::string field = foldCase(trimmed(key.taskField));
    return key.match == KeyMatch::Equal && (field == "id" || field == "name");
}

std::vector<Row> rowsUpTo(std::size_t count)
{
    std::vector<Row> rows(count);
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

class Join {
public:
    Join(const Project& project, std::span<const RuleKey> keys, std::span<const ObjectId> objects)
    {
        for (const ObjectId object : objects) {
            m_objects.push_back(&project.at(object));
        }
        const bool withSummaries = std::ranges::any_of(keys, namesATask);
        for (const Task& task : project.tasks()) {
            if (withSummaries || !task.summary) {
                m_tasks.push_back(&task);
            }
        }
        for (const RuleKey& key : keys) {
            Terms terms(key.match != KeyMatch::Equal);
            const auto add = [&](std::string_view value) { return terms.add(value); };
            const auto find = [&](std::string_view value) { return terms.findIn(value); };
            KeyColumns& columns = m_keys.emplace_back();
            if (key.match == KeyMatch::InTask) {
                columns.objects = Column({project, key.property}, m_objects, add);
                columns.tasks = Column({project, key.taskField}, m_tasks, find);
            } else {
                columns.tasks = Column({project, key.taskField}, m_tasks, add);
                columns.objects = Column({project, key.property}, m_objects, find);
            }
        }
    }

    std::vector<ObjectAndTask> pairs()
    {
        m_bestRanks.assign(m_objects.size(), std::numeric_limits<int>::max());
        split(0, rowsUpTo(m_objects.size()), rowsUpTo(m_tasks.size()));
        std::vector<ObjectAndTask> found;
        for (const auto& [object, task] : m_matches) {
            if (rankOf(*m_tasks[task]) == m_bestRanks[object]) {
                found.emplace_back(m_objects[object]->id, m_tasks[task]->id);
            }
        }
        sortDistinct(found);
        return found;
    }

private:
    struct KeyColumns {
        Column objects;
        Column tasks;
    };

    void split(std::size_t key, std::span<const Row> objects, std::span<const Row> tasks)
    {
        if (key == m_keys.size()) {
            pairAll(objects, tasks);
            return;
        }
        const auto objectTerms = m_keys[key].objects.spread(objects);
        const auto taskTerms = m_keys[key].tasks.spread(tasks);
        std::vector<Row> someObjects;
        std::vector<Row> someTasks;
        auto task = taskTerms.begin();
        for (auto object = objectTerms.begin(); object != objectTerms.end();) {
            const Term term = object->first;
            someObjects.clear();
            someTasks.clear();
            for (; object != objectTerms.end() && object->first == term; ++object) {
                someObjects.push_back(object->second);
            }
            for (; task != taskTerms.end() && task->first <= term; ++task) {
                if (task->first == term) {
                    someTasks.push_back(task->second);
                }
            }
            if (!someTasks.empty()) {
                split(key + 1, someObjects, someTasks);
            }
        }
    }

    void pairAll(std::span<const Row> objects, std::span<const Row> tasks)
    {
        if (m_matches.size() + objects.size() * tasks.size() > mostLinksOfARule) {
            throw Error({.cause = "it would make more than " + counted(mostLinksOfARule, "link") +
                                  "; add a key that tells the tasks apart"});
        }
        for (const Row object : objects) {
            for (const Row task : tasks) {
                m_matches.emplace_back(object, task);
                m_bestRanks[object] = std::min(m_bestRanks[object], rankOf(*m_tasks[task]));
            }
        }
    }

    std::vector<const Object*> m_objects;
    std::vector<const Task*> m_tasks;
    std::vector<KeyColumns> m_keys;
    std::vector<std::pair<Row, Row>> m_matches;
    std::vector<int> m_bestRanks;
};

} // namespace

std::vector<ObjectAndTask> joinByKeys(const Project& project, std::span<const RuleKey> keys,
                                      std::span<const ObjectId> objects)
{
    return Join(project, keys, objects).pairs();
}

} // namespace gantry
