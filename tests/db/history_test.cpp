#include "core/project/object_edits.h"
#include "db/history.h"
#include "db/maintenance.h"
#include "tests/db/stored_projects.h"
#include "tests/support/dice.h"
#include "tests/support/errors.h"
#include "tests/support/locations.h"
#include "tests/support/site_builder.h"

#include <gmock/gmock.h>

namespace gantry {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr ObjectId box{3};

Edit rename(const std::string& name)
{
    return edit([=](Project& draft) { editObjects(draft, std::array{box}, {.properties = {{"name", name}}}); });
}

Edit removeBox()
{
    return edit([](Project& draft) { removeObjects(draft, std::array{box}); });
}

class History : public OnBothBackends {
protected:
    std::string otherKindOfLocation() const
    {
        const std::string name = std::filesystem::path(freshLocation()).stem();
        return GetParam() == Backend::Server ? (folder / (name + ".gantry")).string() : testServer() + "/" + name;
    }

    const std::string location = freshLocation();
};
RUN_ON_BOTH_BACKENDS(History);

TEST_P(History, EveryStateOfARandomHistoryComesBack)
{
    Store store = createFull(location);
    std::vector<Project> states{Project(), store.project()};
    Dice dice(9);
    while (states.size() < 30) {
        const std::int64_t past = 1 + static_cast<std::int64_t>(dice.below(states.size() - 1));
        const Edit next = dice.below(4) == 0 ? revertTo(store, past) : edit([&](Project& draft) {
            for (const Material& material : Table<Material>(draft.table<Material>())) {
                if (material.name == "Paint" && dice.below(3) == 0) {
                    dice.below(2) == 0
                        ? draft.table<Material>().remove(material.id)
                        : void(draft.put(Material{material.id, "Paint", {static_cast<std::uint8_t>(dice.below(256))}}));
                }
            }
            for (std::size_t more = dice.below(4); more > 0; --more) {
                draft.put(Material{.name = "Paint"});
            }
        });
        if (!store.commit(next).empty()) {
            states.push_back(store.project());
        }
    }
    Store other = Store::open(location);
    for (std::size_t revision = 0; revision < states.size(); ++revision) {
        EXPECT_TRUE(projectAt(other, static_cast<std::int64_t>(revision)) == states[revision]) << revision;
    }
    EXPECT_THAT(verifyProject(location), IsEmpty());
}

TEST_P(History, RevertingBringsBackWhatWasDeletedAsANewRevision)
{
    Store store = createFull(location);
    store.commit(removeBox());
    store.commit(revertTo(store, 1));

    EXPECT_TRUE(Store::open(location).project() == everything());
    EXPECT_EQ(revisionsOf(store).at(2).summary, "Revert to revision 1");
}

TEST_P(History, AnObjectsOwnHistorySaysWhatHappenedToItAndItsLinks)
{
    Store store = createFull(location);
    store.commit(rename("Pump"));
    store.commit(addMaterial("Nothing to do with it"));
    store.commit(edit([](Project& draft) { draft.put(Link{.object = box, .task = {1}}); }));
    store.commit(removeBox());

    std::vector<std::string> lines;
    for (const HistoryEntry& entry : historyOf(store, box)) {
        lines.push_back(std::to_string(entry.revision.number) + " " + describeBriefly(entry.differences, 5).at(0));
    }
    EXPECT_THAT(lines, ElementsAre("1 Added object 007", "2 Changed object Pump: name from 007 to Pump",
                                   HasSubstr("4 Added link"), "5 Removed object Pump"));
    EXPECT_THAT(describeBriefly(compareRevisions(store, 1, 3), 5),
                ElementsAre("Added material Nothing to do with it", "Changed object Pump: name from 007 to Pump"));
}

TEST_P(History, ANameFindsItsRevisionUntilItIsTakenAway)
{
    Store store = createFull(location);
    store.commit(rename("Pump"));
    nameRevision(store, "Tender '27", 1);

    EXPECT_EQ(revisionCalled(revisionsOf(store), "TENDER '27").number, 1);
    EXPECT_EQ(revisionCalled(revisionsOf(store), "latest").number, 3);
    EXPECT_THAT(errorFrom([&] { nameRevision(store, "tender '27", 2); }), HasSubstr("revision 1 is named"));
    EXPECT_THAT(errorFrom([&] { nameRevision(store, "12", 2); }), HasSubstr("a number"));
    nameRevision(store, "Tender '27", std::nullopt);
    EXPECT_THAT(errorFrom([&] { revisionCalled(revisionsOf(store), "Tender '27"); }), HasSubstr("no revision"));
}

TEST_P(History, ACopyInEitherDirectionHasTheWholeHistoryAndNeverReplaces)
{
    SKIP_WITHOUT_SERVER();
    Store store = createFull(location);
    store.commit(rename("Pump"));
    nameRevision(store, "Named", 2);
    store.commit(removeBox());

    for (const std::string& target : {freshLocation(), otherKindOfLocation()}) {
        copyProject(store, target);
        Store copy = Store::open(target);
        EXPECT_TRUE(copy.project() == store.project());
        EXPECT_TRUE(projectAt(copy, 1) == everything());
        EXPECT_EQ(describe(revisionCalled(revisionsOf(copy), "named")), describe(revisionsOf(store).at(1)));
        EXPECT_THAT(verifyProject(target), IsEmpty());
        EXPECT_EQ(copy.project().objects().lastId(), box.value);
        copy.commit(addMaterial("Only in the copy"));
        EXPECT_THAT(errorFrom([&] { copyProject(store, target); }), HasSubstr("already"));
        EXPECT_EQ(Store::open(target).revision(), 5);
    }
}

TEST_P(History, CompactingRemovesOldStatesButNoNamedOneAndOpenCopiesFollow)
{
    Store store = createFull(location);
    Store behind = Store::open(location);
    store.commit(rename("Pump"));
    store.commit(removeBox());
    nameRevision(store, "Keep", 2);
    EXPECT_THAT(errorFrom([&] { compactProject(store, 3); }), HasSubstr("is named 'Keep'"));

    EXPECT_EQ(compactProject(store, 2).historyRows, 1U);
    EXPECT_EQ(projectAt(store, 2).at(box).name, "Pump");
    EXPECT_THAT(errorFrom([&] { projectAt(store, 1); }), HasSubstr("before revision 2 has been removed"));
    EXPECT_FALSE(revisionsOf(store).front().restorable);
    EXPECT_THAT(errorFrom([&] { nameRevision(store, "Too late", 1); }), HasSubstr("has been removed"));

    nameRevision(store, "Keep", std::nullopt);
    compactProject(store, store.revision());
    EXPECT_THAT(sql(location, "SELECT id FROM meshes_history"), IsEmpty());
    behind.commit(addMaterial("Late"));
    EXPECT_TRUE(behind.project() == Store::open(location).project());
    EXPECT_THAT(verifyProject(location), IsEmpty());
}

TEST_P(History, VerifyNamesWhatWasDoneBehindGantrysBack)
{
    const std::vector<std::pair<std::string, std::string>> cases{
        {"UPDATE meshes SET vertices = (SELECT vertices FROM meshes WHERE id = 2) WHERE id = 1",
         "mesh 1 is not as it was stored"},
        {"INSERT INTO materials VALUES (77, 'Stray', '#00000000', NULL)",
         "materials holds 1 row that no revision added"},
        {"DELETE FROM objects_history", "the history of objects should hold 1 row"},
        {"UPDATE links SET kind = 'paint'", "column kind"}};
    for (const auto& [damage, message] : cases) {
        const std::string spoilt = freshLocation();
        createFull(spoilt).commit(rename("Pump"));
        Store::open(spoilt); // A warm mesh cache must not hide anything.
        sql(spoilt, damage);
        EXPECT_THAT(verifyProject(spoilt), Contains(HasSubstr(message)));
    }
}

TEST_P(History, AFormIsRefusedOnlyIfSomeoneElseChangedItsOwnRecord)
{
    Store mine = createFull(location);
    Store theirs = Store::open(location);
    theirs.commit(addMaterial("Steel"));
    mine.commit(rename("Pump"), {}, 1);
    mine.commit(rename("Pump A"), {}, 1);

    theirs.commit(rename("Valve"));
    EXPECT_THAT(errorFrom([&] { mine.commit(rename("Pump B"), {}, 4); }),
                HasSubstr("'Edit', by " + theirs.userName() + " on 20"));
    EXPECT_EQ(Store::open(location).project().at(box).name, "Valve");
}

TEST_P(History, AFormWhoseRecordWasDeletedIsToldByWhom)
{
    Store mine = createFull(location);
    Store theirs = Store::open(location);
    theirs.commit(removeBox());
    EXPECT_THAT(errorFrom([&] { mine.commit(rename("Pump"), {}, 1); }), HasSubstr("'Edit', by " + theirs.userName()));
}

} // namespace
} // namespace gantry
