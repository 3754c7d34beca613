#include "app/window/editing/model_form.h"

#include "app/window/shell/text.h"
#include "app/window/widgets/file_choice.h"
#include "core/project/shared_records.h"

#include <QComboBox>
#include <QLabel>

namespace gantry {
namespace {

/// The first row leaves it to the file.
template <typename Enum>
std::optional<Enum> chosenIn(const QComboBox& field)
{
    return field.currentIndex() > 0 ? std::optional(static_cast<Enum>(field.currentIndex() - 1)) : std::nullopt;
}

} // namespace

void LooseModelForm::choose(const Shell& shell, Viewport& viewport, TransformSession& session)
{
    QStringList patterns;
    for (const std::string& extension : modelExtensions()) {
        patterns << "*." + toQt(extension);
    }
    const auto read = [shell, &viewport, &session](const QStringList& files) {
        const auto document = shell.workspace.document();
        shell.jobs.run(tr("Reading the model"), [=, &viewport, &session](const Progress& progress) -> Jobs::Finish {
            return [=, &viewport, &session, model = readLooseModel(toPath(files.first()), {}, progress)] {
                if (document == shell.workspace.document()) {
                    new LooseModelForm(shell, viewport, session, model);
                }
            };
        });
    };
    chooseFiles(shell.window,
                {FileChoice::Purpose::OpenOne, tr("Place a Model"), {tr("Models (%1)").arg(patterns.join(' '))}}, read);
}

LooseModelForm::LooseModelForm(const Shell& shell, Viewport& viewport, TransformSession& session, LooseModel model)
    : PlacingForm(shell, viewport, session, tr("Place a Model")), m_model(std::move(model)),
      m_unit(&addChoice("unit", tr("&Unit"),
                        {tr("As the file says, or else metres"), tr("Metres"), tr("Centimetres"), tr("Millimetres"),
                         tr("Feet"), tr("Inches")})),
      m_up(&addChoice("up", tr("Up a&xis"), {tr("As is usual for the format"), tr("Z"), tr("Y")})),
      m_facts(&addNote({}))
{
    connect(m_unit, &QComboBox::currentIndexChanged, this, &LooseModelForm::readAgain);
    connect(m_up, &QComboBox::currentIndexChanged, this, &LooseModelForm::readAgain);
    showFacts();
    startPlacing(toQt(freeModelName(shell.workspace.stored(), m_model.file.modelName())));
}

void LooseModelForm::showFacts()
{
    const std::vector<std::string>& warnings = m_model.read->content.model.value().warnings;
    m_facts->setText(tr("It measures %1.").arg(Wording::size(extent())) +
                     (warnings.empty() ? QString() : '\n' + toQt(warnings.front())));
}

void LooseModelForm::readAgain()
{
    const ReadOptions reading{.unit = chosenIn<LengthUnit>(*m_unit), .up = chosenIn<UpAxis>(*m_up)};
    shell().jobs.run(tr("Reading the model"),
                     [form = QPointer(this), reading, file = m_model.file.path](const Progress& progress) {
                         return Jobs::Finish([form, model = readLooseModel(file, reading, progress)] {
                             if (form) {
                                 form->m_model = model;
                                 form->showFacts();
                                 form->refresh();
                             }
                         });
                     });
}

Edit LooseModelForm::editFor(const Addition& addition) const
{
    return [addition, model = m_model, place = at(), heading = headingDegrees()](const Project& project) {
        return addModelChange(project, model, place, heading, addition);
    };
}

} // namespace gantry
