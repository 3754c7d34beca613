#pragma once

#include "app/exchange/models/reader/model_draft.h"

namespace gantry {

/// `format` is the file's extension. Errors and warnings do not name the file.
SourceModel readModel(std::string_view format, const std::filesystem::path& file, const ReadOptions& options);

// Each adds the file's content to the draft.
void read3ds(const std::string& bytes, ModelDraft& draft);
void readGltf(const std::string& bytes, ModelDraft& draft);
void readObj(const std::string& bytes, ModelDraft& draft);
void readStl(const std::string& bytes, ModelDraft& draft);
void readFbx(const std::string& bytes, ModelDraft& draft);
void readDae(const std::string& bytes, ModelDraft& draft);

} // namespace gantry
