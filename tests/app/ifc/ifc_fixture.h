#pragma once

#include "app/exchange/source_file.h"
#include "tests/app/ifc/ifc_writer.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

namespace gantry {

class Ifc : public testing::Test {
protected:
    SourceContent read(const ReadOptions& options = {}) const
    {
        return readSourceFile(folder.write("model.ifc", ifc.text()), options);
    }

    std::string refusalOf(std::string_view text, std::string_view name = "model.ifc") const
    {
        return errorFrom([&] { readSourceFile(folder.write(name, text), {}); });
    }

    ScratchFolder folder;
    IfcWriter ifc;
};

} // namespace gantry
