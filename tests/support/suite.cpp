#include "tests/support/suite.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <map>

namespace espalier::test {
namespace {

auto& suites()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> byName;
    return byName;
}

} // namespace

QString inSourceTree(const QString& path)
{
    return QStringLiteral(ESPALIER_SOURCE_DIR "/") + path;
}

QString inBuildTree(const QString& path)
{
    return QStringLiteral(ESPALIER_BINARY_DIR "/") + path;
}

bool registerSuite(const char* file, std::function<std::unique_ptr<QObject>()> create)
{
    const QString name = QFileInfo(QString::fromUtf8(file)).baseName().chopped(QLatin1String("_test").size());
    return suites().emplace(name, std::move(create)).second;
}

int runSuites(QStringList arguments)
{
    // Suites run side by side, and none may touch the settings of whoever runs them.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, QFile::encodeName(home.path()));
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1");

    const bool named = arguments.size() > 1 && !arguments[1].startsWith(u'-');
    const QString wanted = named ? arguments.takeAt(1) : QString();
    if (named && !suites().contains(wanted)) {
        qCritical("There is no suite %s", qPrintable(wanted));
        return 2;
    }
    bool failed = false;
    for (const auto& [name, create] : suites()) {
        if (!named || name == wanted)
            failed |= QTest::qExec(create().get(), arguments) != 0;
    }
    return failed ? 1 : 0;
}

} // namespace espalier::test
