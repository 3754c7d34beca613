#include "app/actions/import_files.h"

#include "app/actions/import_batch.h"
#include "app/actions/new_project.h"
#include "core/base/error.h"

namespace gantry {
namespace {

constexpr double readingShare = 0.6;
constexpr double mergingShare = 0.3; ///< Of the rest.

ImportResult importInto(Document& document, const ImportBatch& batch, bool dryRun, const Progress& progress)
{
    ImportResult result;
    const Edit edit = [&](const Project& project) {
        Project draft = project;
        result = batch.mergeInto(draft, progress.part(0, mergingShare));
        return Change(batch.summary(), project, draft);
    };
    if (dryRun) {
        edit(document.snapshot());
    } else {
        document.commit(edit, progress.part(mergingShare, 1));
    }
    return result;
}

} // namespace

ImportResult importFiles(Document& document, const ImportRequest& request, const Progress& progress)
{
    const ImportBatch batch(request, document.snapshot(), progress.part(0, readingShare));
    return importInto(document, batch, request.dryRun, progress.part(readingShare, 1));
}

ImportResult importFiles(const std::string& location, const ImportRequest& request, const Progress& progress)
{
    if (Document::exists(location)) {
        return importFiles(*Document::open(location, progress.part(0, 0.1)), request, progress.part(0.1, 1));
    }
    const ImportBatch batch(request, Project(), progress.part(0, readingShare));
    Project draft = blankProject(location, {});
    ImportResult result = batch.mergeInto(draft);
    if (request.dryRun) {
        return result;
    }
    const Progress saving = progress.part(readingShare, 1);
    try {
        Document::create(location, [&](const Project& none) { return Change(batch.summary(), none, draft); }, saving);
    } catch (const Error&) {
        if (!Document::exists(location)) {
            throw;
        }
        // Another import made the project while this one was reading.
        result = importInto(*Document::open(location), batch, false, saving);
    }
    return result;
}

} // namespace gantry
