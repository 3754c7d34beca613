#include "core/project/object_naming.h"

#include "core/base/error.h"
#include "core/project/filter.h"
#include "core/project/folded_text.h"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

namespace gantry {
namespace {

constexpr std::size_t longestNameBytes = 1000;

struct Piece {
    std::string text;
    bool isField = false;
};

std::vector<Piece> piecesOf(std::string_view pattern)
{
    std::vector<Piece> pieces(1);
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const char letter = pattern[at];
        const bool isBrace = letter == '{' || letter == '}';
        if (!isBrace || pattern.substr(at + 1).starts_with(letter)) {
            pieces.back().text += letter;
            at += isBrace ? 1 : 0;
            continue;
        }
        const std::size_t end = pattern.find('}', at);
        if (end == std::string_view::npos || end <= at + 1) {
            throw Error({.cause = fmt::format("the pattern '{}' has a brace that encloses nothing; write {{###}} for "
                                              "the number, {{name}} for the old name, or a brace twice for itself",
                                              pattern)});
        }
        pieces.push_back({std::string(pattern.substr(at + 1, end - at - 1)), true});
        pieces.emplace_back();
        at = end;
    }
    return pieces;
}

std::string nameOf(const Object& object, std::span<const Piece> pieces, std::int64_t number)
{
    const auto refuse = [&](std::string cause) {
        throw Error({.place = fmt::format("object '{}'", object.name), .cause = std::move(cause)});
    };
    std::string name;
    for (const Piece& piece : pieces) {
        if (!piece.isField) {
            name += piece.text;
        } else if (piece.text.find_first_not_of('#') == std::string::npos) {
            name += fmt::format("{:0{}}", number, piece.text.size());
        } else if (const auto value = valueOf(object, foldCase(trimmed(piece.text)))) {
            name += *value;
        } else {
            refuse(fmt::format("it has no property '{}' to be named by", piece.text));
        }
        if (name.size() > longestNameBytes) {
            refuse(fmt::format("its name would be longer than {} bytes", longestNameBytes));
        }
    }
    if (trimmed(name).empty()) {
        refuse("an object's name cannot be empty");
    }
    return std::string(trimmed(name));
}

} // namespace

std::vector<std::string> namesFrom(const Project& project, std::span<const ObjectId> objects, const Renaming& renaming)
{
    const std::vector<Piece> pieces = piecesOf(renaming.pattern);
    std::vector<std::size_t> order(objects.size());
    std::iota(order.begin(), order.end(), 0);
    if (renaming.order != NumberOrder::Tree) {
        // To the centimetre, so that a row that is meant to be level is numbered as the tree has it.
        std::vector<double> places;
        for (const ObjectId id : objects) {
            places.push_back(std::round(project.at(id).pose.position[static_cast<int>(renaming.order) - 1] * 100));
        }
        std::ranges::stable_sort(order, {}, [&](std::size_t index) { return places[index]; });
    }
    std::vector<std::string> names(objects.size());
    std::int64_t number = renaming.firstNumber;
    for (const std::size_t index : order) {
        names[index] = nameOf(project.at(objects[index]), pieces, number++);
    }
    return names;
}

} // namespace gantry
