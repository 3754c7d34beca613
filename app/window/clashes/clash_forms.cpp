#include "app/window/clashes/clash_forms.h"

#include "app/window/clashes/clash_wording.h"
#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "app/window/widgets/fields.h"
#include "app/window/widgets/form_dialog.h"
#include "core/analysis/clash_finder.h"
#include "core/analysis/finding_edits.h"
#include "core/analysis/findings.h"
#include "core/project/filter.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QCoreApplication>
#include <QDateEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTimeZone>

namespace gantry {
namespace {

constexpr double usualClearanceMetres = 0.05;
constexpr std::array<std::string_view, 2> kinRules{"same-model", "same-parent"};

void checkSaveable(Project project, const ClashTest& test)
{
    saveClashTest(project, test);
}

std::string unusedName(const Project& project)
{
    for (int number = 1;; ++number) {
        const QString name = QCoreApplication::translate("FormDialog", "Test %1").arg(number);
        if (findClashTest(project, name.toStdString()) == nullptr) {
            return name.toStdString();
        }
    }
}

QLineEdit& addName(FormDialog& form, const std::string& name)
{
    QLineEdit& field = form.addText("name", FormDialog::tr("&Name"));
    field.setText(toQt(name));
    field.selectAll();
    return field;
}

/// With a note below it that counts the matches, or says what is wrong.
QLineEdit& addSelection(FormDialog& form, const Workspace& workspace, const QString& name, const QString& label,
                        const std::string& filter)
{
    QLineEdit& field = form.addText(name, label, FormDialog::tr("All objects, or a filter such as name=*pipe*"));
    field.setText(toQt(filter));
    QLabel* note = &form.addNote({});
    note->setObjectName(name + "-count");
    const auto count = [&workspace, note](const QString& text) {
        std::size_t matches = 0;
        const auto failure =
            failureOf([&] { matches = selectObjects(workspace.project(), text.toStdString()).size(); });
        note->setText(failure.value_or(Wording::objects(matches)));
        note->setForegroundRole(matches == 0 ? QPalette::BrightText : QPalette::PlaceholderText);
        growToFit(*note->window());
    };
    QObject::connect(&field, &QLineEdit::textChanged, note, count);
    count(field.text());
    return field;
}

QDoubleSpinBox* lengthField(const QString& name, double metres, double mostMetres)
{
    QDoubleSpinBox* field = numberField(
        {.name = name, .most = mostMetres * millimetresPerMetre, .decimals = 2, .unit = FormDialog::tr(" mm")});
    field->setValue(metres * millimetresPerMetre);
    return field;
}

/// A length that the user has left alone keeps the digits that the field cannot show.
double metresIn(const QDoubleSpinBox& field, double before)
{
    const bool untouched = std::abs(field.value() - before * millimetresPerMetre) <= 0.005;
    return untouched ? before : field.value() / millimetresPerMetre;
}

QCheckBox* tick(const QString& name, const QString& text, bool ticked, QWidget* enables = nullptr)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setChecked(ticked);
    if (enables != nullptr) {
        enables->setEnabled(ticked);
        QObject::connect(box, &QCheckBox::toggled, enables, &QWidget::setEnabled);
    }
    return box;
}

QWidget* sideBySide(QWidget* left, QWidget* right)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(left, 1);
    layout->addWidget(right, 1);
    return row;
}

/// Returns what gives a test the tolerance and the clearance.
std::function<void(ClashTest&)> addLengths(FormDialog& form, const ClashTest& test)
{
    QDoubleSpinBox* tolerance = lengthField("tolerance", test.toleranceMetres, largestToleranceMetres);
    form.addRow(FormDialog::tr("Tolerance"), sideBySide(new QLabel(FormDialog::tr("Allow overlaps up to")), tolerance));
    const double clearanceMetres = test.clearanceMetres.value_or(usualClearanceMetres);
    QDoubleSpinBox* clearance = lengthField("clearance", clearanceMetres, largestClearanceMetres);
    QCheckBox* hasClearance =
        tick("has-clearance", FormDialog::tr("Also find gaps under"), test.clearanceMetres.has_value(), clearance);
    form.addRow(FormDialog::tr("Clearance"), sideBySide(hasClearance, clearance));
    return [=](ClashTest& edited) {
        edited.toleranceMetres = metresIn(*tolerance, test.toleranceMetres);
        if (hasClearance->isChecked()) {
            edited.clearanceMetres = metresIn(*clearance, clearanceMetres);
        }
    };
}

