#include "app/window/widgets/empty_hint.h"

#include "app/window/shell/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace gantry {

EmptyHint::EmptyHint(QWidget& covered)
    : QWidget(&covered), m_text(plainLabel({}, TextRole::Hint)), m_button(new QPushButton)
{
    auto* cover = new QVBoxLayout(&covered);
    cover->setContentsMargins({});
    cover->addWidget(this);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setAttribute(Qt::WA_NoMousePropagation);

    m_text->setAlignment(Qt::AlignCenter);
    connect(m_button, &QPushButton::clicked, this, [this] { m_action->trigger(); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 8, 20, 8);
    layout->setSpacing(12);
    layout->addStretch();
    layout->addWidget(m_text);
    layout->addWidget(m_button, 0, Qt::AlignHCenter);
    layout->addStretch();
    hide();
}

void EmptyHint::say(const QString& text, QAction* action)
{
    m_text->setText(text);
    m_action = action;
    m_button->setVisible(action != nullptr);
    if (action != nullptr) {
        m_button->setText(action->iconText());
        m_button->setIcon(action->icon());
    }
    show();
    raise();
}

} // namespace gantry
