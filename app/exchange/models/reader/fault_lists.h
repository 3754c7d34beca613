#pragma once

#include <string>
#include <vector>

namespace gantry {

// What can be wrong with an object, as the start of the warning that lists them.
inline constexpr std::string_view withoutFaces = "objects with lines or points but no faces, left empty";
inline constexpr std::string_view withoutShape = "objects whose shape is not in the file, left empty";
inline constexpr std::string_view notNumbers = "objects with a coordinate that is not a number, left empty";
inline constexpr std::string_view partlyLines = "objects whose lines and points were left out";

/// Gathers names under what is wrong with them, so that each kind of fault makes one warning.
class FaultLists {
public:
    void add(std::string_view fault, const std::string& name);

    /// "fault: 'a', 'b' and 3 more", for each fault in the order first met.
    std::vector<std::string> warnings() const;

private:
    struct List {
        std::string fault;
        std::vector<std::string> names; ///< The first few that differ.
        std::size_t more = 0;
    };

    std::vector<List> m_lists;
};

} // namespace gantry
