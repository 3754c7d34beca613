#include "app/exchange/models/reader/model_folder.h"

#include "app/exchange/text_decoder.h"
#include "core/base/path_text.h"

#include <QByteArray>

#include <algorithm>
#include <vector>

namespace gantry {
namespace {

namespace fs = std::filesystem;

/// The names after the last "..", of which only so many matter.
std::vector<std::string> stepsOf(std::string_view written)
{
    constexpr std::size_t mostSteps = 16;
    std::vector<std::string> steps;
    while (!written.empty() && steps.size() < mostSteps) {
        const std::string_view step = fileNameIn(written);
        if (step == "..") {
            break;
        }
        if (!step.empty() && step != ".") {
            steps.emplace(steps.begin(), step);
        }
        written.remove_suffix(std::min(step.size() + 1, written.size()));
    }
    return steps;
}

} // namespace

std::string_view fileNameIn(std::string_view written)
{
    return written.substr(written.find_last_of("/\\") + 1);
}

ModelFolder::ModelFolder(const fs::path& model)
{
    std::error_code ignored;
    m_root = fs::canonical(fs::absolute(model, ignored).parent_path(), ignored);
}

std::optional<fs::path> ModelFolder::find(std::string_view written)
{
    // glTF and COLLADA should write names as URLs do, and often do not.
    const std::optional<fs::path> found = findPath(written);
    return found ? found
                 : findPath(decodeText(
                       QByteArray::fromPercentEncoding(QByteArrayView(written).toByteArray()).toStdString(), ""));
}

std::optional<fs::path> ModelFolder::findPath(std::string_view written)
{
    const std::vector<std::string> steps = stepsOf(written);
    if (steps.empty()) {
        return std::nullopt;
    }
    std::vector<std::vector<std::string>> attempts;
    for (auto first = steps.begin(); first != steps.end(); ++first) {
        attempts.emplace_back(first, steps.end());
    }
    for (const char* usual : {"textures", "maps", "images"}) {
        attempts.push_back({usual, steps.back()});
    }
    for (const std::vector<std::string>& attempt : attempts) {
        std::optional<fs::path> place = m_root;
        for (const std::string& step : attempt) {
            place = place ? entry(*place, step) : std::nullopt;
        }
        if (std::error_code ignored; place && fs::is_regular_file(*place, ignored)) {
            return place;
        }
    }
    return std::nullopt;
}

std::optional<fs::path> ModelFolder::entry(const fs::path& folder, const std::string& name)
{
    std::error_code fault;
    const auto [listing, isNew] = m_listings.try_emplace(folder);
    if (isNew) {
        for (fs::directory_iterator next(folder, fault), end; next != end; next.increment(fault)) {
            const fs::path found = next->path().filename();
            listing->second.emplace(comparable(decodeText(pathText(found), "")), found);
        }
    }
    const auto [first, last] = listing->second.equal_range(comparable(name));
    if (first == last) {
        return std::nullopt;
    }
    const auto exact = std::find_if(first, last, [&](const auto& one) { return pathText(one.second) == name; });
    const fs::path real = fs::canonical(folder / (exact != last ? exact : first)->second, fault);
    const bool isInside = std::ranges::mismatch(m_root, real).in1 == m_root.end();
    return !fault && isInside ? std::optional(real) : std::nullopt;
}

} // namespace gantry
