#include "app/window/roam/walker_form.h"

#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "app/window/widgets/form_dialog.h"
#include "core/base/enum_words.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QPushButton>
#include <QSettings>

namespace gantry {
namespace {

struct Number {
    const char* name; ///< Of its field, and in the stored settings.
    double WalkerSettings::* member;
    const char* label;
    const char* unit;
    double increment = 0.05;
    double shownPerStored = 1;
};

constexpr std::array numbers{
    Number{"height", &WalkerSettings::heightMetres, QT_TRANSLATE_NOOP("WalkerForm", "&Height"), " m"},
    Number{"width", &WalkerSettings::widthMetres, QT_TRANSLATE_NOOP("WalkerForm", "&Width"), " m"},
    Number{"step", &WalkerSettings::stepMetres, QT_TRANSLATE_NOOP("WalkerForm", "Highest &step"), " m"},
    Number{"speed", &WalkerSettings::walkMetresPerSecond, QT_TRANSLATE_NOOP("WalkerForm", "Walking s&peed"), " m/s",
           0.1},
    Number{"fly-speed", &WalkerSettings::flyMetresPerSecond, QT_TRANSLATE_NOOP("WalkerForm", "&Flying speed"), " m/s",
           1},
    Number{"min-distance", &WalkerSettings::minDistanceMetres, QT_TRANSLATE_NOOP("WalkerForm", "&Minimum distance W"),
           " m"},
    Number{"deflect-step", &WalkerSettings::deflectStepRadians, QT_TRANSLATE_NOOP("WalkerForm", "&Deflection step"),
           "°", 5, 180 / std::numbers::pi},
};

/// The choice of response comes before this one, since it and the next are about responses.
constexpr std::size_t firstOfResponse = 5;

QString keyOf(const char* name)
{
    return QString("walker/") + name;
}

} // namespace

WalkerSettings WalkerForm::remembered()
{
    const QSettings stored;
    WalkerSettings settings;
    for (const Number& number : numbers) {
        if (stored.contains(keyOf(number.name))) {
            settings.*number.member = stored.value(keyOf(number.name)).toDouble() / number.shownPerStored;
        }
    }
    settings.response =
        fromWord<Response>(stored.value(keyOf("response")).toString().toStdString()).value_or(settings.response);
    return failureOf([&] { checkSettings(settings); }) ? WalkerSettings() : settings;
}

void WalkerForm::remember(const WalkerSettings& settings)
{
    QSettings stored;
    for (const Number& number : numbers) {
        stored.setValue(keyOf(number.name), settings.*number.member * number.shownPerStored);
    }
    stored.setValue(keyOf("response"), toQt(wordsFor(Response{}).at(static_cast<std::size_t>(settings.response))));
}

void WalkerForm::ask(QWidget& window, const WalkerSettings& settings, std::function<void(const WalkerSettings&)> apply)
{
    auto* form = new FormDialog(window, tr("Walker Settings"),
                                tr("The body that walks, and what it does at a wall. These are kept for all projects."),
                                tr("Apply"));
    std::array<QDoubleSpinBox*, numbers.size()> fields{};
    QComboBox* response = nullptr;
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        if (index == firstOfResponse) {
            response =
                &form->addChoice("response", tr("&At a wall"),
                                 {tr("Slide along it"), tr("Stop at the minimum distance"), tr("Deflect clockwise")});
        }
        fields[index] = &form->addNumber(numbers[index].name, tr(numbers[index].label), numbers[index].unit, 1000);
        fields[index]->setMinimum(0);
        fields[index]->setSingleStep(numbers[index].increment);
    }
    form->addNote(tr("W is also how near a flying camera comes to anything."));
    const auto show = [=](const WalkerSettings& shown) {
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            fields[index]->setValue(shown.*numbers[index].member * numbers[index].shownPerStored);
        }
        response->setCurrentIndex(static_cast<int>(shown.response));
    };
    show(settings);
    QPushButton* reset = form->findChild<QDialogButtonBox*>()->addButton(QDialogButtonBox::RestoreDefaults);
    QObject::connect(reset, &QPushButton::clicked, form, [show] { show({}); });

    form->ask([=, apply = std::move(apply)] {
        WalkerSettings chosen = settings;
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            chosen.*numbers[index].member = fields[index]->value() / numbers[index].shownPerStored;
        }
        chosen.response = static_cast<Response>(response->currentIndex());
        checkSettings(chosen);
        apply(chosen);
    });
}

} // namespace gantry
