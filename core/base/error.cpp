#include "core/base/error.h"

#include <utility>

namespace gantry {
namespace {

std::string sentence(const ErrorFacts& facts)
{
    std::string text;
    for (const std::string* part : {&facts.file, &facts.place}) {
        if (!part->empty()) {
            text += *part + ": ";
        }
    }
    return text + facts.cause;
}

} // namespace

Error::Error(ErrorFacts facts) : std::runtime_error(sentence(facts)), m_facts(std::move(facts)) {}

Cancelled::Cancelled() : Error({.cause = "cancelled"}) {}

} // namespace gantry
