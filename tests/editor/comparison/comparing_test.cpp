#include "editor/canvas/canvas.h"
#include "editor/canvas/canvas_view.h"
#include "model/diff/report.h"
#include "tests/support/shipping.h"
#include "tests/support/suite.h"
#include "tests/ui/user.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QTextDocumentFragment>
#include <QToolTip>

namespace espalier::test {

class ComparingTest : public QObject {
    Q_OBJECT

    static constexpr auto oldMod = R"(
mod: {id: m}
disciplines: [{id: d}, {id: e}]
skills:
  - {id: oars, name: Oars, discipline: d}
  - {id: mast, name: Mast, discipline: d, requires: oars}
  - {id: sails, name: <b>Sails, discipline: d, requires: oars}
  - {id: raft, name: Raft, discipline: e}
)";
    static constexpr auto newMod = R"(
mod: {id: m}
disciplines: [{id: d}, {id: e}]
skills:
  - {id: oars, name: Oars, discipline: d}
  - {id: spar, name: Mast, discipline: d, requires: oars, aliases: mast}
  - {id: sails, name: <b>Sails, discipline: d, requires: spar, cost: 3}
  - {id: keel, name: Keel, discipline: d}
)";

    std::unique_ptr<User> m_user;

    editor::ChangeMarks& marks() const { return m_user->canvas().view().changeMarks(); }

    [[nodiscard]] bool comesTo(const std::string& summary) const
    {
        return waitUntil([&] {
            const editor::ComparisonPointer& comparison = marks().comparison();
            return comparison && comparison->isReady && diff::summaryOf(comparison->difference) == summary;
        });
    }

    void compareWith(const QString& command, const QString& path) const
    {
        m_user->pickFromMenu({"File", "Compare With", command});
        m_user->chooseFile(path);
    }

    void clickRow(int row) const
    {
        auto& list = *m_user->window().findChild<QWidget*>("changesDock")->findChild<QAbstractItemView*>();
        m_user->catchUp();
        QVERIFY(waitUntil([&] { return list.model()->rowCount() > row; }));
        list.scrollTo(list.model()->index(row, 1));
        m_user->click(*list.viewport(), list.visualRect(list.model()->index(row, 1)).center());
    }

