#include "app/window/sets/set_list.h"

#include "app/actions/set_edits.h"
#include "app/window/links/object_drag.h"
#include "app/window/sets/set_form.h"
#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/widgets/empty_hint.h"
#include "app/window/widgets/latest_work.h"
#include "app/window/widgets/popup_menu.h"
#include "core/project/id_set.h"
#include "core/project/set_references.h"

#include <QHeaderView>
#include <QMouseEvent>

namespace gantry {
namespace {

enum Column { NameColumn, CountColumn };

ObjectSetId idOf(const QTreeWidgetItem* row)
{
    return {row != nullptr ? row->data(NameColumn, Qt::UserRole).toLongLong() : 0};
}

/// The window's own Delete and F2 would act on the set's objects, which picking it has selected.
const char* commandOfKey(const QKeyEvent& key)
{
    if (key.matches(QKeySequence::Delete)) {
        return "sets-delete";
    }
    return key.key() == Qt::Key_F2 ? "sets-edit" : nullptr;
}

} // namespace

SetList::SetList(const Shell& shell)
    : m_shell(shell), m_hint(new EmptyHint(*this)), m_counting(new LatestWork(shell.jobs, this))
{
    setObjectName("sets");
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(ExtendedSelection);
    setDragEnabled(true);
    setAcceptDrops(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    header()->setSectionResizeMode(CountColumn, QHeaderView::ResizeToContents);

    connect(this, &QTreeWidget::itemSelectionChanged, this,
            [this] { attempt(m_shell.window, [this] { selectMembers(); }); });
    connect(this, &QTreeWidget::itemActivated, this, [this] { m_shell.commands["fit-selection"].trigger(); });
    const Workspace* workspace = &shell.workspace;
    connect(workspace, &Workspace::projectReplaced, this, &SetList::fill);
    connect(workspace, &Workspace::projectChanged, this, [this](const Change& change) {
        if (change.touches<ObjectSet>()) {
            fill();
        } else if (change.touches<Object, Model, Material, Link, Task>()) {
            m_countsAreStale = true;
            viewport()->update();
        }
    });
    connect(workspace, &Workspace::selectionChanged, this, [this] {
        if (selectionModel()->hasSelection() && m_shell.workspace.selection() != m_members) {
            const QSignalBlocker quiet(this);
            clearSelection();
            m_shell.commands.update();
        }
    });
}

const ObjectSet* SetList::setOf(const QTreeWidgetItem* row) const
{
    return m_shell.workspace.project().find(idOf(row));
}

std::vector<ObjectSetId> SetList::picked() const
{
    std::vector<ObjectSetId> sets;
    for (const QTreeWidgetItem* row : selectedItems()) {
        if (setOf(row) != nullptr) {
            sets.push_back(idOf(row));
        }
    }
    return sets;
}

const ObjectSet* SetList::pickedSet() const
{
    const std::vector<ObjectSetId> sets = picked();
    return sets.size() == 1 ? m_shell.workspace.project().find(sets.front()) : nullptr;
}

void SetList::fill()
{
    const IdSet<ObjectSet> werePicked(picked());
    const QSignalBlocker quiet(this);
    m_counting->cancel();
    clear();
    for (const ObjectSet* set : setsInOrder(m_shell.workspace.project())) {
        const bool isFixed = set->filter.empty();
        auto* row = new QTreeWidgetItem(this, {toQt(set->name), isFixed ? Wording::count(set->objects.size()) : ""});
        row->setData(NameColumn, Qt::UserRole, static_cast<qlonglong>(set->id.value));
        row->setIcon(NameColumn, icon(isFixed ? "set" : "find"));
        row->setToolTip(NameColumn,
                        plainToolTip(toQt(set->name) + '\n' + (isFixed ? tr("A fixed set") : toQt(set->filter))));
        row->setTextAlignment(CountColumn, Qt::AlignRight | Qt::AlignVCenter);
        if (werePicked.contains(set->id)) {
            setCurrentItem(row, NameColumn, QItemSelectionModel::Select | QItemSelectionModel::Rows);
        }
    }
    m_countsAreStale = true;
    if (topLevelItemCount() == 0) {
        m_hint->say(tr("No sets yet. Select objects and save them as a set, or save a search, which follows the model "
                       "as it changes."),
                    &m_shell.commands["sets-search"]);
    } else {
        m_hint->hide();
    }
}

/// Search sets are counted only while the list is in sight.
void SetList::paintEvent(QPaintEvent* event)
{
    QTreeWidget::paintEvent(event);
    if (std::exchange(m_countsAreStale, false)) {
        count();
    }
}

void SetList::count()
{
    m_counting->run([this, project = m_shell.workspace.project()](const Progress& progress) -> Jobs::Finish {
        std::map<ObjectSetId, std::size_t> counts;
        for (const ObjectSet& set : project.table<ObjectSet>()) {
            progress.throwIfCancelled();
            failureOf([&] { counts.emplace(set.id, membersOf(project, set).size()); });
        }
        return [this, counts] {
            for (int number = 0; number < topLevelItemCount(); ++number) {
                const auto found = counts.find(idOf(topLevelItem(number)));
                topLevelItem(number)->setText(CountColumn, found != counts.end() ? Wording::count(found->second) : "?");
            }
        };
    });
}

void SetList::selectMembers()
{
    const Project& project = m_shell.workspace.project();
    IdSet<Object> members;
    for (const ObjectSetId set : picked()) {
        for (const ObjectId object : membersOf(project, project.at(set))) {
            members.insert(object);
        }
    }
    m_members = members.ids();
    m_shell.workspace.select(m_members);
}

bool SetList::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && commandOfKey(static_cast<QKeyEvent&>(*event)) != nullptr) {
        event->accept();
        return true;
    }
    return QTreeWidget::event(event);
}

