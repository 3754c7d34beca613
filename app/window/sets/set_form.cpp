#include "app/window/sets/set_form.h"

#include "app/actions/set_edits.h"
#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "app/window/widgets/form_dialog.h"
#include "app/window/widgets/latest_work.h"
#include "core/project/id_set.h"
#include "core/project/object_search.h"
#include "core/project/set_references.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace gantry {
namespace {

class SetForm {
    Q_DECLARE_TR_FUNCTIONS(SetForm)
};

/// Returns what reads the filter.
std::function<std::string()> addFilterField(const Shell& shell, FormDialog& form, const ObjectSet& set)
{
    QLineEdit* field = &form.addText("filter", SetForm::tr("&Search"),
                                     SetForm::tr("Words, or a filter such as model=site and level>2"));
    field->setText(toQt(set.filter));
    QLabel* note = &form.addNote({});
    note->setObjectName("matches");
    note->setMinimumHeight(2 * note->fontMetrics().lineSpacing());
    note->setAlignment(Qt::AlignTop);
    const auto filter = [field] { return filterForSearch(field->text().toStdString()); };
    const auto count = [shell, note, filter, id = set.id, counting = new LatestWork(shell.jobs, &form)] {
        const ObjectSet typed{.id = id, .filter = filter()};
        counting->run([note, typed, project = shell.workspace.stored()](const Progress&) -> Jobs::Finish {
            std::size_t found = 0;
            const std::optional<QString> failure = failureOf([&] { found = membersOf(project, typed).size(); });
            return [=] { note->setText(failure.value_or(SetForm::tr("It finds %1.").arg(Wording::objects(found)))); };
        });
    };
    QObject::connect(field, &QLineEdit::textChanged, &form, count);
    count();
    return filter;
}

} // namespace

void askSet(const Shell& shell, const ObjectSet& set, bool isSearch)
{
    const QString fixedTitle = set.id ? SetForm::tr("Rename Set") : SetForm::tr("Save Selection as Set");
    auto* form = new FormDialog(
        shell.window, isSearch ? SetForm::tr("Search Set") : fixedTitle,
        isSearch ? SetForm::tr("A search set holds whatever its search finds, also after later imports and edits.")
                 : SetForm::tr("A fixed set of %1. Any filter can name it as set=NAME.")
                       .arg(Wording::objects(set.objects.size())),
        SetForm::tr("Save"));
    QLineEdit* name = &form->addText("name", SetForm::tr("&Name"));
    name->setText(toQt(set.name));
    name->selectAll();
    const std::function<std::string()> filter =
        isSearch ? addFilterField(shell, *form, set) : [] { return std::string(); };
    form->ask([=] {
        ObjectSet edited = set;
        edited.name = name->text().toStdString();
        edited.filter = filter();
        if (isSearch && edited.filter.empty()) {
            refuse(SetForm::tr("Type what to search for."));
        }
        checkSet(shell.workspace.stored(), edited);
        shell.commit([edited](const Project& latest) { return saveSetChange(latest, edited); });
    });
}

void askWhichSet(const Shell& shell, bool adds)
{
    const std::vector<ObjectId>& objects = shell.workspace.selection();
    const IdSet<Object> selected(objects);
    std::vector<ObjectSetId> sets;
    QStringList names;
    for (const ObjectSet* set : setsInOrder(shell.workspace.stored())) {
        const auto isSelected = [&](ObjectId object) { return selected.contains(object); };
        if (set->filter.empty() && (adds || std::ranges::any_of(set->objects, isSelected))) {
            sets.push_back(set->id);
            names << toQt(set->name);
        }
    }
    if (sets.empty() && adds) {
        askSet(shell, {.objects = objects}, false);
        return;
    }
    if (sets.empty()) {
        emit shell.jobs.notice(SetForm::tr("No fixed set holds any of the selection"));
        return;
    }
    auto* form =
        new FormDialog(shell.window, adds ? SetForm::tr("Add to Set") : SetForm::tr("Remove from Set"),
                       (adds ? SetForm::tr("Adds %1 to a fixed set.") : SetForm::tr("Takes %1 out of a fixed set."))
                           .arg(Wording::objects(objects.size())),
                       adds ? SetForm::tr("Add") : SetForm::tr("Remove"));
    const QComboBox* choice = &form->addChoice("set", SetForm::tr("&Set"), names);
    form->ask([shell, sets, choice, objects, adds] {
        changeMembers(shell, sets.at(static_cast<std::size_t>(choice->currentIndex())), objects, adds);
    });
}

void changeMembers(const Shell& shell, ObjectSetId set, const std::vector<ObjectId>& objects, bool adds)
{
    shell.commit([=](const Project& project) {
        return adds ? addToSetChange(project, set, objects) : removeFromSetChange(project, set, objects);
    });
}

} // namespace gantry
