#include "app/window/film/film_tools.h"

#include "app/window/film/path_panel.h"
#include "app/window/film/picture_form.h"
#include "app/window/film/video_form.h"
#include "app/window/shell/docks.h"

#include <QCoreApplication>

namespace gantry {
namespace {

struct FilmTools {
    Q_DECLARE_TR_FUNCTIONS(FilmTools)
};

} // namespace

void addFilmTools(const Shell& shell, Viewport& viewport, Docks& docks)
{
    Commands& commands = shell.commands;
    commands.add({.name = "picture",
                  .text = FilmTools::tr("Export &Picture…"),
                  .shortText = FilmTools::tr("Picture"),
                  .tip = FilmTools::tr("Export this view as a picture, or one for each week or month"),
                  .keys = {Qt::CTRL | Qt::Key_E},
                  .enabled = shell.withObjects(),
                  .run = [shell, &viewport] { new PictureForm(shell, viewport); }});
    commands.add({.name = "picture-copy",
                  .text = FilmTools::tr("Cop&y Picture"),
                  .tip = FilmTools::tr("Put this view on the clipboard"),
                  .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_Y},
                  .enabled = shell.withObjects(),
                  .run = [shell, &viewport] {
                      PictureForm::copy(shell, shotOf(shell.workspace, viewport), shell.workspace.time());
                  }});
    commands.add({.name = "film-video",
                  .text = FilmTools::tr("Export &Video…"),
                  .shortText = FilmTools::tr("Video"),
                  .tip = FilmTools::tr("Export a film of the plant being built"),
                  .enabled = shell.withObjects(),
                  .run = [shell, &viewport] { new VideoForm(shell, viewport); }});

    auto* paths = new PathPanel(shell, viewport);
    docks.add({.name = "paths", .title = FilmTools::tr("Camera Paths"), .shownAtFirst = false}, paths);
    commands.add({.name = "roam-paths",
                  .text = FilmTools::tr("Camera &Paths"),
                  .enabled = shell.withProject(),
                  .run = [&docks, paths] {
                      docks.bringUp("paths");
                      paths->setFocus(Qt::ShortcutFocusReason);
                  }});
}

} // namespace gantry
