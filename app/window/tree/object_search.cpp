#include "app/window/tree/object_search.h"

#include "core/project/filter.h"
#include "core/project/name_pattern.h"

namespace gantry {

std::vector<ObjectId> searchObjects(const Project& project, std::string_view text)
{
    if (text.find_first_of("=<>") != std::string_view::npos) {
        return selectObjects(project, text);
    }
    const std::string typed(trimmed(text));
    const NamePattern pattern(typed.find_first_of("*?") == std::string::npos ? "*" + typed + "*" : typed);
    std::vector<ObjectId> found;
    for (const Object& object : project.objects()) {
        if (!object.isGroup() && pattern.matches(object.name)) {
            found.push_back(object.id);
        }
    }
    return found;
}

} // namespace gantry
