#include "app/window/tasks/task_chooser.h"

#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "core/project/name_pattern.h"
#include "core/project/object_search.h"
#include "core/schedule/task_queries.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeView>

namespace gantry {

/// Real schedules repeat a name for each floor or area, so the start stands beside it.
class TaskChooser::Model : public QAbstractTableModel {
public:
    enum Column { Name, Start, ColumnCount };

    Model(Project project, QObject* parent) : QAbstractTableModel(parent), m_project(std::move(project))
    {
        for (const Task* task : tasksInOrder(m_project)) {
            if (!task->summary) {
                m_all.emplace_back(task, foldCase(task->code + ' ' + task->name));
            }
        }
        narrow({});
    }

    /// The task whose whole id was typed comes first.
    void narrow(const std::string& text)
    {
        beginResetModel();
        m_shown.clear();
        const std::vector<std::string> words = searchWords(text);
        for (const auto& [task, folded] : m_all) {
            const std::string_view own = folded;
            if (std::ranges::all_of(words, [&](const std::string& word) { return own.find(word) != own.npos; })) {
                const bool isExact = words.size() == 1 && own.substr(0, task->code.size()) == words.front();
                m_shown.insert(isExact ? m_shown.begin() : m_shown.end(), task);
            }
        }
        endResetModel();
    }

    const Task& taskAt(const QModelIndex& index) const { return *m_shown.at(static_cast<std::size_t>(index.row())); }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int{ColumnCount}; }
    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const Task& task = taskAt(index);
        switch (role) {
        case Qt::DisplayRole:
            return index.column() == Name ? Wording::task(task) : Wording::date(task.start);
        case Qt::DecorationRole:
            return index.column() == Name ? QVariant(swatch(colourOf(task.kind))) : QVariant();
        case Qt::ToolTipRole:
            return plainToolTip(Wording::task(task) + '\n' + Wording::period(task.period()));
        default:
            return {};
        }
    }

private:
    Project m_project;
    std::vector<std::pair<const Task*, std::string>> m_all;
    std::vector<const Task*> m_shown;
};

TaskChooser::TaskChooser(const Project& project) : m_model(new Model(project, this)), m_list(new QTreeView)
{
    auto* search = new QLineEdit;
    search->setObjectName("task");
    search->setPlaceholderText(tr("Search by ID or name"));
    search->installEventFilter(this);
    connect(search, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_model->narrow(text.toStdString());
        m_list->setCurrentIndex(m_model->index(0, Model::Name));
    });

    m_list->setModel(m_model);
    m_list->setObjectName("task-choices");
    m_list->setUniformRowHeights(true);
    m_list->setRootIsDecorated(false);
    m_list->setHeaderHidden(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(Model::Name, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(Model::Start, QHeaderView::ResizeToContents);
    m_list->setIconSize({16, 16});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(search);
    layout->addWidget(m_list);
    setFocusProxy(search);
}

TaskId TaskChooser::task() const
{
    const QModelIndexList rows = m_list->selectionModel()->selectedIndexes();
    return rows.isEmpty() ? TaskId() : m_model->taskAt(rows.first()).id;
}

/// The arrows move through the list while one types.
bool TaskChooser::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    return (key == Qt::Key_Up || key == Qt::Key_Down) && QCoreApplication::sendEvent(m_list, event);
}

} // namespace gantry
