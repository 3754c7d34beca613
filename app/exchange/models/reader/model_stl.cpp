#include "app/exchange/models/reader/assimp_objects.h"
#include "app/exchange/models/reader/model_readers.h"
#include "app/exchange/models/reader/written_points.h"
#include "core/base/error.h"
#include "core/base/number_text.h"

#include <QByteArrayView>
#include <QtEndian>

#include <fmt/format.h>

namespace gantry {
namespace {

constexpr std::size_t headerBytes = 84;
constexpr std::size_t facetBytes = 50;

bool isWord(std::string_view word, std::string_view keyword)
{
    return QByteArrayView(word).compare(keyword, Qt::CaseInsensitive) == 0;
}

void readBinary(std::string_view bytes, ModelDraft& draft)
{
    if (bytes.size() < headerBytes) {
        throw Error({.cause = "is not an STL model, or is cut short; copy or export it again"});
    }
    const std::size_t length = headerBytes + facetBytes * qFromLittleEndian<std::uint32_t>(bytes.data() + 80);
    if (length > bytes.size()) {
        throw Error({.cause = fmt::format("is not an STL model, or is cut short: it ends at byte {} of {}; copy or "
                                          "export it again",
                                          formatCount(bytes.size()), formatCount(length))});
    }
    if (bytes.size() >= length + facetBytes) {
        refuseAsDamaged("it holds more facets than its header says", "byte 80");
    }
    if (length > headerBytes) {
        const auto scene = readWithAssimp(bytes.substr(0, length), "stl");
        addNodes(draft, *scene, {{.name = draft.fileStem(), .meshes = {0}}}, {.coloursOnFaces = true});
    }
}

struct Solid {
    std::string name;
    std::vector<Vec3> corners;
};

std::vector<Solid> solidsIn(std::string_view text, ModelDraft& draft)
{
    std::vector<Solid> solids;
    bool isOpen = false;
    for (std::size_t line = 1; !text.empty(); ++line) {
        std::string_view rest = takeLine(text);
        const std::string_view keyword = takeWord(rest);
        if (isWord(keyword, "vertex")) {
            const std::optional<Vec3> point = takePoint(rest);
            if (!point || !isOpen) {
                refuseAsDamaged("a vertex does not have three numbers, or is in no solid", "line " + formatCount(line));
            }
            solids.back().corners.push_back(*point);
        } else if (isWord(keyword, "solid")) {
            if (solids.size() == mostObjects) {
                refuseTooManyObjects();
            }
            solids.push_back({trimmed(rest).empty() ? draft.fileStem() : draft.legacyText(trimmed(rest))});
            isOpen = true;
        } else if (isOpen && (isWord(keyword, "endloop") || isWord(keyword, "endsolid"))) {
            if (solids.back().corners.size() % 3 != 0) {
                refuseAsDamaged("a facet does not have three vertices", "line " + formatCount(line));
            }
            isOpen = isWord(keyword, "endloop");
        }
    }
    if (isOpen) {
        throw Error({.cause = "is cut short: its last solid does not end; copy or export it again"});
    }
    return solids;
}

/// Assimp cuts a solid's name at a space, knows only lower case and does not notice a missing end. It gets a plain
/// copy.
void readText(std::string_view text, ModelDraft& draft)
{
    std::vector<FileNode> nodes;
    FormatHabits habits{.coloursOnFaces = true};
    std::string copy;
    for (const Solid& solid : solidsIn(text, draft)) {
        nodes.push_back({.name = solid.name});
        if (solid.corners.empty()) {
            continue;
        }
        nodes.back().meshes = {static_cast<unsigned>(habits.meshOrigins.size())};
        const Vec3 origin = habits.meshOrigins.emplace_back(originAmong(solid.corners));
        copy += "solid s\n";
        for (std::size_t corner = 0; corner < solid.corners.size(); ++corner) {
            appendPoint(copy += corner % 3 == 0 ? "facet normal 0 0 0\nvertex" : "vertex",
                        solid.corners[corner] - origin);
            copy += '\n';
        }
        copy += "endsolid s\n";
    }
    if (!copy.empty()) {
        const auto scene = readWithAssimp(copy, "stl");
        if (scene->mNumMeshes != habits.meshOrigins.size()) {
            refuseAsDamaged("its solids cannot all be read");
        }
        addNodes(draft, *scene, nodes, habits);
    }
}

} // namespace

void readStl(const std::string& bytes, ModelDraft& draft)
{
    // Binary files may begin with "solid" too, but their count of facets holds a zero byte.
    const std::string_view text = std::string_view(bytes).substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    std::string_view start = text;
    if (isWord(takeWord(start), "solid") && bytes.find('\0') >= 1000) {
        readText(text, draft);
    } else {
        readBinary(bytes, draft);
    }
}

} // namespace gantry
