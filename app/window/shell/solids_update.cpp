#include "app/window/shell/solids_update.h"

#include <utility>

namespace gantry {
namespace {

// Up to these, catching up takes a few tens of milliseconds.
constexpr std::size_t mostObjectsAtOnce = 50'000;
constexpr std::size_t mostTrianglesAtOnce = 100'000;

bool makesMuchWork(const Change& change, const Project& project)
{
    std::size_t newTriangles = 0;
    for (const RecordChange<MeshRecord>& record : change.of<MeshRecord>()) {
        newTriangles += record.after ? record.after->mesh->triangles.size() : 0;
    }
    const auto reshapes = [](const RecordChange<Object>& one) {
        return !one.before || !one.after || one.before->mesh != one.after->mesh;
    };
    const RecordChanges<Object>& objects = change.of<Object>();
    return newTriangles > mostTrianglesAtOnce || objects.size() > mostObjectsAtOnce ||
           (project.objects().size() > mostObjectsAtOnce && std::ranges::any_of(objects, reshapes));
}

} // namespace

void SolidsUpdate::follow(const Change& change, const Project& project, Solids& solids)
{
    if (!makesMuchWork(change, project)) {
        return;
    }
    m_updated = std::async(std::launch::async, [this, project, number = ++m_latest, earlier = std::move(m_updated),
                                                taken = std::exchange(solids, {})]() mutable {
        Solids updated = earlier.valid() ? earlier.get() : std::move(taken);
        if (number == m_latest) {
            updated.follow(Scene(project));
        }
        return updated;
    });
}

void SolidsUpdate::finish(Solids& solids)
{
    if (m_updated.valid()) {
        solids = m_updated.get();
    }
}

} // namespace gantry
