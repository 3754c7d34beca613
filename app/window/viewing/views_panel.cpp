#include "app/window/viewing/views_panel.h"

#include "app/actions/view_thumbnail.h"
#include "app/render/saved_view.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/viewport/scene_canvas.h"
#include "app/window/viewport/viewport.h"
#include "app/window/widgets/form_dialog.h"
#include "core/project/named_records.h"

#include <QAction>
#include <QCheckBox>
#include <QLineEdit>
#include <QListWidget>

namespace gantry {

ViewsPanel::ViewsPanel(const Shell& shell, Viewport& viewport)
    : ListPanel(shell, "views"), m_viewport(viewport), m_drawing(std::make_unique<Jobs>(*this))
{
    list().setAccessibleName(tr("Saved views"));
    list().setViewMode(QListView::IconMode);
    list().setMovement(QListView::Static);
    addCommands();
    arrange({"view-save", {"views-rename", "views-update", "views-delete"}},
            tr("A saved view brings back the camera, the date, and what is hidden, cut and coloured."));

    connect(&shell.workspace, &Workspace::projectReplaced, this, [this] {
        std::exchange(m_stop, {}).request_stop();
        m_drawn.clear();
        list().clear();
        listViews();
    });
    connect(&shell.workspace, &Workspace::projectChanged, this, [this](const Change& change) {
        if (change.touches<SavedView>()) {
            listViews();
        }
    });
    listViews();
}

ViewsPanel::~ViewsPanel()
{
    m_stop.request_stop();
}

void ViewsPanel::addCommands()
{
    Commands& commands = shell().commands;
    const auto hasView = [this] { return currentId() != 0; };
    commands.add({.name = "view-save",
                  .text = tr("Save &View…"),
                  .shortText = tr("Save View"),
                  .tip = tr("Keep the camera, the date, and what is hidden, cut and coloured"),
                  .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_V},
                  .enabled = shell().withObjects(),
                  .run = [this] { askToSave(); }});
    commands.add(
        {.name = "views-rename", .text = tr("&Rename View…"), .enabled = hasView, .run = [this] { askToRename(); }});
    commands.add({.name = "views-update",
                  .text = tr("&Update View"),
                  .tip = tr("Replace the chosen view with what is shown now"),
                  .enabled = hasView,
                  .run = [this] { updateCurrent(); }});
    commands.add({.name = "views-delete", .text = tr("&Delete View"), .enabled = hasView, .run = [this] {
                      shell().commit(
                          [id = current().id](const Project& project) { return removeViewChange(project, id); });
                  }});
}

void ViewsPanel::listViews()
{
    refill([this] {
        for (const SavedView& view : shell().workspace.project().table<SavedView>()) {
            const QString name = toQt(view.name).simplified();
            QListWidgetItem& item = addItem(view.id.value, name);
            item.setToolTip(plainToolTip(view.date ? name + '\n' + Wording::dateAndTime(*view.date) : name));
            item.setTextAlignment(Qt::AlignHCenter | Qt::AlignTop);
            showThumbnail(view);
        }
    });
    update();
}

void ViewsPanel::showThumbnail(const SavedView& view)
{
    const auto drawn = m_drawn.find(view.id);
    const SharedBytes& bytes =
        view.thumbnail.bytes || drawn == m_drawn.end() ? view.thumbnail.bytes : drawn->second.picture.bytes;
    QPixmap picture;
    if (!bytes || !picture.loadFromData(QByteArray::fromStdString(*bytes))) {
        picture = QPixmap(thumbnailWidth, thumbnailHeight);
        picture.fill(QColor(128, 128, 128, 40));
    }
    QIcon thumbnail(picture);
    thumbnail.addPixmap(picture, QIcon::Selected);
    itemOf(view.id.value)->setIcon(thumbnail);
}

/// The thumbnails share out the width, with room kept for a scroll bar.
void ViewsPanel::resizeEvent(QResizeEvent* /*event*/)
{
    const int line = fontMetrics().height();
    const int room = std::max(width() - line, line * 4);
    const int cell = room / std::max(1, room / (line * 7));
    const int picture = cell - line * 2 / 3;
    list().setIconSize({picture, picture * thumbnailHeight / thumbnailWidth});
    list().setGridSize({cell, list().iconSize().height() + line * 11 / 4});
}

