#include "app/window/links/key_rows.h"

#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "core/schedule/rule_keys.h"

#include <QComboBox>
#include <QCompleter>
#include <QPushButton>
#include <QToolButton>

namespace gantry {
namespace {

/// IFC brings hundreds of "Set.Property" keys, which would bury the short ones.
QStringList shortOnesFirst(std::vector<std::string> names)
{
    std::ranges::stable_partition(names, [](const std::string& name) { return name.find('.') == std::string::npos; });
    QStringList list;
    for (const std::string& name : names) {
        list << toQt(name);
    }
    return list;
}

QComboBox* nameBox(const QStringList& names, const std::string& chosen, const QString& purpose)
{
    auto* box = new QComboBox;
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->addItems(names);
    box->completer()->setCompletionMode(QCompleter::PopupCompletion);
    box->completer()->setFilterMode(Qt::MatchContains);
    box->setCurrentText(toQt(chosen));
    box->setAccessibleName(purpose);
    return box;
}

} // namespace

KeyRows::KeyRows(const std::vector<RuleKey>& keys)
    : m_layout(new QVBoxLayout(this)), m_add(new QPushButton(tr("Add a &Key")))
{
    m_add->setObjectName("add-key");
    m_add->setAutoDefault(false);
    m_layout->setContentsMargins({});
    m_layout->addWidget(m_add, 0, Qt::AlignLeft);
    connect(m_add, &QPushButton::clicked, this, [this] {
        addRow({"", "name", KeyMatch::InTask});
        m_rows.back().property->setFocus();
    });
    for (const RuleKey& key : keys) {
        addRow(key);
    }
}

void KeyRows::offer(std::vector<std::string> properties, std::vector<std::string> taskFields)
{
    m_properties = shortOnesFirst(std::move(properties));
    m_fields = shortOnesFirst(std::move(taskFields));
    for (const Row& row : m_rows) {
        for (const auto& [box, names] : {std::pair(row.property, &m_properties), std::pair(row.field, &m_fields)}) {
            const QSignalBlocker quiet(box);
            const QString typed = box->currentText();
            box->clear();
            box->addItems(*names);
            box->setCurrentText(typed);
        }
    }
}

std::vector<RuleKey> KeyRows::keys() const
{
    std::vector<RuleKey> keys;
    for (const Row& row : m_rows) {
        if (const QString property = row.property->currentText().trimmed(); !property.isEmpty()) {
            keys.push_back({property.toStdString(), row.field->currentText().trimmed().toStdString(),
                            static_cast<KeyMatch>(row.match->currentIndex())});
        }
    }
    return keys;
}

void KeyRows::addRow(const RuleKey& key)
{
    const Row row{new QWidget, nameBox(m_properties, key.property, tr("The object's property")), new QComboBox,
                  nameBox(m_fields, key.taskField, tr("The task's field")), new QToolButton};
    row.match->addItems({tr("equals"), tr("is in"), tr("contains")});
    row.match->setCurrentIndex(static_cast<int>(key.match));
    row.match->setToolTip(tr("As whole words: Level 1 is in Pour level 1, but not in Level 10"));
    row.remove->setIcon(icon("delete"));
    row.remove->setToolTip(tr("Remove this key"));

    auto* layout = new QHBoxLayout(row.widget);
    layout->setContentsMargins({});
    layout->addWidget(new QLabel(tr("Object's")));
    layout->addWidget(row.property, 3);
    layout->addWidget(row.match);
    layout->addWidget(new QLabel(tr("the task's")));
    layout->addWidget(row.field, 2);
    layout->addWidget(row.remove);
    m_layout->insertWidget(static_cast<int>(m_rows.size()), row.widget);
    m_rows.push_back(row);

    for (const QComboBox* box : {row.property, row.match, row.field}) {
        connect(box, &QComboBox::currentTextChanged, this, &KeyRows::changed);
    }
    connect(row.remove, &QToolButton::clicked, this, [this, widget = row.widget] {
        std::erase_if(m_rows, [&](const Row& other) { return other.widget == widget; });
        widget->hide();
        widget->deleteLater();
        followRows();
    });
    followRows();
}

void KeyRows::followRows()
{
    QWidget* before = m_rows.front().property;
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const Row& row = m_rows[index];
        row.property->setObjectName(QString("property-%1").arg(index + 1));
        row.match->setObjectName(QString("match-%1").arg(index + 1));
        row.field->setObjectName(QString("field-%1").arg(index + 1));
        row.remove->setEnabled(m_rows.size() > 1);
        for (QWidget* next : std::initializer_list<QWidget*>{row.property, row.match, row.field, row.remove}) {
            setTabOrder(std::exchange(before, next), next);
        }
    }
    setTabOrder(before, m_add);
    setFocusProxy(m_rows.front().property);
    m_add->setEnabled(m_rows.size() < mostRuleKeys);
    emit changed();
}

} // namespace gantry
