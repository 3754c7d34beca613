#include "core/project/object_edits.h"
#include "db/store.h"
#include "tests/db/stored_projects.h"
#include "tests/support/errors.h"
#include "tests/support/locations.h"
#include "tests/support/site_builder.h"

#include <gmock/gmock.h>

#include <fstream>
#include <random>
#include <thread>

namespace gantry {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Storage : public OnBothBackends {
protected:
    const std::string location = freshLocation();
};
RUN_ON_BOTH_BACKENDS(Storage);

TEST_P(Storage, EveryKindOfRecordComesBackExactly)
{
    const Project project = everything();
    forEachRecordKind([&]<typename Record>(std::type_identity<Record>) {
        EXPECT_FALSE(project.table<Record>().empty()) << "this test has no " << Record::table;
    });
    EXPECT_FALSE(Store::exists(location));
    createFull(location);

    const Store store = Store::open(location);
    EXPECT_TRUE(store.project() == project);
    EXPECT_EQ(store.revision(), 1);
    for (const MeshRecord& record : project.table<MeshRecord>()) {
        EXPECT_TRUE(*store.project().at(record.id).mesh == *record.mesh);
    }
}

TEST_P(Storage, RecordsAreOrdinaryRows)
{
    createFull(location);
    EXPECT_THAT(sql(location, "SELECT o.name FROM objects o JOIN links l ON l.object = o.id JOIN tasks t ON t.id = "
                              "l.task WHERE t.start < '2027-03-02' AND l.kind = 'build'"),
                ElementsAre(awkwardText));
}

TEST_P(Storage, AProjectIsNeverMadeOverAnother)
{
    createFull(location);
    EXPECT_THAT(errorFrom([&] { Store::create(location, addMaterial("Other")); }), HasSubstr("already"));
    EXPECT_TRUE(Store::open(location).project() == everything());
}

TEST_P(Storage, AFailedCreationLeavesNothing)
{
    EXPECT_EQ(errorFrom([&] { Store::create(location, [](const Project&) -> Change { throw Cancelled(); }); }),
              "cancelled");
    EXPECT_FALSE(connectionTo(location)->exists());
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
    EXPECT_THAT(errorFrom([&] { Store::open(location); }), HasSubstr("there is no such project"));
}

TEST_P(Storage, AWriteThatFailsPartWayChangesNothing)
{
    Store store = createFull(location);
    const Edit dangling = edit([](Project& draft) {
        draft.put(Material{.name = "Steel"});
        draft.put(Link{.object = {999}, .task = {1}});
    });
    EXPECT_THAT(errorFrom([&] { store.commit(dangling); }), testing::ContainsRegex("FOREIGN KEY|foreign key"));
    EXPECT_THAT(errorFrom([&] { store.commit(addMaterial(std::string("a\0b", 3))); }), HasSubstr("NUL"));

    std::stop_source stop;
    const Progress cancelling([&](std::string_view, double) { stop.request_stop(); }, stop.get_token());
    EXPECT_THROW(store.commit(addMaterial("Steel"), cancelling), Cancelled);

    EXPECT_TRUE(store.project() == everything());
    EXPECT_TRUE(Store::open(location).project() == everything());
    store.commit(addMaterial("Steel"));
    EXPECT_EQ(Store::open(location).revision(), 2);
}

TEST_P(Storage, AnEditThatChangesNothingMakesNoRevision)
{
    Store store = createFull(location);
    EXPECT_TRUE(store.commit(edit([](Project& draft) { draft.put(*draft.objects().begin()); })).empty());
    EXPECT_EQ(Store::open(location).revision(), 1);
}

TEST_P(Storage, IdsAreNeverUsedTwice)
{
    Store store = createFull(location);
    const MaterialId first = store.commit(addMaterial("Steel")).of<Material>().front().id();
    store.commit(edit([=](Project& draft) { draft.table<Material>().remove(first); }));
    EXPECT_GT(Store::open(location).commit(addMaterial("Glass")).of<Material>().front().id(), first);
}

TEST_P(Storage, HistoryKeepsEachRowAsItWas)
{
    Store store = createFull(location);
    const std::vector<ObjectId> object{{3}};
    store.commit(edit([&](Project& draft) { editObjects(draft, object, {.properties = {{"name", "Renamed"}}}); }));
    store.commit(edit([&](Project& draft) { removeObjects(draft, object); }));

    EXPECT_THAT(sql(location, "SELECT revision || ' ' || name FROM objects_history ORDER BY revision"),
                ElementsAre("2 007", "3 Renamed"));
    EXPECT_THAT(sql(location, "SELECT action || ' ' || first_id || '-' || last_id FROM changes WHERE table_name = "
                              "'objects' ORDER BY revision"),
                ElementsAre("add 1-3", "change 3-3", "remove 3-3"));
    EXPECT_THAT(sql(location, "SELECT length(vertices) FROM meshes_history WHERE id = 2"), ElementsAre("96"));
}

TEST_P(Storage, SixteenWritersAtTheSameTimeLoseNothing)
{
    const std::size_t before = createFull(location).project().table<Material>().size();
    {
        std::vector<std::jthread> writers;
        writers.reserve(16);
        for (int writer = 0; writer < 16; ++writer) {
            writers.emplace_back([&] {
                Store store = Store::open(location);
                for (int turn = 0; turn < 5; ++turn) {
                    store.commit(addMaterial("Paint"));
                }
            });
        }
    }
    const Store store = Store::open(location);
    EXPECT_EQ(store.project().table<Material>().size(), before + 80);
    EXPECT_EQ(store.revision(), 81);
}

TEST_P(Storage, RandomEditsByTwoWritersAgreeAndReverse)
{
    std::array stores{createFull(location), Store::open(location)};
    std::mt19937 random(11);
    std::vector<Change> changes;
    changes.reserve(40);
    for (int turn = 0; turn < 40; ++turn) {
        changes.push_back(stores.at(random() % 2).commit(edit([&](Project& draft) {
            std::vector<ObjectId> some;
            for (const Object& object : draft.objects()) {
                if (object.id.value > 3 && random() % 3 == 0) {
                    some.push_back(object.id);
                }
            }
            if (random() % 3 == 0) {
                removeObjects(draft, some);
            } else {
                editObjects(draft, some, {.moveMetres = {0.1, 0, 0}, .turnRadians = 0.3});
            }
            for (auto copies = random() % 30; copies > 0; --copies) {
                Object copy = draft.at(ObjectId{3});
                copy.id = {};
                copy.parent = some.empty() || draft.find(some.front()) == nullptr ? ObjectId() : some.front();
                draft.put(Link{.object = draft.put(copy), .task = {1}});
            }
        })));
    }
    for (Store& store : stores) {
        store.refresh();
        EXPECT_TRUE(store.project() == Store::open(location).project());
    }
    for (; !changes.empty(); changes.pop_back()) {
        stores.at(random() % 2).commit([&](const Project&) { return changes.back().reversed("Undo"); });
    }
    EXPECT_TRUE(Store::open(location).project() == everything());
}

TEST_P(Storage, AnOlderProjectIsMigratedAndANewerOneRefused)
{
    Store old = createFull(location);
    Migrations next = builtInMigrations();
    next.emplace_back("ALTER TABLE models ADD COLUMN notes text;\nUPDATE models SET notes = 'migrated';\n");

    EXPECT_TRUE(Store::open(location, {}, next).project() == everything());
    EXPECT_THAT(sql(location, "SELECT notes FROM models"), ElementsAre("migrated"));
    if (GetParam() == Backend::File) {
        const auto backup = std::filesystem::path(location).replace_extension(
            ".format-" + std::to_string(builtInMigrations().size()) + ".gantry");
        EXPECT_TRUE(Store::open(backup).project() == everything());
    }
    EXPECT_THAT(errorFrom([&] { Store::open(location); }), HasSubstr("use a newer Gantry"));
    EXPECT_THAT(errorFrom([&] { old.commit(addMaterial("Steel")); }), HasSubstr("use a newer Gantry"));
}

TEST_P(Storage, AFailedMigrationLeavesTheProjectAsItWas)
{
    createFull(location);
    Migrations next = builtInMigrations();
    next.emplace_back("UPDATE models SET name = 'half done';\n");
    next.emplace_back("UPDATE no_such_table SET x = 1;\n");

    EXPECT_THAT(errorFrom([&] { Store::open(location, {}, next); }), HasSubstr("no_such_table"));
    EXPECT_TRUE(Store::open(location).project() == everything());
}

TEST_P(Storage, RowsSpoiltBySqlAreNamed)
{
    const std::vector<std::pair<std::string, std::string>> cases{
        {"UPDATE links SET kind = 'paint'", "table links, record 1, column kind: 'paint'"},
        {"UPDATE meshes SET triangles = vertices", "is not a whole mesh"},
        {"UPDATE objects SET qw = 7", "unit quaternion"},
        {"UPDATE objects SET materials = '[99]'", "refers to a missing record in its column 'materials'"},
        {"UPDATE objects SET parent = 2 WHERE id = 1", "is its own ancestor"}};
    for (const auto& [damage, message] : cases) {
        const std::string spoilt = freshLocation();
        createFull(spoilt);
        sql(spoilt, damage);
        EXPECT_THAT(errorFrom([&] { Store::open(spoilt); }), AllOf(HasSubstr(spoilt), HasSubstr(message)));
    }
}

TEST(ProjectFile, WhatIsNoProjectIsRefusedAndLeftAlone)
{
    const ScratchFolder folder;
    createFull(folder / "whole.gantry");
    const std::string whole = contentsOf(folder / "whole.gantry");
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "not a Gantry project"},
        {"id,name,start,finish\nA,B,2027-03-01,2027-03-02\n", "not a Gantry project"},
        {whole.substr(0, whole.size() / 2), "damaged or cut short"},
        {whole.substr(0, whole.size() - 1), "damaged or cut short"}};
    for (const auto& [bytes, message] : cases) {
        const std::string file = folder.write("bad.gantry", bytes);
        EXPECT_THAT(errorFrom([&] { Store::open(file); }), AllOf(HasSubstr(file), HasSubstr(message)));
        EXPECT_TRUE(contentsOf(file) == bytes);
    }
    EXPECT_THAT(errorFrom([&] { Store::open(folder.path()); }), HasSubstr("a folder"));
    EXPECT_THAT(errorFrom([&] { createFull(folder / "model.3ds"); }), HasSubstr("must end in .gantry"));
    EXPECT_THAT(errorFrom([&] { createFull(folder / "absent/plant.gantry"); }), HasSubstr("cannot be made"));
}

