#include "app/document/watcher.h"

#include "app/document/document.h"
#include "db/store.h"

#include <condition_variable>

namespace gantry {
namespace {

/// Also the longest that stopping takes, while the project can be reached.
constexpr std::chrono::milliseconds listenTime{100};
constexpr std::chrono::milliseconds retryInterval{500};

} // namespace

Watcher::Watcher(std::shared_ptr<Document> document) : m_document(std::move(document)) {}

void Watcher::start()
{
    m_thread =
        std::jthread([this, known = m_document->revision()](const std::stop_token& stop) { watch(known, stop); });
}

void Watcher::watch(std::int64_t told, const std::stop_token& stop)
{
    std::unique_ptr<Connection> listener;
    m_document->use([&](Store& store) {
        store.setPatience(std::chrono::years(1));
        listener = store.anotherConnection();
    });
    for (bool isLost = false; !stop.stop_requested();) {
        try {
            if (!listener->awaitChange(listenTime) && !isLost) {
                continue;
            }
            std::vector<Revision> news;
            m_document->use([&](Store& store) {
                news = store.othersSince(told);
                told = store.revision();
            });
            if (std::exchange(isLost, false)) {
                emit regained();
            }
            if (!news.empty()) {
                emit heard(QString::fromStdString(news.back().author), QString::fromStdString(news.back().summary));
            }
        } catch (const std::exception& failure) {
            const auto* error = dynamic_cast<const Error*>(&failure);
            if (!std::exchange(isLost, true)) {
                emit lost(QString::fromStdString(error != nullptr ? error->facts().cause : failure.what()));
            }
            std::mutex mutex;
            std::unique_lock lock(mutex);
            std::condition_variable_any().wait_for(lock, stop, retryInterval, [] { return false; });
        }
    }
}

} // namespace gantry
