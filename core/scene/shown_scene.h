#pragma once

#include "core/scene/sections.h"
#include "core/scene/solids.h"

#include <unordered_map>

namespace gantry {

class Solid;

/// Whether the object is neither hidden nor ghosted.
bool showsInFull(const Appearance& appearance, ObjectId object);

/// Answers for picking and fitting, which pass over what is hidden, ghosted or cut away. It follows the three things
/// that it is given, which must outlive it. The solids must be up to date whenever it is asked.
class ShownScene {
public:
    /// If set, it can rule out further objects.
    using Accepts = std::function<bool(ObjectId)>;

    ShownScene(const Scene& scene, const Solids& solids, const Appearance& appearance, Accepts accepts = {});

    const Scene& scene() const { return m_scene; }
    const Solids& solids() const { return m_solids; }
    CutPlanes sections() const { return m_appearance.sections; }

    /// Whatever the date and the sections.
    bool shows(ObjectId object) const;

    /// In order, those that show whatever the date, less those whose boxes are cut away.
    std::vector<std::size_t> items() const;

    /// The first surface between the two points, which may be the cap over a cut solid.
    std::optional<SurfaceHit> nearestHit(const Vec3& from, const Vec3& to, const Accepts& accepts = {}) const;

    /// In order, those present of which something shows inside the planes. With `wholly`, all that shows must be.
    std::vector<ObjectId> objectsWithin(CutPlanes region, bool wholly) const;

private:
    std::optional<ObjectId> solidAround(const Vec3& point, const Accepts& accepts) const;

    const Scene& m_scene;
    const Solids& m_solids;
    const Appearance& m_appearance;
    Accepts m_accepts;

    /// The shapes lately asked what is inside them, which is slow the first time.
    mutable std::unordered_map<const MeshBvh*, std::shared_ptr<const Solid>> m_insides;
};

} // namespace gantry
