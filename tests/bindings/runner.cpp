#include "tests/bindings/runner.h"

#include "tests/support/suite.h"

#include <QDir>
#include <QFileInfo>

namespace espalier::test {
namespace {

constexpr int patienceMs = 120'000;

void copyInto(const Scratch& folder, const QString& path, const QString& name)
{
    if (!QDir().mkpath(QFileInfo(folder.path(name)).path()) || !QFile::copy(path, folder.path(name)))
        qFatal("Cannot copy %s", qPrintable(path));
}

QString runnerSource(const QString& name)
{
    return inSourceTree("tests/bindings/runners/" + name);
}

void compileStrictly(const Scratch& folder, const QStringList& arguments)
{
    runTool(folder, "mcs", QStringList{"-warn:4", "-warnaserror", "-optimize", "-r:System.IO.Compression"} + arguments);
}

} // namespace

Runner::Runner(QString name, const QString& program, const QStringList& arguments, const QString& folder)
    : m_name(std::move(name))
{
    m_process.setWorkingDirectory(folder);
    m_process.start(program, arguments, QIODevice::ReadWrite | QIODevice::Text);
    if (!m_process.waitForStarted(patienceMs))
        qFatal("Cannot start %s", qPrintable(program));
}

Runner::~Runner()
{
    m_process.closeWriteChannel();
    m_process.waitForFinished(patienceMs);
}

QStringList Runner::ask(const QStringList& request)
{
    m_process.write(request.join('\t').toUtf8() + '\n');
    QByteArray answer;
    while (!answer.endsWith('\x1e')) {
        if (!m_process.waitForReadyRead(patienceMs))
            return {"no answer", QString::fromUtf8(m_process.readAllStandardError())};
        answer += m_process.readAll();
    }
    QStringList fields = QString::fromUtf8(answer).split('\x1f');
    fields.removeLast();
    return fields;
}

Runners startRunners(const Scratch& folder)
{
    Runners runners;
    const auto start = [&](const QString& name, const QString& program, const QStringList& arguments = {}) {
        runners.push_back(std::make_unique<Runner>(name, program, arguments, folder.path()));
    };
    start("C", inBuildTree("tests/bin/c_runner"));
    start("C++", inBuildTree("tests/bin/cpp_runner"));
    if constexpr (ESPALIER_RUNS_INTERPRETERS == 0)
        return runners;

    // LuaJIT takes zips, and so this build's library and not the C# package's.
    copyInto(folder, inSourceTree("app/examples/love/espalier.lua"), "lua/espalier.lua");
    copyInto(folder, inSourceTree("model/runtime/espalier.h"), "lua/espalier.h");
    copyInto(folder, ESPALIER_LIBRARY, "lua/libespalier.so");
    start("Lua", "luajit", {"-e", "package.path = 'lua/?.lua'", runnerSource("lua_runner.lua")});

    runTool(
        folder, "esbuild",
        {runnerSource("javascript_runner.ts"), "--bundle", "--platform=node", "--format=esm", "--outfile=runner.mjs"});
    start("JavaScript", "node", {"runner.mjs", ESPALIER_WASM});

    installCSharpPackage(folder);
    start("C#", "mono", {compileCSharp(folder, runnerSource("CSharpRunner.cs"))});
    return runners;
}

QByteArray runTool(const Scratch& folder, const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    if (!process.waitForFinished(patienceMs))
        qFatal("%s: %s", qPrintable(program), qPrintable(process.errorString()));
    QByteArray output = process.readAll();
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(program), output.constData());
    return output;
}

void installCSharpPackage(const Scratch& folder)
{
    runTool(folder, "tar", {"xzf", ESPALIER_CSHARP_PACKAGE});
    copyInto(folder, folder.path("package/Plugins/Linux/libespalier.so"), "libespalier.so");
    compileStrictly(folder, {"-target:library", "-unsafe", "-doc:Espalier.Runtime.xml", "-nowarn:1591",
                             "-out:Espalier.Runtime.dll", "-recurse:package/Runtime/*.cs"});
}

QString compileCSharp(const Scratch& folder, const QString& source)
{
    QString program = QFileInfo(source).baseName() + ".exe";
    compileStrictly(folder, {"-r:Espalier.Runtime.dll", "-out:" + program, source});
    return program;
}

void exportPack(const Scratch& folder, const QString& name, const QString& mod, const QStringList& options)
{
    const Run run =
        runEspalier(folder.path(), QStringList{"export", inSourceTree(mod), "-o", name + ".espack"} + options);
    if (run.status != 0)
        qFatal("Cannot export %s: %s%s", qPrintable(mod), run.out.constData(), run.err.constData());
}

} // namespace espalier::test
