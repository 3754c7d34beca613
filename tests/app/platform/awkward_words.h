#pragma once

#include <string>
#include <vector>

namespace gantry {

/// Arguments that a wrong code page or wrong quoting would change.
inline std::vector<std::string> awkwardWords()
{
    return {"厂房/Плита.gantry", "two words", "", R"(a "quoted" word)", R"(C:\Site plans\)", R"(\\server\a\"b)", "*"};
}

} // namespace gantry
