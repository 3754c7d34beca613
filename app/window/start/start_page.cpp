#include "app/window/start/start_page.h"

#include "app/window/shell/commands.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/start/recent_projects.h"

#include <QAbstractButton>
#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>

namespace gantry {
namespace {

/// An icon, a title and a line under it.
class Choice : public QAbstractButton {
public:
    Choice(const QIcon& picture, const QString& title, QString detail) : m_title(title), m_detail(std::move(detail))
    {
        setIcon(picture);
        setAccessibleName(title);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFixedSize(fontMetrics().height() * 25, fontMetrics().height() * 2 + 24);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (underMouse() || hasFocus()) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(hasFocus() ? palette().midlight() : palette().alternateBase());
            painter.drawRoundedRect(rect(), 6, 6);
        }
        icon().paint(&painter, 12, (height() - 30) / 2, 30, 30);

        const QRect text = rect().adjusted(54, 10, -8, -10);
        painter.setPen(palette().placeholderText().color());
        painter.drawText(text, Qt::AlignBottom, fontMetrics().elidedText(m_detail, Qt::ElideMiddle, text.width()));
        QFont bold = font();
        bold.setBold(true);
        painter.setFont(bold);
        painter.setPen(palette().text().color());
        painter.drawText(text, Qt::AlignTop, painter.fontMetrics().elidedText(m_title, Qt::ElideRight, text.width()));
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            click();
        } else {
            QAbstractButton::keyPressEvent(event);
        }
    }

private:
    QString m_title;
    QString m_detail;
};

QVBoxLayout* addColumn(QHBoxLayout& columns, const QString& heading)
{
    QLabel* label = plainLabel(heading, TextRole::Heading);
    label->setContentsMargins(12, 0, 0, 6);
    label->setFixedWidth(columns.parentWidget()->fontMetrics().height() * 25);
    auto* choices = new QVBoxLayout;
    auto* column = new QVBoxLayout;
    column->setSpacing(2);
    column->addWidget(label);
    column->addLayout(choices);
    column->addStretch();
    columns.addLayout(column);
    return choices;
}

} // namespace

StartPage::StartPage(const Commands& commands)
{
    setObjectName("start");
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);

    auto* logo = new QLabel;
    logo->setPixmap(icon("gantry").pixmap(QSize(60, 60), devicePixelRatioF()));
    auto* banner = new QGridLayout;
    banner->setContentsMargins(12, 0, 0, 30);
    banner->setHorizontalSpacing(16);
    banner->setVerticalSpacing(0);
    banner->addWidget(logo, 0, 0, 2, 1);
    banner->addWidget(plainLabel(tr("Gantry"), TextRole::Title), 0, 1);
    banner->addWidget(plainLabel(tr("Build the plant on screen first."), TextRole::Hint), 1, 1);
    banner->setColumnStretch(1, 1);

    auto* columns = new QHBoxLayout;
    columns->setSpacing(32);
    auto* page = new QGridLayout(this);
    page->addLayout(banner, 1, 1);
    page->addLayout(columns, 2, 1);
    page->setColumnStretch(0, 1);
    page->setColumnStretch(2, 1);
    page->setRowStretch(0, 2);
    page->setRowStretch(3, 3);

    QVBoxLayout* start = addColumn(*columns, tr("Start"));
    const auto offer = [&](const QString& name, const QString& title, const QString& detail) {
        auto* choice = new Choice(commands[name].icon(), title, detail);
        choice->setObjectName("start-" + name);
        connect(choice, &Choice::clicked, &commands[name], &QAction::trigger);
        start->addWidget(choice);
    };
    offer("demo", tr("Open the demo plant"), tr("Watch a nuclear unit being built"));
    offer("import", tr("Import a model and a schedule"), tr("IFC, 3DS, P6 and more; or drop them here"));
    offer("new", tr("New project"), tr("An empty project file"));
    offer("open", tr("Open a project"), tr("A .gantry file"));
    offer("connect", tr("Connect to a server"), tr("A team's project on PostgreSQL"));
    m_recent = addColumn(*columns, tr("Recent"));
    setFocusProxy(start->itemAt(0)->widget());
}

void StartPage::showEvent(QShowEvent* /*event*/)
{
    while (const std::unique_ptr<QLayoutItem> old{m_recent->takeAt(0)}) {
        delete old->widget();
    }
    for (const RecentProject& project : recentProjects()) {
        const bool onServer = isServerLocation(project.location);
        const QString place = onServer ? project.location : QDir::toNativeSeparators(project.location);
        auto* choice = new Choice(icon(onServer ? "connect" : "model"), project.name, place);
        choice->setObjectName("start-recent");
        choice->setToolTip(plainToolTip(place));
        connect(choice, &Choice::clicked, this, [this, project] { emit recentChosen(project.location); });
        m_recent->addWidget(choice);
    }
    if (m_recent->count() == 0) {
        QLabel* none = plainLabel(tr("The projects that you open will be listed here."), TextRole::Hint);
        none->setContentsMargins(12, 10, 0, 0);
        m_recent->addWidget(none);
    }
}

} // namespace gantry
