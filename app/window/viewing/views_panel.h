#pragma once

#include "app/window/viewing/list_panel.h"

namespace gantry {

class Viewport;

/// The saved views, as thumbnails. Those that have none stored are drawn in the background while it is in sight.
class ViewsPanel : public ListPanel {
    Q_OBJECT

public:
    ViewsPanel(const Shell& shell, Viewport& viewport);
    ~ViewsPanel() override;

signals:
    void wentToView();

protected:
    void goTo(std::int64_t id) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Drawn {
        SavedView view; ///< As it was drawn.
        StoredPicture picture;
    };

    void addCommands();
    void listViews();
    void showThumbnail(const SavedView& view);
    void drawMissing();
    const SavedView& current() const;
    SavedView viewNow(bool withDate) const;
    void askToSave();
    void askToRename();
    void updateCurrent();

    Viewport& m_viewport;
    std::map<SavedViewId, Drawn> m_drawn;
    std::stop_source m_stop; ///< Of the drawing for this project.

    /// Its own, so that no edit waits for a thumbnail.
    std::unique_ptr<Jobs> m_drawing;
};

} // namespace gantry
