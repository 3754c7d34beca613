#include "core/project/filter_syntax.h"

#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/project/name_pattern.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

constexpr int deepestNesting = 200;

FilterTerm negated(FilterTerm term)
{
    FilterTerm opposite{.kind = FilterTerm::Not};
    opposite.parts.push_back(std::move(term));
    return opposite;
}

/// either := both {"or" both};  both := one {"and" one};  one := "not" one | "(" either ")" | KEY SIGN VALUE
class Parser {
public:
    explicit Parser(std::string_view text) : m_text(text) {}

    FilterTerm parse()
    {
        FilterTerm term = joined(true, 0);
        if (!atEnd()) {
            fail(m_text[m_at] == ')' ? "this bracket was never opened" : "expected 'and' or 'or'");
        }
        return term;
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

    FilterTerm joined(bool byOr, int depth)
    {
        FilterTerm term{.kind = byOr ? FilterTerm::AnyOf : FilterTerm::AllOf};
        do {
            term.parts.push_back(byOr ? joined(false, depth) : one(depth));
        } while (takeWord(byOr ? "or" : "and"));
        return term.parts.size() == 1 ? std::move(term.parts.front()) : std::move(term);
    }

    FilterTerm one(int depth)
    {
        if (depth > deepestNesting) {
            fail(fmt::format("brackets may nest {} deep at most", deepestNesting));
        }
        if (takeWord("not")) {
            return negated(one(depth + 1));
        }
        if (take("(")) {
            FilterTerm term = joined(true, depth + 1);
            if (!take(")")) {
                fail("a closing bracket is missing");
            }
            return term;
        }
        return comparison();
    }

    FilterTerm comparison()
    {
        const std::string key = operand("=<>!");
        if (key.empty()) {
            fail("expected a condition, such as name=Wall*");
        }
        if (take("!=")) {
            return negated(equality(key));
        }
        if (take("==") || take("=")) {
            return equality(key);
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
        return {.key = foldCase(key), .accepts = [=](std::string_view value) {
                    const std::optional<double> number = parseNumber(trimmed(value));
                    return number && (*number == *limit ? orEqual : (*number < *limit) == below);
                }};
    }

    FilterTerm equality(const std::string& key)
    {
        if (atEnd()) {
            fail("a value is missing");
        }
        const std::size_t start = m_at;
        FilterTerm term{.key = foldCase(key), .pattern = operand("")};
        term.written = trimmed(m_text.substr(start, m_at - start));
        term.accepts = [pattern = NamePattern(term.pattern)](std::string_view value) { return pattern.matches(value); };
        return term;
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

    std::string_view m_text;
    std::size_t m_at = 0;
};

} // namespace

FilterTerm parseFilter(std::string_view expression)
{
    return trimmed(expression).empty() ? FilterTerm{.kind = FilterTerm::AllOf} : Parser(expression).parse();
}

std::vector<const FilterTerm*> comparisonsIn(const FilterTerm& term)
{
    std::vector<const FilterTerm*> found;
    if (term.kind == FilterTerm::Comparison) {
        found.push_back(&term);
    }
    for (const FilterTerm& part : term.parts) {
        std::ranges::copy(comparisonsIn(part), std::back_inserter(found));
    }
    return found;
}

std::string filterOperand(std::string_view text)
{
    const bool isPlain =
        !text.empty() && text.find_first_of(" \t\r\n\"()=<>!") == std::string_view::npos && foldCase(text) != "not";
    if (isPlain) {
        return std::string(text);
    }
    std::string quoted = "\"";
    for (const char byte : text) {
        quoted.append(byte == '"' ? 2 : 1, byte);
    }
    return quoted + '"';
}

} // namespace gantry
