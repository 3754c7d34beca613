#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace gantry {

struct FileChoice {
    enum class Purpose { OpenOne, OpenMany, Save, Create };

    Purpose purpose = Purpose::OpenOne; ///< Save offers to replace a file; Create leaves it to the caller to refuse.
    QString title;
    QStringList filters;
    QString suggestedName; ///< Its suffix is added to a name that has none.
};

/// Starts in the folder last used, and does not block. `chosen` gets at least one file, inside the error boundary.
void chooseFiles(QWidget& parent, const FileChoice& choice, std::function<void(const QStringList&)> chosen);

} // namespace gantry
