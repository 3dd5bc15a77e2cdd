#include "tests/support/command_line.h"

#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QProcess>

namespace espalier::test {

QJsonObject Run::json() const
{
    return QJsonDocument::fromJson(out).object();
}

Run runEspalier(const QString& folder, const QStringList& arguments, const QByteArray& input)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(QString::fromLatin1(variable));

    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start(inBuildTree("bin/espalier"), arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(60'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace espalier::test
