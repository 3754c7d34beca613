#pragma once

#include "app/window/film/shot_form.h"

namespace gantry {

struct PictureSeries;

/// Saves a picture or a series of them, or copies one.
class PictureForm : public ShotForm {
    Q_OBJECT

public:
    PictureForm(const Shell& shell, const Viewport& viewport);

    /// Draws it in the background, and puts it on the clipboard.
    static void copy(const Shell& shell, const Shot& shot, SiteTime time);

private:
    void addDateFields(const Period& schedule);
    void showPreview() override;
    Shot pictureShot() const;
    SiteTime time() const;
    std::optional<PictureSeries> series() const;
    void save() const;

    QComboBox* m_repeat = nullptr; ///< This and the dates are null without a schedule.
    QDateTimeEdit* m_from = nullptr;
    QDateTimeEdit* m_until = nullptr;
    QCheckBox* m_transparent;
    QPushButton* m_copy;
    QLabel* m_note;
};

} // namespace gantry
