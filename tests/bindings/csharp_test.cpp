#include "tests/bindings/c_header.h"
#include "tests/bindings/runner.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>

using namespace espalier::test;

/// The package as a game's programmer gets it: unpacked from its file, outside the checkout.
class CSharpTest : public QObject {
    Q_OBJECT

    Scratch m_folder;

    /// Makes the package again in the folder, with a second library. Gives what CMake said if that failed.
    QByteArray packWithDll(const Scratch& folder, const QByteArray& dll) const
    {
        folder.write("from windows/runtime.dll", dll);
        QProcess cmake;
        cmake.start(ESPALIER_CMAKE,
                    {"-Darchive=" + folder.path("both.tgz"), "-Dstaging=" + folder.path(), "-Dversion=1.0.0",
                     "-Dlicense=" + inSourceTree("LICENSE"),
                     "-Dlibraries=" + m_folder.path("libespalier.so") + ';' + folder.path("from windows/runtime.dll"),
                     "-P", inSourceTree("app/bindings/csharp/packaging/MakePackage.cmake")});
        const bool isMade = cmake.waitForFinished(120'000) && cmake.exitCode() == 0;
        return isMade ? QByteArray() : "failed: " + cmake.readAllStandardError().simplified();
    }

private Q_SLOTS:
    void initTestCase()
    {
        installCSharpPackage(m_folder);
        exportPack(m_folder, "tidewater", "app/examples/tidewater");
        exportPack(m_folder, "keep", "tests/bindings/mods/keep");
    }

    void runsTheExample()
    {
        const QString example = compileCSharp(m_folder, "package/Samples~/Console/Example.cs");
        QCOMPARE(runTool(m_folder, "mono", {example, "tidewater.espack"}),
                 "requires tidewater:knots; requires tidewater:rowing\n"
                 "Sail as close as 70 degrees to the wind.\n"
                 "Points left: 0\n");
    }

    void theManualShowsTheExample()
    {
        const QString shown = capturesIn(sourceText("docs/csharp.md"), "```csharp\n(.*?)```").value(0).simplified();
        QVERIFY(!shown.isEmpty());
        QVERIFY(QString::fromUtf8(m_folder.read("package/Samples~/Console/Example.cs")).simplified().contains(shown));
    }

    void passesTheChecksOfItsOwnLanguage()
    {
        const QString checks = compileCSharp(m_folder, inSourceTree("tests/bindings/CSharpChecks.cs"));
        QCOMPARE(runTool(m_folder, "mono", {checks, "tidewater.espack", "keep.espack"}), "All passed\n");
    }

    void itsLibraryNeedsOnlyGlibc()
    {
        const QString headers = QString::fromUtf8(runTool(m_folder, "objdump", {"-p", "libespalier.so"}));
        QStringList needed = capturesIn(headers, R"(NEEDED +(\S+))");
        QVERIFY(needed.contains("libc.so.6"));
        needed.removeIf([](const QString& name) { return name.startsWith("ld-") || name == "libm.so.6"; });
        QCOMPARE(needed, QStringList("libc.so.6"));
    }

    void takesADllThatWasBuiltElsewhere()
    {
        const Scratch folder;
        const QByteArray library = m_folder.read("libespalier.so");
        QCOMPARE(packWithDll(folder, "MZ" + library), QByteArray());
        QCOMPARE(folder.read("package/Plugins/Linux/libespalier.so"), library);
        QCOMPARE(folder.read("package/Plugins/Windows/espalier.dll"), "MZ" + library);
        QVERIFY(folder.read("package/Plugins/Windows/espalier.dll.meta").contains("Standalone: Win64"));
        QVERIFY(folder.read("package/Third Party Notices.md").contains("## libzip"));

        const QByteArray older = QByteArray(library).replace("espalier_unlock_path", "espalier_unlock_ways");
        QVERIFY(packWithDll(folder, older).contains("no espalier_unlock_path in"));
    }

    void carriesTheLicencesOfWhatIsCompiledIn()
    {
        QFile installed("/usr/share/doc/libfmt-dev/copyright");
        if (!installed.open(QIODevice::ReadOnly))
            QSKIP("fmt is not from Debian's package");
        QVERIFY(m_folder.read("package/Third Party Notices.md").contains(installed.readAll()));
    }

    void isLaidOutForUnity()
    {
        const QJsonObject manifest = QJsonDocument::fromJson(m_folder.read("package/package.json")).object();
        QCOMPARE(manifest["name"].toString(), "com.espalier.runtime");
        QVERIFY(!m_folder.files("package/" + manifest["samples"][0]["path"].toString()).isEmpty());
        QVERIFY(QJsonDocument::fromJson(m_folder.read("package/Runtime/Espalier.Runtime.asmdef"))["allowUnsafeCode"]
                    .toBool());
        QVERIFY(m_folder.read("package/Plugins/Linux/libespalier.so.meta").contains("Standalone: Linux64"));

        QSet<QString> ids;
        QDirIterator assets(m_folder.path("package"), QDir::AllEntries | QDir::NoDotAndDotDot,
                            QDirIterator::Subdirectories);
        while (assets.hasNext()) {
            const QString asset = assets.next();
            if (asset.endsWith(".meta") || asset.contains("Samples~"))
                continue;
            const QString meta = QString::fromUtf8(m_folder.read(asset + ".meta"));
            const QString id = capturesIn(meta, "guid: ([0-9a-f]{32})\n").value(0);
            QVERIFY2(!id.isEmpty() && !ids.contains(id), qPrintable(asset));
            ids << id;
        }
    }
};

ESPALIER_TEST(CSharpTest)
#include "csharp_test.moc"
