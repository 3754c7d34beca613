#pragma once

#include "app/actions/export_video.h"
#include "app/window/film/shot_form.h"

#include <QElapsedTimer>

class QSlider;
class QToolButton;

namespace gantry {

/// Saves a film as MP4 or GIF. Its preview can be played, or set to any frame.
class VideoForm : public ShotForm {
    Q_OBJECT

public:
    /// It starts with the camera on that path, if one is given.
    VideoForm(const Shell& shell, const Viewport& viewport, CameraPathId path = {});

private:
    void addCameraField();
    void addDateFields(const Period& schedule);
    void addFormatFields();
    void addPlayer();
    void followCamera();
    void showPreview() override;
    void showFrame();
    void playOn();

    const CameraPath* path() const;
    VideoFormat format() const;
    FilmPlan plan() const;
    void save() const;

    QComboBox* m_camera = nullptr;
    QCheckBox* m_followsPath = nullptr; ///< This and the dates are null without a schedule.
    QDateTimeEdit* m_from = nullptr;
    QDateTimeEdit* m_until = nullptr;
    QComboBox* m_format = nullptr;
    QDoubleSpinBox* m_seconds = nullptr;
    QSpinBox* m_framesPerSecond = nullptr;

    QToolButton* m_play = nullptr;
    QSlider* m_frame = nullptr;
    QLabel* m_position = nullptr;
    QElapsedTimer m_sinceFrame;
    std::shared_ptr<std::optional<Film>> m_film; ///< Made and used on the preview's thread.
};

} // namespace gantry
