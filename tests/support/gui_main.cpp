#include "tests/support/suite.h"

#include <QApplication>
#include <QFont>

int main(int argc, char** argv)
{
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QUICK_BACKEND", "software");
    // On Windows the offscreen platform finds no fonts by itself.
    if (qEnvironmentVariableIsSet("WINDIR") && !qEnvironmentVariableIsSet("QT_QPA_FONTDIR"))
        qputenv("QT_QPA_FONTDIR", qgetenv("WINDIR") + "/Fonts");
    // A file dialog of the system's would wait for a real mouse.
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
#ifdef Q_OS_WIN
    // The offscreen platform would take whichever font comes first.
    QApplication::setFont(QFont({QStringLiteral("DejaVu Sans"), QStringLiteral("Segoe UI")}, 9));
#endif
    QApplication::setOrganizationName(QStringLiteral("Espalier tests"));
    return espalier::test::runSuites(QApplication::arguments());
}
