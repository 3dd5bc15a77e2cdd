#include "model/check/check.h"
#include "model/content/links/link_graph.h"
#include "model/content/text.h"
#include "model/edit/entries/new_entries.h"
#include "model/edit/fields/typed_edits.h"
#include "model/edit/skills/link_edits.h"
#include "model/edit/web/web_edits.h"
#include "tests/model/edit/edited.h"

#include <fmt/core.h>

namespace espalier::test {
namespace {

using content::Kind;
using edit::Centre;

const std::string star = R"(mod: {id: m}
disciplines: [{id: d, shape: web}]
skills:
  - {id: hub, discipline: d, start: true, neighbors: [a]}
  - {id: a, discipline: d}
  - {id: b, discipline: d, neighbours: [a]}
  - {id: c, discipline: d, neighbours: [a, b]}
  - {id: x, discipline: d}
  - {id: y, discipline: d}
)";

/// Starts, neighbours and prerequisites, with the codes of any problems.
std::string webAfter(const Result<edit::Snapshot>& edited)
{
    if (!edited)
        return edited.error().message;
    const content::Content& content = edited->content();
    const auto name = [&](int skill) { return content::localPart(content.skills[skill].id); };
    std::string text;
    for (int skill = 0; skill < std::ssize(content.skills); ++skill) {
        if (content.skills[skill].start)
            text += fmt::format("*{} ", name(skill));
        for (const content::Link& link : content.links->clauseLinksOf(skill)) {
            if (!isTwoWay(link.kind) || link.from < skill)
                text += fmt::format("{}{}{} ", name(link.from), isTwoWay(link.kind) ? '-' : '>', name(skill));
        }
    }
    return text + codesOf(check::checkAll(content));
}

edit::Link between(const std::string& a, const std::string& b, LinkKind kind = LinkKind::Neighbour)
{
    return {"m:" + a, "m:" + b, kind};
}

std::string centresOf(const edit::Placement& skills)
{
    std::string text;
    for (const edit::PlacedSkill& skill : skills)
        text += fmt::format("{},{} ", skill.centre.x, skill.centre.y);
    return text;
}

} // namespace

class WebEditsTest : public QObject {
    Q_OBJECT

    const edit::Snapshot m_own = snapshotOf({star});
    const std::array<edit::Snapshot, 2> m_both{m_own, snapshotOf({star, "mod: {id: more, depends: m}\n"})};

private Q_SLOTS:
    void aFirstNeighbourMakesAStartOnlyWhereItWouldLock()
    {
        for (const edit::Snapshot& snapshot : m_both) {
            QCOMPARE(webAfter(edit::addLink(snapshot, between("y", "x"))), "*hub hub-a a-b a-c b-c *y x-y ");
            QCOMPARE(webAfter(edit::addLink(snapshot, between("x", "c"))), "*hub hub-a a-b a-c b-c c-x ");
            QCOMPARE(webAfter(edit::addLink(snapshot, between("a", "hub"))), "hub and a are neighbours already");
            QCOMPARE(
                webAfter(edit::setTyped(snapshot, std::array{edit::TypedText{skillNamed("m:y"), "neighbours", "x"}})),
                "*hub hub-a a-b a-c b-c *x x-y ");
        }
    }

    void aLinkGoesWhicheverSideWroteIt()
    {
        for (const edit::Snapshot& snapshot : m_both) {
            for (const edit::Link& link : {between("b", "c"), between("c", "b")})
                QCOMPARE(webAfter(edit::removeLinks(snapshot, {&link, 1})), "*hub hub-a a-b a-c ");
            QCOMPARE(webAfter(edit::replaceLink(snapshot, between("a", "hub"), between("b", "hub"))),
                     "*hub hub-b a-b a-c b-c ");
        }
    }

    void theOtherSpellingStays()
    {
        QCOMPARE(textAfter(edit::addLink(m_own, between("c", "hub"))),
                 QString::fromStdString(star).replace("neighbors: [a]", "neighbors: [a, c]"));
    }

    void linksSwitchTheirKind()
    {
        const std::array loop{between("b", "a"), between("a", "c"), between("c", "b")};
        const auto directed = edit::switchLinks(m_own, loop, LinkKind::RequiresAny);
        QCOMPARE(webAfter(directed), "*hub hub-a a>b a>c b>c ");
        const auto needs = edit::addLink(m_own, between("x", "y", LinkKind::Requires));
        QCOMPARE(
            webAfter(edit::switchLinks(*needs, std::array{between("x", "y", LinkKind::Requires)}, LinkKind::Neighbour)),
            "*hub hub-a a-b a-c b-c *x x-y ");
    }

