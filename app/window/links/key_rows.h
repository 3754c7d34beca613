#pragma once

#include "core/project/project.h"

#include <QWidget>

class QComboBox;
class QPushButton;
class QToolButton;
class QVBoxLayout;

namespace gantry {

/// A form's field for a rule's keys, each a sentence: the object's [storey] [is in] the task's [name].
class KeyRows : public QWidget {
    Q_OBJECT

public:
    explicit KeyRows(const std::vector<RuleKey>& keys);

    /// The names to choose from. What has been typed stays.
    void offer(std::vector<std::string> properties, std::vector<std::string> taskFields);

    std::vector<RuleKey> keys() const;

signals:
    void changed();

private:
    struct Row {
        QWidget* widget;
        QComboBox* property;
        QComboBox* match;
        QComboBox* field;
        QToolButton* remove;
    };

    void addRow(const RuleKey& key);
    void followRows();

    QStringList m_properties;
    QStringList m_fields;
    QVBoxLayout* m_layout;
    QPushButton* m_add;
    std::vector<Row> m_rows;
};

} // namespace gantry
