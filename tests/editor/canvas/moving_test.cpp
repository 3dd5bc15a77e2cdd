#include "model/content/fields/fields.h"
#include "model/edit/skills/link_edits.h"
#include "tests/editor/canvas/canvas_rig.h"
#include "tests/model/edit/edited.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QMenu>
#include <QSignalSpy>

namespace espalier::test {
namespace {

using content::Kind;

const std::string fleet = R"(mod: {id: m}
disciplines:
  - {id: sea}
  - {id: land}
  - {id: air, requires: [sail]}
skills:
  - {id: rope, discipline: sea, cost: 4}
  # Saves from the beta own this.
  - id: sail
    discipline: sea
    like: rope
    name: Sail # not Canvas
    aliases: [canvas]
    sound: flap.ogg
    allow: [unknown-key]
    requires: [{skill: rope, draw: badge}]
    data: {code: '007', speed: 1.50}
  - {id: mast, discipline: sea, like: sail, requires: [sail]}
  - {id: oar, discipline: sea, excludes: [sail]}
  - {id: far, discipline: land}
translations:
  de: {skills: {sail: {name: Segel}}}
)";

const std::string tiered = R"(mod: {id: m}
disciplines: [{id: d, tiers: [low, mid, top]}, {id: e, tiers: [low, mid, top]}]
skills:
  - {id: a, discipline: d}
  - {id: b, discipline: d}
  - {id: c, discipline: d, tier: mid}
  - {id: c1, discipline: d, requires: [c]}
  - {id: c2, discipline: d, requires: [c], tier: mid}
  - {id: z, discipline: d, tier: top}
)";

QString textOf(const CanvasRig& rig)
{
    return textAfter(Result<edit::Snapshot>(rig.document().snapshot()));
}

void use(CanvasRig& rig, Qt::Key key, const std::vector<std::string>& skills)
{
    rig.view().edits().select(skills);
    rig.key(key, Qt::ControlModifier);
}

void pasteInNextTab(const CanvasRig& rig)
{
    rig.key(Qt::Key_PageDown, Qt::ControlModifier);
    rig.key(Qt::Key_V, Qt::ControlModifier);
}

void change(const CanvasRig& rig, const Result<edit::Snapshot>& edited)
{
    QVERIFY(rig.document().apply("Edit", edited));
    rig.settle();
}

std::string writtenIn(const CanvasRig& rig, const std::string& id, std::string_view key)
{
    return rig.document().snapshot().edited().entryAt(rig.skill(id)->source).value[key].text();
}

/// The tier of each skill, as a digit.
QString tiersOf(const CanvasRig& rig)
{
    QString tiers;
    for (const content::Skill& skill : rig.document().content().skills)
        tiers += QString::number(skill.tier);
    return tiers + QString::fromStdString(codesOf(rig.document().problems()));
}

/// Empty space at the height of a skill.
QPoint beside(CanvasRig& rig, const std::string& skill)
{
    return {rig.canvas().viewport()->width() - 30, rig.at(skill).y()};
}

class MovingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cutAndPasteChangeOnlyTheDiscipline()
    {
        CanvasRig rig{{fleet}};
        const QString moved = textOf(rig).replace("    discipline: sea", "    discipline: land");
        use(rig, Qt::Key_X, {"m:sail"});
        QVERIFY(!rig.skill("sail"));
        pasteInNextTab(rig);
        QCOMPARE(textOf(rig), moved);
        QCOMPARE(rig.selection(), "sail");
        rig.undo();
        rig.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(textOf(rig), moved);
    }

    void editsBetweenCutAndPasteStay()
    {
        CanvasRig rig{{fleet}};
        const QString moved =
            textOf(rig).replace("    discipline: sea", "    discipline: land").replace("cost: 4", "cost: 5");
        use(rig, Qt::Key_X, {"m:sail"});
        change(rig, setField(rig.document().snapshot(), skillNamed("m:rope"), "cost", parsed("5")));
        pasteInNextTab(rig);
        QCOMPARE(textOf(rig), moved);
    }

    void aCutSkillComesBackAmongChangedNeighbours()
    {
        CanvasRig rig{{fleet}};
        use(rig, Qt::Key_X, {"m:sail"});
        change(rig, addLink(rig.document().snapshot(), {"m:oar", "m:mast"}));
        change(rig, renameEntry(rig.document().snapshot(), skillNamed("m:mast"), "pole"));
        use(rig, Qt::Key_Delete, {"m:rope"});
        pasteInNextTab(rig);
        QCOMPARE(rig.parentsOf("pole"), "oar sail");
        QCOMPARE(rig.parentsOf("sail"), "");
        QCOMPARE(writtenIn(rig, "pole", "like"), "sail");
        QCOMPARE(rig.skill("canvas")->nameIn("de"), "Segel");
        QCOMPARE(rig.skill("sail")->costOf(1), 4);
        QVERIFY(textOf(rig).contains("name: Sail # not Canvas"));
        QCOMPARE(codesOf(rig.document().content().problems), "");
    }

    void anotherModsSkillMovesByAPatch()
    {
        CanvasRig rig{{fleet, "mod: {id: p, depends: m}\npatches:\n  - {skill: m:sail, set: {cost: 2}}\n"}};
        use(rig, Qt::Key_X, {"m:sail"});
        pasteInNextTab(rig);
        QCOMPARE(textOf(rig),
                 "mod: {id: p, depends: m}\npatches:\n  - {skill: m:sail, set: {cost: 2, discipline: m:land}}\n");
    }

    void aCopyHasAllButTheAliases_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::newRow("duplicate") << "D";
        QTest::newRow("copy") << "CV";
        QTest::newRow("second paste") << "XVV";
        QTest::newRow("cut undone") << "XZV";
    }

    void aCopyHasAllButTheAliases()
    {
        QFETCH(const QString, keys);
        CanvasRig rig{{fleet}};
        rig.view().edits().select({"m:sail"});
        for (const QChar key : keys)
            key == u'Z' ? rig.undo() : rig.key(static_cast<Qt::Key>(key.unicode()), Qt::ControlModifier);
        QCOMPARE(rig.selection(), "sail_2");
        QCOMPARE(rig.skill("sail_2")->nameIn("de"), "Segel");
        QCOMPARE(writtenIn(rig, "sail_2", "sound"), "flap.ogg");
        QCOMPARE(textOf(rig).count("# not Canvas"), 2);
        QVERIFY(rig.skill("sail_2")->aliases.empty());
        QCOMPARE(rig.skill("canvas"), rig.skill("sail"));
    }

    void aCopyOfAnOutdatedTranslationIsOutdated()
    {
        CanvasRig rig{{fleet}};
        change(rig, setField(rig.document().snapshot(), skillNamed("m:sail"), "name", parsed("Jib")));
        use(rig, Qt::Key_D, {"m:sail"});
        QCOMPARE(rig.skill("sail_2")->translations.at(0).translatedFrom.value_or(""), "Sail");
    }

    void aSkillMovesToAnotherModWhole()
    {
        const auto withIcon = [](const CanvasRig& rig, const char* skill, const char* bytes) {
            change(rig, setIcon(rig.document().snapshot(), std::vector{skillNamed(skill)}, "sail.svg", bytes));
        };
        content::Value data;
        {
            CanvasRig from{{fleet}};
            withIcon(from, "m:sail", "<svg id='sail'/>");
            data = from.skill("sail")->data;
            use(from, Qt::Key_X, {"m:sail"});
        }
        CanvasRig rig{{"mod: {id: n}\ndisciplines: [{id: d}]\nskills:\n- id: rope\n  discipline: d\n"}};
        withIcon(rig, "n:rope", "<svg id='other'/>");
        rig.key(Qt::Key_V, Qt::ControlModifier);
        const content::Skill* sail = rig.skill("n:canvas");
        QVERIFY(sail);
        QCOMPARE(sail->id, "n:sail");
        QCOMPARE(sail->nameIn("de"), "Segel");
        QCOMPARE(sail->costOf(1), 4);
        QCOMPARE(sail->data, data);
        QCOMPARE(*rig.document().content().bytesOf(sail->icon), "<svg id='sail'/>");
        QCOMPARE(writtenIn(rig, "n:sail", "sound"), "flap.ogg");
        QVERIFY(textOf(rig).contains("name: Sail # not Canvas"));
        QCOMPARE(rig.parentsOf("n:sail"), "");
    }

    void aSkillMovedToAnAddOnKeepsItsIdAndParents()
    {
        {
            CanvasRig from{{fleet}};
            use(from, Qt::Key_X, {"m:mast"});
        }
        CanvasRig rig{{fleet, "mod: {id: p, depends: m}\n"}};
        rig.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(rig.parentsOf("p:mast"), "sail");
    }

    void aMoveOpensNoTiersGates()
    {
        CanvasRig rig{{tiered}};
        use(rig, Qt::Key_X, {"m:c"});
        pasteInNextTab(rig);
        QCOMPARE(tiersOf(rig), "001112");
        QCOMPARE(rig.parentsOf("c1"), "c");
    }

    void draggingIntoABandTakesItsTier()
    {
        CanvasRig rig{{tiered}};
        const std::size_t rows = rig.view().treeScene()->tree().grid->rowOffsets.size();
        rig.view().edits().select({"m:a", "m:b"});
        rig.drag(rig.at("a"), beside(rig, "z"));
        QCOMPARE(tiersOf(rig), "221112");
        QCOMPARE(rig.view().treeScene()->tree().grid->rowOffsets.size(), rows - 1);
        QCOMPARE(rig.steps(), 1);
    }

    void childrenFollowDownButNotUp()
    {
        CanvasRig rig{{tiered}};
        rig.drag(rig.at("c"), beside(rig, "a"));
        QCOMPARE(tiersOf(rig), "000112");
        rig.undo();
        rig.drag(rig.at("c"), beside(rig, "z"));
        QCOMPARE(tiersOf(rig), "002222");
    }

    void draggingAboveAParentsTierIsRefused()
    {
        CanvasRig rig{{tiered}};
        const QSignalSpy refused(&rig.document(), &editor::Document::editRefused);
        rig.drag(rig.at("c1"), beside(rig, "a"));
        QCOMPARE(rig.steps(), 0);
        QCOMPARE(refused.size(), 1);
        QCOMPARE(refused[0][0], "c1 cannot go above its prerequisite c, which is in the tier mid");
    }

    void keysStepThroughTheTiers()
    {
        CanvasRig rig{{tiered}};
        use(rig, Qt::Key_Down, {"m:a", "m:z"});
        QCOMPARE(tiersOf(rig), "101112");
        rig.key(Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(tiersOf(rig), "001111");
    }

    void aBandsMenuAddsToItsTier()
    {
        CanvasRig rig{{tiered}};
        use(rig, Qt::Key_C, {"m:a"});
        for (const int item : {1, 0}) {
            const QPoint at = beside(rig, "z");
            QContextMenuEvent event(QContextMenuEvent::Mouse, at, rig.canvas().viewport()->mapToGlobal(at));
            QCoreApplication::sendEvent(rig.canvas().viewport(), &event);
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            QVERIFY(menu);
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(item)).center());
            rig.settle();
            QCOMPARE(rig.skill(rig.selection().toStdString())->tierId, "top");
        }
    }

    void anotherDisciplineOpensNoTiersGates()
    {
        CanvasRig rig{{tiered}};
        change(rig, setField(rig.document().snapshot(), skillNamed("m:c"), "discipline", parsed("e")));
        QCOMPARE(tiersOf(rig), "001112");
    }

    void unknownKeysOutlastTheirListsChanges()
    {
        const auto start = snapshotOf({"mod: {id: m}\ndisciplines:\n- {id: d, tiers: [{id: low, tint: red}]}\nskills:\n"
                                       "- {id: a, discipline: d, pin: {slot: 1, why: art}}\n- {id: b, discipline: d}\n"
                                       "- {id: c, discipline: d, requires: [{skill: a, why: lore}]}\n"});
        const auto whys = [](const Result<edit::Snapshot>& edited) { return textAfter(edited).count("why: "); };
        QCOMPARE(whys(replaceLink(start, {"m:a", "m:c"}, {"m:b", "m:c"})), 2);
        QCOMPARE(whys(replaceLink(start, {"m:a", "m:c"}, {"m:a", "m:c", edit::LinkKind::RequiresAny})), 2);
        QCOMPARE(whys(setField(start, skillNamed("m:c"), "requires", parsed("[m:a, m:b]"))), 2);
        QCOMPARE(whys(setField(start, skillNamed("m:a"), "pin", parsed("{slot: 2}"))), 2);
        for (const char* tiers : {"[{id: low, min_spent: 1}, top]", "[first]"})
            QVERIFY(
                textAfter(setField(start, {Kind::Discipline, "m:d"}, "tiers", parsed(tiers))).contains("tint: red"));
    }
};

} // namespace

ESPALIER_TEST(MovingTest)

} // namespace espalier::test

#include "moving_test.moc"
