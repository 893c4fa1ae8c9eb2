#include "ui/application.h"

#include <QApplication>
#include <QFont>
#include <QLibraryInfo>
#include <QTranslator>

namespace cuaderno {

void setUpApplication(QCoreApplication& application, bool speaksSpanish) {
    QCoreApplication::setOrganizationName("cuaderno");
    QCoreApplication::setApplicationName("cuaderno");
    QCoreApplication::setApplicationVersion(CUADERNO_VERSION);
    QLocale::setDefault(speaksSpanish ? QLocale::Spanish : QLocale::English);
    if (speaksSpanish) {
        const QString qtFolder = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
        for (const QString& file :
             {qtFolder + "/qtbase_es", qtFolder + "/qscintilla_es", QString(":/i18n/cuaderno_es")}) {
            auto* translator = new QTranslator(&application);
            if (translator->load(file)) QCoreApplication::installTranslator(translator);
        }
    }
    if (!qobject_cast<QApplication*>(&application)) return;
    QApplication::setStyle("Fusion");
    QCoreApplication::setAttribute(Qt::AA_DontShowIconsInMenus);
    QFont font({"Inter", "sans-serif"});
    font.setPixelSize(13);
    QApplication::setFont(font);
}

} // namespace cuaderno
