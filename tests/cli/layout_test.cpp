#include "tests/support/command_line.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace espalier::test;

/// The commands `layout` and `tidy`.
class LayoutTest : public QObject {
    Q_OBJECT

    static QByteArray modWith(const QByteArray& firstSkill)
    {
        return "mod: {id: m}\ndisciplines: [{id: d}]\nskills:\n- " + firstSkill +
               "\n- {id: b, discipline: d, requires: a}\n";
    }

    const QByteArray m_mod = modWith("{id: a, discipline: d}");

private Q_SLOTS:
    void printsTheDrawingAndSavesNothing()
    {
        const Scratch scratch{{"m.yaml", m_mod}};
        const Run run = runEspalier(scratch.path(), {"layout", "m.yaml", "--json", "--effort", "quick"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json(), QJsonDocument::fromJson(R"({"disciplines": [{"id": "m:d", "slots": 13, "rows": "depth",
            "shape": "grid", "direction": "down", "width": 104, "height": 24, "tiers": [],
            "skills": [{"id": "m:a", "depth": 0, "row": 0, "slot": 6, "rect": [48, 0, 8, 8],
                        "frame": "card", "size": "normal", "color": null},
                       {"id": "m:b", "depth": 1, "row": 1, "slot": 6, "rect": [48, 16, 8, 8],
                        "frame": "card", "size": "normal", "color": null}],
            "links": [{"from": "m:a", "to": "m:b", "any_of": false, "points": [[52, 8], [52, 16]]}],
            "broken_links": []}]})")
                                 .object());
        QCOMPARE(scratch.files().size(), 1);
    }

    void printsAModWithACycleAndFails()
    {
        const Scratch scratch{{"m.yaml", modWith("{id: a, discipline: d, requires: b}")}};
        const Run run = runEspalier(scratch.path(), {"layout", "m.yaml", "--json"});
        QCOMPARE(run.status, 1);
        QVERIFY(run.err.contains("[cycle]"));
        QCOMPARE(run.json()["disciplines"].toArray()[0].toObject()["broken_links"].toArray().size(), 1);
    }

    void followsTheArrangementUntilTidied()
    {
        const Scratch scratch{{"m.yaml", m_mod},
                              {"m.layout", "discipline d depth/13\nskill a 0 2\nskill b 1 2\nlink a b 0\n"}};
        QCOMPARE(runEspalier(scratch.path(), {"layout", "m.yaml"}).out,
                 "m:d (slots: 13, rows: 2)\n  row 0:  2 m:a\n  row 1:  2 m:b\n");
        QCOMPARE(runEspalier(scratch.path(), {"tidy", "m.yaml"}).status, 0);
        QVERIFY(scratch.read("m.layout").endsWith("skill a 0 6\nskill b 1 6\nlink a b 0\n"));
        QCOMPARE(scratch.read("m.yaml"), m_mod);
    }

    void tidySavesNothingFromAPartialReading()
    {
        const Scratch scratch{{"m/mod.yaml", m_mod}, {"m/more.yaml", "skills: [{id: c"}};
        QCOMPARE(runEspalier(scratch.path(), {"tidy", "m"}).status, 1);
        QVERIFY(scratch.read("m/mod.layout").isNull());
    }
};

ESPALIER_TEST(LayoutTest)
#include "layout_test.moc"
