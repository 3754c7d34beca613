#include "app/window/links/kind_field.h"

#include "app/window/shell/theme.h"
#include "app/window/widgets/form_dialog.h"

#include <QComboBox>

namespace gantry {

std::function<std::optional<LinkKind>()> addKindField(FormDialog& form, std::optional<LinkKind> chosen)
{
    QComboBox* box = &form.addChoice("kind", FormDialog::tr("&As"), {FormDialog::tr("The task's own kind")});
    box->addItem(swatch(colourOf(LinkKind::Build)), FormDialog::tr("Build: appears with the task, and stays"));
    box->addItem(swatch(colourOf(LinkKind::Demolish)), FormDialog::tr("Demolish: stands until the task ends"));
    box->addItem(swatch(colourOf(LinkKind::Temporary)), FormDialog::tr("Temporary: there only during the task"));
    box->setCurrentIndex(chosen ? static_cast<int>(*chosen) + 1 : 0);
    return [box] {
        return box->currentIndex() > 0 ? std::optional(static_cast<LinkKind>(box->currentIndex() - 1)) : std::nullopt;
    };
}

} // namespace gantry
