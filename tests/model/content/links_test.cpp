#include "model/content/fields/fields.h"
#include "model/content/links/link_graph.h"
#include "model/content/links/traversal.h"
#include "tests/support/mods.h"
#include "tests/support/property.h"
#include "tests/support/suite.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace espalier::test {

class LinkGraphTest : public QObject {
    Q_OBJECT

    using Link = content::Link;
    using LinkKind = content::LinkKind;
    using Nodes = std::vector<int>;

    static content::Content example()
    {
        return contentOf({R"(mod: {id: m}
disciplines: [{id: d}, {id: e, requires: a, needs: {level: 3}}]
skills:
  - {id: a, discipline: d, ranks: 2, excludes: [far, b]}
  - {id: b, discipline: d, excludes: a}
  - {id: c, discipline: d, requires: {skill: a, rank: 2}, min_spent: 4,
     requires_any: [{skill: b, draw: badge}, far, a], any_count: 2}
  - {id: far, discipline: e})"});
    }

    /// `0>2` for an arrow, and `0~2` for any other link.
    static std::string shown(std::span<const Link> links)
    {
        std::vector<std::string> words;
        for (const Link& link : links)
            words.push_back(fmt::format("{}{}{}", link.from, link.isArrow ? '>' : '~', link.to));
        return fmt::format("{}", fmt::join(words, " "));
    }

    /// The length of the shortest path of at least one step between each two nodes, or `far`.
    static std::vector<Nodes> distancesOf(const std::vector<Nodes>& edges, int far)
    {
        std::vector<Nodes> distances(edges.size(), Nodes(edges.size(), far));
        for (std::size_t from = 0; from < edges.size(); ++from) {
            for (const int to : edges[from])
                distances[from][to] = 1;
        }
        for (std::size_t via = 0; via < edges.size(); ++via) {
            for (Nodes& row : distances) {
                for (std::size_t to = 0; to < edges.size(); ++to)
                    row[to] = std::min(row[to], row[via] + distances[via][to]);
            }
        }
        return distances;
    }

private Q_SLOTS:
    void linksAreSeenFromBothEnds()
    {
        const content::Content content = example();
        const content::LinkGraph& graph = *content.links;
        QCOMPARE(graph.gateOf(1), 5);
        QCOMPARE(shown(graph.linksInto(2)), "0>2 1~2 3~2 0>2");
        QCOMPARE(shown(graph.linksOutOf(0)), "0>2 0>2 0~5");
        QCOMPARE(graph.find(0, 2, LinkKind::Requires)->rank, 2);
        QCOMPARE(graph.find(1, 2, LinkKind::Requires), nullptr);
        QCOMPARE(placeOf(content, *graph.find(3, 2, LinkKind::RequiresAny)).line, 7);
        QCOMPARE(content::reachableFrom(2, towardsParents(graph)), Nodes({2, 0, 1, 3}));
        QCOMPARE(content::reachableFrom(0, towardsChildren(graph)), Nodes({0, 2}));
        QCOMPARE(content::Content().links->skillCount(), 0);
    }

    void anExclusionHoldsBothWaysOnce()
    {
        const content::Content content = example();
        const content::LinkGraph& graph = *content.links;
        QCOMPARE(shown(graph.exclusionsOf(0)), "1~0 3~0");
        QCOMPARE(shown(graph.exclusionsOf(3)), "0~3");
        QCOMPARE(placeOf(content, graph.exclusionsOf(1).front()).line, 5);
        QCOMPARE(placeOf(content, graph.exclusionsOf(3).front()).line, 4);
    }

    void conditionsCountTheLinksThatAreMet()
    {
        const content::Content content = example();
        const content::Condition condition = conditionOf(content, 2);
        const auto isFirst = [](const Link& link) { return link.from == 0; };
        QCOMPARE(condition.minSpent, 4);
        QCOMPARE(condition.clauses.size(), 2U);
        QCOMPARE(condition.clauses[0].shortfall(isFirst), 0);
        QCOMPARE(condition.clauses[1].shortfall(isFirst), 1);
        QVERIFY(!allHold(condition.clauses, isFirst));
        QVERIFY(allHold(condition.clauses, [](const Link& link) { return link.from != 3; }));
        QCOMPARE(conditionOf(content, content.links->gateOf(1)).needs.front().least.wholeAt(1), 3);
        QCOMPARE(content.links->clauseOf(0, LinkKind::RequiresAny).needed, 0);
    }

    void traversalAgreesWithAllDistances()
    {
        QVERIFY(rc::check([] {
            constexpr int far = 99;
            auto dice = Dice::forProperty();
            const int count = dice.between(1, 9);
            std::vector<Nodes> edges(count);
            for (int left = dice.between(0, 14); left > 0; --left)
                edges[dice.below(count)].push_back(dice.below(count));
            const auto successors = [&](int node, Nodes& next) {
                std::ranges::copy(edges[node], std::back_inserter(next));
            };
            const std::vector<Nodes> distances = distancesOf(edges, far);
            const content::Components components = content::componentsOf(count, successors);
            const auto positionOf = [&](int node) { return std::ranges::find(components.order, node); };
            for (int from = 0; from < count; ++from) {
                RC_ASSERT(bool(components.inCycle[from]) == (distances[from][from] < far));
                const Nodes reached = content::reachableFrom(from, successors);
                for (int to = 0; to < count; ++to) {
                    const int steps = from == to ? 0 : distances[from][to];
                    RC_ASSERT(std::ssize(content::shortestPath(from, to, successors)) == (steps + 1) % (far + 1));
                    RC_ASSERT(std::ranges::count(reached, to) == int{steps < far});
                    const bool mustPrecede = distances[from][to] < far && distances[to][from] == far;
                    RC_ASSERT(mustPrecede <= (positionOf(to) < positionOf(from)));
                }
            }
        }));
    }

    void aSetHoldsFieldsPastTheThirtySecond()
    {
        const content::Field early{.index = 1};
        const content::Field late{.index = 33};
        content::FieldSet set;
        QVERIFY(set.insert(late));
        QVERIFY(!set.insert(late));
        QVERIFY(!set.contains(early));
        QVERIFY(!(content::FieldSet::all() - set).contains(late));
        set.erase(late);
        QVERIFY(set.empty());
    }
};

ESPALIER_TEST(LinkGraphTest)

} // namespace espalier::test

#include "links_test.moc"
