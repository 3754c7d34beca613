#include "app/exchange/ifc/reader/bodies.h"

#include "app/exchange/ifc/reader/cutting.h"
#include "app/exchange/ifc/reader/solids.h"
#include "core/base/error.h"
#include "core/project/name_pattern.h"

#include <glm/gtc/matrix_inverse.hpp>

#include <algorithm>
#include <cmath>

namespace gantry {
namespace {

constexpr std::size_t mostItemsInAProduct = 100'000;
constexpr std::size_t mostTrianglesInAProduct = 20'000'000;
constexpr int deepestMapping = 16;

/// Lower is preferred. None for what never shows matter.
std::optional<int> rankOf(const StepEntity& representation)
{
    constexpr std::array<std::string_view, 13> others{"axis",      "footprint",   "box",        "annotation", "profile",
                                                      "clearance", "lighting",    "plan",       "boundary",   "cog",
                                                      "reference", "walkingline", "boundingbox"};
    const std::string identifier = foldCase(representation[1].text());
    if (representation.type() != "IFCSHAPEREPRESENTATION" || std::ranges::find(others, identifier) != others.end()) {
        return std::nullopt;
    }
    // Revit also writes the symbols of its plan views as bodies.
    const std::vector<StepEntity> contexts = representation[0].knownEntities();
    const bool forPlans = !contexts.empty() && contexts.front()[8].word() == "PLAN_VIEW";
    return (identifier == "body" ? 0 : 1) + (forPlans ? 2 : 0);
}

/// The rotation and move of a matrix. What remains stretches and mirrors.
Matrix rigidPartOf(const Matrix& matrix)
{
    const Vec3 x = glm::normalize(Vec3(matrix[0]));
    const Vec3 z = glm::normalize(glm::cross(x, Vec3(matrix[1])));
    if (!(glm::length(z) > 0.5)) {
        return Matrix(1);
    }
    return {glm::dvec4(x, 0), glm::dvec4(glm::cross(z, x), 0), glm::dvec4(z, 0), matrix[3]};
}

template <typename Value>
void addBytes(std::string& key, const Value& value)
{
    key.append(reinterpret_cast<const char*>(&value), sizeof value);
}

/// Without the noise of multiplying out, so that equal bodies give equal meshes.
Matrix rounded(Matrix matrix)
{
    constexpr double steps = 1 << 30;
    for (int column = 0; column < 4; ++column) {
        for (int row = 0; row < 3; ++row) {
            const double value = matrix[column][row];
            const double near = std::round(value * steps) / steps + 0.0;
            matrix[column][row] = column == 3 || near == std::round(near) ? near : value;
        }
    }
    return matrix;
}

} // namespace

std::vector<StepEntity> bodyRepresentationsOf(const StepEntity& product)
{
    std::map<int, std::vector<StepEntity>> ranked;
    for (const StepValue& item : product[6] ? product[6].entity()[2].items() : std::vector<StepValue>()) {
        const StepEntity representation = item.entity();
        if (const std::optional<int> rank = rankOf(representation)) {
            ranked[*rank].push_back(representation);
        }
    }
    return ranked.empty() ? std::vector<StepEntity>() : ranked.begin()->second;
}

Bodies::Bodies(const IfcUnits& units, const Matrix& toWorld, Styles& styles, std::vector<SharedMesh>& meshes)
    : m_units(units), m_toWorld(toWorld), m_styles(styles), m_meshes(meshes)
{
}

std::string Bodies::shape(SourceObject& object, const StepEntity& product, const std::vector<StepEntity>& openings,
                          std::size_t ownMaterial)
{
    Gathering body = piecesOf(product);
    if (body.pieces.empty()) {
        throw Error({.cause = body.flaw.empty() ? "it is drawn with no solid or surface" : body.flaw});
    }
    const Matrix frame = rigidPartOf(body.pieces.front().place);
    const Matrix toModel = placementOf(product[5], m_units.metres) * frame;

    // From here, a piece's material is its part of the mesh.
    std::vector<std::size_t> materials;
    std::string key;
    for (Piece& piece : body.pieces) {
        const std::size_t material = piece.material.value_or(ownMaterial);
        piece.material = std::ranges::find(materials, material) - materials.begin();
        if (piece.material == materials.size()) {
            materials.push_back(material);
        }
        piece.place = rounded(glm::affineInverse(frame) * piece.place);
        addBytes(key, reinterpret_cast<std::uintptr_t>(piece.shape));
        addBytes(key, glm::mat4(piece.place));
        addBytes(key, piece.place[3]);
        addBytes(key, *piece.material);
    }
    std::ranges::stable_sort(body.pieces, {}, &Piece::material);

    const FaceShells cutters = cuttersOf(openings, glm::affineInverse(toModel));
    const auto known = openings.empty() ? m_built.find(key) : m_built.end();
    const Built built = known != m_built.end() ? known->second : build(body.pieces, cutters);
    if (openings.empty()) {
        m_built.try_emplace(std::move(key), built);
    }
    const Matrix toWorld = m_toWorld * toModel;
    const Pose pose{transformed(toWorld, built.centre), glm::normalize(glm::quat_cast(glm::dmat3(toWorld)))};
    if (!isPlausible(pose.position)) {
        throw Error({.cause = "it lies more than 100,000 km from the origin"});
    }
    object.mesh = built.mesh;
    object.materials = std::move(materials);
    object.pose = pose;
    return body.flaw.empty() ? built.flaw : "part of it is left out: " + body.flaw;
}

Bodies::Gathering Bodies::piecesOf(const StepEntity& product)
{
    Gathering body;
    for (const StepEntity& representation : bodyRepresentationsOf(product)) {
        gather(body, representation, {}, 0);
    }
    return body;
}

void Bodies::gather(Gathering& body, const StepEntity& representation, const Piece& outer, int depth)
{
    for (const StepValue& reference : representation[3].items()) {
        if (++body.items > mostItemsInAProduct || depth > deepestMapping) {
            representation.fail("is made of itself, or of more than 100,000 items");
        }
        const StepEntity item = reference.entity();
        const std::optional<std::size_t> own = m_styles.ofItem(item);
        Piece piece{.place = outer.place, .material = own ? own : outer.material};
        if (item.type() == "IFCMAPPEDITEM") {
            const StepEntity map = item[0].entity();
            piece.place = outer.place * operatorOf(item[1], m_units.metres) * axesOf(map[0], m_units.metres);
            gather(body, map[1].entity(), piece, depth + 1);
            continue;
        }
        const auto [known, isNew] = m_items.try_emplace(item.index());
        try {
            if (isNew && !isDrawing(item)) {
                known->second = shapeOfItem(item, m_units);
            }
        } catch (const Error& error) {
            known->second.flaw = error.what();
        }
        piece.shape = &known->second;
        if (!piece.shape->shells.empty()) {
            body.pieces.push_back(piece);
        } else if (body.flaw.empty()) {
            body.flaw = piece.shape->flaw;
        }
    }
}

FaceShells Bodies::cuttersOf(const std::vector<StepEntity>& openings, const Matrix& fromModel)
{
    FaceShells cutters;
    for (const StepEntity& opening : openings) {
        try {
            const Gathering body = piecesOf(opening);
            const Matrix place = fromModel * placementOf(opening[5], m_units.metres);
            for (const Piece& piece : body.pieces) {
                FaceShells cutter = *piece.shape;
                transform(cutter, place * piece.place);
                cutters.add(std::move(cutter));
            }
            cutters.add({.flaw = body.flaw});
        } catch (const Error& error) {
            cutters.flaw = error.what();
        }
    }
    return cutters;
}

Bodies::Built Bodies::build(const std::vector<Piece>& pieces, const FaceShells& cutters)
{
    std::string flaw = cutters.flaw.empty() ? "" : "an opening could not be cut: " + cutters.flaw;
    Faces whole;
    std::vector<std::uint32_t> partEnds(*pieces.back().material + 1);
    for (const Piece& piece : pieces) {
        FaceShells placed = *piece.shape;
        transform(placed, piece.place);
        if (!subtract(placed, cutters.shells)) {
            placed.flaw = "an opening could not be cut";
        }
        flaw = flaw.empty() ? placed.flaw : flaw;
        for (const Faces& shell : placed.shells) {
            const auto first = static_cast<std::uint32_t>(whole.points.size());
            whole.points.insert(whole.points.end(), shell.points.begin(), shell.points.end());
            for (const auto& [a, b, c] : shell.triangles) {
                whole.triangles.push_back({first + a, first + b, first + c});
            }
        }
        if (whole.triangles.size() > mostTrianglesInAProduct) {
            throw Error({.cause = "it has more than 20 million triangles"});
        }
        partEnds[*piece.material] = static_cast<std::uint32_t>(whole.triangles.size());
    }
    if (whole.triangles.empty()) {
        throw Error({.cause = "it has no faces, or its cuts leave none"});
    }
    CentredMesh centred = centredMesh(whole.points, std::move(whole.triangles), std::move(partEnds));
    if (!isWellFormed(centred.mesh)) {
        throw Error({.cause = "its size is not a number, or is more than 100,000 km"});
    }
    m_meshes.push_back(std::make_shared<const Mesh>(std::move(centred.mesh)));
    return {m_meshes.size() - 1, centred.centre, flaw};
}

} // namespace gantry
