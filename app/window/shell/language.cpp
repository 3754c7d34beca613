#include "app/window/shell/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace gantry {
namespace {

constexpr auto languageKey = "window/language";

bool isChinese(const QLocale& locale)
{
    return locale.language() == QLocale::Chinese;
}

} // namespace

Language chosenLanguage()
{
    const QLocale locale(QSettings().value(languageKey, QLocale::system().uiLanguages().value(0)).toString());
    return isChinese(locale) ? Language::Chinese : Language::English;
}

void chooseLanguage(Language language)
{
    QSettings().setValue(languageKey, language == Language::Chinese ? "zh_CN" : "en");
}

void applyLanguage()
{
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    if (chosenLanguage() == Language::English) {
        const QLocale desktop = QLocale::system();
        QLocale::setDefault(isChinese(desktop) ? QLocale(QLocale::English, QLocale::UnitedKingdom) : desktop);
        return;
    }
    const QLocale chinese(QLocale::Chinese, QLocale::China);
    QLocale::setDefault(chinese);
    for (const auto& [name, folder] : {std::pair("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)),
                                       std::pair("gantry", QString(":/translations"))}) {
        auto* translator = new QTranslator(qApp);
        if (translator->load(chinese, name, "_", folder)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

} // namespace gantry
