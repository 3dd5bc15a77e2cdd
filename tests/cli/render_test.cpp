#include "tests/support/command_line.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QXmlStreamReader>

namespace espalier::test {
namespace {

constexpr auto renderedMod = R"(
mod: {id: m}
disciplines: [{id: sea, name: "<i>Sea</i>"}, {id: land, name: Land}]
skills:
  - {id: a, discipline: sea, name: "<b>&\x01é"}
  - {id: b, discipline: sea, name: Rowing, requires: a}
  - {id: c, discipline: land, name: Hiking}
)";

/// Empty if the SVG is not well-formed.
QStringList textsIn(const QByteArray& svg)
{
    QStringList texts;
    QXmlStreamReader reader(svg);
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text")
            texts += reader.readElementText();
    }
    return reader.hasError() ? QStringList() : texts;
}

class RenderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void drawsAllDisciplinesWithNamesAsText()
    {
        const Scratch folder{{"m.yaml", renderedMod}};
        const Run run = runEspalier(folder.path(), {"render", "m.yaml", "-o", "tree.svg"});
        QCOMPARE(run.err, "");
        QCOMPARE(run.status, 0);
        const QStringList texts = textsIn(folder.read("tree.svg"));
        for (const QString& name : QStringList{"<i>Sea</i>", QString::fromUtf8("<b>& é"), "Rowing", "Land", "Hiking"})
            QVERIFY2(texts.contains(name), qPrintable(name));

        runEspalier(folder.path(), {"render", "m.yaml", "-o", "again.svg"});
        QCOMPARE(folder.read("again.svg"), folder.read("tree.svg"));
    }

    void drawsOneDiscipline()
    {
        const Scratch folder{{"m.yaml", renderedMod}};
        QCOMPARE(runEspalier(folder.path(), {"render", "m.yaml", "--discipline", "LAND", "-o", "a.svg"}).status, 0);
        QVERIFY(textsIn(folder.read("a.svg")).contains("Hiking"));
        QVERIFY(!textsIn(folder.read("a.svg")).contains("Rowing"));
    }

    void writesPngInEitherTheme()
    {
        const Scratch folder{{"m.yaml", renderedMod}};
        QCOMPARE(runEspalier(folder.path(), {"render", "m.yaml", "-o", "light.PNG"}).status, 0);
        QCOMPARE(runEspalier(folder.path(), {"render", "m.yaml", "--dark", "-o", "dark.png"}).status, 0);
        QVERIFY(folder.read("light.PNG").startsWith("\x89PNG"));
        QVERIFY(folder.read("light.PNG") != folder.read("dark.png"));
    }

    void drawsAModWithErrorsAndFails()
    {
        const Scratch folder{{"m.yaml", QByteArray(renderedMod) + "  - {id: d, discipline: sea, requires: nobody}\n"}};
        const Run run = runEspalier(folder.path(), {"render", "m.yaml", "-o", "a.svg"});
        QCOMPARE(run.status, 1);
        QVERIFY(run.err.contains("[unknown-id]"));
        QVERIFY(textsIn(folder.read("a.svg")).contains("Rowing"));
    }

    void refusesWhatItCannotDraw()
    {
        QByteArray chain = "mod: {id: m}\ndisciplines: {id: d}\nskills:\n  - {id: s0, discipline: d}\n";
        for (int i = 1; i < 1000; ++i)
            chain += QStringLiteral("  - {id: s%1, discipline: d, requires: s%2}\n").arg(i).arg(i - 1).toUtf8();
        const Scratch folder{{"m.yaml", chain}};
        QCOMPARE(runEspalier(folder.path(), {"render", "m.yaml", "-o", "a.gif"}).status, 2);
        QCOMPARE(runEspalier(folder.path(), {"render", "m.yaml", "--discipline", "x", "-o", "a.svg"}).status, 1);
        const Run tall = runEspalier(folder.path(), {"render", "m.yaml", "-o", "a.png"});
        QCOMPARE(tall.status, 1);
        QVERIFY(tall.err.contains("too large for a PNG"));
        QCOMPARE(folder.files().size(), 1);
    }
};

} // namespace

ESPALIER_TEST(RenderTest)

} // namespace espalier::test

#include "render_test.moc"
