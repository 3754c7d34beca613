#include "app/window/shell/form_basis.h"

#include <QApplication>
#include <QDialog>

namespace gantry {
namespace {

constexpr const char* basisProperty = "basis";

class BasisNoter : public QObject {
public:
    BasisNoter(const Workspace& workspace, QObject& owner) : QObject(&owner), m_workspace(workspace) {}

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::Show && !event->spontaneous() && qobject_cast<QDialog*>(watched) != nullptr &&
            m_workspace.document()) {
            watched->setProperty(basisProperty, qlonglong{m_workspace.document()->revision()});
        }
        return false;
    }

private:
    const Workspace& m_workspace;
};

} // namespace

void noteFormBases(const Workspace& workspace, QObject& owner)
{
    QApplication::instance()->installEventFilter(new BasisNoter(workspace, owner));
}

std::optional<std::int64_t> openFormsBasis()
{
    const QWidget* form = QApplication::activeModalWidget();
    const QVariant basis = form != nullptr ? form->property(basisProperty) : QVariant();
    return basis.isValid() ? std::optional<std::int64_t>(basis.toLongLong()) : std::nullopt;
}

} // namespace gantry
