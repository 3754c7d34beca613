#include "db/maintenance.h"
#include "tests/db/own_server.h"
#include "tests/db/stored_projects.h"
#include "tests/support/dice.h"
#include "tests/support/errors.h"
#include "tests/support/locations.h"

#include <gmock/gmock.h>

#include <csignal>
#include <future>
#include <sys/wait.h>
#include <thread>

namespace gantry {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::size_t importedObjects = 3000;

/// As an import does, it adds many objects and changes those that are there.
Edit bigEdit()
{
    return edit([](Project& draft) {
        Object object = draft.at(ObjectId{3});
        object.pose.position.x += 1;
        draft.put(object);
        object.id = {};
        for (std::size_t count = 0; count < importedObjects; ++count) {
            draft.put(Link{.object = draft.put(object), .task = {1}});
        }
    });
}

/// Only so that crashes fall all over an edit, however quick the machine.
std::chrono::duration<double> timeOfBigEdit(Store& store)
{
    const auto start = std::chrono::steady_clock::now();
    store.commit(bigEdit());
    return std::chrono::steady_clock::now() - start;
}

class Crash : public OnBothBackends {};
RUN_ON_BOTH_BACKENDS(Crash);

TEST_P(Crash, AKilledClientLeavesTheOldProjectOrTheNew)
{
    const std::string location = freshLocation();
    Store store = createFull(location);
    const auto usual = timeOfBigEdit(store);
    Dice dice(4);
    for (int round = 0; round < 8; ++round) {
        const Project before = store.project();
        Project after = before;
        bigEdit()(before).applyTo(after);
        std::array<int, 2> ready{};
        ASSERT_EQ(pipe(ready.data()), 0);
        const pid_t child = fork();
        ASSERT_GE(child, 0);
        char byte = 0;
        if (child == 0) {
            errorFrom([&] {
                Store own = Store::open(location);
                close(ready[1]);
                own.commit(bigEdit());
            });
            _exit(0);
        }
        close(ready[1]);
        EXPECT_EQ(read(ready[0], &byte, 1), 0);
        close(ready[0]);
        std::this_thread::sleep_for(usual * dice.between(0, 1.3));
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);

        store.administer([](Connection&) {}); // Waits until the server has finished with what it was sent.
        const Project found = Store::open(location).project();
        EXPECT_TRUE(found == before || found == after) << "round " << round;
    }
    EXPECT_THAT(verifyProject(location), IsEmpty());
}

TEST(ServerCrash, AnEditIsNeitherLostNorDoubledWheneverTheServerIsKilled)
{
    SKIP_WITHOUT_SERVER();
    OwnServer server;
    Store store = createFull(server.url("plant"));
    store.setPatience(std::chrono::minutes(2));
    const auto usual = timeOfBigEdit(store);
    Dice dice(5);
    for (int round = 0; round < 6; ++round) {
        const std::size_t before = store.project().objects().size();
        auto saving = std::async(std::launch::async, [&] { store.commit(bigEdit()); });
        std::this_thread::sleep_for(usual * dice.between(0, 1.2));
        server.kill();
        server.start();
        saving.get();

        EXPECT_EQ(store.project().objects().size(), before + importedObjects) << "round " << round;
        EXPECT_TRUE(Store::open(server.url("plant")).project() == store.project()) << "round " << round;
    }
    EXPECT_THAT(verifyProject(server.url("plant")), IsEmpty());

    const Project before = store.project();
    store.setPatience({});
    server.kill();
    EXPECT_THAT(errorFrom([&] { store.commit(bigEdit()); }), HasSubstr("the change was not saved"));
    server.start();
    EXPECT_TRUE(Store::open(server.url("plant")).project() == before);
}

TEST(ServerCrash, ACommitWhoseAnswerIsLostIsNotMadeAgain)
{
    SKIP_WITHOUT_SERVER();
    OwnServer server;
    const std::string url = server.url("plant");
    Store store = createFull(url);
    // The server commits, and then waits for ever for a standby before it answers.
    runPostgresProgram("psql",
                       {"-c", "ALTER SYSTEM SET synchronous_standby_names = 'absent'", QString::fromStdString(url)});
    server.kill();
    server.start();
    int runs = 0;
    auto saving = std::async(std::launch::async, [&] {
        store.commit(edit([&](Project& draft) {
            ++runs;
            draft.put(Material{.name = "Once"});
        }));
    });
    const QString end =
        "SELECT 1 / count(pg_terminate_backend(pid)) FROM pg_stat_activity WHERE wait_event = 'SyncRep'";
    for (bool ended = false; !ended && saving.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready;) {
        try {
            runPostgresProgram("psql", {"-c", end, QString::fromStdString(url)});
            ended = true;
        } catch (const std::runtime_error&) {
            continue; // It is not waiting yet.
        }
    }
    saving.get();

    EXPECT_EQ(runs, 1);
    EXPECT_EQ(store.revision(), 2);
    EXPECT_THAT(sql(url, "SELECT count(*) FROM materials WHERE name = 'Once'"), ElementsAre("1"));
}

} // namespace
} // namespace gantry
