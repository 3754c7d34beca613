#include "app/window/film/film_tools.h"

#include "app/window/film/picture_commands.h"

namespace gantry {

void addFilmTools(const Shell& shell, Viewport& viewport, Docks& /*docks*/)
{
    new PictureCommands(shell, viewport);
}

} // namespace gantry
