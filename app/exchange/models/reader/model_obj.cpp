#include "app/exchange/input_file.h"
#include "app/exchange/models/reader/assimp_objects.h"
#include "app/exchange/models/reader/model_readers.h"
#include "app/exchange/models/reader/written_points.h"
#include "app/exchange/text_decoder.h"
#include "core/base/error.h"
#include "core/base/number_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

namespace gantry {
namespace {

constexpr std::uint64_t largestLibraryMegabytes = 100;

/// Calls `visit(keyword, rest, line)` for each statement. A backslash at the end of a line continues it.
template <typename Visit>
void forEachStatement(std::string_view text, const Visit& visit)
{
    std::string joined;
    for (std::size_t line = 1; !text.empty(); ++line) {
        std::string_view statement = takeLine(text);
        if (statement.starts_with('#')) {
            continue;
        }
        if (statement.ends_with('\\') || !joined.empty()) {
            joined += statement;
            if (joined.back() == '\\') {
                joined.back() = ' ';
                continue;
            }
            statement = joined;
        }
        const std::string_view keyword = takeWord(statement);
        visit(keyword, trimmed(statement), line);
        joined.clear();
    }
}

/// The objects that the o and g statements make. Exporters disagree on which of the two holds the other, so the first
/// to be followed directly by the other kind is taken for the outer one.
class ObjGroups {
public:
    explicit ObjGroups(ModelDraft& draft) : m_draft(draft) {}

    std::vector<FileNode> nodes;

    void begin(char kind, std::string_view bytes)
    {
        const std::string name = m_draft.text(bytes);
        const bool isPlaceholder = name.empty() || name == "default" || name == "(null)" || name == "off";
        const bool isOpen = !nodes.empty() && !m_hasFaces;
        if (!nodes.empty() && ((name == nodes.back().name && (kind == 'g' || isOpen)) || (isPlaceholder && isOpen))) {
            return;
        }
        if (isOpen && !nodes.back().isAuxiliary && kind != m_kind && (m_outerKind == 0 || m_outerKind == m_kind)) {
            m_outerKind = m_kind;
            m_parent = nodes.size() - 1;
        } else if (kind == m_outerKind && m_parent && name == nodes[*m_parent].name) {
            return;
        } else if (kind == m_outerKind) {
            m_parent.reset();
        }
        if (nodes.size() == mostObjects) {
            refuseTooManyObjects();
        }
        nodes.push_back(
            {.name = isPlaceholder ? m_draft.fileStem() : name, .parent = m_parent, .isAuxiliary = isPlaceholder});
        m_kind = kind;
        m_hasFaces = false;
    }

    /// True for the first of a node.
    bool addFace()
    {
        if (nodes.empty()) {
            begin('g', "");
        }
        return !std::exchange(m_hasFaces, true);
    }

private:
    ModelDraft& m_draft;
    char m_kind = 0;
    char m_outerKind = 0;
    bool m_hasFaces = false;
    std::optional<std::size_t> m_parent;
};

/// All the material libraries that a file names, as one text.
class ObjLibraries {
public:
    explicit ObjLibraries(ModelDraft& draft) : m_draft(draft) {}

    std::string text = "# Assimp refuses a library with nothing in it.\n";

    /// Spaces separate several names, and also occur within one. A renamed model has often taken its library along.
    void add(std::string_view names)
    {
        if (!m_statements.emplace(names).second || addFile(names)) {
            return;
        }
        bool found = false;
        for (std::string_view rest = names; !rest.empty();) {
            found = addFile(takeWord(rest)) || found;
        }
        if (!found && !addFile(m_draft.fileStem() + ".mtl")) {
            m_draft.faults().add("material libraries that are not in the model's folder, so objects are grey",
                                 std::string(fileNameIn(names)));
        }
    }

private:
    bool addFile(std::string_view name)
    {
        const std::optional<std::filesystem::path> file = m_draft.folder().find(name);
        if (!file || !m_files.insert(*file).second) {
            return file.has_value();
        }
        try {
            const std::string library = decodeText(readFileWhole(*file, largestLibraryMegabytes), m_draft.encoding());
            for (std::string_view rest = library; !rest.empty();) {
                text.append(takeLine(rest)).push_back('\n');
            }
        } catch (const Error& error) {
            m_draft.warn(fmt::format("material library {}: {}", quotedValue(name), error.facts().cause));
        }
        return true;
    }

    ModelDraft& m_draft;
    std::set<std::string, std::less<>> m_statements;
    std::set<std::filesystem::path> m_files;
};

std::vector<Vec3> verticesIn(std::string_view text)
{
    std::vector<Vec3> vertices;
    forEachStatement(text, [&](std::string_view keyword, std::string_view rest, std::size_t line) {
        if (keyword == "v") {
            const std::optional<Vec3> point = takePoint(rest);
            if (!point) {
                refuseAsDamaged("a vertex does not have three numbers", "line " + formatCount(line));
            }
            vertices.push_back(*point);
        }
    });
    return vertices;
}

} // namespace

// Assimp cuts an object's name at a space, merges namesakes, and passes over indented lines and vertices that it does
// not understand, which moves all later faces. It gets a plain copy in which the objects are numbered.
void readObj(const std::string& bytes, ModelDraft& draft)
{
    draft.setFrame(1, toZUpFrom(UpAxis::Y));
    const std::string text = decodeText(bytes, draft.encoding());
    const std::vector<Vec3> vertices = verticesIn(text);
    const Vec3 origin = originAmong(vertices);

    ObjGroups groups(draft);
    ObjLibraries libraries(draft);
    std::string copy = "mtllib model.mtl\nusemtl " AI_DEFAULT_MATERIAL_NAME "\n";
    copy.reserve(text.size());
    auto vertex = vertices.begin();
    forEachStatement(text, [&](std::string_view keyword, std::string_view rest, std::size_t line) {
        const bool isElement = keyword == "f" || keyword == "l" || keyword == "p";
        if (keyword == "f" && std::ranges::count_if(rest, [](char c) { return c == ' ' || c == '\t'; }) < 2) {
            refuseAsDamaged("a face has fewer than three corners", "line " + formatCount(line));
        }
        if (isElement && groups.addFace()) {
            copy += fmt::format("g {}\n", groups.nodes.size() - 1);
        }
        if (keyword == "v") {
            appendPoint(copy += 'v', *vertex++ - origin);
            copy += '\n';
        } else if (isElement || keyword == "vt" || keyword == "vn" || keyword == "usemtl") {
            copy.append(keyword).append(" ").append(isElement ? rest.substr(0, rest.find('#')) : rest).append("\n");
        } else if (keyword == "o" || keyword == "g") {
            groups.begin(keyword.front(), rest);
        } else if (keyword == "mtllib") {
            libraries.add(rest);
        } else if (keyword == "surf" && !groups.nodes.empty()) {
            draft.faults().add("objects whose curved surfaces were left out; export them as meshes",
                               groups.nodes.back().name);
        }
    });
    if (vertices.empty()) {
        throw Error({.cause = "is not an OBJ model, or holds no vertices; export the model as OBJ"});
    }

    const auto scene = readWithAssimp(copy, "obj", {{"model.mtl", libraries.text}});
    for (const aiNode* read : std::span(scene->mRootNode->mChildren, scene->mRootNode->mNumChildren)) {
        groups.nodes.at(std::stoul(read->mName.C_Str())).meshes.assign(read->mMeshes, read->mMeshes + read->mNumMeshes);
    }
    addNodes(draft, *scene, groups.nodes, {.meshOrigins = std::vector(scene->mNumMeshes, origin)});
}

} // namespace gantry
