#include "app/window/import/model_page.h"

#include "app/window/import/placing_fields.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "core/base/path_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

namespace gantry {
namespace {

/// A box lists the default, and then the enum's values.
template <typename Enum>
std::optional<Enum> valueAt(int row)
{
    return row > 0 ? std::optional(static_cast<Enum>(row - 1)) : std::nullopt;
}

template <typename Enum>
int rowOf(std::optional<Enum> value)
{
    return value ? static_cast<int>(*value) + 1 : 0;
}

} // namespace

ModelPage::ModelPage(ImportSession& session, std::size_t place) : FilePage(session, place), m_form(newForm())
{
    setLayout(m_form);
    QStringList names{toQt(pathText(pending().file.path.stem()))};
    for (const Model& model : project().models()) {
        names << toQt(model.name);
    }
    names.removeDuplicates();
    m_name = &addOpenChoice(*m_form, "model", tr("Import a&s"), names,
                            [](ImportFile& file, const QString& name) { file.name = name.toStdString(); });
    m_name->setToolTip(tr("Choose a model of the project to refresh it from this file, or type a new name"));
    m_target = plainLabel({}, TextRole::Hint);
    m_target->setWordWrap(false);
    m_form->addRow(QString(), m_target);

    m_unit = &addChoice(*m_form, "unit", tr("&Unit"),
                        {{}, tr("Metres"), tr("Centimetres"), tr("Millimetres"), tr("Feet"), tr("Inches")},
                        [](ImportFile& file, int row) { file.reading.unit = valueAt<LengthUnit>(row); });
    m_up = &addChoice(*m_form, "up", tr("Up &axis"), {{}, tr("Z"), tr("Y")},
                      [](ImportFile& file, int row) { file.reading.up = valueAt<UpAxis>(row); });
    m_size = plainLabel({}, TextRole::Hint);
    m_size->setObjectName("size");
    m_size->setWordWrap(false);
    m_form->addRow(QString(), m_size);

    m_placing =
        new PlacingFields(*this, [this](const QString& label, QWidget* field) { m_form->addRow(label, field); });
    connect(m_placing, &PlacingFields::edited, this,
            [this] { change([this](ImportFile& file) { file.placing = m_placing->placing(); }); });
    m_encoding = &addEncoding(*m_form);
    m_survey = &addSwitch("survey", tr("Sur&vey coordinates: apply the file's map conversion"),
                          [](ImportFile& file, bool on) { file.reading.mapConversion = on; });
    m_schedule = &addSwitch("schedule-too", {}, [](ImportFile& file, bool on) { file.modelOnly = !on; });
    m_plan = &addOpenChoice(*m_form, "source-project", tr("Pro&ject"), {},
                            [](ImportFile& file, const QString& name) { file.reading.project = name.toStdString(); });
    m_plan->setToolTip(tr("The name of one of the file's work schedules"));
    m_restore = &addSwitch("restore", {},
                           [](ImportFile& file, bool on) { file.restore = on ? std::string("*") : std::string(); });

    const bool isIfc = toQt(pathText(pending().file.path.extension())).startsWith(".ifc", Qt::CaseInsensitive);
    m_form->setRowVisible(m_survey, isIfc);
}

QCheckBox& ModelPage::addSwitch(const QString& name, const QString& label,
                                const std::function<void(ImportFile&, bool)>& choose)
{
    auto* box = new QCheckBox(label);
    box->setObjectName(name);
    m_form->addRow(QString(), box);
    connect(box, &QCheckBox::clicked, this,
            [this, choose](bool on) { change([&](ImportFile& file) { choose(file, on); }); });
    return *box;
}

void ModelPage::showState()
{
    const ImportFile& file = pending().file;
    const Model* known = findModel(project(), file.modelName());
    showText(*m_name, toQt(file.modelName()));
    m_target->setText(known == nullptr ? tr("Adds a new model.")
                                       : tr("Refreshes that model. Its objects keep their links and edits."));

    const ReadOptions last = rememberedReading({.path = file.path, .name = file.name}, project());
    const auto showChoice = [](QComboBox& box, int row, int lastRow, const QString& otherwise) {
        box.setItemText(0, lastRow > 0 ? tr("As last time: %1").arg(box.itemText(lastRow)) : otherwise);
        box.setCurrentIndex(row);
    };
    showChoice(*m_unit, rowOf(file.reading.unit), rowOf(last.unit), tr("As the file says, or else metres"));
    showChoice(*m_up, rowOf(file.reading.up), rowOf(last.up), tr("As is usual for the format"));
    const Vec3 size = pending().bounds.size();
    m_size->setText(pending().read && !pending().bounds.empty()
                        ? tr("That makes it %1, east by north by up.").arg(Wording::size(size))
                        : QString());
    m_placing->show(file.placing.appliedTo(known != nullptr ? known->placement : Pose()));
    showEncoding(*m_encoding);
    m_survey->setChecked(reading().mapConversion.value_or(false));

    if (const auto& read = pending().read) {
        const auto& schedule = read->content.schedule;
        m_schedule->setText(tr("Its s&chedule too (%1)").arg(Wording::tasks(schedule ? schedule->tasks.size() : 0)));
    }
    if (!pending().isReading || m_schedule->text().isEmpty()) {
        m_form->setRowVisible(m_schedule,
                              pending().read && pending().read->content.schedule && pending().read->content.model);
    }
    m_schedule->setChecked(!file.modelOnly);
    showText(*m_plan, toQt(reading().project));
    const auto namesTheFlag = [](const std::string& message) { return message.find("--project") != std::string::npos; };
    if (!pending().isReading || m_plan->currentText().isEmpty()) {
        const auto& read = pending().read;
        m_form->setRowVisible(m_plan, !reading().project.empty() ||
                                          namesTheFlag(pending().failure.value_or(QString()).toStdString()) ||
                                          (read && read->content.model &&
                                           std::ranges::any_of(read->content.model->warnings, namesTheFlag)) ||
                                          (read && read->content.schedule &&
                                           std::ranges::any_of(read->content.schedule->warnings, namesTheFlag)));
    }

    const auto deleted = std::ranges::count(project().table<DeletedObject>(), known != nullptr ? known->id : ModelId(),
                                            &DeletedObject::model);
    m_restore->setText(
        tr("Bring bac&k the %1 deleted in Gantry").arg(Wording::objects(static_cast<std::size_t>(deleted))));
    m_restore->setChecked(!file.restore.empty());
    m_form->setRowVisible(m_restore, deleted > 0 || !file.restore.empty());
}

} // namespace gantry
