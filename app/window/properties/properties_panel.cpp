#include "app/window/properties/properties_panel.h"

#include "app/actions/edits.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/widgets/empty_hint.h"
#include "app/window/widgets/latest_work.h"
#include "core/project/selection_facts.h"

#include <QAction>
#include <QLineEdit>

#include <map>

namespace gantry {
namespace {

constexpr std::size_t mostTasksListed = 20;
constexpr std::size_t mostPropertiesListed = 300;

// Up to these, adding up takes a few milliseconds.
constexpr std::size_t fewObjects = 2000;
constexpr std::size_t fewLinks = 100'000;

/// See Scene::items.
std::vector<std::size_t> itemsOf(const Project& project, std::span<const ObjectId> objects)
{
    std::vector<std::size_t> items;
    items.reserve(objects.size());
    std::size_t item = 0;
    for (auto object = project.objects().begin(); items.size() < objects.size(); ++object) {
        if (object->id == objects[items.size()]) {
            items.push_back(item);
        }
        item += object->isGroup() ? 0 : 1;
    }
    return items;
}

} // namespace

PropertiesPanel::PropertiesPanel(const Shell& shell)
    : m_shell(shell), m_hint(new EmptyHint(*this)), m_work(new LatestWork(shell.jobs, this))
{
    setObjectName("properties");
    setAccessibleName(tr("Properties"));
    shell.commands.addTo(*this, {"set-property", "link", "unlink"});
    connect(this, &PropertyRows::valueEdited, this, &PropertiesPanel::setValue);
    connect(&shell.workspace, &Workspace::projectReplaced, this, [this] {
        m_summary.reset();
        m_objects.clear();
    });
    connect(&shell.workspace, &Workspace::selectionChanged, this, &PropertiesPanel::rebuild);
    connect(&shell.workspace, &Workspace::timeChanged, this, &PropertiesPanel::showState);
    rebuild();
}

void PropertiesPanel::rebuild()
{
    const Workspace& workspace = m_shell.workspace;
    const bool isSame = workspace.selection() == m_objects && workspace.selectedTask() == m_task;
    m_work->cancel();
    if (isSame && !m_objects.empty() && state() == EditingState) {
        // Making the rows afresh would cut short a value that is being typed.
        for (const QLineEdit* editor : findChildren<QLineEdit*>()) {
            connect(editor, &QObject::destroyed, this, &PropertiesPanel::rebuild, Qt::QueuedConnection);
        }
        return;
    }
    if (!isSame) {
        // First, so that a value that is being typed goes to the objects that it was typed for.
        setCurrentItem(nullptr);
        m_objects = workspace.selection();
        m_task = workspace.selectedTask();
    }
    m_itemsVersion = workspace.scene().itemsVersion();
    m_items.clear();
    if (!m_objects.empty()) {
        showSelection(isSame);
    } else if (!m_task && workspace.document() && !workspace.scene().items().empty()) {
        showProject(isSame);
    } else {
        showRows(isSame, [] {});
    }
}

void PropertiesPanel::showRows(bool keepsPlace, const std::function<void()>& fill)
{
    m_stateRow = nullptr;
    refill(keepsPlace, [&] {
        if (const Task* task = m_shell.workspace.project().find(m_task)) {
            addTask(*task);
        }
        fill();
    });
    showState();
    if (topLevelItemCount() == 0) {
        m_hint->say(tr("The properties of what you select appear here."));
    } else {
        m_hint->hide();
    }
}

void PropertiesPanel::showProject(bool keepsPlace)
{
    const Project& project = m_shell.workspace.project();
    showRows(keepsPlace, [this] { addProject(); });
    if (m_summaryVersion != m_itemsVersion) {
        m_work->run(project.objects().size() <= fewObjects, [this, project](const Progress&) -> Jobs::Finish {
            return [this, summary = summarise(project)] {
                m_summary = summary;
                m_summaryVersion = m_itemsVersion;
                showRows(true, [this] { addProject(); });
            };
        });
    }
}

void PropertiesPanel::showSelection(bool keepsPlace)
{
    const Scene& scene = m_shell.workspace.scene();
    const Project& project = scene.project();
    const bool areFew = m_objects.size() <= fewObjects;
    if (areFew) {
        std::ranges::transform(m_objects, std::back_inserter(m_items), [&](ObjectId id) { return *scene.itemOf(id); });
    }
    // One object's facts take a single pass over the links, which is quick enough at any size.
    const bool isQuick = m_objects.size() == 1 || (areFew && project.links().size() <= fewLinks);
    if (!isQuick && !keepsPlace) {
        showRows(false, [this] { addSelection(nullptr); });
    }
    m_work->run(isQuick, [=, this, objects = m_objects, items = m_items](const Progress& progress) -> Jobs::Finish {
        return [=, this, facts = factsOfSelection(project, objects, progress),
                found = items.empty() ? itemsOf(project, objects) : items] {
            m_items = found;
            showRows(keepsPlace, [&] { addSelection(&facts); });
        };
    });
}

void PropertiesPanel::addProject()
{
    const ProjectInfo info = m_shell.workspace.project().info();
    addHeading(toQt(info.name));
    for (const auto& [name, value] :
         {std::pair(tr("Site"), info.site), std::pair(tr("Client"), info.client), std::pair(tr("Notes"), info.notes)}) {
        if (!value.empty()) {
            addRow(name, toQt(value));
        }
    }
    if (m_summary) {
        addRow(tr("Objects"), Wording::count(m_summary->objects));
        addRow(tr("Linked"), Wording::count(m_summary->linkedObjects));
        addRow(tr("Triangles"), Wording::count(m_summary->triangles));
        addRow(tr("Size"), Wording::size(m_summary->bounds.size()));
    }
    if (const auto& period = m_shell.workspace.period(); period && m_summary) {
        addRow(tr("Tasks"), Wording::count(m_summary->tasks));
        addRow(tr("Start"), Wording::date(period->start));
        addRow(tr("Finish"), Wording::date(period->finish));
    }
    addCommand(tr("Edit the project's information…"), "edit-project");
    const bool awaitsLinks =
        m_summary && m_summary->objects > 0 && m_summary->tasks > 0 && m_summary->linkedObjects == 0;
    addHint(awaitsLinks ? tr("Nothing is linked yet, so playing shows no change. Select objects and press Link, or use "
                             "Links > Link by Rule.")
                        : tr("Click an object or a task for its properties."));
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

/// With no facts, they are still being gathered.
void PropertiesPanel::addSelection(const SelectionFacts* facts)
{
    const Project& project = m_shell.workspace.project();
    const Object* only = m_objects.size() == 1 ? &project.at(m_objects.front()) : nullptr;
    QTreeWidgetItem& heading = addHeading(only != nullptr ? Wording::name(*only) : Wording::objects(m_objects.size()));
    if (only != nullptr && m_shell.workspace.may(Role::Admin)) {
        setEditable(heading, "name", toQt(only->name), false);
    }
    if (facts == nullptr) {
        addHint(tr("Adding up…"));
        return;
    }
    m_stateRow = &addRow(tr("State"), {});
    addRow(tr("Model"), facts->model ? toQt(project.at(facts->model).name) : tr("Various"));
    if (only != nullptr && !only->guid.empty()) {
        addRow(tr("GUID"), toQt(only->guid));
    }
    const auto transform = [this] { m_shell.commands["move"].trigger(); };
    setAction(addRow(tr("Size"), Wording::size(facts->bounds.size())), transform);
    setAction(addRow(tr("Centre"), Wording::point(facts->bounds.centre())), transform);
    addRow(tr("Triangles"), Wording::count(facts->triangles));
    addLooks(*facts, only);
    addWorks(*facts);
    addProperties(*facts);
}

void PropertiesPanel::addLooks(const SelectionFacts& facts, const Object* only)
{
    const auto recolour = [this] { m_shell.commands["edit-colour"].trigger(); };
    std::vector<MaterialId> listed;
    for (const MaterialId id : only != nullptr ? only->materials : std::vector<MaterialId>()) {
        const Material* material = m_shell.workspace.project().find(id);
        if (material != nullptr && std::ranges::find(listed, id) == listed.end()) {
            QTreeWidgetItem& row = addRow(listed.empty() ? tr("Material") : QString(), toQt(material->name));
            row.setIcon(1, swatch(colourOf(material->colour)));
            setAction(row, recolour);
            listed.push_back(id);
        }
    }
    if (facts.colourVaries) {
        setAction(addRow(tr("Colour"), tr("Various")), recolour);
    } else if (facts.colour) {
        const QColor colour = colourOf(*facts.colour);
        const int percent = qRound(facts.colour->opacity * 100.0 / 255);
        QTreeWidgetItem& row =
            addRow(tr("Colour"), percent == 100 ? colour.name() : tr("%1, %2% opaque").arg(colour.name()).arg(percent));
        row.setIcon(1, swatch(colour));
        setAction(row, recolour);
    }
}

void PropertiesPanel::addWorks(const SelectionFacts& facts)
{
    addHeading(tr("Tasks"));
    if (facts.works.empty()) {
        addHint(tr("Not linked, so always standing."));
    }
    for (const auto& [id, kind] : std::span(facts.works).first(std::min(facts.works.size(), mostTasksListed))) {
        const Task& task = m_shell.workspace.project().at(id);
        setAction(addRow(Wording::kind(kind), Wording::task(task) + '\n' + Wording::period(task.period())),
                  [this, chosen = id] { m_shell.workspace.selectTask(chosen); });
    }
    if (facts.works.size() > mostTasksListed) {
        addHint(tr("and %1 more").arg(Wording::count(facts.works.size() - mostTasksListed)));
    }
}

void PropertiesPanel::addProperties(const SelectionFacts& facts)
{
    // Of very many, those that most of the objects have.
    std::vector<PropertyTally> listed = facts.properties;
    if (facts.objects > 1 && listed.size() > mostPropertiesListed) {
        std::ranges::stable_sort(listed, std::greater(), &PropertyTally::holders);
        listed.resize(mostPropertiesListed);
    }
    // A key such as "Pset_WallCommon.FireRating" goes under a heading for its set.
    std::map<QString, std::vector<std::pair<QString, const PropertyTally*>>> sets;
    if (m_shell.workspace.may(Role::Admin)) {
        sets[{}];
    }
    for (const PropertyTally& tally : listed) {
        const QString key = toQt(tally.key);
        const qsizetype dot = key.chopped(key.isEmpty() ? 0 : 1).indexOf('.');
        sets[key.left(std::max<qsizetype>(dot, 0))].emplace_back(key.mid(dot + 1), &tally);
    }
    for (const auto& [set, rows] : sets) {
        addHeading(set.isEmpty() ? tr("Properties") : set);
        for (const auto& [name, tally] : rows) {
            addProperty(name, *tally, facts.objects);
        }
        if (set.isEmpty()) {
            addCommand(tr("Add a property…"), "set-property");
        }
    }
    if (listed.size() < facts.properties.size()) {
        addHint(tr("and %1 more").arg(Wording::count(facts.properties.size() - listed.size())));
    }
}

void PropertiesPanel::addProperty(const QString& name, const PropertyTally& tally, std::size_t objects)
{
    const bool isShared = !tally.varies && tally.holders == objects;
    QString value = tally.varies ? tr("Various") : toQt(tally.value);
    if (tally.holders < objects) {
        value = tr("%1 (in %2 of %3)").arg(value, Wording::count(tally.holders), Wording::count(objects));
    }
    QTreeWidgetItem& row = addRow(name, value);
    row.setToolTip(0, plainToolTip(toQt(tally.key)));
    if (!isShared) {
        QFont slanted = font();
        slanted.setItalic(true);
        row.setFont(1, slanted);
    }
    if (m_shell.workspace.may(Role::Admin)) {
        setEditable(row, toQt(tally.key), isShared ? value : QString(), true);
    }
}

void PropertiesPanel::addCommand(const QString& text, const QString& name)
{
    if (m_shell.workspace.may(Role::Admin)) {
        addLink(text, [this, name] { m_shell.commands[name].trigger(); });
    }
}

void PropertiesPanel::showState()
{
    const Scene& scene = m_shell.workspace.scene();
    if (m_stateRow == nullptr || m_items.empty() || m_itemsVersion != scene.itemsVersion()) {
        return;
    }
    const ObjectState first = scene.state(m_items.front());
    const bool mixed = std::ranges::any_of(m_items, [&](std::size_t item) { return scene.state(item) != first; });
    const QString text = mixed ? tr("Various") : Wording::state(first);
    if (text != m_stateRow->text(1)) {
        m_stateRow->setText(1, text);
        m_stateRow->setToolTip(1, tr("On the timeline's date"));
        m_stateRow->setIcon(1, mixed ? QIcon() : swatch(colourOf(first)));
    }
}

void PropertiesPanel::setValue(const QString& key, const QString& value)
{
    if (m_objects.empty()) {
        return; // It was typed for a project that has gone.
    }
    const ObjectEdit change{.properties = {{key.toStdString(), value.toStdString()}}};
    m_shell.commit(
        [change, objects = m_objects](const Project& project) { return editObjectsChange(project, objects, change); });
}

} // namespace gantry
