#pragma once

#include "app/report/report.h"
#include "app/report/report_options.h"
#include "core/base/progress.h"
#include "core/project/project.h"

#include <QImage>
#include <QObject>

#include <condition_variable>
#include <deque>
#include <thread>

namespace gantry {

class ReportPictures;

/// Composes a report on a thread of its own, and paints its pages as they are asked for. Its signals are all about the
/// latest report.
class ReportPreviewer : public QObject {
    Q_OBJECT

public:
    explicit ReportPreviewer(QObject* parent);
    ~ReportPreviewer() override;

    /// Gives up the last report.
    void compose(Project project, ReportOptions options);

    /// Counting from 1. They replace those that are still waiting.
    void wantPages(const std::vector<int>& pages, int widthPixels);

signals:
    void progressed(int percent);

    /// `firstRows` are those of its first sheet.
    void composed(int pages, const gantry::ReportTable& firstRows, const QStringList& warnings);
    void failed(const QString& message);
    void pagePainted(int page, const QImage& image);

private:
    struct Order {
        Project project;
        ReportOptions options;
        std::stop_token stop;
    };

    void serve(const std::stop_token& quit);
    void serveOrder(const Order& order, ReportPictures& pictures);

    /// On the interface thread, unless the order has been given up by then.
    void tell(const Order& order, std::function<void()> news);

    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    std::optional<Order> m_next;
    std::deque<int> m_pages;
    int m_widthPixels = 0;
    std::stop_source m_stop;
    std::jthread m_thread; ///< Last, so that it has stopped before the rest goes.
};

} // namespace gantry
