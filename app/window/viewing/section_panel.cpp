#include "app/window/viewing/section_panel.h"

#include "app/render/view_framing.h"
#include "app/window/shell/theme.h"
#include "app/window/viewing/section_tool.h"
#include "app/window/widgets/empty_hint.h"
#include "app/window/widgets/fields.h"
#include "app/window/widgets/panel_parts.h"

#include <QAction>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QStackedWidget>
#include <QToolBar>
#include <QToolButton>

#include <cmath>

namespace gantry {
namespace {

constexpr int sideCount = 6;
constexpr double thinnestMetres = 0.01;

enum Page { NoSection, PlaneNumbers, BoxNumbers };

Vec3 sideNormal(int row)
{
    return directionOf(static_cast<ViewSide>(row + 1));
}

/// So that the panel can be as small as its neighbours.
QWidget* scrolled(QLayout* layout)
{
    auto* content = new QWidget;
    content->setLayout(layout);
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(content);
    return area;
}

} // namespace

SectionPanel::SectionPanel(const Shell& shell, SectionTool& tool)
    : m_shell(shell), m_tool(tool), m_pages(new QStackedWidget)
{
    const QScopedValueRollback arranging(m_showing, true); // Setting a range may change a value.
    auto* bar = new QToolBar;
    const int iconSide = fontMetrics().height() * 9 / 8;
    bar->setIconSize({iconSide, iconSide});
    shell.commands.addTo(*bar, {"cut-plane", "cut-box", "cut-fit", "cut-face", "cut-flip", "cut-handles", "cut-clear"});
    auto* empty = new QWidget;
    m_hint = new EmptyHint(*empty);
    m_hint->say(tr("Cut the plant open with a plane, or select something and put a box round it."),
                &shell.commands["cut-plane"]);
    m_pages->insertWidget(NoSection, empty);
    m_pages->insertWidget(PlaneNumbers, makePlanePage());
    m_pages->insertWidget(BoxNumbers, makeBoxPage());
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    QVBoxLayout* layout = tightColumn(*this);
    layout->addWidget(bar);
    layout->addWidget(m_pages, 1);
    connect(&tool, &SectionTool::changed, this, &SectionPanel::showNumbers);
}

QDoubleSpinBox* SectionPanel::makeNumber(const QString& name, const QString& label, bool isAngle,
                                         void (SectionPanel::*apply)())
{
    const double limit = isAngle ? 180 : farthestCoordinateMetres;
    QDoubleSpinBox* field = numberField({.name = "section-" + name,
                                         .least = -limit,
                                         .most = limit,
                                         .decimals = isAngle ? 2 : 3,
                                         .unit = isAngle ? tr("°") : tr(" m")});
    field->setAccessibleName(label);
    field->setSingleStep(isAngle ? 5 : 0.5);
    field->setKeyboardTracking(false);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    field->setMinimumWidth(fontMetrics().height() * 5);
    connect(field, &QDoubleSpinBox::valueChanged, this, [this, apply] {
        if (!m_showing) {
            (this->*apply)();
        }
    });
    return field;
}

QWidget* SectionPanel::makePlanePage()
{
    m_plane = new QComboBox;
    m_plane->setObjectName("section-plane");
    m_side = new QComboBox;
    m_side->setObjectName("section-side");
    m_side->addItems(
        {tr("Top"), tr("Bottom"), tr("Front (south)"), tr("Back (north)"), tr("Left (west)"), tr("Right (east)")});
    m_side->setPlaceholderText(tr("At an angle"));
    m_position = makeNumber("position", tr("Position"), false, &SectionPanel::applyPosition);
    m_heading = makeNumber("heading", tr("Heading"), true, &SectionPanel::applyAngles);
    m_heading->setWrapping(true);
    m_heading->setToolTip(tr("Of the side that is cut away, anticlockwise from east"));
    m_tilt = makeNumber("tilt", tr("Tilt"), true, &SectionPanel::applyAngles);
    m_tilt->setRange(-90, 90);
    m_tilt->setToolTip(tr("Of the side that is cut away, up from level"));

    auto* remove = new QToolButton;
    remove->setDefaultAction(&m_shell.commands["cut-remove"]);
    remove->setAutoRaise(true);
    auto* choice = new QHBoxLayout;
    choice->addWidget(m_plane, 1);
    choice->addWidget(remove);
    auto* form = new QFormLayout;
    form->addRow(choice);
    form->addRow(tr("Cuts away"), m_side);
    for (QDoubleSpinBox* field : {m_position, m_heading, m_tilt}) {
        form->addRow(field->accessibleName(), field);
    }
    connect(m_plane, &QComboBox::activated, this, [this](int row) { m_tool.choose(static_cast<std::size_t>(row)); });
    connect(m_side, &QComboBox::currentIndexChanged, this, [this](int row) {
        if (!m_showing && row >= 0) {
            m_tool.aim(sideNormal(row));
        }
    });
    return scrolled(form);
}

QWidget* SectionPanel::makeBoxPage()
{
    auto* grid = new QGridLayout;
    grid->addWidget(plainLabel(tr("Centre")), 0, 1);
    grid->addWidget(plainLabel(tr("Size")), 0, 2);
    for (std::size_t axis = 0; axis < m_centre.size(); ++axis) {
        const QString letter = QString("XYZ").mid(static_cast<qsizetype>(axis), 1);
        m_centre.at(axis) =
            makeNumber("centre-" + letter.toLower(), tr("Centre %1").arg(letter), false, &SectionPanel::applyBox);
        m_size.at(axis) =
            makeNumber("size-" + letter.toLower(), tr("Size %1").arg(letter), false, &SectionPanel::applyBox);
        m_size.at(axis)->setMinimum(thinnestMetres);
        const int row = static_cast<int>(axis) + 1;
        grid->addWidget(plainLabel(letter), row, 0);
        grid->addWidget(m_centre.at(axis), row, 1);
        grid->addWidget(m_size.at(axis), row, 2);
    }
    m_turn = makeNumber("turn", tr("Turn"), true, &SectionPanel::applyBox);
    m_turn->setToolTip(tr("Anticlockwise, seen from above"));
    grid->addWidget(plainLabel(tr("Turn")), 4, 0);
    grid->addWidget(m_turn, 4, 1);
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(2, 1);
    grid->setRowStretch(5, 1);
    return scrolled(grid);
}

void SectionPanel::applyPosition()
{
    const CutPlane& plane = m_tool.planes().at(m_tool.chosen());
    m_tool.setChosenPlane({plane.normal, senseOf(plane) * m_position->value()});
}

void SectionPanel::applyAngles()
{
    m_tool.aim(Camera{.yawRadians = glm::radians(m_heading->value()), .pitchRadians = glm::radians(m_tilt->value())}
                   .forward());
}

void SectionPanel::applyBox()
{
    const auto read = [](const std::array<QDoubleSpinBox*, 3>& fields) {
        return Vec3(fields[0]->value(), fields[1]->value(), fields[2]->value());
    };
    m_tool.setPlanes(sidesOf({read(m_centre), read(m_size), glm::radians(m_turn->value())}));
}

void SectionPanel::showNumbers()
{
    const QScopedValueRollback showing(m_showing, true);
    const std::optional<SectionBox> box = m_tool.box();
    m_pages->setCurrentIndex(box ? BoxNumbers : m_tool.planes().empty() ? NoSection : PlaneNumbers);
    if (box) {
        for (std::size_t axis = 0; axis < m_centre.size(); ++axis) {
            m_centre.at(axis)->setValue(box->centre[static_cast<int>(axis)]);
            m_size.at(axis)->setValue(box->size[static_cast<int>(axis)]);
        }
        m_turn->setValue(glm::degrees(box->turnRadians));
    } else if (!m_tool.planes().empty()) {
        showPlane();
    }
}

void SectionPanel::showPlane()
{
    const int count = static_cast<int>(m_tool.planes().size());
    if (m_plane->count() != count) {
        m_plane->clear();
        for (int number = 1; number <= count; ++number) {
            m_plane->addItem(tr("Plane %1 of %2").arg(number).arg(count));
        }
    }
    m_plane->setCurrentIndex(static_cast<int>(m_tool.chosen()));
    const CutPlane& plane = m_tool.planes().at(m_tool.chosen());
    int side = -1;
    for (int row = 0; row < sideCount; ++row) {
        side = glm::distance(plane.normal, sideNormal(row)) < 1e-6 ? row : side;
    }
    m_side->setCurrentIndex(side);
    m_position->setValue(positionOf(plane));
    const double level = std::hypot(plane.normal.x, plane.normal.y);
    m_tilt->setValue(glm::degrees(std::atan2(plane.normal.z, level)));
    if (level > 1e-6) {
        m_heading->setValue(glm::degrees(std::atan2(plane.normal.y, plane.normal.x)));
    }
}

} // namespace gantry
