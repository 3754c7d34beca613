#pragma once

#include "app/render/legend.h"

#include <QImage>

#include <optional>

namespace gantry {

/// All that is written on a picture or a frame of a film. What is blank is left out.
struct Captions {
    // A card at the top left.
    QString date;
    QString clock;
    QString week;
    std::optional<double> progress; ///< From 0 to 1.
    bool steady = false;            ///< It has room for any date, so that in a film it does not twitch.

    // At the top right.
    QString title;
    QImage logo;

    // At the bottom left.
    bool stateColours = false;
    LegendNotes legend;

    // At the bottom right.
    QString tasksTitle;
    std::vector<LegendEntry> tasks;
    QString moreTasks;
};

/// Whether a picture of that size has room for captions that can be read, and for the plant as well.
bool hasRoomForCaptions(QSize size);

/// Lays them out for a picture of size `whole`, of which `image` may be a reduced copy.
void paintCaptions(QImage& image, const Captions& captions, QSize whole);

} // namespace gantry
