#pragma once

#include "app/window/import/file_page.h"

class QCheckBox;
class QLabel;

namespace gantry {

class PlacingFields;

/// Which model a file refreshes, how it is read and where it goes.
class ModelPage : public FilePage {
    Q_OBJECT

public:
    ModelPage(ImportSession& session, std::size_t place);

    void showState() override;

private:
    QCheckBox& addSwitch(const QString& name, const QString& label,
                         const std::function<void(ImportFile&, bool)>& choose);

    QFormLayout* m_form;
    QComboBox* m_name = nullptr;
    QLabel* m_target = nullptr;
    QComboBox* m_unit = nullptr;
    QComboBox* m_up = nullptr;
    QLabel* m_size = nullptr;
    PlacingFields* m_placing = nullptr;
    QComboBox* m_encoding = nullptr;
    QCheckBox* m_survey = nullptr;
    QCheckBox* m_schedule = nullptr;
    QComboBox* m_plan = nullptr;
    QCheckBox* m_restore = nullptr;
};

} // namespace gantry
