#include "app/window/import/import_review.h"

#include "app/window/import/import_messages.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/viewport/viewport.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTableView>

namespace gantry {
namespace {

/// As a share of the distance at which an object fills the view, so that its surroundings show too.
constexpr double stepBack = 1.5;

/// Cut in its middle, a list of changes would join the old start to the new finish and read as one change.
class CutAtTheEnd : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->textElideMode = Qt::ElideRight;
    }
};

} // namespace

ImportReview::ImportReview(const Shell& shell, ImportSession& session)
    : m_shell(shell), m_session(session), m_list(new DifferenceList(this)),
      m_heading(plainLabel({}, TextRole::Heading)), m_search(new QLineEdit), m_table(new QTableView),
      m_detail(plainLabel({}, TextRole::Hint)),
      m_byDate(new QCheckBox(tr("Show the result by &date instead, without colours")))
{
    const int line = fontMetrics().height();
    setObjectName("import-review");
    m_heading->setObjectName("review-heading");
    m_search->setObjectName("find-difference");
    m_search->setPlaceholderText(tr("Find by name"));
    m_search->setClearButtonEnabled(true);
    connect(m_search, &QLineEdit::textChanged, this, &ImportReview::showRows);
    arrangeTable();
    m_detail->setObjectName("difference-detail");
    m_detail->setAlignment(Qt::AlignTop);
    m_detail->setFixedHeight(fontMetrics().lineSpacing() * 3 + 2);
    m_detail->setMinimumWidth(line);
    m_byDate->setObjectName("by-date");
    connect(m_byDate, &QCheckBox::toggled, this, &ImportReview::showProject);
    auto* messages = new ImportMessages(session);
    messages->setMaximumHeight(line * 10);
    messages->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 10);
    layout->setSpacing(8);
    layout->addWidget(m_heading);
    layout->addWidget(messages);
    layout->addLayout(groupSwitches());
    auto* whole = new QPushButton(tr("Fit &All"));
    connect(whole, &QPushButton::clicked, &shell.commands["fit-all"], &QAction::trigger);
    auto* finding = new QHBoxLayout;
    finding->addWidget(m_search, 1);
    finding->addWidget(whole);
    layout->addLayout(finding);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_detail);
    layout->addWidget(m_byDate);
    layout->addLayout(buttons());
    setFocusProxy(m_table);

    connect(&session, &ImportSession::updated, this, &ImportReview::showState);
    showState();
}

void ImportReview::arrangeTable()
{
    m_table->setObjectName("differences");
    m_table->setAccessibleName(tr("Differences"));
    m_table->setModel(m_list);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->setItemDelegateForColumn(1, new CutAtTheEnd(m_table));
    m_table->setTabKeyNavigation(false);
    m_table->setMinimumHeight(fontMetrics().height() * 6);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3 / 2);
    QHeaderView& header = *m_table->horizontalHeader();
    header.setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header.setSectionsClickable(false);
    header.setStretchLastSection(true);
    header.setDefaultSectionSize(fontMetrics().height() * 17);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ImportReview::showChosen);
}

QLayout* ImportReview::groupSwitches()
{
    const std::array tips{tr("Objects that were not known again by their GUID or, having none, by their name and path"),
                          tr("Objects that are no longer in the file"), tr("Objects that differ from the last import"),
                          tr("Objects that are new in the file"),
                          tr("Tasks that differ. The view colours the objects of those whose dates do.")};
    auto* layout = new QGridLayout;
    layout->setVerticalSpacing(4);
    for (std::size_t group = 0; group < m_groups.size(); ++group) {
        QCheckBox* box = m_groups[group] = new QCheckBox;
        box->setObjectName(QString("group-%1").arg(group));
        box->setIcon(swatch(colourOf(colourOf(static_cast<DifferenceGroup>(group)))));
        box->setToolTip(tips[group]);
        box->setChecked(true);
        connect(box, &QCheckBox::toggled, this, &ImportReview::showRows);
        layout->addWidget(box, static_cast<int>(group / 3), static_cast<int>(group % 3));
    }
    return layout;
}

