#include "app/window/viewport/view_card.h"

#include "app/window/shell/theme.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QStyle>

namespace gantry {
namespace {

constexpr int marginPixels = 12;

} // namespace

void paintCardOf(QWidget& widget)
{
    QPainter painter(&widget);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(widget.palette().color(QPalette::Mid));
    painter.setBrush(widget.palette().base());
    painter.drawRoundedRect(QRectF(widget.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

ViewCard::ViewCard(QWidget& viewport, const QString& name, Qt::Alignment edge)
    : QWidget(&viewport), m_edge(edge), m_text(plainLabel({})), m_row(new QHBoxLayout(this))
{
    setObjectName(name);
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_row->setContentsMargins(10, 4, 5, 4);
    m_row->setSpacing(10);
    m_row->setSizeConstraint(QLayout::SetNoConstraint);
    m_row->addWidget(m_text, 1);
    hide();
    viewport.installEventFilter(this);
}

QPushButton& ViewCard::addButton(const QString& text, std::function<void()> run)
{
    auto* button = new QPushButton(text);
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QPushButton::clicked, this, std::move(run));
    m_row->addWidget(button);
    return *button;
}

void ViewCard::say(const QString& text)
{
    m_text->setText(text);
    setAccessibleDescription(text);
    setVisible(!text.isEmpty());
    raise();
    place();
}

void ViewCard::place()
{
    const int top = marginPixels + fontMetrics().height() * 5 / 2;
    const QRect room = parentWidget()->rect().adjusted(marginPixels, top, -marginPixels, -marginPixels);
    m_text->setWordWrap(false);
    QSize size = m_row->sizeHint();
    if (size.width() > room.width()) {
        m_text->setWordWrap(true);
        size = {room.width(), m_row->heightForWidth(room.width())};
    }
    setGeometry(QStyle::alignedRect(Qt::LeftToRight, m_edge, size, room));
}

bool ViewCard::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize && !isHidden()) {
        place();
    }
    return false;
}

void ViewCard::paintEvent(QPaintEvent* /*event*/)
{
    paintCardOf(*this);
}

} // namespace gantry
