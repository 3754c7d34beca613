#include "core/schedule/guid_links.h"

#include "core/base/distinct.h"
#include "core/project/folded_text.h"

#include <unordered_map>

namespace gantry {
namespace {

constexpr std::string_view hexDigits = "0123456789abcdef";
constexpr std::string_view ifcDigits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_$";

/// Three hexadecimal digits hold as much as two of IFC's; a leading zero makes the 32 a multiple of three.
std::string compressed(std::string_view hex)
{
    std::string guid;
    std::size_t bits = 0;
    for (std::size_t index = 0; index < hex.size(); ++index) {
        bits = bits * 16 + hexDigits.find(hex[index]);
        if (index % 3 == 1) {
            guid += {ifcDigits[bits / 64], ifcDigits[bits % 64]};
            bits = 0;
        }
    }
    return guid;
}

using TasksByObject = std::unordered_map<ObjectId, std::vector<const Task*>>;

TasksByObject tasksNamingEachObject(const Project& project)
{
    struct Naming {
        std::vector<const Task*> tasks;
        bool isCurrent = false;
    };
    std::unordered_map<std::string, Naming> namings;
    for (const Task& task : project.tasks()) {
        for (const std::string& guid : task.objectGuids) {
            namings[canonicalGuid(guid)].tasks.push_back(&task);
        }
    }
    namings.erase("");
    TasksByObject named;
    if (namings.empty()) {
        return named;
    }
    const auto add = [&](const Object& object, const std::string& guid, bool isCurrent) {
        const auto found = namings.find(canonicalGuid(guid));
        if (found != namings.end() && (isCurrent || !found->second.isCurrent)) {
            found->second.isCurrent = isCurrent;
            std::ranges::copy(found->second.tasks, std::back_inserter(named[object.id]));
        }
    };
    for (const Object& object : project.objects()) {
        add(object, object.guid, true);
    }
    for (const Object& object : project.objects()) {
        for (const std::string& guid : object.formerGuids) {
            add(object, guid, false);
        }
    }
    return named;
}

} // namespace

std::string canonicalGuid(std::string_view text)
{
    constexpr std::size_t digitsInFull = 32;
    text = trimmed(text);
    if (text.size() >= digitsInFull) {
        std::string hex = foldCase(text);
        std::erase_if(hex, [](char sign) { return sign == '-' || sign == '{' || sign == '}'; });
        if (hex.size() == digitsInFull && hex.find_first_not_of(hexDigits) == std::string::npos) {
            return compressed(hex);
        }
    }
    return std::string(text);
}

std::vector<ObjectAndTask> joinByGuids(const Project& project)
{
    const TasksByObject named = tasksNamingEachObject(project);
    std::vector<ObjectAndTask> pairs;
    if (named.empty()) {
        return pairs;
    }
    for (const Object& object : project.objects()) {
        unsigned kindsNearer = 0;
        for (const Object* at = &object; at != nullptr && !object.isGroup(); at = project.find(at->parent)) {
            // A site with a terrain is the parent of all that stands on it, but its GUID means the terrain.
            const auto found = at == &object || at->isGroup() ? named.find(at->id) : named.end();
            if (found == named.end()) {
                continue;
            }
            const unsigned taken = kindsNearer;
            for (const Task* task : found->second) {
                const unsigned kind = 1U << static_cast<unsigned>(task->kind);
                kindsNearer |= kind;
                if ((taken & kind) == 0) {
                    pairs.emplace_back(object.id, task->id);
                }
            }
        }
    }
    sortDistinct(pairs);
    return pairs;
}

} // namespace gantry
