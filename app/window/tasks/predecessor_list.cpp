#include "app/window/tasks/predecessor_list.h"

#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "core/schedule/dependency_rules.h"
#include "core/schedule/task_queries.h"
#include "core/schedule/work_span.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>
#include <QToolButton>

namespace gantry {

PredecessorList::PredecessorList(Project project, std::span<const Dependency> given)
    : m_project(std::move(project)), m_calendars(m_project), m_scroller(new QScrollArea), m_layout(new QVBoxLayout)
{
    QStringList labels;
    for (const Task* task : tasksInOrder(m_project)) {
        labels << Wording::task(*task);
        m_taskOfLabel.insert(labels.back(), task->id);
    }
    m_completer = new QCompleter(labels, this);
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    m_completer->setFilterMode(Qt::MatchContains);

    auto* add = new QPushButton(tr("Add a &Predecessor"));
    add->setObjectName("add-predecessor");
    add->setAutoDefault(false);
    connect(add, &QPushButton::clicked, this, [this, add] {
        addLine({});
        m_lines.back().task->setFocus();
        QTimer::singleShot(0, add, [this, add] { m_scroller->ensureWidgetVisible(add); });
    });

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(4, 4, 4, 4);
    column->setSpacing(4);
    column->addLayout(m_layout);
    column->addWidget(add, 0, Qt::AlignLeft);
    column->addStretch();
    m_scroller->setWidget(content);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setMinimumHeight(4 * (add->sizeHint().height() + column->spacing()) + 8);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_scroller);
    setFocusProxy(add);

    for (const Dependency& dependency : given) {
        addLine(dependency);
    }
}

void PredecessorList::addLine(const Dependency& given)
{
    Line line{new QWidget, new QLineEdit, new QComboBox, new QLineEdit, given};
    if (const Task* task = m_project.find(given.predecessor)) {
        line.givenTask = Wording::task(*task);
        line.givenLag = given.lagHours == 0 ? QString() : toQt(shortWorkText(lagOf(given), m_calendars.of(*task)));
    }
    line.task->setObjectName("predecessor");
    line.task->setPlaceholderText(tr("Part of an ID or a name"));
    line.task->setText(line.givenTask);
    line.task->setCursorPosition(0);
    line.task->setCompleter(m_completer);
    line.type->setObjectName("dependency-type");
    line.type->addItems({tr("Finish to start"), tr("Start to start"), tr("Finish to finish"), tr("Start to finish")});
    line.type->setCurrentIndex(static_cast<int>(given.type));
    line.lag->setObjectName("lag");
    line.lag->setPlaceholderText(tr("Lag"));
    line.lag->setToolTip(tr("Working time, such as 2d, 4h or -1w"));
    line.lag->setText(line.givenLag);
    line.lag->setFixedWidth(fontMetrics().horizontalAdvance('0') * 7);
    auto* remove = new QToolButton;
    remove->setIcon(icon("dismiss"));
    remove->setAutoRaise(true);
    remove->setToolTip(tr("Remove this dependency"));
    connect(remove, &QToolButton::clicked, this, [this, holder = line.holder] {
        std::erase_if(m_lines, [&](const Line& one) { return one.holder == holder; });
        holder->deleteLater();
    });

    auto* row = new QHBoxLayout(line.holder);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(line.task, 1);
    row->addWidget(line.type);
    row->addWidget(line.lag);
    row->addWidget(remove);
    m_layout->addWidget(line.holder);
    m_lines.push_back(line);
}

std::vector<Dependency> PredecessorList::predecessors() const
{
    std::vector<Dependency> all;
    for (const Line& line : m_lines) {
        const QString label = line.task->text();
        const QString lag = line.lag->text().trimmed();
        if (label.trimmed().isEmpty()) {
            continue;
        }
        Dependency dependency = line.given;
        dependency.type = static_cast<DependencyType>(line.type->currentIndex());
        if (label != line.givenTask) {
            dependency.predecessor =
                m_taskOfLabel.contains(label) ? m_taskOfLabel[label] : taskWithCode(m_project, label.toStdString()).id;
        }
        if (lag != line.givenLag) {
            const Worked work = workIn(lag.isEmpty() ? WorkSpan() : parseWorkSpan(lag.toStdString()),
                                       m_calendars.of(m_project.at(dependency.predecessor)));
            dependency.lagHours = static_cast<double>(work.count()) / 3600;
        }
        all.push_back(dependency);
    }
    return all;
}

} // namespace gantry
