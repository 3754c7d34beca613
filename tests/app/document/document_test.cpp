#include "app/document/document.h"
#include "app/document/watcher.h"
#include "core/project/object_edits.h"
#include "tests/support/errors.h"
#include "tests/support/locations.h"
#include "tests/support/site_builder.h"

#include <gmock/gmock.h>

namespace gantry {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr ObjectId wall{1};
constexpr ObjectId slab{2};

Edit move(ObjectId object)
{
    return [=](const Project& project) {
        Project draft = project;
        editObjects(draft, std::array{object}, {.moveMetres = {1, 0, 0}});
        return Change("Move " + project.at(object).name, project, draft);
    };
}

class OpenDocument : public OnBothBackends {
protected:
    std::unique_ptr<Document> create()
    {
        SiteBuilder site;
        site.addBox("Wall", unitCube).builtDuring(day(1), day(2));
        site.addBox("Slab", unitCube);
        return Document::create(location, [&](const Project& none) { return Change("New", none, site.project()); });
    }

    const std::string location = freshLocation();
};
RUN_ON_BOTH_BACKENDS(OpenDocument);

TEST_P(OpenDocument, UndoAndRedoAreSavedLikeAnyChange)
{
    const auto document = create();
    const Project original = document->snapshot();
    std::vector<std::string> heard;
    QObject::connect(document.get(), &Document::changed,
                     [&](const Change& change) { heard.push_back(change.summary()); });
    EXPECT_EQ(document->undoSummary(), std::nullopt);

    document->commit(move(wall));
    const Project moved = document->snapshot();
    EXPECT_EQ(document->undoSummary(), "Move Wall");
    document->undo();
    EXPECT_TRUE(Document::open(location)->snapshot() == original);
    EXPECT_EQ(document->redoSummary(), "Move Wall");
    document->redo();
    EXPECT_TRUE(Document::open(location)->snapshot() == moved);

    EXPECT_THAT(heard, ElementsAre("Move Wall", "Undo: Move Wall", "Move Wall"));
    EXPECT_EQ(document->revision(), 4);
}

TEST_P(OpenDocument, ANewEditEndsRedo)
{
    const auto document = create();
    document->commit(move(wall));
    document->undo();
    document->commit(move(slab));
    EXPECT_EQ(document->redoSummary(), std::nullopt);
}

TEST_P(OpenDocument, AnEditRunsOnTheLatestStateAndUndoTakesBackOnlyItself)
{
    const auto mine = create();
    std::size_t objectsHeardOf = 0;
    QObject::connect(mine.get(), &Document::changed,
                     [&](const Change& change) { objectsHeardOf = change.of<Object>().size(); });
    Document::open(location)->commit(move(wall));
    Document::open(location)->commit(move(slab));

    mine->commit(move(wall));
    EXPECT_EQ(mine->snapshot().at(wall).pose.position.x, 2.5);
    EXPECT_EQ(objectsHeardOf, 2U);

    mine->undo();
    EXPECT_EQ(mine->snapshot().at(wall).pose.position.x, 1.5);
    EXPECT_EQ(mine->snapshot().at(slab).pose.position.x, 1.5);
}

TEST_P(OpenDocument, UndoIsRefusedWhereAColleagueHasChangedTheSameObject)
{
    const auto mine = create();
    mine->commit(move(wall));
    Document::open(location)->commit(move(wall));

    EXPECT_THAT(errorFrom([&] { mine->undo(); }),
                AllOf(HasSubstr("'Move Wall' cannot be undone"), HasSubstr(": 'Move Wall', by " + mine->userName())));
    mine->refresh();
    EXPECT_EQ(mine->snapshot().at(wall).pose.position.x, 2.5);
}

TEST_P(OpenDocument, UndoIsRefusedWhereAColleagueHasBuiltOnTheChange)
{
    const auto mine = create();
    const auto add = [](const auto& record) {
        return [=](const Project& project) {
            Project draft = project;
            draft.put(record);
            return Change("Add", project, draft);
        };
    };
    const TaskId task = mine->commit(add(Task{.code = "X", .start = day(1), .finish = day(2)})).of<Task>().front().id();
    Document::open(location)->commit(add(Link{.object = slab, .task = task}));

    EXPECT_THAT(errorFrom([&] { mine->undo(); }), AllOf(HasSubstr("cannot be undone"), HasSubstr("'Add', by ")));
    EXPECT_NE(Document::open(location)->snapshot().find(task), nullptr);
}

TEST_P(OpenDocument, UndoIsRefusedWhereAColleagueHasMadeAgainWhatItRemoved)
{
    const auto mine = create();
    mine->commit(move(slab));
    Link link = *mine->snapshot().links().begin();
    mine->commit([&](const Project& project) {
        Project draft = project;
        draft.table<Link>().remove(link.id);
        return Change("Unlink", project, draft);
    });
    link.id = {};
    Document::open(location)->commit([&](const Project& project) {
        Project draft = project;
        draft.put(link);
        return Change("Link", project, draft);
    });

    EXPECT_THAT(errorFrom([&] { mine->undo(); }), AllOf(HasSubstr("cannot be undone"), HasSubstr("'Link', by ")));
    EXPECT_EQ(mine->undoSummary(), "Move Slab");
}

TEST_P(OpenDocument, AStepThatCannotBeUndoneDoesNotBarThoseBeforeIt)
{
    const auto mine = create();
    mine->commit(move(slab));
    mine->commit(move(wall));
    Document::open(location)->commit(move(wall));

    EXPECT_THROW(mine->undo(), Error);
    mine->undo();
    EXPECT_EQ(mine->snapshot().at(slab).pose.position.x, 0.5);
}

TEST_P(OpenDocument, AWatchedDocumentTakesInEveryChangeOfAColleagueUnasked)
{
    const std::shared_ptr<Document> mine = create();
    Watcher watcher(mine);
    std::atomic<bool> heard = false;
    QObject::connect(&watcher, &Watcher::heard,
                     [&](const QString&, const QString& summary) { heard = summary == "Move Slab"; });
    watcher.start();
    const auto theirs = Document::open(location);
    for (int step = 0; step < 5; ++step) {
        theirs->commit(move(wall));
        mine->commit(move(wall));
    }
    theirs->commit(move(slab));

    while (!heard) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    EXPECT_TRUE(mine->snapshot() == theirs->snapshot());
    EXPECT_EQ(mine->snapshot().at(wall).pose.position.x, 10.5);
}

} // namespace
} // namespace gantry
