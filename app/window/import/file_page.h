#pragma once

#include "app/window/import/import_session.h"

#include <QWidget>

class QComboBox;
class QFormLayout;

namespace gantry {

/// The options of one of a session's files. Fields are named for tests, and show what the session holds.
class FilePage : public QWidget {
    Q_OBJECT

public:
    FilePage(ImportSession& session, std::size_t place);

    /// Called whenever the session is updated.
    virtual void showState() = 0;

    std::size_t index() const { return m_index; }

signals:
    void touched();

protected:
    const PendingFile& pending() const { return m_session.file(m_index); }
    const Project& project() const { return m_session.project(); }

    /// The options in force, those remembered from last time included.
    ReadOptions reading() const;
    void change(const std::function<void(ImportFile&)>& change);

    static QFormLayout* newForm();
    QComboBox& addChoice(QFormLayout& form, const QString& name, const QString& label, const QStringList& choices,
                         const std::function<void(ImportFile&, int row)>& choose);

    /// One that takes typed text as well, once typing is finished.
    QComboBox& addOpenChoice(QFormLayout& form, const QString& name, const QString& label, const QStringList& choices,
                             const std::function<void(ImportFile&, const QString&)>& choose);
    QComboBox& addEncoding(QFormLayout& form);

    /// Leaves alone what is being typed.
    static void showText(QComboBox& box, const QString& text);
    void showEncoding(QComboBox& box) const;

private:
    ImportSession& m_session;
    std::size_t m_index;
};

} // namespace gantry