TEST(ProjectFile, OneThatIsReplacedWhileOpenIsReadAfreshAndNotWrittenOver)
{
    const ScratchFolder folder;
    const std::string file = folder / "plant.gantry";
    Store store = createFull(file);
    std::filesystem::remove(file);
    const Project other = Store::create(file, addMaterial("Other")).project();

    EXPECT_THAT(errorFrom([&] { store.commit(addMaterial("Steel")); }), HasSubstr("has been replaced"));
    store.refresh();
    EXPECT_TRUE(store.project() == other);
    store.commit(addMaterial("Steel"));
    EXPECT_EQ(Store::open(file).project().table<Material>().size(), 2U);
}

TEST(ProjectServer, AnUnreachableServerIsNamedWithoutThePassword)
{
    const ScratchFolder noServerHere;
    const std::string host = "host=" + noServerHere.path().string();
    for (const std::string& url :
         {"postgresql://me:s3cret@/plant?" + host, "postgresql://me@/plant?password=s3cret&" + host}) {
        EXPECT_THAT(errorFrom([&] { Store::open(url); }),
                    AllOf(HasSubstr("postgresql://me@/plant?" + host + ": cannot connect"), Not(HasSubstr("s3cret"))));
    }
}

TEST(ProjectServer, AMistypedUrlIsNotRepeated)
{
    for (const char* url : {"postgresql://me:a@s3cret@localhost/plant", "postgresql://me:a/s3cret@localhost/plant",
                            "postgresql://me:%s3cret@localhost/plant", "postgress://me:s3cret@localhost/plant",
                            "postgresql://me:s3cret@localhost", "postgresql://me:s3cret@localhost/template1",
                            "postgresql:/me:s3cret@localhost/plant", "host=localhost dbname=plant password=s3cret"}) {
        EXPECT_THAT(errorFrom([&] { connectionTo(url); }), AllOf(HasSubstr("URL"), Not(HasSubstr("s3cret"))));
    }
}

