#include "tests/support/suite.h"

#include <QApplication>

int main(int argc, char** argv)
{
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QUICK_BACKEND", "software");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("Espalier tests"));
    return espalier::test::runSuites(QApplication::arguments());
}
