#include "app/window/reports/report_previewer.h"

#include "app/report/compose_report.h"
#include "app/report/pdf/pdf_report.h"
#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"

#include <atomic>

namespace gantry {
namespace {

constexpr std::size_t mostRowsShown = 500;

} // namespace

ReportPreviewer::ReportPreviewer(QObject* parent)
    : QObject(parent), m_thread([this](const std::stop_token& quit) { serve(quit); })
{
}

ReportPreviewer::~ReportPreviewer()
{
    m_stop.request_stop();
}

void ReportPreviewer::compose(Project project, ReportOptions options)
{
    m_stop.request_stop();
    m_stop = {};
    const std::scoped_lock lock(m_mutex);
    m_next = {std::move(project), std::move(options), m_stop.get_token()};
    m_pages.clear();
    m_wake.notify_all();
}

void ReportPreviewer::wantPages(const std::vector<int>& pages, int widthPixels)
{
    const std::scoped_lock lock(m_mutex);
    m_pages.assign(pages.begin(), pages.end());
    m_widthPixels = widthPixels;
    m_wake.notify_all();
}

void ReportPreviewer::tell(const Order& order, std::function<void()> news)
{
    const auto ifStillWanted = [stop = order.stop, news = std::move(news)] {
        if (!stop.stop_requested()) {
            news();
        }
    };
    QMetaObject::invokeMethod(this, ifStillWanted, Qt::QueuedConnection);
}

void ReportPreviewer::serve(const std::stop_token& quit)
{
    // Kept from one order to the next, with the meshes that it has handed to OpenGL.
    std::optional<ReportPictures> pictures;
    for (;;) {
        std::unique_lock lock(m_mutex);
        if (!m_wake.wait(lock, quit, [this] { return m_next.has_value(); })) {
            return;
        }
        const Order order = *std::exchange(m_next, std::nullopt);
        lock.unlock();
        const auto failure = failureOf([&] {
            if (!pictures || pictures->scene().project() != order.project) {
                pictures.emplace(Scene(order.project));
            }
            serveOrder(order, *pictures);
        });
        if (failure) {
            tell(order, [this, failure] { emit failed(*failure); });
        }
    }
}

void ReportPreviewer::serveOrder(const Order& order, ReportPictures& pictures)
{
    std::atomic<int> told = -1;
    const auto listener = [&](std::string_view /*step*/, double fraction) {
        if (const int percent = static_cast<int>(100 * fraction); told.exchange(percent) != percent) {
            tell(order, [this, percent] { emit progressed(percent); });
        }
    };
    const Progress progress(listener, order.stop);
    const Report report = composeReport(pictures, order.options, progress.part(0, 0.95));
    const ReportPages pages(report, pictures, progress.part(0.95, 1));

    ReportTable firstRows = report.sheets.front().table;
    firstRows.rows.resize(std::min(firstRows.rows.size(), mostRowsShown));
    QStringList warnings;
    for (const std::string& warning : report.warnings) {
        warnings << toQt(warning);
    }
    tell(order, [=, this, count = pages.count()] { emit composed(count, firstRows, warnings); });

    for (;;) {
        std::unique_lock lock(m_mutex);
        if (!m_wake.wait(lock, order.stop, [this] { return !m_pages.empty(); }) || order.stop.stop_requested()) {
            return;
        }
        const int page = m_pages.front();
        const int widthPixels = m_widthPixels;
        m_pages.pop_front();
        lock.unlock();
        if (page <= pages.count()) {
            tell(order, [this, page, image = pages.image(page, widthPixels)] { emit pagePainted(page, image); });
        }
        lock.lock();
        if (widthPixels == m_widthPixels) {
            std::erase(m_pages, page);
        }
    }
}

} // namespace gantry
