#include "app/render/shape_workshop.h"

#include <algorithm>
#include <utility>

namespace gantry {

ShapeWorkshop::ShapeWorkshop()
{
    // One core is left to the thread that draws.
    const unsigned threads = std::clamp(std::thread::hardware_concurrency(), 2U, 9U) - 1;
    while (m_threads.size() < threads) {
        m_threads.emplace_back([this] {
            std::unique_lock lock(m_mutex);
            while (!m_closing) {
                Queue& queue = m_shapes.waiting.empty() ? m_coarser : m_shapes;
                queue.waiting.empty() ? m_ordered.wait(lock) : work(queue, lock);
            }
        });
    }
}

ShapeWorkshop::~ShapeWorkshop()
{
    const std::scoped_lock lock(m_mutex);
    m_closing = true;
    m_ordered.notify_all();
}

void ShapeWorkshop::orderShapes(const Orders& meshes)
{
    add(m_shapes, meshes);
}

void ShapeWorkshop::orderCoarserShapes(const Orders& meshes)
{
    add(m_coarser, meshes);
}

bool ShapeWorkshop::awaitShapes(std::optional<std::chrono::milliseconds> limit)
{
    return await(m_shapes, limit);
}

void ShapeWorkshop::awaitAll()
{
    await(m_shapes, std::nullopt);
    await(m_coarser, std::nullopt);
}

void ShapeWorkshop::add(Queue& queue, const Orders& meshes)
{
    if (!meshes.empty()) {
        const std::scoped_lock lock(m_mutex);
        queue.waiting.insert(queue.waiting.end(), meshes.begin(), meshes.end());
        queue.unfinished += meshes.size();
        m_ordered.notify_all();
    }
}

void ShapeWorkshop::work(Queue& queue, std::unique_lock<std::mutex>& lock)
{
    const std::weak_ptr<PreparedMesh> order = std::move(queue.waiting.front());
    queue.waiting.pop_front();
    lock.unlock();
    std::exception_ptr failure;
    try {
        if (const std::shared_ptr<PreparedMesh> mesh = order.lock()) {
            ((*mesh).*queue.step)();
        }
    } catch (...) {
        failure = std::current_exception();
    }
    lock.lock();
    m_failure = failure ? failure : m_failure;
    if (--queue.unfinished == 0) {
        m_finished.notify_all();
    }
}

bool ShapeWorkshop::await(Queue& queue, std::optional<std::chrono::milliseconds> limit)
{
    std::unique_lock lock(m_mutex);
    const auto isDone = [&] { return queue.unfinished == 0; };
    if (limit) {
        m_finished.wait_for(lock, *limit, isDone);
    } else {
        while (!queue.waiting.empty()) {
            work(queue, lock);
        }
        m_finished.wait(lock, isDone);
    }
    if (m_failure) {
        std::rethrow_exception(std::exchange(m_failure, nullptr));
    }
    return isDone();
}

} // namespace gantry
