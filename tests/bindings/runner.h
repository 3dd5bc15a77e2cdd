#pragma once

#include "tests/support/command_line.h"
#include "tests/support/scratch.h"

#include <QProcess>

#include <memory>
#include <vector>

namespace espalier::test {

/// A program from the folder `runners`, which plays through one binding.
///
/// A request is a line of words with tabs between; the first names it. Those that load take a name and a path for each
/// pack or file. An answer is fields that each end with U+001F, and then U+001E. Truth is 1 or 0, an enum is its
/// number, nothing is -1, and a failure is `refused` and the reason. An icon is its width and the sum of its bytes.
class Runner {
public:
    Runner(QString name, const QString& program, const QStringList& arguments, const QString& folder);
    ~Runner();
    Q_DISABLE_COPY_MOVE(Runner)

    const QString& name() const { return m_name; }
    /// If the program dies, the answer is what it wrote to its error stream.
    QStringList ask(const QStringList& request);

private:
    QString m_name;
    QProcess m_process;
};

using Runners = std::vector<std::unique_ptr<Runner>>;

/// Installs the bindings in the folder and starts a runner for each there, C's first. A build that is for another
/// system or has sanitizers starts only C's and C++'s, since no interpreter here could load its library.
Runners startRunners(const Scratch& folder);

/// Runs a program from the PATH in the folder, and ends the test if it fails.
QByteArray runTool(const Scratch& folder, const QString& program, const QStringList& arguments);
/// Unpacks the C# package as `package`, and puts its assembly and its native library at the top of the folder.
void installCSharpPackage(const Scratch& folder);
/// Compiles a program against that, and gives the name of the result.
QString compileCSharp(const Scratch& folder, const QString& source);
/// Exports mods of the checkout as `<name>.espack`.
void exportPack(const Scratch& folder, const QString& name, const QString& mod, const QStringList& options = {});

} // namespace espalier::test
