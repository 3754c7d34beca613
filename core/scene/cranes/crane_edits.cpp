#include "core/scene/cranes/crane_edits.h"

#include "core/base/error.h"
#include "core/project/named_records.h"
#include "core/project/object_removal.h"
#include "core/project/shared_records.h"
#include "core/scene/cranes/crane_geometry.h"
#include "core/scene/cranes/crane_shapes.h"
#include "core/scene/cranes/load_chart.h"

#include <fmt/core.h>

#include <cmath>
#include <map>

namespace gantry {
namespace {

constexpr std::string_view modelName = "Generated cranes";

[[noreturn]] void refuse(const Crane& crane, std::string cause)
{
    throw Error({.place = crane.name.empty() ? "" : fmt::format("crane '{}'", crane.name), .cause = std::move(cause)});
}

void checkDimensions(const Crane& crane)
{
    const auto check = [&](std::string_view what, double metres, double least, double most) {
        if (!(metres >= least && metres <= most)) {
            refuse(crane, fmt::format("the {} is {} m, and for this {} crane must be from {:.4g} to {:.4g} m", what,
                                      metres, wordFor(crane.kind), least, most));
        }
    };
    const double width = crane.widthMetres;
    if (crane.kind == CraneKind::Tower) {
        check("height", crane.heightMetres, 6, 400);
        check("width", width, 0.5, 8);
        check("length", crane.lengthMetres, std::max(5.0, 2 * width), 150);
        check("tail", crane.tailMetres, width, 60);
        check("least radius", crane.leastRadiusMetres, width, crane.lengthMetres - 1);
    } else if (crane.kind == CraneKind::Crawler) {
        check("height", crane.heightMetres, 0.5, 20);
        check("width", width, 1.5, 60);
        check("length", crane.lengthMetres, 5, 300);
        check("tail", crane.tailMetres, width / 2, 60);
        check("least radius", crane.leastRadiusMetres, width / 2, CraneGeometry(crane).greatestRadius - 1);
    } else {
        check("height", crane.heightMetres, 3, 150);
        check("length", crane.lengthMetres, 3, 80);
        check("width", width, 1.5, crane.lengthMetres);
        check("tail", crane.tailMetres, 0, 0);
        check("least radius", crane.leastRadiusMetres, 0, CraneGeometry(crane).greatestRadius - 1);
    }
}

void checkChart(const Crane& crane)
{
    // More than any crane of the kind lifts. Kilograms taken for tonnes would pass every lift.
    constexpr std::array mostTonnesByKind{1'000, 10'000, 3'000};
    const int mostTonnes = mostTonnesByKind[static_cast<std::size_t>(crane.kind)];
    for (std::size_t index = 0; index < crane.chart.size(); ++index) {
        const Capacity& row = crane.chart[index];
        if (const std::string fault = faultInChartRow(row, std::span(crane.chart).first(index)); !fault.empty()) {
            refuse(crane, fmt::format("row {} of the load chart: {}", index + 1, fault));
        }
        if (row.tonnes > mostTonnes) {
            refuse(crane,
                   fmt::format(
                       "the load chart gives {} t at {} m, and a {} crane may have {} t at most; is it in kilograms?",
                       row.tonnes, row.radiusMetres, wordFor(crane.kind), mostTonnes));
        }
    }
}

/// The one that other cranes are in, or a new one.
ModelId modelForCranes(Project& draft)
{
    for (const Crane& crane : draft.table<Crane>()) {
        return draft.at(crane.parts.front()).model;
    }
    return draft.put(Model{.name = freeModelName(draft, modelName)});
}

/// Keeps a name that someone has chosen.
void giveName(Object& object, const std::string& name)
{
    object.name = object.name == object.sourceName ? name : object.name;
    object.sourceName = name;
}

/// Makes the objects of one crane, reusing those that it has.
class PartMaker {
public:
    PartMaker(Project& draft, const Crane& crane) : m_draft(draft), m_crane(crane)
    {
        Object group;
        if (const Crane* old = draft.find(crane.id)) {
            for (const ObjectId part : old->parts) {
                m_spares[craneJobOf(draft.at(part))].push_back(part);
            }
            const Object& first = draft.at(old->parts.front());
            group = first.parent ? draft.at(first.parent) : Object{.model = first.model};
        } else {
            group.model = modelForCranes(draft);
        }
        giveName(group, crane.name);
        m_model = group.model;
        m_group = draft.put(std::move(group));
    }

    ObjectId make(const SourceModel& model, const SourceObject& source)
    {
        const std::optional<CraneJob> job = fromWord<CraneJob>(*source.properties.find(craneJobProperty));
        std::vector<ObjectId>& spares = m_spares[job];
        Object object{.model = m_model};
        if (!spares.empty()) {
            object = m_draft.at(spares.front());
            spares.erase(spares.begin());
        } else if (m_last) {
            object.properties = m_draft.at(m_last).properties;
            object.colour = m_draft.at(m_last).colour;
        }
        object.parent = job == m_lastJob ? furtherPieces(*job, object) : m_group;
        giveName(object, source.name);
        MeshId& mesh = m_meshes[*source.mesh];
        object.mesh = mesh = mesh ? mesh : sharedMesh(m_draft, model.meshes[*source.mesh]);
        object.materials.clear();
        for (const std::size_t material : source.materials) {
            object.materials.push_back(sharedMaterial(m_draft, model.materials[material]));
        }
        object.pose = object.sourcePose = source.pose;
        for (const Property& property : source.properties.entries()) {
            object.properties = object.properties.with(property);
        }
        m_lastJob = job;
        return m_last = m_draft.put(std::move(object));
    }

    std::vector<ObjectId> unused() const
    {
        std::vector<ObjectId> all;
        for (const auto& [job, spares] : m_spares) {
            all.insert(all.end(), spares.begin(), spares.end());
        }
        return all;
    }

private:
    /// The group that folds a part's further pieces away in the tree.
    ObjectId furtherPieces(CraneJob job, const Object& piece)
    {
        ObjectId& id = m_pieceGroups[job];
        if (!id) {
            Object group = piece.parent && piece.parent != m_group ? m_draft.at(piece.parent)
                                                                   : Object{.model = m_model, .parent = m_group};
            giveName(group, fmt::format("{} {} pieces", m_crane.name, wordFor(job)));
            id = m_draft.put(std::move(group));
        }
        return id;
    }

    Project& m_draft;
    const Crane& m_crane;
    ModelId m_model;
    ObjectId m_group;
    ObjectId m_last;
    std::optional<CraneJob> m_lastJob;
    std::map<std::optional<CraneJob>, std::vector<ObjectId>> m_spares;
    std::map<CraneJob, ObjectId> m_pieceGroups;
    std::map<std::size_t, MeshId> m_meshes;
};

template <typename Record>
void copyRecordsOf(Project& draft, ObjectId pattern, std::span<const ObjectId> objects)
{
    for (const Record& record : Table<Record>(draft.table<Record>())) {
        for (const ObjectId object : record.object == pattern ? objects : std::span<const ObjectId>()) {
            Record copy = record;
            copy.id = {};
            copy.object = object;
            draft.put(std::move(copy));
        }
    }
}

bool isNear(const Pose& one, const Pose& other)
{
    constexpr double slack = 1e-6;
    const Quat turn = one.rotation * glm::conjugate(other.rotation);
    return glm::distance(one.position, other.position) < slack && glm::length(Vec3(turn.x, turn.y, turn.z)) < slack;
}

void keepWhole(const Project& before, Project& draft, Crane crane)
{
    const auto refuseFor = [&](ObjectId part, std::string_view rule) {
        throw Error({.place = fmt::format("object '{}'", before.at(part).name),
                     .cause = fmt::format("it is part of the crane '{}', {}", crane.name, rule)});
    };
    const std::string asAWhole =
        fmt::format("only as a whole; pick all of it, with {}=\"{}\"", craneProperty, crane.name);
    for (const ObjectId part : crane.parts) {
        if (draft.find(part) == nullptr) {
            refuseFor(part, "which can be deleted " + asAWhole);
        }
        if (draft.at(part).mesh != before.at(part).mesh) {
            refuseFor(part, "which cannot be scaled; change its dimensions instead");
        }
        if (draft.at(part).parent != before.at(part).parent) {
            refuseFor(part, "whose parts stay in its own group");
        }
        for (const std::string_view key : {craneProperty, craneJobProperty}) {
            if (draft.at(part).properties.find(key) != before.at(part).properties.find(key)) {
                refuseFor(part, fmt::format("which sets its property '{}'", key));
            }
        }
    }
    const auto moved =
        std::ranges::find_if(crane.parts, [&](ObjectId part) { return draft.at(part).pose != before.at(part).pose; });
    if (moved == crane.parts.end()) {
        return;
    }
    // About the part itself, since a turn about the world's origin loses precision at survey coordinates.
    const Pose from{before.at(*moved).pose.position};
    const Vec3 ahead = draft.at(*moved).pose.rotation * glm::conjugate(before.at(*moved).pose.rotation) * Vec3(1, 0, 0);
    const double radians = std::atan2(ahead.y, ahead.x);
    const Pose to{draft.at(*moved).pose.position, turnAboutZ(radians)};
    for (const ObjectId part : crane.parts) {
        if (!isNear(to * (from.inverse() * before.at(part).pose), draft.at(part).pose)) {
            refuseFor(*moved, "which stays upright and moves " + asAWhole);
        }
    }
    const auto tidy = [](auto value) { return glm::round(value * 1e6) / 1e6; };
    crane.base = tidy(to.toWorld(from.toLocal(crane.base)));
    crane.headingDegrees = tidy(std::remainder(crane.headingDegrees + glm::degrees(radians), 360));
    putCrane(draft, std::move(crane));
}

} // namespace

Crane typicalCrane(CraneKind kind)
{
    if (kind == CraneKind::Tower) {
        return {.kind = kind,
                .heightMetres = 45,
                .lengthMetres = 50,
                .tailMetres = 15,
                .widthMetres = 2,
                .leastRadiusMetres = 3};
    }
    if (kind == CraneKind::Crawler) {
        return {.kind = kind,
                .heightMetres = 3,
                .lengthMetres = 60,
                .tailMetres = 7,
                .widthMetres = 8,
                .leastRadiusMetres = 9};
    }
    return {.kind = kind, .heightMetres = 30, .lengthMetres = 20, .widthMetres = 6};
}

const Crane* findCrane(const Project& project, std::string_view name)
{
    return findNamed<Crane>(project, name);
}

const Crane& craneNamed(const Project& project, std::string_view name)
{
    if (const Crane* crane = findCrane(project, name)) {
        return *crane;
    }
    constexpr std::size_t mostListed = 8;
    std::string known;
    std::size_t count = 0;
    for (const Crane& crane : project.table<Crane>()) {
        known += ++count > mostListed ? "" : fmt::format("{}'{}'", count == 1 ? "" : ", ", crane.name);
    }
    throw Error({.cause = fmt::format("no crane is named '{}'; the project has {}{}", name, count == 0 ? "none" : known,
                                      count > mostListed ? " and more" : "")});
}

void checkCrane(const Crane& crane)
{
    constexpr std::size_t longestName = 200;
    if (trimmed(crane.name).empty()) {
        throw Error({.cause = "a crane needs a name"});
    }
    // Filters could not pick the crane by a name that holds one of their own marks.
    if (crane.name.size() > longestName || crane.name.find_first_of("\"*?\n\r\t") != std::string::npos) {
        throw Error(
            {.cause = fmt::format("a crane's name is one line of at most {} bytes, with no \", * or ?", longestName)});
    }
    if (!isPlausible(crane.base)) {
        refuse(crane, "its base must be within 100,000 km of the origin");
    }
    if (!(std::abs(crane.headingDegrees) <= 360)) {
        refuse(crane, fmt::format("the heading is {}, and must be from -360 to 360 degrees", crane.headingDegrees));
    }
    checkDimensions(crane);
    checkChart(crane);
}

CraneId putCrane(Project& draft, Crane crane)
{
    crane.name = trimmed(crane.name);
    checkCrane(crane);
    std::ranges::sort(crane.chart, {}, &Capacity::radiusMetres);
    if (const Crane* namesake = findCrane(draft, crane.name); namesake != nullptr && namesake->id != crane.id) {
        refuse(crane, "another crane has that name");
    }
    const std::optional<Crane> old = crane.id ? std::optional(draft.at(crane.id)) : std::nullopt;
    const ObjectId rope = old ? partOf(draft, *old, CraneJob::Rope) : ObjectId();

    const SourceModel model = craneModel(crane);
    PartMaker maker(draft, crane);
    crane.parts.clear();
    for (const SourceObject& source : model.objects) {
        crane.parts.push_back(maker.make(model, source));
    }
    std::ranges::sort(crane.parts);
    const CraneId id = draft.put(crane);
    if (!old) {
        return id;
    }

    std::vector<ObjectId> added;
    std::ranges::set_difference(crane.parts, old->parts, std::back_inserter(added));
    copyRecordsOf<Link>(draft, rope, added);
    copyRecordsOf<LinkExclusion>(draft, rope, added);
    discardObjects(draft, maker.unused());
    for (Route route : Table<Route>(draft.table<Route>())) {
        if (route.crane == id && crane.kind != CraneKind::Crawler) {
            route.craneStands.clear();
            draft.put(std::move(route));
        }
    }
    return id;
}

void removeCrane(Project& draft, CraneId crane)
{
    discardObjects(draft, std::vector(draft.at(crane).parts));
}

void keepCranesWhole(const Project& before, Project& draft)
{
    for (const Crane& crane : before.table<Crane>()) {
        if (draft.find(crane.id) != nullptr) {
            keepWhole(before, draft, crane);
        }
    }
}

} // namespace gantry
