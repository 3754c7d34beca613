#include "app/window/editing/edit_preview.h"

#include "app/actions/scene_edits.h"
#include "app/window/shell/failure.h"
#include "app/window/widgets/latest_work.h"

namespace gantry {
namespace {

constexpr std::size_t mostObjectsInADraft = 100'000;
constexpr std::size_t mostObjectsShifted = 20'000;

} // namespace

BoxCorners cornersOf(const Box& box, const std::function<Vec3(const Vec3&)>& place)
{
    BoxCorners corners;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        corners[index] = place(box.corner(static_cast<int>(index)));
    }
    return corners;
}

EditPreview::EditPreview(const Shell& shell, QObject& parent)
    : QObject(&parent), m_shell(shell), m_work(new LatestWork(shell.jobs, this))
{
    connect(&shell.workspace, &Workspace::projectReplaced, this, [this] {
        m_showsDraft = false;
        m_shifted.clear();
        setOwner(nullptr);
        clear();
    });
    connect(&shell.workspace, &Workspace::projectChanged, this, [this] {
        if (m_shell.workspace.showsPreview()) {
            return;
        }
        // The stored project has changed, and that has put an end to any draft.
        const bool hadDraft = std::exchange(m_showsDraft, false);
        if (m_awaitsCommit) {
            clear();
        } else if (hadDraft && m_edit) {
            dropShift();
            showDraft(m_edit);
        }
    });
}

void EditPreview::setOwner(QObject* tool)
{
    if (tool == m_owner) {
        return;
    }
    if (tool != nullptr || !m_awaitsCommit) {
        clear();
    }
    m_owner = tool;
    emit ownerChanged();
}

void EditPreview::release(const QObject* tool)
{
    if (m_owner == tool) {
        setOwner(nullptr);
    }
}

void EditPreview::showDraft(Edit edit)
{
    if (m_shell.workspace.stored().objects().size() > mostObjectsInADraft) {
        return;
    }
    m_edit = std::move(edit);
    m_work->run([this, trial = m_edit, stored = m_shell.workspace.stored()](const Progress&) -> Jobs::Finish {
        Change change;
        const std::optional<QString> failure = failureOf([&] { change = trial(stored); });
        Project draft = stored;
        change.applyTo(draft);
        return [=, this] {
            if (stored != m_shell.workspace.stored()) {
                showDraft(m_edit);
                return;
            }
            dropShift();
            const bool hadDraft = std::exchange(m_showsDraft, false);
            if (!failure && draft.objects().size() <= mostObjectsInADraft) {
                m_showsDraft = true;
                m_shell.workspace.setPreview(draft);
            } else if (hadDraft) {
                m_shell.workspace.setPreview(std::nullopt);
            }
            if (failure) {
                emit draftRefused(*failure);
            } else {
                emit draftShown(change);
            }
        };
    });
}

void EditPreview::showShift(std::vector<ObjectId> objects, const Pose& shift)
{
    if (objects.size() > mostObjectsShifted) {
        return;
    }
    if (objects != m_shifted) {
        dropShift();
        m_shifted = std::move(objects);
    }
    m_shell.workspace.setOverride(m_shifted, shift);
}

void EditPreview::dropShift()
{
    m_shell.workspace.setOverride(std::exchange(m_shifted, {}), Pose());
}

void EditPreview::showOutlines(std::vector<BoxCorners> outlines)
{
    m_outlines = std::move(outlines);
    emit outlinesChanged();
}

void EditPreview::showMarks(std::vector<Vec3> marks)
{
    m_marks = std::move(marks);
    emit outlinesChanged();
}

void EditPreview::clear()
{
    m_work->cancel();
    m_edit = {};
    m_awaitsCommit = false;
    m_marks.clear();
    showOutlines({});
    dropShift();
    if (std::exchange(m_showsDraft, false)) {
        m_shell.workspace.setPreview(std::nullopt);
    }
}

void EditPreview::commit(const Edit& edit)
{
    m_work->cancel();
    m_edit = {};
    m_awaitsCommit = true;
    const auto added = std::make_shared<std::vector<ObjectId>>();
    m_shell.commit([edit, added](const Project& project) {
        Change change = edit(project);
        *added = addedObjects(change);
        return change;
    });
    // Jobs finish in order, so this comes after the commit, whether or not that has failed.
    const auto finish = [this, added, document = m_shell.workspace.document().get()] {
        if (m_awaitsCommit) {
            clear();
        }
        Workspace& workspace = m_shell.workspace;
        if (workspace.document().get() == document && !added->empty() && workspace.stored().find(added->front())) {
            std::erase_if(*added, [&](ObjectId id) { return workspace.stored().find(id) == nullptr; });
            workspace.select(*added);
        }
    };
    m_shell.jobs.runQuietly([finish](const Progress&) -> Jobs::Finish { return finish; });
}

} // namespace gantry
