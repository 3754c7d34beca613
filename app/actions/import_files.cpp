#include "app/actions/import_files.h"

#include "app/actions/import_batch.h"
#include "app/actions/new_project.h"
#include "core/base/error.h"

namespace gantry {
namespace {

constexpr double readingShare = 0.6;
constexpr double mergingShare = 0.3; ///< Of the rest.

} // namespace

ImportResult commitImport(Document& document, const ImportBatch& batch, const Progress& progress)
{
    ImportResult result;
    const Edit edit = [&](const Project& project) {
        Project draft = project;
        result = batch.mergeInto(draft, progress.part(0, mergingShare));
        return Change(batch.summary(), project, draft);
    };
    document.commit(edit, progress.part(mergingShare, 1));
    return result;
}

ImportResult commitImport(const std::string& location, const ImportBatch& batch, const Progress& progress)
{
    Project draft = blankProject(location, {});
    ImportResult result = batch.mergeInto(draft, progress.part(0, mergingShare));
    const Progress saving = progress.part(mergingShare, 1);
    try {
        Document::create(location, [&](const Project& none) { return Change(batch.summary(), none, draft); }, saving);
    } catch (const Error&) {
        if (!Document::exists(location)) {
            throw;
        }
        result = commitImport(*Document::open(location), batch, saving);
    }
    return result;
}

ImportResult importFiles(Document& document, const ImportRequest& request, const Progress& progress)
{
    Project draft = document.snapshot();
    const ImportBatch batch(request, draft, progress.part(0, readingShare));
    const Progress rest = progress.part(readingShare, 1);
    return request.dryRun ? batch.mergeInto(draft, rest) : commitImport(document, batch, rest);
}

ImportResult importFiles(const std::string& location, const ImportRequest& request, const Progress& progress)
{
    if (Document::exists(location)) {
        return importFiles(*Document::open(location, progress.part(0, 0.1)), request, progress.part(0.1, 1));
    }
    Project draft;
    const ImportBatch batch(request, draft, progress.part(0, readingShare));
    const Progress rest = progress.part(readingShare, 1);
    return request.dryRun ? batch.mergeInto(draft, rest) : commitImport(location, batch, rest);
}

} // namespace gantry
