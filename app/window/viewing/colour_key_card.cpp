#include "app/window/viewing/colour_key_card.h"

#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/viewport/view_card.h"
#include "core/scene/shown_scene.h"

#include <QAction>
#include <QComboBox>
#include <QCompleter>
#include <QGridLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QToolButton>
#include <QTreeWidget>

namespace gantry {
namespace {

constexpr int marginPixels = 12;

} // namespace

ColourKeyCard::ColourKeyCard(const Shell& shell, QWidget& viewport)
    : QWidget(&viewport), m_shell(shell), m_choice(new QComboBox), m_rows(new QTreeWidget)
{
    setObjectName("colour-key");
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    arrange();
    hide();
    viewport.installEventFilter(this);
    shell.commands
        .add({.name = "show-colours",
              .text = tr("&Colour by Property"),
              .shortText = tr("Colour"),
              .tip = tr("Colour objects by a property, their model or their task"),
              .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
              .enabled = shell.withObjects(),
              .run = [this] { toggle(); }})
        .setCheckable(true);

    connect(m_choice, &QComboBox::textActivated, this, [this](const QString& text) { colourBy(text.toStdString()); });
    connect(m_rows, &QTreeWidget::itemSelectionChanged, this, &ColourKeyCard::selectChosenRows);
    connect(&shell.workspace, &Workspace::selectionChanged, this, [this] {
        if (!m_selecting) {
            const QSignalBlocker quiet(m_rows);
            m_rows->clearSelection();
        }
    });
    connect(&shell.workspace, &Workspace::appearanceChanged, this, [this] {
        if (m_property != m_shell.workspace.appearance().colourBy) {
            refresh();
        }
    });
    connect(&shell.workspace, &Workspace::projectReplaced, this, [this] { m_lastUsed.clear(); });
    connect(&shell.workspace, &Workspace::projectChanged, this, [this](const Change& change) {
        if (!m_property.empty() && change.touches<Object, Model, Material, Link, Task>()) {
            refresh();
        }
    });
}

void ColourKeyCard::arrange()
{
    m_choice->setObjectName("colour-by");
    m_choice->setAccessibleName(tr("Property to colour by"));
    m_choice->setToolTip(tr("The property to colour by. Type a part of its name to find it"));
    m_choice->setEditable(true);
    m_choice->setInsertPolicy(QComboBox::NoInsert);
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->setMaxVisibleItems(20);
    m_choice->completer()->setCompletionMode(QCompleter::PopupCompletion);
    m_choice->completer()->setFilterMode(Qt::MatchContains);

    auto* close = new QToolButton;
    close->setIcon(icon("dismiss"));
    close->setAutoRaise(true);
    close->setToolTip(tr("Back to the usual colours"));
    connect(close, &QToolButton::clicked, this, [this] { colourBy({}); });

    m_rows->setObjectName("colour-rows");
    m_rows->setAccessibleName(tr("Colour key"));
    m_rows->setColumnCount(2);
    m_rows->setHeaderHidden(true);
    m_rows->setRootIsDecorated(false);
    m_rows->setFrameShape(QFrame::NoFrame);
    m_rows->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_rows->setTextElideMode(Qt::ElideMiddle);
    m_rows->header()->setStretchLastSection(false);
    m_rows->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_rows->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    auto* layout = new QGridLayout(this);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->setSpacing(4);
    layout->setColumnStretch(0, 1);
    layout->addWidget(m_choice, 0, 0);
    layout->addWidget(close, 0, 1);
    layout->addWidget(m_rows, 1, 0, 1, 2);
}

void ColourKeyCard::toggle()
{
    if (!m_property.empty()) {
        colourBy({});
        return;
    }
    const char* usual = m_shell.workspace.project().models().size() > 1 ? "model" : "material";
    colourBy(m_lastUsed.empty() ? usual : m_lastUsed);
    m_choice->setFocus();
    m_choice->lineEdit()->selectAll();
}

void ColourKeyCard::colourBy(const std::string& property)
{
    Appearance next = m_shell.workspace.appearance();
    next.colourBy = property;
    m_shell.workspace.setAppearance(std::move(next));
}

void ColourKeyCard::refresh()
{
    m_property = m_shell.workspace.appearance().colourBy;
    const std::uint64_t request = ++m_request;
    m_shell.commands["show-colours"].setChecked(!m_property.empty());
    if (m_property.empty()) {
        if (isAncestorOf(window()->focusWidget())) {
            parentWidget()->setFocus();
        }
        hide();
        showKey({}, {});
        return;
    }
    m_lastUsed = m_property;
    m_choice->setEditText(toQt(m_property));
    place();
    show();
    m_shell.jobs.runQuietly(
        [this, request, project = m_shell.workspace.project(), property = m_property](const Progress&) {
            return Jobs::Finish(
                [this, request, key = colourKeyOf(project, property), all = propertiesInUse(project)]() mutable {
                    if (request == m_request) {
                        showKey(std::move(key), all);
                    }
                });
        });
}

void ColourKeyCard::showKey(ColourKey key, const std::vector<std::string>& properties)
{
    m_key = std::move(key);
    QStringList choices;
    for (const std::string_view builtIn : builtInColourKeys) {
        choices << toQt(builtIn);
    }
    for (const std::string& property : properties) {
        choices << toQt(property);
    }
    choices.removeDuplicates();
    const bool isTyping = m_choice->lineEdit()->isModified() && m_choice->currentText() != toQt(m_property);
    const QString typed = isTyping ? m_choice->currentText() : toQt(m_property);
    m_choice->clear();
    m_choice->addItems(choices);
    m_choice->setCurrentIndex(m_choice->findText(typed, Qt::MatchFixedString));
    m_choice->setEditText(typed);
    if (m_choice->hasFocus() && !isTyping) {
        m_choice->lineEdit()->selectAll();
    }

    const QSignalBlocker quiet(m_rows);
    m_rows->clear();
    for (const ColourKeyRow& row : m_key.rows) {
        const std::array labels{toQt(row.label).simplified(), tr("Other values"), tr("No value")};
        const QString& label = labels.at(static_cast<std::size_t>(row.kind));
        auto* item = new QTreeWidgetItem(m_rows, {label, Wording::count(row.objects.size())});
        item->setIcon(0, swatch(colourOf(row.colour)));
        item->setToolTip(0, plainToolTip(tr("%1\nClick to select").arg(label)));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    place();
}

/// Not those that are hidden: nothing would show that they had been selected.
void ColourKeyCard::selectChosenRows()
{
    const Appearance& now = m_shell.workspace.appearance();
    std::vector<ObjectId> objects;
    for (QTreeWidgetItem* item : m_rows->selectedItems()) {
        const ColourKeyRow& row = m_key.rows.at(static_cast<std::size_t>(m_rows->indexOfTopLevelItem(item)));
        std::ranges::copy_if(row.objects, std::back_inserter(objects), [&](ObjectId object) {
            return showsInFull(now, object) && m_shell.workspace.project().find(object) != nullptr;
        });
    }
    const QScopedValueRollback selecting(m_selecting, true);
    m_shell.workspace.select(std::move(objects));
}

void ColourKeyCard::place()
{
    const int line = fontMetrics().height();
    int labelWidth = 0;
    for (int row = 0; row < m_rows->topLevelItemCount(); ++row) {
        labelWidth = std::max(labelWidth, fontMetrics().horizontalAdvance(m_rows->topLevelItem(row)->text(0)));
    }
    const QMargins edges = layout()->contentsMargins();
    const int whole = edges.top() + m_choice->sizeHint().height() + layout()->spacing() +
                      m_rows->topLevelItemCount() * m_rows->sizeHintForRow(0) + edges.bottom();
    // Under the date, and the card that says what is hidden.
    const int room = std::max(parentWidget()->height() - 2 * marginPixels - line * 11 / 2, line * 5);
    resize(std::clamp(labelWidth + line * 6, line * 11, line * 16), std::min(whole, room));
    move(marginPixels, parentWidget()->height() - marginPixels - height());
}

bool ColourKeyCard::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        place();
    }
    return false;
}

void ColourKeyCard::paintEvent(QPaintEvent* /*event*/)
{
    paintCardOf(*this);
}

} // namespace gantry
