#include "core/project/filter.h"

#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/project/ancestry.h"
#include "core/project/name_pattern.h"

#include <fmt/core.h>

#include <functional>
#include <unordered_set>

namespace gantry {
namespace {

using Test = std::function<bool(const Object&)>;
using ValueTest = std::function<bool(std::string_view)>;

constexpr int deepestNesting = 200;

template <typename Record, typename Predicate>
std::unordered_set<Id<Record>> idsWhere(const Project& project, const Predicate& wanted)
{
    std::unordered_set<Id<Record>> ids;
    for (const Record& record : project.table<Record>()) {
        if (wanted(record)) {
            ids.insert(record.id);
        }
    }
    return ids;
}

Test keyTest(const Project& project, const std::string& key, const ValueTest& accepts)
{
    const auto named = [&](const auto& record) { return accepts(record.name); };
    if (key == "id") {
        return [=](const Object& object) { return accepts(std::to_string(object.id.value)); };
    }
    if (key == "model") {
        return [models = idsWhere<Model>(project, named)](const Object& one) { return models.contains(one.model); };
    }
    if (key == "group") {
        return [&project, groups = idsWhere<Object>(project, named)](const Object& object) {
            return isAtOrBelow(project, object.parent, groups);
        };
    }
    if (key == "task") {
        const auto tasks = idsWhere<Task>(project, [&](const Task& task) { return accepts(task.code); });
        std::unordered_set<ObjectId> linked;
        for (const Link& link : project.links()) {
            if (isAtOrBelow(project, link.task, tasks)) {
                linked.insert(link.object);
            }
        }
        return [linked = std::move(linked)](const Object& object) { return linked.contains(object.id); };
    }
    std::unordered_set<MaterialId> materials;
    if (key == "material") {
        materials = idsWhere<Material>(project, named);
    }
    return [=](const Object& object) {
        const std::optional<std::string_view> value = valueOf(object, key);
        return (value && accepts(*value)) ||
               std::ranges::any_of(object.materials, [&](MaterialId id) { return materials.contains(id); });
    };
}

/// either := both {"or" both};  both := one {"and" one};  one := "not" one | "(" either ")" | KEY SIGN VALUE
class Parser {
public:
    Parser(const Project& project, std::string_view text) : m_project(project), m_text(text) {}

    Test parse()
    {
        Test test = joined(true, 0);
        if (!atEnd()) {
            fail(m_text[m_at] == ')' ? "this bracket was never opened" : "expected 'and' or 'or'");
        }
        return test;
    }

private:
    [[noreturn]] void fail(const std::string& cause) const
    {
        const auto characters = std::ranges::count_if(
            m_text.substr(0, m_at), [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; });
        throw Error(
            {.place = fmt::format("in the filter '{}', at character {}", m_text, characters + 1), .cause = cause});
    }

    bool atEnd()
    {
        m_at = std::min(m_text.find_first_not_of(" \t\r\n", m_at), m_text.size());
        return m_at == m_text.size();
    }

    bool take(std::string_view sign)
    {
        const bool found = !atEnd() && m_text.substr(m_at).starts_with(sign);
        m_at += found ? sign.size() : 0;
        return found;
    }

    bool isWordAt(std::size_t at, std::string_view word) const
    {
        const std::size_t end = at + word.size();
        return foldCase(m_text.substr(at, word.size())) == word &&
               (end == m_text.size() || std::string_view(" \t\r\n(\"").find(m_text[end]) != std::string_view::npos);
    }

    bool takeWord(std::string_view word)
    {
        const bool found = !atEnd() && isWordAt(m_at, word);
        m_at += found ? word.size() : 0;
        return found;
    }

    Test joined(bool byOr, int depth)
    {
        std::vector<Test> tests;
        do {
            tests.push_back(byOr ? joined(false, depth) : one(depth));
        } while (takeWord(byOr ? "or" : "and"));
        return [byOr, tests = std::move(tests)](const Object& object) {
            const auto passes = [&](const Test& test) { return test(object); };
            return byOr ? std::ranges::any_of(tests, passes) : std::ranges::all_of(tests, passes);
        };
    }

