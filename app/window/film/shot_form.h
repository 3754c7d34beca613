#pragma once

#include "app/actions/film/shot.h"
#include "app/window/shell/shell.h"
#include "app/window/widgets/form_dialog.h"

#include <QTimer>

class QCheckBox;
class QDateTimeEdit;
class QSpinBox;
class QVBoxLayout;

namespace gantry {

class PreviewPane;
class Viewport;

/// What the window shows, 1,920 pixels along its longer side.
Shot shotOf(const Workspace& workspace, const Viewport& viewport);

PixelSize shapedAs(const Viewport& viewport, int longSide);

/// What the forms for pictures and video share: fields beside a preview, which follows them.
class ShotForm : public FormDialog {
    Q_OBJECT

protected:
    struct SizeChoice {
        PixelSize size;
        QString use;
    };

    ShotForm(const Shell& shell, const Viewport& viewport, const QString& title, const QString& intro);

    // A form calls each of these three once, among rows of its own.
    void addViewField();
    void addSizeFields(const std::vector<SizeChoice>& choices, int largestSide);
    void addCaptionFields(const std::set<Overlay>& usual);

    /// Side by side in one row. A change to any of them draws the preview again.
    void addFields(const QString& label, const QList<QWidget*>& fields);
    void addBelowPreview(QWidget* widget);
    void chooseSize(PixelSize size);

    Shot shot() const;

    /// Null if it is the window's own view that is chosen.
    const SavedView* savedView() const;

    /// Called soon after the fields change.
    virtual void showPreview() = 0;

    const Shell& shell() const { return m_shell; }
    const Project& project() const { return m_project; }
    PreviewPane& preview() const { return *m_preview; }

private:
    void watch(QWidget& field);
    void chooseLogo(int choice);

    Shell m_shell;
    Project m_project;
    Shot m_seen; ///< As the window had it when the form opened.
    QFormLayout* m_fields;
    QVBoxLayout* m_previewColumn;
    PreviewPane* m_preview;
    QTimer m_pause;

    QComboBox* m_view = nullptr;
    QCheckBox* m_highlight = nullptr;
    QSpinBox* m_width = nullptr;
    QSpinBox* m_height = nullptr;
    std::map<Overlay, QCheckBox*> m_overlays;
    QLineEdit* m_title = nullptr;
    QComboBox* m_logo = nullptr;
};

} // namespace gantry
