#pragma once

#include <QObject>

#include <memory>
#include <thread>

namespace gantry {

class Document;

/// While it lives, the document takes in others' changes as they are made, and its commits wait for a lost server for
/// as long as that takes. Its signals come from a thread of its own.
class Watcher : public QObject {
    Q_OBJECT

public:
    explicit Watcher(std::shared_ptr<Document> document);

    /// Separate from making it, so that nothing is said before the signals are connected.
    void start();

signals:
    /// Someone else's revision has been taken in. It may have changed this user's role.
    void heard(const QString& author, const QString& summary);

    /// It goes on trying, and says when it has caught up again.
    void lost(const QString& why);
    void regained();

private:
    void watch(std::int64_t told, const std::stop_token& stop);

    std::shared_ptr<Document> m_document;
    std::jthread m_thread; ///< Last, so that it has stopped before the rest goes.
};

} // namespace gantry
