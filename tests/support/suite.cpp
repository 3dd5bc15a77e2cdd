#include "tests/support/suite.h"

#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <map>

namespace espalier::test {
namespace {

auto& suites()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> byName;
    return byName;
}

/// Suites run side by side, and none may touch the settings or the unsaved work of whoever runs them.
class OwnHome {
public:
    OwnHome()
    {
        for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
            qputenv(variable, QFile::encodeName(m_folder.path()));
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_folder.path());
        // Only Linux heeds those variables. Elsewhere Qt has one folder for all tests, in which this name is unique.
        QCoreApplication::setApplicationName(m_name);
#ifndef Q_OS_LINUX
        QStandardPaths::setTestModeEnabled(true);
#endif
        m_dataFolder = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
    }

    ~OwnHome()
    {
        if (m_dataFolder.endsWith(m_name))
            QDir(m_dataFolder).removeRecursively();
    }

    Q_DISABLE_COPY_MOVE(OwnHome)

private:
    QTemporaryDir m_folder;
    QString m_name = QFileInfo(m_folder.path()).fileName();
    QString m_dataFolder;
};

/// Under Wine, a path from the build has no drive.
QString withDrive(const char* folder)
{
    return QFileInfo(QString::fromUtf8(folder)).absoluteFilePath();
}

} // namespace

QString inSourceTree(const QString& path)
{
    return withDrive(ESPALIER_SOURCE_DIR) + u'/' + path;
}

QString inBuildTree(const QString& path)
{
    return withDrive(ESPALIER_BINARY_DIR) + u'/' + path;
}

bool registerSuite(const char* file, std::function<std::unique_ptr<QObject>()> create)
{
    const QString name = QFileInfo(QString::fromUtf8(file)).baseName().chopped(QLatin1String("_test").size());
    return suites().emplace(name, std::move(create)).second;
}

int runSuites(QStringList arguments)
{
    // On Windows, Qt Test reports to the debugger unless it sees a console.
    qputenv("QT_ASSUME_STDERR_HAS_CONSOLE", "1");
    const OwnHome home;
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