private Q_SLOTS:
    void init()
    {
        m_user = std::make_unique<User>();
        m_user->folder().write("old/mod.yaml", oldMod);
        m_user->folder().write("new/mod.yaml", newMod);
        m_user->launch("new");
    }

    void cleanup() { m_user.reset(); }

    void itFollowsEditsUndoAndSaves()
    {
        m_user->pickFromMenu({"File", "Compare With", "Last Save"});
        QVERIFY(comesTo("No differences"));
        m_user->clickSkill("m:keel");
        m_user->setField("Cost", "5");
        QVERIFY(comesTo("1 changed"));
        m_user->press("Ctrl+S");
        QVERIFY(comesTo("No differences"));
        m_user->press("Ctrl+Z");
        QVERIFY(comesTo("1 changed"));
        QCOMPARE(marks().comparison()->difference.entries[0].fields.at(0).words, "cost: 5 → 1");
    }

    void skillsAndLinksAreMarked()
    {
        compareWith("File or Pack", "old/mod.yaml");
        QVERIFY(comesTo("1 added, 1 removed, 1 renamed, 1 changed"));
        const painting::TreeScene& scene = *m_user->canvas().treeScene();
        const editor::ChangeMarks::Places& places = *marks().places();
        QCOMPARE(places.skills[scene.indexOf("m:oars")], std::nullopt);
        QCOMPARE(places.skills[scene.indexOf("m:spar")], diff::Change::Renamed);
        QCOMPARE(places.skills[scene.indexOf("m:sails")], diff::Change::Changed);
        QCOMPARE(places.skills[scene.indexOf("m:keel")], diff::Change::Added);
        QCOMPARE(places.arrows.size(), 1U);
        QCOMPARE(scene.tree().arrows[places.arrows[0].arrow].to, scene.indexOf("m:sails"));
        QCOMPARE(places.removedLinks, std::vector({std::pair(scene.indexOf("m:oars"), scene.indexOf("m:sails"))}));

        const QPoint at = m_user->placeOf("m:sails");
        QHelpEvent help(QEvent::ToolTip, at, m_user->canvas().viewport()->mapToGlobal(at));
        QCoreApplication::sendEvent(m_user->canvas().viewport(), &help);
        const QString tip = QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText();
        QVERIFY2(tip.contains("Changed since “old”\ncost: 1 → 3\nrequires: gained Mast"), qPrintable(tip));
    }

    void aRowGoesToItsEntryOrToWhereThatWas()
    {
        m_user->folder().write("old.espack", QByteArray::fromStdString(Shipped{oldMod}.pack()));
        compareWith("File or Pack", "old.espack");
        QVERIFY(comesTo("1 added, 1 removed, 1 renamed, 1 changed"));
        clickRow(1);
        QCOMPARE(m_user->document().selection().entries().at(0).id, "m:sails");
        clickRow(3);
        QCOMPARE(m_user->canvas().discipline(), "m:e");
    }

    void itIsOutOfSightBeforeAndAfter()
    {
        QVERIFY(!m_user->find("comparisonBar"));
        QVERIFY(!m_user->find("changesDock"));
        compareWith("Folder", "old");
        QVERIFY(comesTo("1 added, 1 removed, 1 renamed, 1 changed"));
        QVERIFY(m_user->find("comparisonBar"));
        QVERIFY(m_user->find("changesDock"));
        m_user->click("Stop Comparing");
        QVERIFY(!m_user->find("comparisonBar"));
        QVERIFY(!m_user->find("changesDock"));
        QVERIFY(!marks().places());
        QVERIFY(!m_user->window().session()->isModified());
    }

    void aVersionThatCannotBeReadIsRefused()
    {
        m_user->folder().write("cut.yaml", "mod: {id: m}\nskills: [{id: a\n");
        compareWith("File or Pack", "cut.yaml");
        QVERIFY(waitUntil([this] { return m_user->dialogName() == u"failure"; }));
        QVERIFY(!marks().comparison());
    }

    void anUpdateOfAnExampleMovesItsBuilds()
    {
        for (const char* copy : {"1.0", "firewarden"})
            m_user->folder().copy(inSourceTree("app/examples/firewarden"), QLatin1String(copy));
        QByteArray text = m_user->folder().read("firewarden/mod.yaml");
        text.replace("percent: 3}}\n\n  - id: steady_breath", "percent: 5}}\n\n  - id: steady_breath")
            .replace("id: scorch", "id: singe\n    aliases: scorch")
            .replace("name: Scorch", "name: Singe")
            .replace("requires_any: [ember_ward]", "requires_any: [bellows]")
            .replace("  - id: flint_eye", "  - {id: draught, discipline: talents, name: Draught, icon: icons/wind.svg, "
                                          "tags: passive, requires_any: kindle}\n  - id: flint_eye");
        m_user->folder().write("firewarden/mod.yaml", text);
        m_user->launch("firewarden");
        compareWith("Folder", "1.0");
        QVERIFY(comesTo("1 added, 1 renamed, 2 changed; 1 build with other stats"));
        clickRow(2);
        m_user->photograph("comparing");
    }

    void anOldAddOnIsGivenTheBaseThatIsOpen()
    {
        m_user->folder().write("more.yaml", "mod: {id: more, depends: m}\npatches: [{skill: keel, set: {cost: 2}}]");
        m_user->folder().write("kept/more.yaml", "mod: {id: more, depends: m}");
        m_user->folder().write("old/mod.yaml", "mod: {id: another}");
        m_user->launch("more.yaml");
        compareWith("File or Pack", "kept/more.yaml");
        QVERIFY(comesTo("1 changed"));
    }
};

ESPALIER_TEST(ComparingTest)

} // namespace espalier::test

#include "comparing_test.moc"
