#pragma once

#include "app/report/pdf/page_text.h"

#include <functional>
#include <vector>

namespace gantry {

/// Sets strips one below another down A4 pages. Nothing is painted until all are set, when page numbers are known.
class PageFlow {
public:
    using Paint = std::function<void(QPainter& painter, const QRectF& strip)>;

    static constexpr QRectF body{18 * millimetreUnits, 14 * millimetreUnits, 174 * millimetreUnits,
                                 265 * millimetreUnits};

    /// On a new page or, if `roomWanted` is left there, on this one. Pages that the section runs on to have `continued`
    /// at their top.
    void startSection(std::string continued, double roomWanted = body.height());

    /// Starts a page unless that much fits on this one. True if it did.
    bool makeRoom(double height);

    void add(double height, Paint paint);

    /// Line by line, so that it may run on to another page.
    void add(const PageText& text);
    void skip(double height) { m_top += height; }
    double roomLeft() const { return body.bottom() - m_top; }

    int pageCount() const { return static_cast<int>(m_pages.size()); }

    /// Counting pages from 1, and sections from 0 in the order they were started.
    int firstPageOf(std::size_t section) const { return m_firstPages[section]; }
    void paintPage(int page, QPainter& painter) const;

private:
    struct Strip {
        QRectF place;
        Paint paint;
    };

    void startPage();

    std::vector<std::vector<Strip>> m_pages;
    std::vector<int> m_firstPages;
    std::string m_continued;
    double m_top = 0;
};

} // namespace gantry
