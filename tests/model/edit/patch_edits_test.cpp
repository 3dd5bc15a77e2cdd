#include "model/edit/skills/link_edits.h"
#include "tests/model/edit/edited.h"
#include "tests/support/property.h"

namespace espalier::test {
namespace {

constexpr const char* baseGame = R"(
mod: {id: base}
disciplines: [{id: d}]
skills: [{id: a, discipline: d, ranks: 3}, {id: b, discipline: d, requires: a}, {id: c, discipline: d}]
elements: [{id: x}, {id: y}]
rules: [{limit: x}, {limit: y}, {id: last, cancel: [x, y], before: limit-y}]
)";

edit::Snapshot addOnWith(const std::string& sections = {})
{
    return snapshotOf({baseGame, "mod: {id: m, depends: base}\n" + sections});
}

QString patchesAfter(const Result<edit::Snapshot>& edited)
{
    return textAfter(edited).section(QStringLiteral("patches:\n"), -1);
}

} // namespace

class PatchEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void changingAnotherModsSkillWritesAPatch()
    {
        auto edited = setField(addOnWith(), skillNamed("base:a"), "cost", parsed("2"));
        edited = setField(*edited, skillNamed("base:a"), "data.speed", parsed("3"));
        edited = setField(*edited, skillNamed("base:a"), "cost", parsed("4"));
        QCOMPARE(patchesAfter(edited), "  - skill: base:a\n    set: {cost: 4, data.speed: 3}\n");
        edited = setField(*edited, skillNamed("base:a"), "cost", {});
        QCOMPARE(patchesAfter(edited), "  - skill: base:a\n    set: {data.speed: 3}\n");
        QCOMPARE(patchesAfter(setField(*edited, skillNamed("base:a"), "data", {})), "");
    }

    void typingTheOriginalBackDropsThePatch()
    {
        const auto patched = addOnWith("patches:\n  - {skill: base:a, set: {cost: 5, ranks: 2}}\n");
        auto edited = setField(patched, skillNamed("base:a"), "cost", parsed("1"));
        QCOMPARE(patchesAfter(edited), "  - {skill: base:a, set: {ranks: 2}}\n");
        QCOMPARE(patchesAfter(setField(*edited, skillNamed("base:a"), "ranks", parsed("1"))),
                 "  - {skill: base:a, set: {ranks: 1}}\n");
        QCOMPARE(patchesAfter(setField(*edited, skillNamed("base:a"), "ranks", parsed("3"))), "");
    }

    void linksAreAddedAndRemovedSoThatAddOnsCompose()
    {
        const edit::Link old{"base:a", "base:b"};
        const auto moved = replaceLink(addOnWith(), old, {"base:c", "base:b"});
        QCOMPARE(patchesAfter(moved),
                 "  - skill: base:b\n    remove: {requires: [base:a]}\n    add: {requires: [base:c]}\n");
        QCOMPARE(patchesAfter(replaceLink(*moved, {"base:c", "base:b"}, old)), "");
        const auto ranked = setField(addOnWith(), skillNamed("b"), "requires", parsed("[{skill: a, rank: 3}]"));
        QCOMPARE(ranked->content().skills[1].requiresAll.at(0).rank, 3);
        QCOMPARE(setField(*ranked, skillNamed("b"), "requires", parsed("[a]"))
                     ->content()
                     .skills[1]
                     .requiresAll.at(0)
                     .rank.value_or(1),
                 1);
    }

    void deletingPatchesTheReferencesAway()
    {
        QCOMPARE(patchesAfter(removeEntries(addOnWith(), content::Kind::Skill, std::vector<std::string>{"base:a"})),
                 "  - skill: base:b\n    remove: {requires: [base:a]}\n  - {skill: base:a, delete: true}\n");
    }

    void takingADependencysIdChangesNoMeaning()
    {
        const auto start =
            addOnWith("skills:\n- {id: own, discipline: d}\n- {id: user, discipline: d, requires: [a, own]}\n");
        QVERIFY(textAfter(renameEntry(start, skillNamed("own"), "a")).endsWith("requires: [base:a, m:a]}\n"));
        QVERIFY(!renameEntry(start, skillNamed("base:a"), "z"));
    }

    void aModThatIsUsedBecomesADependency()
    {
        const auto start =
            snapshotOf({baseGame, "mod: {id: m}\ndisciplines: {id: e}\nskills: {id: s, discipline: e}\n"});
        QVERIFY(textAfter(addLink(start, {"base:a", "m:s"})).startsWith("mod: {id: m, depends: [base]}"));
        QVERIFY(textAfter(setField(start, skillNamed("base:a"), "cost", parsed("2")))
                    .startsWith("mod: {id: m, optional_depends: [base]}"));
        const auto above = snapshotOf({"mod: {id: top, depends: base}\nskills: {id: s, discipline: d}", baseGame});
        QVERIFY(textAfter(setField(above, skillNamed("top:s"), "cost", parsed("2"))).contains("open that mod"));
    }

    void rulesOfAnyModCanBeDraggedAnywhere()
    {
        QVERIFY(rc::check([] {
            auto dice = Dice::forProperty();
            edit::Snapshot snapshot = addOnWith("rules:\n- {absorb: x, by: y} # why\n- {absorb: y, by: x}\n");
            const auto order = [&snapshot] {
                std::vector<std::string> ids;
                std::ranges::transform(snapshot.content().rules, std::back_inserter(ids), &content::Rule::id);
                return ids;
            };
            for (int step = 0; step < 5; ++step) {
                std::vector<std::string> wanted = order();
                const std::string moved = dice.pick(wanted);
                std::erase(wanted, moved);
                const auto next = wanted.begin() + dice.below(wanted.size() + 1);
                snapshot = moveEntry(snapshot, {content::Kind::Rule, moved}, next == wanted.end() ? "" : *next).value();
                wanted.insert(next, moved);
                RC_ASSERT(order() == wanted);
                RC_ASSERT(codesOf(snapshot.content().problems).empty());
                RC_ASSERT(textAfter(snapshot).contains("# why"));
            }
        }));
    }
};

ESPALIER_TEST(PatchEditsTest)

} // namespace espalier::test

#include "patch_edits_test.moc"
