#include "tests/bindings/c_header.h"
#include "tests/bindings/runner.h"
#include "tests/support/suite.h"

#include <QDirIterator>

using namespace espalier::test;

namespace {

QString sourcesIn(const QString& folder, const QString& pattern)
{
    QString text;
    for (QDirIterator files(inSourceTree(folder), {pattern}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        text += sourceText(QDir(inSourceTree(".")).relativeFilePath(files.next()));
    return text;
}

QString cSharpSources()
{
    return sourcesIn("app/bindings/csharp/Runtime", "*.cs");
}

} // namespace

/// Holds the bindings to espalier.h.
class CoverageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void callsEveryFunction_data()
    {
        QTest::addColumn<QStringList>("called");
        QTest::newRow("Lua") << capturesIn(sourceText("app/examples/love/espalier.lua"), R"(\bC\.(espalier_\w+))");
        QTest::newRow("JavaScript") << capturesIn(sourcesIn("app/bindings/javascript/src", "*.ts"),
                                                  R"(\bc\.(espalier_\w+))");
        QTest::newRow("C#") << capturesIn(cSharpSources(), R"(\bNative\.(espalier_\w+))");
        QTest::newRow("the runner for C")
            << capturesIn(sourceText("tests/bindings/runners/c_runner.c"), R"((espalier_\w+))");
    }

    void callsEveryFunction()
    {
        QFETCH(QStringList, called);
        // A binding that unzips for itself loads both sorts of pack with one call, from unzipped.h.
        for (const QString& verb : QStringList{"espalier_load", "espalier_reload"}) {
            if (called.contains(verb + "_unzipped"))
                called << verb << verb + "_unpacked";
        }
        QStringList lacking = c_header::functions();
        QVERIFY(lacking.contains("espalier_reload"));
        lacking.removeIf([&](const QString& function) { return called.contains(function); });
        QCOMPARE(lacking.join(' '), QString());
    }

    void cSharpHasEveryEnum()
    {
        QList<QStringList> declared;
        for (const QString& body : capturesIn(cSharpSources(), R"(public enum \w+\s*\{(.*?)\})"))
            declared << capturesIn(body, R"((?:^|,|</summary>)\s*(\w+)(?=\s*(?:,|$)))");
        for (const QStringList& constants : c_header::enums()) {
            const auto isSame = [&](const QStringList& members) {
                return std::ranges::equal(constants, members, [](QString constant, const QString& member) {
                    return constant.remove('_').endsWith(member, Qt::CaseInsensitive);
                });
            };
            QVERIFY2(std::ranges::any_of(declared, isSame), qPrintable(constants.join(' ')));
        }
    }

    /// JavaScript's structs are those of WebAssembly, and tests/javascript holds them to the header.
    void structsHaveTheCompilersSizes()
    {
        const Scratch folder;
        const Runners runners = startRunners(folder);
        for (const QString& name : c_header::structs()) {
            const QStringList size = runners.front()->ask({"sizeof", name});
            QVERIFY2(size.value(0).toInt() > 0, qPrintable(name));
            // C# hands packs over unzipped, and takes a tree's bands from its drawing.
            const bool isInCSharp = !name.endsWith("Pack") && name != "EspalierBand";
            for (const auto& runner : runners) {
                if (runner->name() == "Lua" || (runner->name() == "C#" && isInCSharp))
                    QVERIFY2(runner->ask({"sizeof", name}) == size, qPrintable(name + " in " + runner->name()));
            }
        }
    }
};

ESPALIER_TEST(CoverageTest)
#include "coverage_test.moc"
