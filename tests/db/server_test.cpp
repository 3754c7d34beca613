#include "core/project/mesh_hash.h"
#include "core/project/object_edits.h"
#include "db/history.h"
#include "db/maintenance.h"
#include "db/roles.h"
#include "db/server_address.h"
#include "db/server_projects.h"
#include "tests/db/own_server.h"
#include "tests/db/stored_projects.h"
#include "tests/support/errors.h"
#include "tests/support/locations.h"

#include <gmock/gmock.h>

#include <random>

namespace gantry {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

Edit renameTask(const std::string& name)
{
    return edit([=](Project& draft) {
        Task task = draft.at(TaskId{1});
        task.name = name;
        draft.put(task);
    });
}

Edit moveObject()
{
    return edit([](Project& draft) { editObjects(draft, std::array{ObjectId{3}}, {.moveMetres = {1, 0, 0}}); });
}

/// A project whose owner is no superuser, with a viewer, a planner and an admin, and a stranger who has a login.
class Team : public testing::Test {
protected:
    void SetUp() override
    {
        SKIP_WITHOUT_SERVER();
        for (const char* person : {"owner", "viewer", "planner", "admin", "stranger"}) {
            sql(testServer() + "/postgres", "CREATE ROLE \"" + login(person) + "\" LOGIN CREATEDB");
        }
        Store store = createFull(as("owner"));
        for (const Role role : {Role::Viewer, Role::Planner, Role::Admin}) {
            setRole(store, {login(std::string(wordFor(role))), role});
        }
    }

    std::string login(const std::string& person) const { return person + " o'" + suffix; }

    std::string as(const std::string& person) const
    {
        return ServerAddress(testServer()).with({{"user", login(person)}, {"dbname", "team" + suffix}}).url();
    }

    std::string refusalOf(const std::string& person, const std::string& statement) const
    {
        return errorFrom([&] { sql(as(person), statement); });
    }

    std::vector<std::string> tables() const
    {
        return sql(as("owner"), "SELECT tablename FROM pg_tables WHERE schemaname = 'public'");
    }

    const std::string suffix = std::to_string(std::random_device()());