    void linksWithinAListOfRequiresAnyAreEdited()
    {
        const std::string nested =
            star + "  - {id: z, discipline: d, requires_any: [[a, b], [x, hub]], any_count: 2}\n";
        const auto stated = [](const Result<edit::Snapshot>& edited) {
            return edit::statedText(edited.value().content(), 0, Kind::Skill, 6, "requires_any") + " of " +
                   std::to_string(edited->content().skills[6].anyCount);
        };
        const auto any = [](const char* parent) { return between(parent, "z", LinkKind::RequiresAny); };
        for (const edit::Snapshot& snapshot :
             {snapshotOf({nested}), snapshotOf({nested, "mod: {id: more, depends: m}\n"})}) {
            QCOMPARE(stated(edit::removeLinks(snapshot, std::array{any("a")})), "b, [x, hub] of 2");
            QCOMPARE(stated(edit::removeLinks(snapshot, std::array{any("a"), any("b")})), "[[x, hub]] of 1");
            QCOMPARE(stated(edit::replaceLink(snapshot, any("b"), any("c"))), "[a, c], [x, hub] of 2");
        }
    }

    void newSkillsJoinTheWeb()
    {
        const content::Content& content = m_own.content();
        const auto with = [this](const content::Value& fields) {
            return webAfter(edit::snapshotOf(edit::addNamed(m_own, Kind::Skill, "n", fields)));
        };
        QCOMPARE(with(edit::fieldsOfChild(content, 4, edit::defaultLinkKind(content, 4))),
                 "*hub hub-a a-b a-c b-c *x x-n ");
        QCOMPARE(with(edit::fieldsOfSibling(content, 3)), "*hub hub-a a-b a-c b-c a-n ");
    }

    void deletingInTheMiddleCanKeepTheWebWhole()
    {
        const auto without = [](const edit::Snapshot& snapshot, std::string id) {
            return webAfter(edit::removeEntries(snapshot, Kind::Skill, {&id, 1}, edit::Orphans::JoinToGrandparents));
        };
        QVERIFY(edit::standBetween(m_own.content(), std::array<std::string, 1>{"m:a"}));
        for (const edit::Snapshot& snapshot : m_both) {
            QCOMPARE(without(snapshot, "m:a"), "*hub hub-b hub-c b-c ");
            QCOMPARE(without(snapshot, "m:hub"), "*a a-b a-c b-c ");
        }
    }

    void anArmIsRepeatedRoundItsHub()
    {
        const edit::Placement arm{{"m:b", {0, -40}}, {"m:hub", {0, 0}}, {"m:a", {0, -20}}};
        for (const edit::Snapshot& snapshot : m_both) {
            const edit::Added added = edit::repeatAround(snapshot, arm, {}, 4).value();
            const content::Content& content = added.snapshot.content();
            QCOMPARE(codesOf(check::checkAll(content)), "");
            edit::Placement copies;
            for (const std::string& id : added.ids)
                copies.push_back({id, content.skills[content.find(Kind::Skill, id)].pin.value().centre.value()});
            QCOMPARE(centresOf(copies), "20,0 40,0 0,20 0,40 -20,0 -40,0 ");
            QVERIFY(edit::hasLink(content, {added.ids[2], added.ids[3], LinkKind::Neighbour}));
            QCOMPARE(content.links->neighboursOf(content.find(Kind::Skill, "m:hub")).size(), 4U);
            QCOMPARE(content.links->neighboursOf(content.find(Kind::Skill, "m:c")).size(), 8U);
        }
    }

    void aSelectionIsArranged()
    {
        const edit::Placement three{{"a", {0, 0}}, {"b", {30, 10}}, {"c", {4, 20}}};
        QCOMPARE(centresOf(aligned(three, edit::Alignment::CentreX)), "15,0 15,10 15,20 ");
        QCOMPARE(centresOf(aligned(three, edit::Alignment::Bottom)), "0,20 30,20 4,20 ");
        QCOMPARE(centresOf(distributed(three, edit::Axis::Horizontal)), "0,0 30,10 15,20 ");
        QCOMPARE(centresOf(rotated(three, {}, 90)), "0,0 -10,30 -20,4 ");
        QCOMPARE(centresOf(mirrored(three, middleOf(three), edit::Axis::Horizontal)), "30,0 0,10 26,20 ");
    }

    void pointsSnap()
    {
        QCOMPARE(edit::snappedToSquares({-9, 7}, 16), (Centre{-16, 0}));
        QCOMPARE(edit::snappedToHexagons({7, -12}, 16), (Centre{8, -14}));
        QCOMPARE(edit::snappedToRings({15, -6}, 16), (Centre{14, -8}));
        QCOMPARE(edit::snappedToRings({103, 2}, 16, {100, 0}), (Centre{100, 0}));
    }
};

ESPALIER_TEST(WebEditsTest)

} // namespace espalier::test

#include "web_edits_test.moc"
