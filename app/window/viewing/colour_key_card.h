#pragma once

#include "app/window/shell/shell.h"
#include "core/project/colour_key.h"

#include <QWidget>

class QComboBox;
class QTreeWidget;

namespace gantry {

/// At the view's bottom left while objects are coloured by a property: the choice of property, and the key. Choosing
/// rows of the key selects their objects.
class ColourKeyCard : public QWidget {
    Q_OBJECT

public:
    ColourKeyCard(const Shell& shell, QWidget& viewport);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrange();
    void toggle();
    void colourBy(const std::string& property);
    void refresh();
    void showKey(ColourKey key, const std::vector<std::string>& properties);
    void selectChosenRows();
    void place();

    Shell m_shell;
    QComboBox* m_choice;
    QTreeWidget* m_rows;
    ColourKey m_key;
    std::string m_property; ///< That the key is for, or will be.
    std::string m_lastUsed;
    std::uint64_t m_request = 0;
    bool m_selecting = false;
};

} // namespace gantry