    /// What any client sends to open a revision, with a false name and time.
    const std::string opening =
        "INSERT INTO revisions (revision, token, author, time, summary) SELECT max(revision) + 1, "
        "'t', 'someone else', '2001-01-01', 'By hand' FROM revisions; ";
    const std::string declaring =
        opening + "INSERT INTO changes SELECT max(revision), 'links', 'remove', 1, 1 FROM revisions; ";
};

TEST_F(Team, EachRoleMakesItsOwnChangesAndNoOthers)
{
    EXPECT_THAT(errorFrom([&] { Store::open(as("viewer")).commit(renameTask("No")); }),
                HasSubstr("you are a viewer in this project, and only a planner can change its tasks"));
    Store planner = Store::open(as("planner"));
    planner.commit(renameTask("Pour"));
    nameRevision(planner, "Mine", 1);
    EXPECT_THAT(errorFrom([&] { planner.commit(moveObject()); }), HasSubstr("only an admin can change its objects"));
    EXPECT_THAT(errorFrom([&] { setRole(planner, {login("planner"), Role::Admin}); }), HasSubstr("only an admin"));
    Store admin = Store::open(as("admin"));
    admin.commit(moveObject());
    admin.commit(revertTo(admin, 1));
    EXPECT_THAT(errorFrom([&] { compactProject(admin, 2); }), HasSubstr("only its owner"));

    Store viewer = Store::open(as("viewer"));
    EXPECT_TRUE(viewer.project() == everything());
    EXPECT_EQ(historyOf(viewer, TaskId{1}).at(1).revision.author, login("planner"));
    EXPECT_THAT(verifyProject(as("viewer")), IsEmpty());
}

TEST_F(Team, AStrangerReadsNothingAndAViewerWritesToNoTable)
{
    EXPECT_THAT(errorFrom([&] { Store::open(as("stranger")); }), HasSubstr("permission denied"));
    sql(as("owner"), "GRANT CONNECT ON DATABASE team" + suffix + " TO PUBLIC");
    for (const std::string& table : tables()) {
        EXPECT_THAT(refusalOf("stranger", "SELECT * FROM " + table), HasSubstr("permission denied")) << table;
        for (const std::string& statement :
             {"DELETE FROM " + table, "TRUNCATE " + table, "INSERT INTO " + table + " DEFAULT VALUES"}) {
            EXPECT_THAT(refusalOf("viewer", statement), HasSubstr("permission denied")) << statement;
        }
    }
    EXPECT_THAT(refusalOf("viewer", "CREATE TABLE own (id integer)"), HasSubstr("permission denied"));
    EXPECT_THAT(refusalOf("viewer", "SELECT gantry_set_role(current_user::text, 'admin')"),
                HasSubstr("permission denied"));
}

TEST_F(Team, NobodyButTheOwnerWritesOutsideARevisionOrRewritesHistory)
{
    for (const char* person : {"planner", "admin"}) {
        const std::vector<std::pair<std::string, std::string>> cases{
            {"DELETE FROM links", "only within a revision"},
            {"UPDATE tasks SET name = 'x'", "permission denied"},
            {"INSERT INTO changes VALUES (1, 'links', 'add', 9, 9)", "only within a revision"},
            {opening + "DELETE FROM links", "has not declared"},
            {opening + "INSERT INTO changes VALUES (1, 'links', 'add', 9, 9)", "in the open revision"},
            {declaring + "INSERT INTO changes SELECT max(revision), 'links', 'change', 1, 5 FROM revisions",
             "duplicate key"},
            {opening + "INSERT INTO changes SELECT max(revision), 'links', 'add', first, 9 FROM revisions, (VALUES "
                       "(2), (5)) v (first) GROUP BY first",
             "each id once"},
            {declaring + "INSERT INTO links_history (revision, id) VALUES (1, 1)", "permission denied"},
            {opening + "UPDATE revisions SET author = 'x'", "permission denied"},
            {opening + "DELETE FROM changes", "permission denied"},
            {opening + "DELETE FROM tasks_history", "permission denied"},
            {"INSERT INTO revisions (revision, token, summary) VALUES (99, 't', 'x')", "follow the latest"},
            {"INSERT INTO revisions (revision, token, summary, horizon) VALUES (5, 't', 'x', 4)", "only the owner"},
            {"ALTER TABLE links DISABLE TRIGGER check_deletes", "must be owner"}};
        for (const auto& [statement, refusal] : cases) {
            EXPECT_THAT(refusalOf(person, statement), HasSubstr(refusal)) << person << ": " << statement;
        }
    }
    EXPECT_THAT(refusalOf("planner", opening + "INSERT INTO changes VALUES (5, 'objects', 'remove', 1, 1)"),
                HasSubstr("does not change that table"));
    EXPECT_TRUE(Store::open(as("owner")).project() == everything());
}

TEST_F(Team, RightsThatWouldDefeatTheRolesAreRefusedOrReported)
{
    sql(as("owner"), "GRANT UPDATE ON tasks TO \"" + login("viewer") + '"');
    EXPECT_THAT(verifyProject(as("owner")), Contains(HasSubstr("a right that no role has")));

    // As PostgreSQL 14 makes every database.
    const std::string open = testServer() + "/open" + suffix;
    connectionTo(open)->create([] {});
    sql(open, "GRANT CREATE ON SCHEMA public TO PUBLIC");
    EXPECT_THAT(errorFrom([&] { createFull(ServerAddress(as("owner")).onDatabase("open" + suffix).url()); }),
                HasSubstr("ALTER SCHEMA public OWNER TO"));
}

TEST_F(Team, ARevisionMadeByHandIsSignedAndKeptByTheServer)
{
    sql(as("planner"), "SET TIME ZONE -100; " + declaring + "DELETE FROM links WHERE id = 1");

    Store store = Store::open(as("owner"));
    EXPECT_TRUE(store.project().links().empty());
    EXPECT_EQ(revisionsOf(store).back().author, login("planner"));
    EXPECT_GT(revisionsOf(store).back().time, revisionsOf(store).front().time - std::chrono::hours(2));
    EXPECT_TRUE(projectAt(store, 4) == everything());
}

TEST_F(Team, AnAdminChangesRolesWhichTakeEffectAtOnceAndOutlastAMigration)
{
    Store admin = Store::open(as("admin"));
    Store viewer = Store::open(as("viewer"));
    setRole(admin, {login("viewer"), Role::Planner});
    setRole(admin, {login("planner"), Role::None});
    viewer.commit(renameTask("Now I may"));
    EXPECT_THAT(errorFrom([&] { Store::open(as("planner")); }), HasSubstr("permission denied"));
    EXPECT_THAT(errorFrom([&] { setRole(admin, {"nobody; --", Role::Viewer}); }),
                HasSubstr("no login named \"nobody; --\""));
    EXPECT_THAT(errorFrom([&] { setRole(admin, {login("owner"), Role::None}); }), HasSubstr("owns the project"));
    EXPECT_THAT(otherLogins(admin), Contains(login("planner")));

    Migrations next = builtInMigrations();
    next.emplace_back("CREATE TABLE remarks (id integer);\n");
    EXPECT_THAT(errorFrom([&] { Store::open(as("admin"), {}, next); }), HasSubstr("only its owner"));
    Store owner = Store::open(as("owner"), {}, next);
    EXPECT_THAT(usersOf(owner), ElementsAre(User{login("admin"), Role::Admin}, User{login("owner"), Role::Owner},
                                            User{login("viewer"), Role::Planner}));
    EXPECT_EQ(refusalOf("viewer", "SELECT * FROM remarks"), "no error");
}

TEST_F(Team, ALoginIsShownOnlyTheProjectsThatItCanOpen)
{
    const auto projectsOf = [&](const std::string& person) {
        return projectsOnServer(ServerAddress(testServer()).with({{"user", login(person)}}).url());
    };
    EXPECT_THAT(projectsOf("viewer").databases, ElementsAre("team" + suffix));
    EXPECT_EQ(projectsOf("viewer").login, login("viewer"));
    EXPECT_THAT(projectsOf("stranger").databases, IsEmpty());
}

TEST_F(Team, ADumpAndRestoreGiveAnEqualProjectWithItsRoles)
{
    Store::open(as("admin")).commit(moveObject());
    const ScratchFolder folder;
    const QString dump = QString::fromStdString(folder / "plant.dump");
    const std::string restored = ServerAddress(as("owner")).onDatabase("restored" + suffix).url();
    runPostgresProgram("pg_dump", {"--format=custom", "--file", dump, QString::fromStdString(as("owner"))});
    connectionTo(restored)->create([] {});
    runPostgresProgram("pg_restore", {"--exit-on-error", "--dbname", QString::fromStdString(restored), dump});

    Store original = Store::open(as("owner"));
    Store copy = Store::open(restored);
    EXPECT_TRUE(copy.project() == original.project());
    EXPECT_TRUE(projectAt(copy, 1) == everything());
    EXPECT_EQ(usersOf(copy), usersOf(original));
    EXPECT_THAT(verifyProject(restored), IsEmpty());
    const std::string planner = ServerAddress(as("planner")).onDatabase("restored" + suffix).url();
    EXPECT_THAT(errorFrom([&] { sql(planner, "DELETE FROM links"); }), HasSubstr("only within a revision"));
    Store::open(planner).commit(renameTask("Goes on"));
}

TEST_F(Team, AWarmCacheSavesFetchingMeshesAndASpoiltOneDoesNoHarm)
{
    const auto meshesOf = [&] {
        std::vector<Mesh> meshes;
        const Project project = Store::open(as("viewer")).project();
        for (const MeshRecord& record : project.table<MeshRecord>()) {
            meshes.push_back(*record.mesh);
        }
        return meshes;
    };
    const ScratchFolder cache;
    const QByteArray usual = qgetenv("XDG_CACHE_HOME");
    qputenv("XDG_CACHE_HOME", cache.path().c_str());
    const std::vector<Mesh> meshes = meshesOf();
    const std::filesystem::path file = *std::filesystem::directory_iterator(cache / "gantry/meshes");
    std::string bytes = contentsOf(file);
    bytes[20] ^= 1;
    cache.write(std::filesystem::relative(file, cache.path()).string(), bytes.substr(0, bytes.size() - 9));
    EXPECT_TRUE(meshesOf() == meshes);

    sql(as("owner"), "UPDATE meshes SET vertices = ''");
    EXPECT_TRUE(meshesOf() == meshes);
    qputenv("XDG_CACHE_HOME", usual);
}

/// The server counts the statements of a session that has changed one object, in a project with that many more.
std::size_t statementsToOpenAndEdit(const OwnServer& server, std::size_t objects)
{
    const std::string url = server.url("plant" + std::to_string(objects));
    createFull(url).commit(edit([&](Project& draft) {
        Object object = draft.at(ObjectId{3});
        object.id = {};
        for (std::size_t count = 0; count < objects; ++count) {
            const auto mesh = std::make_shared<const Mesh>(boxMesh({1, 1, 1 + count}));
            object.mesh = draft.put(MeshRecord{.hash = contentHash(*mesh), .mesh = mesh});
            draft.put(object);
        }
    }));
    const QString before = QString::fromStdString(server.log());
    Store::open(url + "?options=-clog_statement%3Dall").commit(moveObject());
    return static_cast<std::size_t>(QString::fromStdString(server.log()).count("LOG:  ") - before.count("LOG:  "));
}

TEST(ServerTraffic, RoundTripsDoNotGrowWithTheObjects)
{
    SKIP_WITHOUT_SERVER();
    const OwnServer server;
    const std::size_t few = statementsToOpenAndEdit(server, 1);
    EXPECT_GT(few, 20U);
    EXPECT_EQ(statementsToOpenAndEdit(server, 3000), few);
}

TEST(ServerAddress, AUrlThatIsPutTogetherReadsBackAndShowsNoPassword)
{
    for (const char* host : {"db.example.org", "/run/a b", "::1", "one,two"}) {
        const ServerAddress::Options options{{"host", host},         {"port", "5433"},
                                             {"user", "a@b:c"},      {"password", "s3cret&/?@ é"},
                                             {"dbname", "Unit 3/?"}, {"sslmode", "verify-full"}};
        const ServerAddress address = ServerAddress("postgresql://").with(options);
        EXPECT_EQ(ServerAddress(address.url()).options(), options);
        EXPECT_THAT(address.displayName(), AllOf(HasSubstr("verify-full"), Not(HasSubstr("s3cret"))));
    }
}

} // namespace
} // namespace gantry
