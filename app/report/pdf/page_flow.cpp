#include "app/report/pdf/page_flow.h"

namespace gantry {

void PageFlow::startPage()
{
    m_pages.emplace_back();
    m_top = body.top();
}

void PageFlow::startSection(std::string continued, double roomWanted)
{
    constexpr double sectionGap = 10 * millimetreUnits;
    if (!m_pages.empty() && roomWanted + sectionGap <= roomLeft()) {
        skip(sectionGap);
    } else {
        startPage();
    }
    m_firstPages.push_back(pageCount());
    m_continued = std::move(continued);
}

bool PageFlow::makeRoom(double height)
{
    if (height <= roomLeft()) {
        return false;
    }
    startPage();
    add(PageText(m_continued, {10, quietColour, true}, body.width()));
    skip(3 * millimetreUnits);
    return true;
}

void PageFlow::add(double height, Paint paint)
{
    makeRoom(height);
    m_pages.back().push_back({{body.left(), m_top, body.width(), height}, std::move(paint)});
    m_top += height;
}

void PageFlow::add(const PageText& text)
{
    for (const PageText& line : text.lines()) {
        add(line.height(), [line](QPainter& painter, const QRectF& strip) { line.paint(painter, strip.topLeft()); });
    }
}

void PageFlow::paintPage(int page, QPainter& painter) const
{
    for (const Strip& strip : m_pages[page - 1]) {
        strip.paint(painter, strip.place);
    }
}

} // namespace gantry
