#pragma once

#include <QAbstractScrollArea>
#include <QImage>

#include <map>

namespace gantry {

/// A4 pages, one below another and as wide as the view. It asks for each as it comes into sight.
class PageView : public QAbstractScrollArea {
    Q_OBJECT

public:
    PageView();

    /// Forgets the pages that it has.
    void setPageCount(int pages);

    /// Counting from 1.
    void setPage(int page, const QImage& image);

    /// Whether it has every page that is in sight.
    bool isComplete() const { return m_count > 0 && missingPages().empty(); }

signals:
    void pagesWanted(const std::vector<int>& pages, int widthPixels);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int across, int down) override;

private:
    int margin() const { return fontMetrics().height(); }
    QSize pageSize() const;
    int pagePixels() const;
    QRect placeOf(int page) const;
    std::pair<int, int> pagesInSight() const;
    std::vector<int> missingPages() const;
    void arrange();
    void follow();

    int m_count = 0;
    std::map<int, QImage> m_images;
};

} // namespace gantry
