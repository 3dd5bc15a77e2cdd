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
