#include "app/window/film/shot_form.h"

#include "app/actions/export_picture.h"
#include "app/render/saved_view.h"
#include "app/window/film/preview_pane.h"
#include "app/window/shell/text.h"
#include "app/window/tasks/task_wording.h"
#include "app/window/viewport/viewport.h"
#include "app/window/widgets/fields.h"
#include "app/window/widgets/file_choice.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDateTimeEdit>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace gantry {
namespace {

constexpr int noLogoRow = 0;

QSpinBox* sideField(const QString& name, const QString& spoken, int largest)
{
    auto* field = new QSpinBox;
    field->setObjectName(name);
    field->setAccessibleName(spoken);
    field->setRange(smallestPictureSide, largest);
    field->setKeyboardTracking(false);
    return field;
}

} // namespace

Shot shotOf(const Workspace& workspace, const Viewport& viewport)
{
    return {.size = shapedAs(viewport, 1920),
            .camera = viewport.camera(),
            .appearance = workspace.appearance(),
            .options = {.colours = workspace.highlight(), .ghostRest = !workspace.highlight().empty()},
            .baselineDates = workspace.dates() == Dates::Baseline,
            .lateAndEarly = TaskWording::legendNotes(workspace).lateAndEarly};
}

PixelSize shapedAs(const Viewport& viewport, int longSide)
{
    const QSize size = viewport.size()
                           .scaled(longSide, longSide, Qt::KeepAspectRatio)
                           .expandedTo({smallestPictureSide, smallestPictureSide});
    return {size.width(), size.height()};
}

ShotForm::ShotForm(const Shell& shell, const Viewport& viewport, const QString& title, const QString& intro)
    : FormDialog(shell.window, title, intro, tr("Save As…")), m_shell(shell), m_project(shell.workspace.stored()),
      m_seen(shotOf(shell.workspace, viewport)), m_fields(new QFormLayout), m_previewColumn(new QVBoxLayout),
      m_preview(new PreviewPane(m_project))
{
    m_fields->setHorizontalSpacing(14);
    m_fields->setVerticalSpacing(8);
    m_previewColumn->addWidget(m_preview);
    m_previewColumn->addStretch();
    auto* body = new QWidget;
    auto* halves = new QHBoxLayout(body);
    halves->setContentsMargins({});
    halves->setSpacing(20);
    halves->addLayout(m_fields, 1);
    halves->addLayout(m_previewColumn);
    addRow({}, body);

    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, [this] { showPreview(); });
    m_pause.start(0);
}

void ShotForm::watch(QWidget& field)
{
    const auto changed = [this] { m_pause.start(std::chrono::milliseconds(80)); };
    if (const auto* choice = qobject_cast<QComboBox*>(&field)) {
        connect(choice, &QComboBox::currentIndexChanged, this, changed);
    } else if (const auto* button = qobject_cast<QAbstractButton*>(&field)) {
        connect(button, &QAbstractButton::toggled, this, changed);
    } else if (const auto* text = qobject_cast<QLineEdit*>(&field)) {
        connect(text, &QLineEdit::textChanged, this, changed);
    } else if (const auto* number = qobject_cast<QSpinBox*>(&field)) {
        connect(number, &QSpinBox::valueChanged, this, changed);
    } else if (const auto* fraction = qobject_cast<QDoubleSpinBox*>(&field)) {
        connect(fraction, &QDoubleSpinBox::valueChanged, this, changed);
    } else if (const auto* time = qobject_cast<QDateTimeEdit*>(&field)) {
        connect(time, &QDateTimeEdit::dateTimeChanged, this, changed);
    }
}

void ShotForm::addFields(const QString& label, const QList<QWidget*>& fields)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(fontMetrics().height() / 2);
    for (QWidget* field : fields) {
        row->addWidget(field, field->inherits("QLabel") ? 0 : 1);
        watch(*field);
    }
    auto* caption = new QLabel(label);
    caption->setBuddy(fields.first());
    m_fields->addRow(caption, row);
}

void ShotForm::addBelowPreview(QWidget* widget)
{
    m_previewColumn->insertWidget(m_previewColumn->count() - 1, widget);
}

void ShotForm::addViewField()
{
    m_view = choiceField("view", {tr("As in the window")});
    for (const SavedView& view : m_project.table<SavedView>()) {
        m_view->addItem(toQt(view.name), qlonglong{view.id.value});
    }
    addFields(tr("&View"), {m_view});
    m_view->setFocus();
    if (!m_shell.workspace.selection().empty()) {
        m_highlight = new QCheckBox(tr("&Highlight the selection"));
        m_highlight->setObjectName("highlight");
        addFields({}, {m_highlight});
    }
}

