#include "ui/application.h"

#include "ui/widget_style.h"

#include <QApplication>
#include <QFont>
#include <QIcon>
#include <QLibraryInfo>
#include <QPainter>
#include <QSvgRenderer>
#include <QTranslator>

namespace cuaderno {
namespace {

/// Qt's own Spanish lacks these. Named here, they are in ours.
[[maybe_unused]] constexpr std::array untranslatedByQt{
    QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Drive"),
    QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "File"),
    QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Folder"),
    QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Shortcut"),
    QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Unknown")};

/// Painted here, since QIcon would need a plugin to read it.
QIcon ownIcon() {
    QSvgRenderer drawing(QString(":/ui/cuaderno.svg"));
    QPixmap picture(drawing.defaultSize());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    drawing.render(&painter);
    painter.end();
    return picture;
}

} // namespace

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
    QApplication::setDesktopFileName("org.cuaderno.Cuaderno");
    QApplication::setWindowIcon(ownIcon());
    QApplication::setStyle(new WidgetStyle);
    QCoreApplication::setAttribute(Qt::AA_DontShowIconsInMenus);
    QFont font({"Inter", "sans-serif"});
    font.setPixelSize(13);
    QApplication::setFont(font);
}

} // namespace cuaderno