QLayout* ImportReview::buttons()
{
    auto* layout = new QHBoxLayout;
    const auto add = [&](const QString& name, const QString& text, void (ImportReview::*signal)()) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, signal);
        layout->addWidget(button);
        return button;
    };
    add("review-back", tr("&Back to Options"), &ImportReview::backWanted);
    layout->addStretch();
    m_import = add("review-import", tr("&Import"), &ImportReview::accepted);
    m_import->setDefault(true);
    add("review-cancel", tr("&Cancel"), &ImportReview::cancelled);
    return layout;
}

void ImportReview::showState()
{
    const std::shared_ptr<const ImportResult>& result = m_session.result();
    m_import->setEnabled(result && !m_session.isBusy());
    if (!result) {
        m_heading->setText(m_session.isBusy() ? tr("Working…") : tr("This cannot be imported as it is"));
    } else if (result->differences.all().empty()) {
        m_heading->setText(tr("No object or task would change"));
    } else {
        m_heading->setText(
            tr("%1 added, %2 changed, %3 removed")
                .arg(Wording::count(result->added), Wording::count(result->changed), Wording::count(result->removed)));
    }
    if (std::exchange(m_shown, result) == result) {
        return;
    }
    std::array<std::size_t, differenceGroupCount> counts{};
    for (const Difference& difference : result ? std::span(result->differences.all()) : std::span<const Difference>()) {
        ++counts[static_cast<std::size_t>(groupOf(difference))];
    }
    const std::array labels{tr("Guessed (%1)"), tr("Removed (%1)"), tr("Changed (%1)"), tr("Added (%1)"),
                            tr("Tasks (%1)")};
    for (std::size_t group = 0; group < m_groups.size(); ++group) {
        m_groups[group]->setText(labels[group].arg(Wording::count(counts[group])));
        m_groups[group]->setEnabled(counts[group] > 0);
    }
    showProject();
}

void ImportReview::showProject()
{
    std::optional<Project> draft;
    if (m_shown) {
        draft = m_byDate->isChecked() ? m_shown->differences.after() : projectShowingAll(m_shown->differences);
    }
    m_shell.workspace.setPreview(std::move(draft));
    showRows();
}

void ImportReview::showRows()
{
    DifferenceList::Groups groups;
    for (std::size_t group = 0; group < m_groups.size(); ++group) {
        groups[group] = m_groups[group]->isChecked();
    }
    m_list->show(m_shown, groups, m_search->text().trimmed());
    const bool colours = m_shown && !m_byDate->isChecked();
    m_shell.workspace.setHighlight(colours ? coloursOf(m_shown->differences, m_list->rows())
                                           : std::map<ObjectId, Colour>());
    showChosen();
}

void ImportReview::showChosen()
{
    std::vector<Difference> chosen;
    const QItemSelection ranges = m_table->selectionModel()->selection();
    for (const QItemSelectionRange& range : ranges) {
        chosen.insert(chosen.end(), m_list->rows().begin() + range.top(), m_list->rows().begin() + range.bottom() + 1);
    }
    if (chosen.size() == 1) {
        m_detail->setText(m_list->describe(ranges.first().top()));
    } else {
        m_detail->setText(m_list->rows().empty()
                              ? QString()
                              : tr("Click a row to see it in the view. Nothing is saved until you press Import."));
    }
    std::vector<ObjectId> objects = chosen.empty() ? std::vector<ObjectId>() : objectsOf(m_shown->differences, chosen);
    std::erase_if(objects, [this](ObjectId object) { return !m_shell.workspace.scene().itemOf(object); });
    m_shell.workspace.select(std::move(objects));
    if (!m_shell.workspace.selection().empty()) {
        goToSelection();
    }
}

void ImportReview::goToSelection()
{
    Viewport& viewport = *m_shell.window.findChild<Viewport*>();
    m_homeCamera = m_homeCamera.value_or(viewport.camera());
    m_shell.commands["fit-selection"].trigger();
    Camera camera = viewport.camera();
    camera.eye -= camera.forward() * (camera.focusMetres * stepBack);
    camera.focusMetres *= 1 + stepBack;
    viewport.setCamera(camera);
}

void ImportReview::stopShowing()
{
    disconnect(&m_session, nullptr, this, nullptr);
    if (m_homeCamera) {
        m_shell.window.findChild<Viewport*>()->setCamera(*m_homeCamera);
    }
    m_shell.workspace.select({});
    m_shell.workspace.setHighlight({});
    m_shell.workspace.setPreview({});
}

} // namespace gantry
