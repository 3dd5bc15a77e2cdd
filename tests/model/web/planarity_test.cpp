#include "model/layout/web/topology/planarise.h"
#include "model/layout/web/topology/planarity.h"
#include "tests/model/web/webs.h"
#include "tests/support/suite.h"

using namespace espalier;
using namespace espalier::layout;
using namespace espalier::layout::web;

class PlanarityTest : public QObject {
    Q_OBJECT

    /// Euler's formula holds for a rotation only if it has no crossing.
    static bool isPlanarRotation(const Network& network, const Rotation& rotation)
    {
        int faces = Faces(rotation).darts.count();
        for (int node = 0; node < network.nodeCount(); ++node)
            faces += network.degreeOf(node) == 0;
        return network.nodeCount() - network.edgeCount() + faces == 2 * componentsOf(network).count();
    }

    static std::vector<Edge> utilities()
    {
        return {{0, 3}, {0, 4}, {0, 5}, {1, 3}, {1, 4}, {1, 5}, {2, 3}, {2, 4}, {2, 5}};
    }

private Q_SLOTS:
    void planarWebsGetAPlanarRotation()
    {
        QVERIFY(rc::check([] {
            auto dice = test::Dice::forProperty();
            const Network network = networkOf(test::randomPlanarWeb(dice, 12));
            const std::optional<Rotation> rotation = planarRotationOf(network);
            RC_ASSERT(rotation.has_value());
            RC_ASSERT(isPlanarRotation(network, *rotation));
        }));
    }

    void whateverPassesIsPlanar()
    {
        QVERIFY(rc::check([] {
            auto dice = test::Dice::forProperty();
            const Network network = networkOf(test::randomWeb(dice, 7));
            if (const std::optional<Rotation> rotation = planarRotationOf(network))
                RC_ASSERT(isPlanarRotation(network, *rotation));
        }));
    }

    void theThreeUtilitiesNeedOneCrossing()
    {
        const Network network(6, utilities());
        QVERIFY(!isPlanar(network));
        Random random(1);
        const Network planar = planarised(network, random, 100'000);
        QVERIFY(isPlanar(planar));
        QCOMPARE(planar.nodeCount(), 7);
        QCOMPARE(planar.edgeCount(), 11);
    }

    void aLongChainNeedsNoDeepStack() { QVERIFY(planarRotationOf(networkOf(test::chainOf(200'000)))); }
};

ESPALIER_TEST(PlanarityTest)
#include "planarity_test.moc"
