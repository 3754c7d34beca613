#include "app/window/reports/page_view.h"

#include <QPainter>
#include <QScrollBar>

namespace gantry {
namespace {

constexpr double paperAspect = 297.0 / 210;

/// Either side of those in sight.
constexpr int pagesKept = 8;

} // namespace

PageView::PageView()
{
    setObjectName("report-pages");
    setAccessibleName(tr("Preview of the pages"));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setFrameShape(QFrame::NoFrame);
}

QSize PageView::pageSize() const
{
    const int wide = std::max(viewport()->width() - 2 * margin(), 10 * margin());
    return {wide, qRound(wide * paperAspect)};
}

int PageView::pagePixels() const
{
    return qRound(pageSize().width() * devicePixelRatioF());
}

QRect PageView::placeOf(int page) const
{
    return {QPoint(margin(), margin() + (page - 1) * (pageSize().height() + margin()) - verticalScrollBar()->value()),
            pageSize()};
}

std::pair<int, int> PageView::pagesInSight() const
{
    const int step = pageSize().height() + margin();
    const int top = verticalScrollBar()->value();
    return {top / step + 1, std::min((top + viewport()->height()) / step + 1, m_count)};
}

std::vector<int> PageView::missingPages() const
{
    std::vector<int> missing;
    for (auto [page, last] = pagesInSight(); page <= last; ++page) {
        if (const auto held = m_images.find(page); held == m_images.end() || held->second.width() != pagePixels()) {
            missing.push_back(page);
        }
    }
    return missing;
}

void PageView::setPageCount(int pages)
{
    m_count = pages;
    m_images.clear();
    verticalScrollBar()->setValue(0);
    arrange();
}

void PageView::setPage(int page, const QImage& image)
{
    const auto [first, last] = pagesInSight();
    std::erase_if(m_images, [from = first - pagesKept, to = last + pagesKept](const auto& held) {
        return held.first < from || held.first > to;
    });
    m_images[page] = image;
    viewport()->update();
}

void PageView::arrange()
{
    verticalScrollBar()->setRange(0, m_count * (pageSize().height() + margin()) + margin() - viewport()->height());
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(2 * margin());
    follow();
}

void PageView::follow()
{
    emit pagesWanted(missingPages(), pagePixels());
    viewport()->update();
}

void PageView::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void PageView::scrollContentsBy(int /*across*/, int /*down*/)
{
    follow();
}

void PageView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.fillRect(viewport()->rect(), palette().mid());
    for (auto [page, last] = pagesInSight(); page <= last; ++page) {
        if (const auto held = m_images.find(page); held != m_images.end()) {
            painter.drawImage(placeOf(page), held->second);
        } else {
            painter.fillRect(placeOf(page), palette().base());
            painter.setPen(palette().color(QPalette::PlaceholderText));
            painter.drawText(placeOf(page) & viewport()->rect(), Qt::AlignCenter, tr("Drawing page %1…").arg(page));
        }
    }
}

} // namespace gantry
