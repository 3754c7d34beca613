#pragma once

#include "app/render/drawn_shape.h"
#include "core/project/view_records.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <optional>

namespace gantry {

/// The planes that cut one item, in its mesh's own axes.
struct Cutting {
    std::optional<CutPlane> growth;
    std::vector<CutPlane> sections;

    bool operator==(const Cutting&) const = default;
};

/// A mesh, or what some planes keep of it, with the shapes that are made of it on any thread while another draws.
class PreparedMesh {
public:
    explicit PreparedMesh(SharedMesh mesh) : m_mesh(std::move(mesh)) {}

    PreparedMesh(std::shared_ptr<PreparedMesh> whole, Cutting cutting)
        : m_mesh(whole->m_mesh), m_whole(std::move(whole)), m_cutting(std::move(cutting))
    {
    }

    const Mesh* mesh() const { return m_mesh.get(); }
    const Cutting& cutting() const { return m_cutting; }

    /// The slow steps. The second is for a whole mesh, and is called once.
    void makeShape();
    void makeCoarserShapes();

    /// The simplest that is ready and strays less than that. Null until makeShape has run.
    const DrawnShape* shape(double errorMetres = 0) const
    {
        if (m_hasCoarser.load(std::memory_order_acquire)) {
            const auto tooCoarse = std::ranges::lower_bound(m_coarser, errorMetres, {}, &DrawnShape::errorMetres);
            if (tooCoarse != m_coarser.begin()) {
                return &tooCoarse[-1];
            }
        }
        return m_hasShape.load(std::memory_order_acquire) ? &m_shape : nullptr;
    }

private:
    DrawnShape cutShape() const;

    std::atomic<bool> m_hasShape = false;
    std::atomic<bool> m_hasCoarser = false;
    std::vector<DrawnShape> m_coarser;
    DrawnShape m_shape;
    std::mutex m_making;
    SharedMesh m_mesh;
    std::shared_ptr<PreparedMesh> m_whole; ///< Null unless this is a cut of it.
    Cutting m_cutting;
};

} // namespace gantry