/// A panel behind another's tab counts as visible, but is never painted.
void ViewsPanel::paintEvent(QPaintEvent* /*event*/)
{
    drawMissing();
}

void ViewsPanel::drawMissing()
{
    std::vector<SavedView> missing;
    for (const SavedView& view : shell().workspace.project().table<SavedView>()) {
        if (!view.thumbnail.bytes && m_drawn[view.id].view != view) {
            m_drawn[view.id].view = view;
            missing.push_back(view);
        }
    }
    if (missing.empty() || m_viewport.canvas() == nullptr) {
        return;
    }
    m_drawing->runQuietly(
        [this, missing, project = shell().workspace.project(), stop = m_stop.get_token()](const Progress&) {
            const Progress progress({}, stop);
            progress.throwIfCancelled();
            ThumbnailDrawer drawer(project);
            for (const SavedView& view : missing) {
                const auto keep = [this, stop, id = view.id, picture = drawer.draw(view, progress)] {
                    if (const SavedView* latest = shell().workspace.project().find(id);
                        latest != nullptr && !stop.stop_requested()) {
                        m_drawn[id].picture = picture;
                        showThumbnail(*latest);
                    }
                };
                QMetaObject::invokeMethod(this, keep, Qt::QueuedConnection);
            }
            return Jobs::Finish();
        });
}

const SavedView& ViewsPanel::current() const
{
    return shell().workspace.project().at(SavedViewId{currentId()});
}

void ViewsPanel::goTo(std::int64_t id)
{
    Workspace& workspace = shell().workspace;
    const SavedView view = workspace.project().at(SavedViewId{id});
    workspace.setAppearance(view.appearance());
    if (view.date) {
        workspace.setTime(*view.date);
    }
    emit wentToView();
    m_viewport.flyTo(cameraOf(view));
}

SavedView ViewsPanel::viewNow(bool withDate) const
{
    const Workspace& workspace = shell().workspace;
    SavedView view = savedViewOf(m_viewport.camera(), workspace.appearance(),
                                 withDate && workspace.period() ? std::optional(workspace.time()) : std::nullopt);
    if (m_viewport.canvas() != nullptr) {
        view.thumbnail = thumbnailOf(m_viewport.canvas()->grabFramebuffer());
    }
    return view;
}

void ViewsPanel::askToSave()
{
    const Workspace& workspace = shell().workspace;
    auto* form = new FormDialog(shell().window, tr("Save View"),
                                tr("The view keeps the camera, and what is hidden, cut and coloured."), tr("Save"));
    QLineEdit& name = form->addText("name", tr("Name"));
    name.setText(toQt(unusedViewName(workspace.project())));
    name.selectAll();
    QCheckBox* keepsDate = nullptr;
    if (workspace.period()) {
        keepsDate = new QCheckBox(tr("Go back to %1 with it").arg(Wording::date(workspace.time())));
        keepsDate->setObjectName("keeps-date");
        keepsDate->setChecked(true);
        form->addRow({}, keepsDate);
    }
    form->ask([this, &name, keepsDate] {
        if (findNamed<SavedView>(shell().workspace.project(), name.text().toStdString()) != nullptr) {
            refuse(tr("There is a view of that name. Choose another, or update that one in the Views panel."));
        }
        SavedView view = viewNow(keepsDate != nullptr && keepsDate->isChecked());
        view.name = name.text().toStdString();
        shell().commit([view](const Project& project) { return saveViewChange(project, view); });
        emit wanted();
    });
}

void ViewsPanel::askToRename()
{
    auto* form = new FormDialog(shell().window, tr("Rename View"), tr("Give the view another name."), tr("Rename"));
    QLineEdit& name = form->addText("name", tr("Name"));
    name.setText(toQt(current().name));
    name.selectAll();
    form->ask([this, &name, id = current().id] {
        const Edit edit = [id, text = name.text().toStdString()](const Project& project) {
            return renameViewChange(project, id, text);
        };
        edit(shell().workspace.project()); // So that a refusal shows in the form.
        shell().commit(edit);
    });
}

void ViewsPanel::updateCurrent()
{
    shell().commit([id = current().id, now = viewNow(current().date.has_value())](const Project& project) {
        SavedView view = now;
        view.id = id;
        view.name = project.at(id).name;
        return saveViewChange(project, std::move(view));
    });
}

} // namespace gantry
