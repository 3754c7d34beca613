#include "app/window/shell/failure.h"

#include "core/base/error.h"

#include <QCoreApplication>
#include <QMessageBox>

namespace gantry {

std::optional<QString> failureOf(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Cancelled&) {
        return std::nullopt;
    } catch (const std::bad_alloc&) {
        return QCoreApplication::translate("Failure", "There is not enough memory to do that.");
    } catch (const std::exception& error) {
        return QString::fromUtf8(error.what());
    }
    return std::nullopt;
}

void showFailure(QWidget& window, const QString& message)
{
    auto* box = new QMessageBox(QMessageBox::Warning, QCoreApplication::translate("Failure", "Gantry"), message,
                                QMessageBox::Ok, &window);
    box->setObjectName("failure");
    box->setTextFormat(Qt::PlainText);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void attempt(QWidget& window, const std::function<void()>& action)
{
    if (const auto failure = failureOf(action)) {
        showFailure(window, *failure);
    }
}

} // namespace gantry
