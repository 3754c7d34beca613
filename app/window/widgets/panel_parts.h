#pragma once

class QSplitter;
class QToolBar;
class QTreeWidget;
class QVBoxLayout;
class QWidget;

namespace gantry {

/// Lays `holder` out from top to bottom, with no margins or gaps.
QVBoxLayout* tightColumn(QWidget& holder);

/// With small icons, and their words beside them.
QToolBar* panelToolbar();

/// Neither can be dragged shut.
QSplitter* splitPanes(QWidget* left, int leftShare, QWidget* right, int rightShare);

/// For rows with no children. The first column takes the room that the others leave.
void arrangeFlatList(QTreeWidget& list);

} // namespace gantry
