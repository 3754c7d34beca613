#pragma once

#include "bench/scenes.h"

#include <embree3/rtcore.h>
#include <pmmintrin.h>

namespace gantry {

/// Embree on one thread, with each mesh in the padded buffers that it can read in place.
class EmbreeInput {
public:
    explicit EmbreeInput(const BenchScene& scene);

    const BenchScene& scene() const { return m_scene; }
    RTCDevice device() const { return m_device.get(); }
    const Vec3f* vertices(std::size_t mesh) const { return m_vertices[mesh].data(); }

private:
    const BenchScene& m_scene;
    std::unique_ptr<RTCDeviceTy, void (*)(RTCDevice)> m_device;
    std::vector<std::vector<Vec3f>> m_vertices;
};

/// Has this thread take denormal numbers for zero while it lives, as Embree asks for its best speed.
class FlushToZero {
public:
    FlushToZero() { _mm_setcsr(m_before | _MM_FLUSH_ZERO_ON | _MM_DENORMALS_ZERO_ON); }
    FlushToZero(const FlushToZero&) = delete;
    FlushToZero& operator=(const FlushToZero&) = delete;
    ~FlushToZero() { _mm_setcsr(m_before); }

private:
    unsigned m_before = _mm_getcsr();
};

/// In robust mode, since Embree leaks at edges without it.
class EmbreeScene {
public:
    /// One tree for each distinct mesh, and one instance for each item: what it takes to move or hide an object.
    static EmbreeScene instanced(const EmbreeInput& input, RTCBuildQuality quality);

    /// One tree over all triangles, in the world.
    static EmbreeScene flat(const EmbreeInput& input, RTCBuildQuality quality);

    /// As a fraction of the segment, or 2 for no hit.
    double nearest(const Segment& segment) const;

private:
    EmbreeScene(const EmbreeInput& input, RTCBuildQuality quality);
    void attach(RTCGeometry geometry);

    std::unique_ptr<RTCSceneTy, void (*)(RTCScene)> m_scene;
};

} // namespace gantry
