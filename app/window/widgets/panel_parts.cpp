#include "app/window/widgets/panel_parts.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QSplitter>
#include <QToolBar>
#include <QTreeWidget>

namespace gantry {

QVBoxLayout* tightColumn(QWidget& holder)
{
    auto* layout = new QVBoxLayout(&holder);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    return layout;
}

QToolBar* panelToolbar()
{
    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return bar;
}

QSplitter* splitPanes(QWidget* left, int leftShare, QWidget* right, int rightShare)
{
    auto* panes = new QSplitter;
    panes->addWidget(left);
    panes->addWidget(right);
    panes->setSizes({panes->width() * leftShare, panes->width() * rightShare});
    panes->setChildrenCollapsible(false);
    panes->setHandleWidth(1);
    return panes;
}

void arrangeFlatList(QTreeWidget& list)
{
    list.setFrameShape(QFrame::NoFrame);
    list.setRootIsDecorated(false);
    list.setUniformRowHeights(true);
    list.header()->setStretchLastSection(false);
    list.header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list.header()->setSectionResizeMode(0, QHeaderView::Stretch);
}

} // namespace gantry
