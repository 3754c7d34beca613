#pragma once

#include "app/render/prepared_mesh.h"

#include <chrono>
#include <condition_variable>
#include <deque>
#include <thread>

namespace gantry {

/// Makes shapes on threads of its own, and levels of detail when it has no shape to make. It drops an order whose
/// mesh nobody holds any longer.
class ShapeWorkshop {
public:
    using Orders = std::vector<std::weak_ptr<PreparedMesh>>;

    ShapeWorkshop();
    ShapeWorkshop(const ShapeWorkshop&) = delete;
    ShapeWorkshop& operator=(const ShapeWorkshop&) = delete;
    ~ShapeWorkshop();

    void orderShapes(const Orders& meshes);
    void orderCoarserShapes(const Orders& meshes);

    /// Whether all ordered shapes are made by the end of that time. With no limit the caller lends a hand. Throws what
    /// the making threw.
    bool awaitShapes(std::optional<std::chrono::milliseconds> limit);

    /// The levels of detail too.
    void awaitAll();

private:
    struct Queue {
        void (PreparedMesh::*step)();
        std::deque<std::weak_ptr<PreparedMesh>> waiting;
        std::size_t unfinished = 0;
    };

    void add(Queue& queue, const Orders& meshes);
    void work(Queue& queue, std::unique_lock<std::mutex>& lock);
    bool await(Queue& queue, std::optional<std::chrono::milliseconds> limit);

    std::mutex m_mutex;
    std::condition_variable m_ordered;
    std::condition_variable m_finished;
    Queue m_shapes{&PreparedMesh::makeShape};
    Queue m_coarser{&PreparedMesh::makeCoarserShapes};
    std::exception_ptr m_failure;
    bool m_closing = false;
    std::vector<std::jthread> m_threads;
};

} // namespace gantry
