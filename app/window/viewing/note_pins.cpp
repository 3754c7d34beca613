#include "app/window/viewing/note_pins.h"

#include "app/render/picking.h"
#include "app/window/shell/text.h"
#include "app/window/viewport/viewport.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace gantry {
namespace {

// A pin lies on the plant, so it is the same in every theme.
constexpr QRgb pinColour = 0xc2255c;

constexpr std::chrono::milliseconds restTime{200};
constexpr double coveredOpacity = 0.45;
constexpr double onSurfaceMetres = 0.02;

/// From a pin's point to the middle of its head, in the head's radii.
constexpr double pinLength = 1.9;

constexpr qsizetype longestShownText = 500;

} // namespace

NotePins::NotePins(const Workspace& workspace, Viewport& viewport) : ViewLayer(viewport), m_workspace(workspace)
{
    setObjectName("note-pins");
    m_rest.setSingleShot(true);
    m_rest.setInterval(restTime);
    connect(&m_rest, &QTimer::timeout, this, &NotePins::findCovered);
    connect(&viewport, &Viewport::cameraChanged, this, &NotePins::follow);
    for (const auto changed : {&Workspace::timeChanged, &Workspace::appearanceChanged}) {
        connect(&workspace, changed, this, [this] { open({}); });
    }
}

void NotePins::setShown(bool shown)
{
    m_shown = shown;
    follow();
}

void NotePins::open(NoteId note)
{
    m_open = note;
    follow();
}

void NotePins::follow()
{
    setVisible(!m_workspace.project().table<Note>().empty() && (m_shown || m_open));
    if (!isHidden()) {
        m_rest.start();
        update();
    }
}

void NotePins::findCovered()
{
    std::set<NoteId> covered;
    for (const Note& note : m_workspace.project().table<Note>()) {
        if (headOf(note) && !isInSight(viewport().shown(), viewport().camera(), note.point, onSurfaceMetres)) {
            covered.insert(note.id);
        }
    }
    if (std::exchange(m_covered, covered) != covered) {
        update();
    }
}

double NotePins::radius() const
{
    return 0.62 * fontMetrics().height();
}

std::optional<QPointF> NotePins::headOf(const Note& note) const
{
    const Appearance& appearance = m_workspace.appearance();
    const std::optional<std::size_t> item = m_workspace.scene().itemOf(note.object);
    const bool placeShows = keeps(appearance.sections, note.point, onSurfaceMetres) &&
                            (!item || (m_workspace.scene().isPresent(*item) && showsInFull(appearance, note.object)));
    const std::optional<QPointF> spot =
        (m_shown && placeShows) || note.id == m_open ? spotOf(note.point) : std::nullopt;
    return spot && QRectF(rect()).contains(*spot) ? std::optional(*spot - QPointF(0, pinLength * radius()))
                                                  : std::nullopt;
}

NoteId NotePins::noteAt(const QPointF& pointer) const
{
    NoteId topmost;
    for (const Note& note : m_workspace.project().table<Note>()) {
        if (const std::optional<QPointF> head = headOf(note); head && QLineF(*head, pointer).length() <= radius() + 1) {
            topmost = note.id;
        }
    }
    return topmost;
}

bool NotePins::eventFilter(QObject* watched, QEvent* event)
{
    ViewLayer::eventFilter(watched, event);
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (isHidden() || (mouse == nullptr && event->type() != QEvent::Leave)) {
        return false;
    }
    const bool isFree = mouse != nullptr && viewport().toolName().isEmpty() &&
                        (event->type() != QEvent::MouseMove || mouse->buttons() == Qt::NoButton);
    const NoteId note = isFree ? noteAt(mouse->position()) : NoteId();
    if (std::exchange(m_lit, note) != note) {
        update();
    }
    if (mouse == nullptr || mouse->button() != Qt::LeftButton || event->type() == QEvent::MouseButtonRelease) {
        return false;
    }
    open(note);
    if (note) {
        event->type() == QEvent::MouseButtonDblClick ? emit doubleClicked(note) : emit clicked(note);
    }
    return static_cast<bool>(note);
}

void NotePins::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Note& note : m_workspace.project().table<Note>()) {
        if (const std::optional<QPointF> head = headOf(note)) {
            paintPin(painter, note, *head);
        }
    }
    const Note* read = m_workspace.project().find(m_lit ? m_lit : m_open);
    if (const std::optional<QPointF> head = read != nullptr ? headOf(*read) : std::nullopt) {
        paintText(painter, *read, *head);
    }
}

void NotePins::paintPin(QPainter& painter, const Note& note, const QPointF& head) const
{
    const QRectF disc(head - QPointF(radius(), radius()), QSizeF(2 * radius(), 2 * radius()));
    QPainterPath pin(head + QPointF(0, pinLength * radius()));
    pin.arcTo(disc, -32, 244); // Between the points at which lines from the tip touch the head.
    pin.closeSubpath();
    painter.save();
    painter.setOpacity(m_covered.contains(note.id) && note.id != m_lit && note.id != m_open ? coveredOpacity : 1);
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(QColor(pinColour));
    painter.drawPath(pin);
    const QString number = QString::number(note.id.value);
    QFont digits = font();
    digits.setBold(true);
    digits.setPixelSize(qRound(radius() * std::min(1.15, 2.7 / static_cast<double>(number.size()))));
    painter.setFont(digits);
    painter.drawText(disc, Qt::AlignCenter | Qt::TextDontClip, number);
    painter.restore();
}

void NotePins::paintText(QPainter& painter, const Note& note, const QPointF& head) const
{
    const int line = fontMetrics().height();
    const QString whole = toQt(note.text);
    const QString text = whole.size() > longestShownText ? whole.left(longestShownText) + "…" : whole;
    const QString byline = tr("%1, %2").arg(toQt(note.author), Wording::date(note.time));
    const QRect room(0, 0, std::min(line * 17, width() / 2), height());
    const QSize body =
        fontMetrics().boundingRect(room, Qt::TextWordWrap, text).size().boundedTo({room.width(), height() / 2});
    const double pad = line / 2.0;
    const int inner = std::min(std::max(body.width(), fontMetrics().horizontalAdvance(byline)), room.width());

    QRectF card(head + QPointF(radius() + pad, -radius()), QSizeF(inner + 2 * pad, body.height() + line + 2.5 * pad));
    if (card.right() > width()) {
        card.moveRight(head.x() - radius() - pad);
    }
    card.moveTop(std::max(0.0, std::min(card.top(), height() - card.height())));
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(card, 6, 6);
    const QRectF inside = card.adjusted(pad, pad, 1 - pad, -pad);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(inside.adjusted(0, 0, 0, -line), Qt::TextWordWrap, text);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(inside, Qt::AlignBottom | Qt::TextSingleLine, byline);
}

} // namespace gantry
