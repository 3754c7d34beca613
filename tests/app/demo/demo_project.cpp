#include "tests/app/demo/demo_project.h"

#include "app/actions/import_files.h"
#include "app/actions/new_project.h"
#include "core/base/path_text.h"
#include "tests/support/files.h"

namespace gantry {

Project demoProject(int units)
{
    const ScratchFolder folder;
    return newDemoProject(pathText(folder / "demo.gantry"), units)->snapshot();
}

Project realProject(std::string_view file)
{
    const ScratchFolder folder;
    const std::string location = pathText(folder / "real.gantry");
    importFiles(location, {.files = {sharedData(file)}});
    return Document::open(location)->snapshot();
}

} // namespace gantry
