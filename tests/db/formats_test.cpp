#include "db/history.h"
#include "db/maintenance.h"
#include "tests/db/own_server.h"
#include "tests/db/stored_projects.h"
#include "tests/support/locations.h"

#include <gmock/gmock.h>

namespace gantry {
namespace {

using testing::IsEmpty;

/// A file, or a dump of a database, as the Gantry of that format stored it.
std::filesystem::path storedProject(std::size_t format, Backend backend)
{
    return sourcePath("tests/db/formats/" + std::to_string(format) + (backend == Backend::File ? ".sqlite" : ".sql"));
}

class Formats : public OnBothBackends {
protected:
    /// See docs/storage.md. Once a format is released, its files never change.
    void storeProjectOfThisFormat() const
    {
        const std::string location = freshLocation();
        Store store = createFull(location);
        store.commit(edit([](Project& draft) {
            ProjectInfo info = draft.info();
            info.name = "Unit 4";
            draft.put(info);
        }));
        nameRevision(store, "First", 1);
        sql(location, "UPDATE revisions SET author = 'planner'");
        const std::filesystem::path file = storedProject(builtInMigrations().size(), GetParam());
        if (GetParam() == Backend::File) {
            store.shrink();
            std::filesystem::copy_file(location, file);
        } else {
            runPostgresProgram(
                "pg_dump", {"--no-owner", "--file", QString::fromStdString(file), QString::fromStdString(location)});
        }
    }

    std::string restore(std::size_t format) const
    {
        std::string location = freshLocation();
        const std::filesystem::path file = storedProject(format, GetParam());
        if (GetParam() == Backend::File) {
            std::filesystem::copy_file(file, location);
        } else {
            connectionTo(location)->create([] {});
            runPostgresProgram("psql", {"--set=ON_ERROR_STOP=1", "--file", QString::fromStdString(file),
                                        QString::fromStdString(location)});
        }
        return location;
    }
};
RUN_ON_BOTH_BACKENDS(Formats);

TEST_P(Formats, AStoredProjectOfEachFormatOpensWholeAndCanBeChanged)
{
    if (qEnvironmentVariableIsSet("GANTRY_STORE_FORMAT")) {
        storeProjectOfThisFormat();
    }
    for (std::size_t format = 1; format <= builtInMigrations().size(); ++format) {
        SCOPED_TRACE(format);
        const std::string location = restore(format);
        Store store = Store::open(location);
        EXPECT_EQ(store.project().info().name, "Unit 4");
        EXPECT_THAT(verifyProject(location), IsEmpty());

        // Every record that it held is as everything() makes it. A later format only adds to those.
        const Project first = projectAt(store, revisionCalled(revisionsOf(store), "First").number);
        EXPECT_EQ(first.objects().size(), 3U);
        for (const RecordDifference& difference : differencesIn(Change({}, first, everything()), first, first)) {
            EXPECT_TRUE(format < builtInMigrations().size() && difference.action == RecordDifference::Action::Added)
                << describeBriefly(std::span(&difference, 1), 1).front();
        }
        store.commit(addMaterial("Steel"));
        EXPECT_TRUE(Store::open(location).project() == store.project());
    }
}

} // namespace
} // namespace gantry
