#include "tests/app/demo/demo_project.h"

#include "app/actions/new_project.h"
#include "core/base/path_text.h"
#include "tests/support/files.h"

namespace gantry {

Project demoProject(int units)
{
    const ScratchFolder folder;
    return newDemoProject(pathText(folder / "demo.gantry"), units)->snapshot();
}

} // namespace gantry
