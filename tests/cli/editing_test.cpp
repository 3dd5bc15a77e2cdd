#include "tests/support/command_line.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonArray>

using namespace espalier::test;

/// The commands that write a mod: set, rename, new and import --into.
class EditingTest : public QObject {
    Q_OBJECT

    const QByteArray m_skills = "# The first\r\nskills:\r\n  - id: oars\r\n    discipline: d\r\n    cost: 2 # cheap\r\n"
                                "  - {id: sails, discipline: d, requires: oars}\r\n  - {id: nets, discipline: d}";
    std::unique_ptr<Scratch> m_scratch;

    Run run(const QStringList& arguments) const { return runEspalier(m_scratch->path(), arguments); }
    QJsonValue skill(const QString& mod, int index) const
    {
        return run({"show", mod, "--json"}).json()["skills"].toArray().at(index);
    }

private Q_SLOTS:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        m_scratch->write("base/mod.yaml", "mod: {id: base}\ndisciplines: [{id: d}]\n");
        m_scratch->write("base/skills.yaml", m_skills);
        m_scratch->write("more.yaml", "mod: {id: more, depends: base}\n");
    }

    void setChangesOnlyTheValue()
    {
        auto expected = m_scratch->files();
        expected["base/skills.yaml"].replace("cost: 2", "cost: 30");
        QCOMPARE(run({"set", "base", "Skill", "OARS", "cost", "30"}).status, 0);
        QCOMPARE(m_scratch->files(), expected);
    }

    void aSheetUpdatesAModInPlace()
    {
        m_scratch->write("s.csv", "Schl\xFCssel;Preis\noars;30\nsails;\n");
        const auto import = [this](const QStringList& options) {
            return run(QStringList{"import", "--from", "csv", "--column", "id=#1", "--column", "cost=preis", "s.csv"} +
                       options);
        };
        auto expected = m_scratch->files();
        QCOMPARE(import({"--encoding", "ISO-8859-1"}).status, 2);
        QVERIFY(import({"--into", "base", "--encoding", "Morse"}).err.contains("no encoding \"Morse\""));
        QCOMPARE(m_scratch->files(), expected);

        expected["base/skills.yaml"].replace("cost: 2", "cost: 30");
        const Run updated = import({"--into", "base", "--encoding", "ISO-8859-1"});
        QVERIFY2(updated.out.contains("changed 1 skill: base:oars (cost)"), updated.out + updated.err);
        QCOMPARE(m_scratch->files(), expected);
        QCOMPARE(import({"--into", "base", "--encoding", "ISO-8859-1", "--delete-missing"}).status, 0);
        QVERIFY(!m_scratch->read("base/skills.yaml").contains("nets"));
    }

    void setTakesAnyText()
    {
        for (const QString& name : QStringList{"007", "[a, b]", "-5", "a: b # c", "show", "--json", "Вёсла"}) {
            QCOMPARE(run({"set", "base", "skill", "oars", "name", "--", name}).status, 0);
            QCOMPARE(skill("base", 0)["name"], name);
        }
        QCOMPARE(run({"set", "base", "skill", "oars", "name", ""}).status, 0);
        QCOMPARE(m_scratch->read("base/skills.yaml"), m_skills);
        QCOMPARE(run({"set", "base", "skill", "oars", "data.drag", "-0.5"}).status, 0);
        QCOMPARE(skill("base", 0)["data"]["drag"], -0.5);
        QCOMPARE(run({"set", "base", "skill", "nets", "requires", "[oars, sails]"}).status, 0);
        QCOMPARE(skill("base", 2)["requires"], QJsonArray({"base:oars", "base:sails"}));
    }

    void setRefusesALostGateAndTellsOfNewWarnings()
    {
        Scratch scratch;
        scratch.write("m.yaml",
                      "mod: {id: m}\ndisciplines: [{id: d}]\nskills:\n  - {id: a, discipline: d, data: {crit: 5}}\n");
        const auto set = [&](const QString& field, const QString& value) {
            return runEspalier(scratch.path(), {"set", "m.yaml", "skill", "a", field, value});
        };
        const Run gate = set("needs", "level:5");
        QCOMPARE(gate.status, 1);
        QVERIFY2(gate.err.contains("write level: 5"), gate.err);
        const Run text = set("description", "+{crti}%");
        QCOMPARE(text.status, 0);
        QVERIFY2(text.err.contains("did you mean crit? [bad-placeholder]"), text.err);
        QCOMPARE(set("cost", "2").err, "");
    }

    void importRefusesALostGateAndTellsOfWarnings()
    {
        Scratch scratch;
        const auto import = [&](const QByteArray& sheet) {
            scratch.write("s.csv", sheet);
            return runEspalier(scratch.path(), {"import", "--from", "csv", "s.csv", "-o", "m.yaml"});
        };
        const Run gate = import("id,requires,needs\na,,level:5\n");
        QCOMPARE(gate.status, 1);
        QVERIFY2(gate.err.contains("write level: 5"), gate.err);
        const Run text = import("id,requires,description,data.crit\na,,+{crti}%,5\n");
        QCOMPARE(text.status, 0);
        QVERIFY2(text.err.contains("[bad-placeholder]"), text.err);
    }

    void aLostGateIsNotExported()
    {
        Scratch scratch;
        scratch.write("m.yaml",
                      "mod: {id: m}\ndisciplines: [{id: d}]\nskills:\n  - {id: a, discipline: d, needs: {level:5}}\n");
        QCOMPARE(runEspalier(scratch.path(), {"export", "m.yaml", "-o", "m.espack"}).status, 1);
    }

    void setHoldsTheNestingLimit()
    {
        const auto statusWithDots = [this](const QString& mod, int dots) {
            return run({"set", mod, "skill", "oars", "data" + QStringLiteral(".x").repeated(dots), "1"}).status;
        };
        for (const QString& mod : QStringList{"more.yaml", "base"}) {
            QCOMPARE(statusWithDots(mod, 62), 1);
            QCOMPARE(statusWithDots(mod, 15'000), 1);
            QCOMPARE(statusWithDots(mod, 61), 0);
        }
    }

    void setPatchesAnotherModsEntry()
    {
        QCOMPARE(run({"set", "more.yaml", "skill", "oars", "cost", "9"}).status, 0);
        QCOMPARE(skill("more.yaml", 0)["cost"], 9);
        QCOMPARE(m_scratch->read("base/skills.yaml"), m_skills);
    }

    void setEditsAsTheEditorDoes()
    {
        const QByteArray head = "mod: {id: r}\nelements: [{id: a, key: A}, {id: b, key: B}, {id: c}]\n";
        m_scratch->write("r.yaml", head + "rules: [{id: r, combine: [a, b], into: c}]\n");
        QCOMPARE(run({"set", "r.yaml", "rule", "r", "cancel", "a,b"}).status, 0);
        QCOMPARE(m_scratch->read("r.yaml"), head + "rules: [{id: r, cancel: [a, b]}]\n");

        QCOMPARE(run({"set", "more.yaml", "skill", "sails", "requires", ""}).status, 0);
        QCOMPARE(skill("more.yaml", 1)["requires"], QJsonArray());
        QCOMPARE(run({"set", "more.yaml", "skill", "sails", "requires", "--reset"}).status, 0);
        QCOMPARE(skill("more.yaml", 1)["requires"], QJsonArray{"base:oars"});
        QCOMPARE(run({"set", "more.yaml", "skill", "sails", "requires"}).status, 2);
    }

    void setTellsOfTheErrorsThatItCauses()
    {
        const Run breaking = run({"set", "base", "skill", "oars", "requires", "sails"});
        QCOMPARE(breaking.status, 0);
        QVERIFY(breaking.err.contains("[cycle]"));
        QVERIFY(run({"set", "base", "skill", "nets", "cost", "3"}).err.isEmpty());
    }

    void aRefusalChangesNothing()
    {
        const auto before = m_scratch->files();
        for (const QString& line : QStringList{
                 "set base skill oasr cost 1", "set base skill oars cost lots", "set base skill oars csot 1",
                 "rename base skill oars sails", "rename base skill oars a/b", "rename more.yaml skill oars paddles",
                 "new base", "new more.yaml", "export base -o more.yaml", "export base --target csv -o more.layout"}) {
            const Run refused = run(line.split(u' '));
            QVERIFY2(refused.status == 1, qPrintable(line));
            QVERIFY2(refused.err.startsWith("espalier: error: "), qPrintable(line));
        }
        QCOMPARE(m_scratch->files(), before);
    }

    void renameKeepsReferencesAndThePicture()
    {
        QCOMPARE(run({"tidy", "base"}).status, 0);
        QCOMPARE(run({"set", "base", "skill", "nets", "requires", "sails"}).status, 0);
        QByteArray picture = run({"layout", "base", "--json"}).out;
        QCOMPARE(run({"rename", "base", "skill", "oars", "paddles"}).status, 0);
        QCOMPARE(skill("base", 0)["aliases"].toArray().size(), 1);
        QCOMPARE(skill("base", 1)["requires"], QJsonArray{"base:paddles"});
        QCOMPARE(run({"layout", "base", "--json"}).out, picture.replace("base:oars", "base:paddles"));
        QVERIFY(m_scratch->read("base/mod.layout").contains("paddles"));
        QVERIFY(!m_scratch->read("base/mod.layout").contains("oars"));
    }

    void newMakesACleanMod()
    {
        QCOMPARE(run({"new", "mods/Deep Sea/"}).status, 0);
        QCOMPARE(m_scratch->files("mods/Deep Sea").size(), 3);
        QVERIFY(QFileInfo(m_scratch->path("mods/Deep Sea/icons")).isDir());
        QCOMPARE(run({"check", "mods/Deep Sea", "--strict"}).status, 0);

        QCOMPARE(run({"new", "--depends", "base", "extra"}).status, 0);
        QCOMPARE(skill("extra", 0)["id"], "base:oars");
    }
};

ESPALIER_TEST(EditingTest)
#include "editing_test.moc"
