#pragma once

#include <stdexcept>
#include <string>

namespace gantry {

/// What went wrong, in the user's words. Parts that do not apply stay empty.
struct ErrorFacts {
    std::string file;
    std::string place; ///< A line, row, object or task.
    std::string cause;
};

/// The root of everything that Gantry throws. what() reads "file: place: cause".
class Error : public std::runtime_error {
public:
    explicit Error(ErrorFacts facts);

    const ErrorFacts& facts() const { return m_facts; }

private:
    ErrorFacts m_facts;
};

/// The user stopped a job. Front ends report it as no failure.
class Cancelled : public Error {
public:
    Cancelled();
};

} // namespace gantry
