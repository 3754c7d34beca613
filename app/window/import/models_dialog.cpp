#include "app/window/import/models_dialog.h"

#include "app/actions/model_edits.h"
#include "app/window/import/placing_fields.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/widgets/fields.h"
#include "app/window/widgets/form_dialog.h"

#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace gantry {
namespace {

constexpr std::size_t mostDeletedNamed = 5;

constexpr int nameColumn = 0;

ModelFacts factsOf(const Project& project, ModelId model)
{
    for (ModelFacts& facts : factsOfModels(project)) {
        if (facts.model->id == model) {
            return std::move(facts);
        }
    }
    return {};
}

QString howRead(const Model& model)
{
    QStringList words{toQt(model.unit),
                      model.upAxis.empty() ? QString() : ModelsDialog::tr("%1 up").arg(toQt(model.upAxis).toUpper()),
                      toQt(model.encoding), model.mapConversion ? ModelsDialog::tr("survey coordinates") : QString()};
    words.removeAll(QString());
    return words.isEmpty() ? ModelsDialog::tr("as the file says") : words.join(", ");
}

} // namespace

ModelsDialog::ModelsDialog(const Shell& shell)
    : QDialog(&shell.window), m_shell(shell), m_list(new QTreeWidget), m_deleted(plainLabel({}, TextRole::Hint))
{
    setObjectName("models");
    setWindowTitle(tr("Models"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_list->setObjectName("model-rows");
    m_list->setRootIsDecorated(false);
    m_list->setHeaderLabels(
        {tr("Model"), tr("From"), tr("Objects"), tr("Linked"), tr("Read"), tr("Origin at"), tr("Turn")});
    m_list->setAllColumnsShowFocus(true);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &ModelsDialog::showChosen);
    connect(m_list, &QTreeWidget::itemClicked, this,
            [this] { m_shell.workspace.select(factsOf(m_shell.workspace.project(), chosen()).objects); });
    connect(m_list, &QTreeWidget::itemActivated, this, &ModelsDialog::askPlace);

    auto* buttons = new QHBoxLayout;
    const auto add = [&](const QString& name, const QString& text, const std::function<void()>& act) {
        QPushButton* button = sideButton(name, text);
        connect(button, &QPushButton::clicked, this, act);
        buttons->addWidget(button);
        return button;
    };
    m_needChoice = {add("refresh-model", tr("Refresh from &File…"),
                        [this] { emit refreshWanted(m_list->currentItem()->text(nameColumn)); }),
                    add("place-model", tr("&Place…"), [this] { askPlace(); }),
                    add("rename-model", tr("Re&name…"), [this] { askName(); }),
                    add("remove-model", tr("&Remove…"), [this] { askRemove(); })};
    buttons->addStretch();
    add("close-models", tr("Close"), [this] { close(); });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 14);
    layout->setSpacing(10);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_deleted);
    layout->addLayout(buttons);
    resize(fontMetrics().height() * 62, fontMetrics().height() * 22);

    connect(&shell.workspace, &Workspace::projectReplaced, this, &QDialog::close);
    connect(&shell.workspace, &Workspace::projectChanged, this, [this](const Change& change) {
        if (change.touches<Model, Object, Link, DeletedObject>()) {
            fill();
        }
    });
    fill();
}

ModelId ModelsDialog::chosen() const
{
    const QTreeWidgetItem* item = m_list->currentItem();
    return {item != nullptr ? item->data(nameColumn, Qt::UserRole).toLongLong() : 0};
}

void ModelsDialog::fill()
{
    const ModelId was = chosen();
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (const ModelFacts& facts : factsOfModels(m_shell.workspace.stored())) {
        const Model& model = *facts.model;
        auto* item = new QTreeWidgetItem(
            m_list, QStringList{toQt(model.name), toQt(model.sourceFile), Wording::count(facts.objects.size()),
                                Wording::count(facts.linked), model.sourceFile.empty() ? QString() : howRead(model),
                                Wording::point(model.placement.position),
                                tr("%1°").arg(QLocale().toString(turnDegreesOf(model.placement)))});
        item->setData(nameColumn, Qt::UserRole, static_cast<qlonglong>(model.id.value));
        if (model.id == was || m_list->currentItem() == nullptr) {
            m_list->setCurrentItem(item);
        }
    }
    for (int column = 0; column < m_list->columnCount(); ++column) {
        m_list->resizeColumnToContents(column);
        const int line = fontMetrics().height();
        m_list->setColumnWidth(column, std::min(m_list->columnWidth(column), line * 16) + line);
    }
    showChosen();
}

void ModelsDialog::showChosen()
{
    for (QWidget* button : m_needChoice) {
        button->setEnabled(static_cast<bool>(chosen()));
    }
    QStringList names;
    std::size_t count = 0;
    for (const DeletedObject& gone : m_shell.workspace.stored().table<DeletedObject>()) {
        if (gone.model == chosen() && ++count <= mostDeletedNamed) {
            names << toQt(gone.sourceName);
        }
    }
    m_deleted->setVisible(count > 0);
    m_deleted->setText(
        tr("%1 deleted in Gantry: %2%3. A refresh can bring them back.")
            .arg(Wording::objects(count), names.join(", "), count > mostDeletedNamed ? tr(" and more") : QString()));
}

void ModelsDialog::askPlace()
{
    const Model& model = m_shell.workspace.stored().at(chosen());
    auto* form =
        new FormDialog(*this, tr("Place Model"),
                       tr("Moves “%1” as a whole, with its routes and elevators. Each refresh keeps the placement.")
                           .arg(toQt(model.name)),
                       tr("Place"));
    auto* fields =
        new PlacingFields(*form, [form](const QString& label, QWidget* field) { form->addRow(label, field); });
    fields->show(model.placement);
    form->addNote(tr("From where its file has it, anticlockwise seen from above."));
    form->ask([this, fields, id = model.id] {
        m_shell.commit([id, edit = ModelEdit{fields->placing()}](const Project& project) {
            return editModelChange(project, id, edit);
        });
    });
}

void ModelsDialog::askName()
{
    const Model& model = m_shell.workspace.stored().at(chosen());
    auto* form =
        new FormDialog(*this, tr("Rename Model"), tr("A file of the same name will refresh the model."), tr("Rename"));
    QLineEdit* name = &form->addText("model-name", tr("&Name"));
    name->setText(toQt(model.name));
    name->selectAll();
    form->ask([this, name, id = model.id, warnedOf = QString()]() mutable {
        const ModelEdit edit{.name = name->text().toStdString()};
        const Project& before = m_shell.workspace.stored();
        Project after = before;
        editModelChange(before, id, edit).applyTo(after);
        const std::vector<std::string> upset = filtersUpsetBy(before, after);
        if (!upset.empty() && std::exchange(warnedOf, name->text()) != name->text()) {
            refuse(tr("The model's name is part of a filter in %1, which would pick other objects. Press Rename again "
                      "to go ahead.")
                       .arg(toQt(upset.front())));
        }
        m_shell.commit([id, edit](const Project& project) { return editModelChange(project, id, edit); });
    });
}

void ModelsDialog::askRemove()
{
    const ModelFacts facts = factsOf(m_shell.workspace.stored(), chosen());
    const QString question = tr("Remove “%1”, with its %2 and their links and routes? Undo brings it back.")
                                 .arg(toQt(facts.model->name), Wording::objects(facts.objects.size()));
    (new FormDialog(*this, tr("Remove Model"), question, tr("Remove")))->ask([this, id = chosen()] {
        m_shell.commit([id](const Project& project) { return removeModelChange(project, id); });
    });
}

} // namespace gantry
