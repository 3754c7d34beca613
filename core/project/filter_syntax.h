#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

namespace gantry {

/// A filter as it was read, before any key has been given a meaning.
struct FilterTerm {
    enum Kind { Comparison, Not, AllOf, AnyOf };

    Kind kind = Comparison;
    std::vector<FilterTerm> parts;

    // Of a comparison.
    std::string key;          ///< Folded.
    std::string pattern;      ///< Blank where numbers are compared.
    std::string_view written; ///< The pattern in the expression's own text, with its quotes.
    std::function<bool(std::string_view value)> accepts;
};

/// A blank expression is all of no conditions. Throws, naming the place, if it cannot be read.
FilterTerm parseFilter(std::string_view expression);

/// From left to right.
std::vector<const FilterTerm*> comparisonsIn(const FilterTerm& term);

/// A key or a value, in quotes if it needs them.
std::string filterOperand(std::string_view text);

template <typename Subject>
using FilterTest = std::function<bool(const Subject&)>;

/// Joins the tests that `testFor(comparison)` gives as the filter joins its comparisons.
template <typename Subject, typename TestFor>
FilterTest<Subject> joinedTest(const FilterTerm& term, const TestFor& testFor)
{
    if (term.kind == FilterTerm::Comparison) {
        return testFor(term);
    }
    std::vector<FilterTest<Subject>> tests;
    tests.reserve(term.parts.size());
    for (const FilterTerm& part : term.parts) {
        tests.push_back(joinedTest<Subject>(part, testFor));
    }
    return [kind = term.kind, tests = std::move(tests)](const Subject& subject) {
        const auto passes = [&](const FilterTest<Subject>& test) { return test(subject); };
        return kind == FilterTerm::AllOf ? std::ranges::all_of(tests, passes)
                                         : std::ranges::any_of(tests, passes) == (kind == FilterTerm::AnyOf);
    };
}

} // namespace gantry