TEST(ProjectServer, AnyNameCanBeADatabase)
{
    SKIP_WITHOUT_SERVER();
    const std::string url = testServer() + "/Unit%203%22%27%5C;" + std::to_string(std::random_device()());
    createFull(url);
    EXPECT_TRUE(Store::open(url).project() == everything());
}

TEST(ProjectServer, AnEmptyDatabaseIsFilledButOneInUseIsNot)
{
    SKIP_WITHOUT_SERVER();
    const std::string url = testServer() + "/given" + std::to_string(std::random_device()());
    connectionTo(url)->create([] {});
    sql(url, "CREATE TABLE invoices (id integer)");
    EXPECT_THAT(errorFrom([&] { createFull(url); }), HasSubstr("holds other tables"));

    sql(url, "DROP TABLE invoices");
    EXPECT_FALSE(Store::exists(url));
    EXPECT_EQ(createFull(url).revision(), 1);
}

TEST(ProjectServer, AConnectionLostWhileIdleIsMadeAgain)
{
    SKIP_WITHOUT_SERVER();
    const std::string url = testServer() + "/idle" + std::to_string(std::random_device()());
    Store store = createFull(url);
    ASSERT_THAT(sql(url, "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = "
                         "current_database() AND backend_type = 'client backend' AND pid <> pg_backend_pid()"),
                testing::Contains("t"));
    store.commit(addMaterial("Steel"));
    EXPECT_EQ(Store::open(url).revision(), 2);
}

} // namespace
} // namespace gantry