void ShotForm::addSizeFields(const std::vector<SizeChoice>& choices, int largestSide)
{
    QComboBox* usual = choiceField("size", {});
    for (const auto& [size, use] : choices) {
        usual->addItem(tr("%1 × %2, %3").arg(size.width).arg(size.height).arg(use), QSize(size.width, size.height));
    }
    usual->addItem(tr("Another size"));
    m_width = sideField("width", tr("Width in pixels"), largestSide);
    m_height = sideField("height", tr("Height in pixels"), largestSide);
    chooseSize(choices.front().size);
    connect(usual, &QComboBox::currentIndexChanged, this, [this, usual] {
        if (const QSize size = usual->currentData().toSize(); size.isValid()) {
            chooseSize({size.width(), size.height()});
        }
    });
    for (const QSpinBox* side : {m_width, m_height}) {
        connect(side, &QSpinBox::valueChanged, this, [this, usual] {
            const int row = usual->findData(QSize(m_width->value(), m_height->value()));
            const QSignalBlocker blocker(usual);
            usual->setCurrentIndex(row < 0 ? usual->count() - 1 : row);
        });
    }
    addFields(tr("&Size"), {usual});
    addFields({}, {m_width, new QLabel("×"), m_height, new QLabel(tr("pixels"))});
}

void ShotForm::chooseSize(PixelSize size)
{
    m_width->setValue(size.width);
    m_height->setValue(size.height);
}

void ShotForm::addCaptionFields(const std::set<Overlay>& usual)
{
    const std::array labels{tr("Date"), tr("Week"), tr("Progress"), tr("Tasks"), tr("Legend")};
    QList<QWidget*> boxes;
    for (const Overlay overlay : everyOverlay()) {
        auto* box = new QCheckBox(labels.at(static_cast<std::size_t>(overlay)));
        box->setObjectName("overlay-" + toQt(wordFor(overlay)));
        box->setEnabled(overlay == Overlay::Legend || !m_project.tasks().empty());
        box->setChecked(usual.contains(overlay) && box->isEnabled());
        boxes << (m_overlays[overlay] = box);
    }
    addFields(tr("Sho&w"), boxes);

    m_title = new QLineEdit;
    m_title->setObjectName("title");
    m_title->setPlaceholderText(tr("None"));
    addFields(tr("&Title"), {m_title});

    m_logo = choiceField("logo", {tr("None")});
    if (m_project.info().logo.bytes) {
        m_logo->addItem(tr("The project’s"));
        m_logo->setCurrentIndex(1);
    }
    m_logo->addItem(tr("From a file…"));
    connect(m_logo, &QComboBox::activated, this, &ShotForm::chooseLogo);
    addFields(tr("&Logo"), {m_logo});
}

void ShotForm::chooseLogo(int choice)
{
    if (choice != m_logo->count() - 1) {
        return;
    }
    m_logo->setCurrentIndex(noLogoRow);
    const FileChoice picture{FileChoice::Purpose::OpenOne, tr("Logo"), {tr("Pictures (*.png *.jpg *.jpeg)")}};
    chooseFiles(*this, picture, [this](const QStringList& files) {
        m_logo->insertItem(m_logo->count() - 1, QFileInfo(files.first()).fileName(), files.first());
        m_logo->setCurrentIndex(m_logo->count() - 2);
    });
}

const SavedView* ShotForm::savedView() const
{
    return m_view->currentIndex() > 0 ? m_project.find(SavedViewId{m_view->currentData().toLongLong()}) : nullptr;
}

Shot ShotForm::shot() const
{
    Shot shot = m_seen;
    if (const SavedView* view = savedView()) {
        shot.camera = cameraOf(*view);
        shot.appearance = view->appearance();
        shot.options = {};
    }
    if (m_highlight != nullptr && m_highlight->isChecked()) {
        shot.options.selected = m_shell.workspace.selection();
    }
    shot.size = {m_width->value(), m_height->value()};
    shot.overlays.clear();
    for (const auto& [overlay, box] : m_overlays) {
        if (box->isChecked()) {
            shot.overlays.insert(overlay);
        }
    }
    shot.title = m_title->text().toStdString();
    shot.showsLogo = m_logo->currentIndex() != noLogoRow;
    shot.logoFile = toPath(m_logo->currentData().toString());
    return shot;
}

} // namespace gantry