/// Returns what reads the rules back.
std::function<std::vector<std::string>()> addIgnoreRules(FormDialog& form, const std::vector<std::string>& rules)
{
    const auto has = [&](std::string_view rule) { return std::ranges::count(rules, rule) > 0; };
    const std::array kin{tick("same-model", FormDialog::tr("In the same model"), has(kinRules[0])),
                         tick("same-parent", FormDialog::tr("With the same parent"), has(kinRules[1]))};
    form.addRow(FormDialog::tr("Ignore pairs"), sideBySide(kin[0], kin[1]));
    auto* lines = new QPlainTextEdit;
    lines->setObjectName("rules");
    lines->setAccessibleName(FormDialog::tr("Rules for pairs to ignore"));
    lines->setTabChangesFocus(true);
    lines->setFixedHeight(form.fontMetrics().height() * 4);
    for (const std::string& rule : rules) {
        if (std::ranges::count(kinRules, rule) == 0) {
            lines->appendPlainText(toQt(rule));
        }
    }
    form.addRow({}, lines);
    form.addNote(FormDialog::tr("One rule to a line: name=Rebar* for either object, or\n"
                                "name=Sleeve* vs material=Concrete for one of each."));
    return [kin, lines, rules] {
        std::vector<std::string> read;
        for (std::size_t index = 0; index < kin.size(); ++index) {
            if (kin.at(index)->isChecked()) {
                read.emplace_back(kinRules.at(index));
            }
        }
        for (const QString& line : lines->toPlainText().split('\n')) {
            if (!line.trimmed().isEmpty()) {
                read.push_back(line.trimmed().toStdString());
            }
        }
        return std::ranges::is_permutation(read, rules) ? rules : read;
    };
}

} // namespace

void askForClashTest(const Shell& shell, const ClashTest& test, const std::function<void(const ClashTest&)>& accepted)
{
    const Workspace* workspace = &shell.workspace;
    auto* form =
        new FormDialog(shell.window, test.id ? FormDialog::tr("Edit Clash Test") : FormDialog::tr("New Clash Test"),
                       FormDialog::tr("Checks each object of A against each of B, on the dates when both are present."),
                       test.id ? FormDialog::tr("Save") : FormDialog::tr("Save and Run"));
    const QLineEdit* name = &addName(*form, test.id ? test.name : unusedName(workspace->project()));
    const QLineEdit* a = &addSelection(*form, *workspace, "a", FormDialog::tr("Selection &A"), test.a);
    const QLineEdit* b = &addSelection(*form, *workspace, "b", FormDialog::tr("Selection &B"), test.b);

    const auto giveLengths = addLengths(*form, test);

    const QDate shownDay =
        test.on || workspace->period() ? toQt(test.on.value_or(workspace->time())).date() : QDate::currentDate();
    auto* date = new QDateEdit(shownDay);
    date->setObjectName("on");
    date->setCalendarPopup(true);
    date->setDisplayFormat(FormDialog::tr("d MMM yyyy"));
    QCheckBox* hasDate = tick("has-date", FormDialog::tr("Only what is there on"), test.on.has_value(), date);
    form->addRow(FormDialog::tr("Date"), sideBySide(hasDate, date));
    const auto rules = addIgnoreRules(*form, test.ignoreRules);

    form->ask([=] {
        ClashTest edited{.id = test.id,
                         .name = name->text().toStdString(),
                         .a = a->text().trimmed().toStdString(),
                         .b = b->text().trimmed().toStdString(),
                         .ignoreRules = rules()};
        giveLengths(edited);
        if (hasDate->isChecked()) {
            const bool sameDay = test.on && date->date() == shownDay;
            edited.on = sameDay ? *test.on : toSiteTime(date->date().startOfDay(QTimeZone::utc())) + noon;
        }
        checkSaveable(workspace->project(), edited);
        accepted(edited);
    });
}

void askForRehearsal(const Shell& shell, const ClashTest& test, const std::function<void(const ClashTest&)>& accepted)
{
    const Workspace* workspace = &shell.workspace;
    auto* form =
        new FormDialog(shell.window, test.id ? FormDialog::tr("Edit Rehearsal") : FormDialog::tr("New Rehearsal"),
                       FormDialog::tr("Moves every load and crane through the build, and checks the sequence."),
                       test.id ? FormDialog::tr("Save") : FormDialog::tr("Save and Run"));
    const QLineEdit* name = &addName(*form, test.id ? test.name : unusedName(workspace->project()));
    const auto giveLengths = addLengths(*form, test);
    const auto rules = addIgnoreRules(*form, test.ignoreRules);
    form->ask([=] {
        ClashTest edited{.id = test.id, .name = name->text().toStdString(), .ignoreRules = rules(), .rehearsal = true};
        giveLengths(edited);
        checkSaveable(workspace->project(), edited);
        accepted(edited);
    });
}

void askForClashTestName(const Shell& shell, const QString& intro,
                         const std::function<void(const std::string&)>& accepted)
{
    const Workspace* workspace = &shell.workspace;
    auto* form = new FormDialog(shell.window, FormDialog::tr("Save as Test"), intro, FormDialog::tr("Save"));
    const QLineEdit* name = &addName(*form, unusedName(workspace->project()));
    form->ask([=] {
        checkSaveable(workspace->project(), {.name = name->text().toStdString()});
        accepted(name->text().toStdString());
    });
}

} // namespace gantry