void SetList::keyPressEvent(QKeyEvent* event)
{
    if (const char* command = commandOfKey(*event)) {
        m_shell.commands[command].trigger();
    } else {
        QTreeWidget::keyPressEvent(event);
    }
}

void SetList::mousePressEvent(QMouseEvent* event)
{
    // A right click offers to add the selected objects, so it must not replace them with the set's own.
    if (event->button() != Qt::RightButton) {
        QTreeWidget::mousePressEvent(event);
    }
}

void SetList::contextMenuEvent(QContextMenuEvent* event)
{
    QMenu* menu = popupMenu(*this);
    menu->setObjectName("set-menu");
    const bool byKey = event->reason() == QContextMenuEvent::Keyboard;
    if (const ObjectSet* set = setOf(byKey ? currentItem() : itemAt(event->pos()))) {
        const auto add = [&](const QString& command, const QString& text, bool enabled,
                             const std::function<void()>& run) {
            menu->addAction(icon(command), text, this, run)
                ->setEnabled(enabled && m_shell.workspace.may(Role::Planner));
        };
        const ObjectSetId id = set->id;
        const bool isFixed = set->filter.empty();
        const bool takesSelection = isFixed && !m_shell.workspace.selection().empty();
        menu->addAction(plainMenuText(toQt(set->name)))->setEnabled(false);
        add("sets-add", tr("&Add the Selection"), takesSelection,
            [this, id] { changeMembers(m_shell, id, m_shell.workspace.selection(), true); });
        add("sets-remove", tr("&Remove the Selection"), takesSelection,
            [this, id] { changeMembers(m_shell, id, m_shell.workspace.selection(), false); });
        add("sets-edit", isFixed ? tr("Rena&me…") : tr("&Edit…"), true,
            [this, copy = *set, isFixed] { askSet(m_shell, copy, !isFixed); });
        add("sets-fix", tr("Make It &Fixed"), !isFixed,
            [this, id] { m_shell.commit([id](const Project& project) { return fixSetChange(project, id); }); });
        add("sets-delete", tr("&Delete"), true, [this, id] {
            m_shell.commit([id](const Project& project) { return deleteSetsChange(project, {&id, 1}); });
        });
        menu->addSeparator();
    }
    m_shell.commands.addTo(*menu, {"sets-save", "sets-search"});
    menu->popup(event->globalPos());
}

void SetList::startDrag(Qt::DropActions /*actions*/)
{
    dragObjects(*this, m_shell.workspace.selection());
}

void SetList::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(!draggedObjects(*event->mimeData()).empty() && m_shell.workspace.may(Role::Planner));
}

void SetList::dragMoveEvent(QDragMoveEvent* event)
{
    const ObjectSet* set = setOf(itemAt(event->position().toPoint()));
    event->setAccepted(set != nullptr ? set->filter.empty() : event->source() != this);
}

/// Below the last set, they make a new one.
void SetList::dropEvent(QDropEvent* event)
{
    const std::span<const ObjectId> dragged = draggedObjects(*event->mimeData());
    const std::vector<ObjectId> objects(dragged.begin(), dragged.end());
    if (const ObjectSet* set = setOf(itemAt(event->position().toPoint()))) {
        changeMembers(m_shell, set->id, objects, true);
    } else {
        askSet(m_shell, {.objects = objects}, false);
    }
    event->accept();
}

} // namespace gantry
