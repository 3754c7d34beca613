#include "app/window/properties/properties_panel.h"

#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/widgets/empty_hint.h"
#include "core/project/summary.h"

#include <QAction>
#include <QHeaderView>
#include <QStyledItemDelegate>

#include <map>

namespace gantry {
namespace {

constexpr int taskRole = Qt::UserRole;
constexpr std::size_t mostTasksListed = 20;

/// A tree view wraps text when it paints, but measures rows as if it did not.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeView& view) : QStyledItemDelegate(&view), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool wide = m_view.isFirstColumnSpanned(index.row(), index.parent());
        QStyleOptionViewItem fitted = option;
        initStyleOption(&fitted, index);
        const int margins = 8 + (fitted.icon.isNull() ? 0 : fitted.decorationSize.width() + 6);
        const int width = (wide ? m_view.viewport()->width() : m_view.columnWidth(index.column())) - margins;
        const QRect text = fitted.fontMetrics.boundingRect({0, 0, width, 0}, Qt::TextWordWrap, fitted.text);
        return {width, text.height() + fitted.fontMetrics.height() * (wide ? 2 : 1) / 2};
    }

private:
    const QTreeView& m_view;
};

} // namespace

PropertiesPanel::PropertiesPanel(const Shell& shell) : m_shell(shell), m_hint(new EmptyHint(*this))
{
    setObjectName("properties");
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setFrameShape(QFrame::NoFrame);
    setWordWrap(true);
    setItemDelegate(new WrappingDelegate(*this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setColumnWidth(0, fontMetrics().height() * 6);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    shell.commands.addTo(*this, {"set-property", "link", "unlink"});

    connect(header(), &QHeaderView::sectionResized, this, [this] { scheduleDelayedItemsLayout(); });
    connect(this, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* row) {
        if (const TaskId task{row->data(0, taskRole).toLongLong()}) {
            // Selecting rebuilds the rows, which must outlive this signal.
            QTimer::singleShot(0, this, [this, task] { m_shell.workspace.selectTask(task); });
        }
    });
    connect(&shell.workspace, &Workspace::selectionChanged, this, &PropertiesPanel::rebuild);
    connect(&shell.workspace, &Workspace::timeChanged, this, &PropertiesPanel::showState);
    rebuild();
}

void PropertiesPanel::rebuild()
{
    m_stateRow = nullptr;
    clear();
    const Workspace& workspace = m_shell.workspace;
    const Task* task = workspace.project().find(workspace.selectedTask());
    if (task != nullptr) {
        addTask(*task);
    }
    if (workspace.selection().size() == 1) {
        addObject(*workspace.scene().itemOf(workspace.selection().front()));
    } else if (!workspace.selection().empty()) {
        addObjects();
    } else if (task == nullptr && !workspace.scene().items().empty()) {
        addProject();
    }
    showState();
    if (topLevelItemCount() == 0) {
        m_hint->say(tr("The properties of what you select appear here."));
    } else {
        m_hint->hide();
    }
}

void PropertiesPanel::addProject()
{
    const ProjectInfo info = m_shell.workspace.project().info();
    const ProjectSummary summary = summarise(m_shell.workspace.project());
    addHeading(toQt(info.name));
    for (const auto& [name, value] : {std::pair(tr("Site"), info.site), std::pair(tr("Client"), info.client)}) {
        if (!value.empty()) {
            addRow(name, toQt(value));
        }
    }
    addRow(tr("Objects"), Wording::count(summary.objects));
    addRow(tr("Linked"), Wording::count(summary.linkedObjects));
    addRow(tr("Triangles"), Wording::count(summary.triangles));
    addRow(tr("Size"), Wording::size(summary.bounds.size()));
    if (const auto& period = m_shell.workspace.period()) {
        addRow(tr("Tasks"), Wording::count(summary.tasks));
        addRow(tr("Start"), Wording::date(period->start));
        addRow(tr("Finish"), Wording::date(period->finish));
    }
    addHint(tr("Click an object or a task for its properties."));
}

void PropertiesPanel::addTask(const Task& task)
{
    addHeading(toQt(task.name));
    addRow(tr("ID"), toQt(task.code));
    if (!task.summary && !task.milestone) {
        addRow(tr("Kind"), Wording::kind(task.kind)).setIcon(1, swatch(colourOf(task.kind)));
    }
    const std::array<std::pair<QString, std::optional<SiteTime>>, 6> dates{
        {{tr("Start"), task.start},
         {tr("Finish"), task.finish},
         {tr("Actual start"), task.actualStart},
         {tr("Actual finish"), task.actualFinish},
         {tr("Baseline start"), task.baselineStart},
         {tr("Baseline finish"), task.baselineFinish}}};
    for (const auto& [name, time] : dates) {
        if (time) {
            addRow(name, Wording::dateAndTime(*time));
        }
    }
    for (const Property& property : task.properties.entries()) {
        addRow(toQt(property.key), toQt(property.value));
    }
    if (m_shell.workspace.selection().empty()) {
        addRow(tr("Objects"), tr("None linked"));
    }
    addHint(tr("Double-click the task to go to its date."));
}

void PropertiesPanel::addObject(std::size_t item)
{
    const Project& project = m_shell.workspace.project();
    const Object& object = *m_shell.workspace.scene().items()[item].object;
    addHeading(Wording::name(object));
    m_stateRow = &addRow(tr("State"), {});
    addRow(tr("Model"), toQt(project.at(object.model).name));
    if (!object.guid.empty()) {
        addRow(tr("GUID"), toQt(object.guid));
    }
    addShape();
    std::vector<MaterialId> listed;
    for (const MaterialId id : object.materials) {
        const Material* material = project.find(id);
        if (material != nullptr && std::ranges::find(listed, id) == listed.end()) {
            addRow(listed.empty() ? tr("Material") : QString(), toQt(material->name))
                .setIcon(1, swatch(colourOf(material->colour)));
            listed.push_back(id);
        }
    }
    addTasksOfSelection();
    addProperties(tr("Properties"), object.properties.entries());
}

void PropertiesPanel::addObjects()
{
    const Workspace& workspace = m_shell.workspace;
    addHeading(Wording::objects(workspace.selection().size()));
    m_stateRow = &addRow(tr("State"), {});
    addShape();
    addTasksOfSelection();

    const auto first = workspace.project().at(workspace.selection().front()).properties.entries();
    std::vector<Property> shared(first.begin(), first.end());
    for (const ObjectId id : workspace.selection()) {
        const Properties& own = workspace.project().at(id).properties;
        std::erase_if(shared, [&](const Property& property) { return own.find(property.key) != property.value; });
    }
    addProperties(tr("Shared properties"), shared);
}

void PropertiesPanel::addShape()
{
    const Scene& scene = m_shell.workspace.scene();
    gantry::Box bounds;
    std::size_t triangles = 0;
    for (const ObjectId object : m_shell.workspace.selection()) {
        const SceneItem& item = scene.items()[*scene.itemOf(object)];
        // Where it is installed, which stays true while a route moves it.
        bounds.add(item.pose == item.object->pose ? item.bounds : boundsOf(*item.mesh, item.object->pose));
        triangles += item.mesh->triangles.size();
    }
    addRow(tr("Size"), Wording::size(bounds.size()));
    addRow(tr("Centre"), Wording::point(bounds.centre()));
    addRow(tr("Triangles"), Wording::count(triangles));
}

void PropertiesPanel::addTasksOfSelection()
{
    const Scene& scene = m_shell.workspace.scene();
    std::map<std::tuple<SiteTime, TaskId, LinkKind>, Period> works;
    for (const ObjectId object : m_shell.workspace.selection()) {
        for (const Work& work : scene.work(*scene.itemOf(object))) {
            works.try_emplace({work.period.start, work.task, work.kind}, work.period);
        }
    }
    addHeading(tr("Tasks"));
    if (works.empty()) {
        addHint(tr("Not linked, so always standing."));
    }
    std::size_t listed = 0;
    for (const auto& [key, period] : works) {
        if (listed++ == mostTasksListed) {
            addHint(tr("and %1 more").arg(Wording::count(works.size() - mostTasksListed)));
            break;
        }
        const auto& [start, task, kind] = key;
        QTreeWidgetItem& row =
            addRow(Wording::kind(kind), Wording::task(scene.project().at(task)) + '\n' + Wording::period(period));
        row.setData(0, taskRole, static_cast<qlonglong>(task.value));
    }
}

void PropertiesPanel::addProperties(const QString& heading, std::span<const Property> properties)
{
    // A key such as "Pset_WallCommon.FireRating" goes under a heading for its set.
    std::map<QString, std::vector<std::pair<QString, QString>>> sets;
    for (const Property& property : properties) {
        const QString key = toQt(property.key);
        const qsizetype dot = key.chopped(key.isEmpty() ? 0 : 1).indexOf('.');
        sets[key.left(std::max<qsizetype>(dot, 0))].emplace_back(key.mid(dot + 1), toQt(property.value));
    }
    for (const auto& [set, rows] : sets) {
        addHeading(set.isEmpty() ? heading : set);
        for (const auto& [name, value] : rows) {
            addRow(name, value).setToolTip(0, plainToolTip(set.isEmpty() ? name : set + '.' + name));
        }
    }
}

void PropertiesPanel::showState()
{
    if (m_stateRow == nullptr) {
        return;
    }
    const Scene& scene = m_shell.workspace.scene();
    std::optional<ObjectState> shared;
    bool mixed = false;
    for (const ObjectId object : m_shell.workspace.selection()) {
        const ObjectState state = scene.state(*scene.itemOf(object));
        mixed = shared && shared != state;
        if (mixed) {
            break;
        }
        shared = state;
    }
    const QString text = mixed || !shared ? tr("Various") : Wording::state(*shared);
    if (text != m_stateRow->text(1)) {
        m_stateRow->setText(1, text);
        m_stateRow->setToolTip(1, tr("On the timeline's date"));
        m_stateRow->setIcon(1, mixed || !shared ? QIcon() : swatch(colourOf(*shared)));
    }
}

QTreeWidgetItem& PropertiesPanel::addWide(const QString& text)
{
    auto* row = new QTreeWidgetItem(this, {text});
    row->setFirstColumnSpanned(true);
    row->setToolTip(0, plainToolTip(text));
    return *row;
}

void PropertiesPanel::addHint(const QString& text)
{
    QTreeWidgetItem& row = addWide(text);
    row.setForeground(0, palette().placeholderText());
    row.setFlags(Qt::NoItemFlags);
}

void PropertiesPanel::addHeading(const QString& text)
{
    QTreeWidgetItem& row = addWide(text);
    QFont bold = font();
    bold.setBold(true);
    row.setFont(0, bold);
    row.setFlags(Qt::ItemIsEnabled);
}

QTreeWidgetItem& PropertiesPanel::addRow(const QString& name, const QString& value)
{
    auto* row = new QTreeWidgetItem(this, {name, value});
    row->setForeground(0, palette().placeholderText());
    row->setToolTip(0, plainToolTip(name));
    row->setToolTip(1, plainToolTip(value));
    return *row;
}

} // namespace gantry
