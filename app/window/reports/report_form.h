#pragma once

#include "app/report/report_options.h"
#include "app/window/shell/shell.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDateEdit;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace gantry {

class TaskCodes;

/// A report's options. It shows only the fields that apply to the chosen kind.
class ReportForm : public QWidget {
    Q_OBJECT

public:
    /// It starts at the kind and the test of `first`, whose camera is what "this view" means.
    ReportForm(const Shell& shell, const ReportOptions& first, ReportFormat format);
    ~ReportForm() override;

    ReportOptions options() const;
    ReportFormat format() const;

signals:
    void optionsChanged();
    void formatChanged();

private:
    ReportKind kind() const;
    QComboBox* addChoice(const QString& name, const QString& label, const QStringList& rows = {});
    void addFields();
    void followKind();
    void offerGroupings();
    void offerTests();
    void offerValues();

    Project m_project;
    ReportOptions m_first;
    Appearance m_appearance;
    SiteTime m_shownTime;
    std::unique_ptr<TaskCodes> m_codes; ///< Made when a kind first needs them.
    QFormLayout* m_form;
    QComboBox* m_kind = nullptr;
    QLabel* m_about = nullptr;
    QComboBox* m_format = nullptr;
    QDateEdit* m_date = nullptr;
    QSpinBox* m_weeks = nullptr;
    QComboBox* m_test = nullptr;
    QComboBox* m_groupBy = nullptr;
    QComboBox* m_onlyKey = nullptr;
    QComboBox* m_onlyValue = nullptr;
    QComboBox* m_view = nullptr;
    QCheckBox* m_openOnly = nullptr;
};

} // namespace gantry