    Test one(int depth)
    {
        if (depth > deepestNesting) {
            fail(fmt::format("brackets may nest {} deep at most", deepestNesting));
        }
        if (takeWord("not")) {
            return std::not_fn(one(depth + 1));
        }
        if (take("(")) {
            Test test = joined(true, depth + 1);
            if (!take(")")) {
                fail("a closing bracket is missing");
            }
            return test;
        }
        return comparison();
    }

    Test comparison()
    {
        const std::string key = operand("=<>!");
        if (key.empty()) {
            fail("expected a condition, such as name=Wall*");
        }
        if (take("!=")) {
            return std::not_fn(keyTest(m_project, foldCase(key), patternTest()));
        }
        if (take("==") || take("=")) {
            return keyTest(m_project, foldCase(key), patternTest());
        }
        const bool below = take("<");
        if (!below && !take(">")) {
            fail(fmt::format("expected =, !=, < or > after '{0}'; to pick by name, write name={0}", key));
        }
        const bool orEqual = take("=");
        const std::string text = operand("");
        const std::optional<double> limit = parseNumber(text);
        if (!limit) {
            fail(fmt::format("< and > compare numbers, and '{}' is not one", text));
        }
        return keyTest(m_project, foldCase(key), [=](std::string_view value) {
            const std::optional<double> number = parseNumber(trimmed(value));
            return number && (*number == *limit ? orEqual : (*number < *limit) == below);
        });
    }

    ValueTest patternTest()
    {
        if (atEnd()) {
            fail("a value is missing");
        }
        return [pattern = NamePattern(operand(""))](std::string_view value) { return pattern.matches(value); };
    }

    /// Quoted, with "" for a quote; or bare, up to a stop, an 'and', an 'or' or a bracket that it did not open.
    std::string operand(std::string_view stops)
    {
        if (take("\"")) {
            return restOfQuoted();
        }
        const std::size_t start = m_at;
        for (int open = 0; m_at < m_text.size() && stops.find(m_text[m_at]) == std::string_view::npos; ++m_at) {
            const char next = m_text[m_at];
            open += static_cast<int>(next == '(') - static_cast<int>(next == ')');
            if (open < 0 || (trimmed({&next, 1}).empty() && (isWordAt(m_at + 1, "and") || isWordAt(m_at + 1, "or")))) {
                break;
            }
            if (next == '=' && m_text.substr(start, m_at - start).find(' ') != std::string_view::npos) {
                fail("expected 'and' or 'or' between two conditions; put a value that holds = in double quotes");
            }
        }
        return std::string(trimmed(m_text.substr(start, m_at - start)));
    }

    std::string restOfQuoted()
    {
        std::string text;
        while (true) {
            const std::size_t close = m_text.find('"', m_at);
            if (close == std::string_view::npos) {
                fail("a closing quote is missing");
            }
            text += m_text.substr(m_at, close - m_at);
            m_at = close + 1;
            if (!m_text.substr(m_at).starts_with('"')) {
                return text;
            }
            text += m_text[m_at++];
        }
    }

    const Project& m_project;
    std::string_view m_text;
    std::size_t m_at = 0;
};

} // namespace

std::vector<ObjectId> selectObjects(const Project& project, std::string_view expression)
{
    const Test test = trimmed(expression).empty() ? Test() : Parser(project, expression).parse();
    std::vector<ObjectId> picked;
    for (const Object& object : project.objects()) {
        if (!object.isGroup() && (!test || test(object))) {
            picked.push_back(object.id);
        }
    }
    return picked;
}

std::optional<std::string_view> valueOf(const Object& object, std::string_view key)
{
    const std::string folded = foldCase(key);
    if (folded == "name") {
        return object.name;
    }
    if (folded == "guid" && !object.guid.empty()) {
        return object.guid;
    }
    if (const std::optional<std::string_view> value = object.properties.find(key)) {
        return value;
    }
    // IFC's properties are kept as "Pset_WallCommon.FireRating", and people ask for "FireRating".
    for (const Property& property : object.properties.entries()) {
        const std::string_view whole = property.key;
        const std::size_t start = whole.size() - key.size();
        if (whole.size() > key.size() && whole[start - 1] == '.' && foldCase(whole.substr(start)) == folded) {
            return property.value;
        }
    }
    return std::nullopt;
}

} // namespace gantry
