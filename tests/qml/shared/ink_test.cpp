#include "qml/shared/tree/ink.h"
#include "tests/support/suite.h"

#include <QPainter>

namespace espalier::test {
namespace {

using painting::Stroke;

QImage inked(const std::vector<Stroke>& strokes, const QRectF& exposed = {0, 0, 100, 100})
{
    QImage image(100, 100, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painting::Ink(strokes).paint(painter, exposed, {Qt::black, Qt::black});
    painter.end();
    return image;
}

bool hasInk(const QImage& image, int x, int y)
{
    return qGray(image.pixel(x, y)) < 160;
}

int gapsAlong(const QImage& image, QPoint from, QPoint step, int length)
{
    int gaps = 0;
    for (QPoint at = from; length-- > 0; at += step)
        gaps += int{hasInk(image, at.x(), at.y()) && !hasInk(image, at.x() + step.x(), at.y() + step.y())};
    return gaps;
}

class InkTest : public QObject {
    Q_OBJECT

    const Stroke m_elbow{QPolygonF({{10, 0}, {10, 50}, {90, 50}, {90, 100}})};
    const Stroke m_straight{QPolygonF{QPointF(50, 0), QPointF(50, 100)}};

private Q_SLOTS:
    void roundsCorners()
    {
        const QImage image = inked({m_elbow});
        QVERIFY(!hasInk(image, 9, 50));
        QVERIFY(hasInk(image, 12, 47));
        QCOMPARE(gapsAlong(image, {18, 50}, {1, 0}, 62), 0);
    }

    void breaksAtACrossing()
    {
        const QImage image = inked({m_elbow, m_straight});
        QCOMPARE(gapsAlong(image, {18, 50}, {1, 0}, 62), 2);
        QCOMPARE(gapsAlong(image, {50, 0}, {0, 1}, 90), 0);
    }

    void runsThroughAJunction()
    {
        const Stroke joining{QPolygonF({{50, 0}, {50, 50}, {90, 50}, {90, 100}})};
        QCOMPARE(gapsAlong(inked({m_elbow, m_straight, joining}), {18, 50}, {1, 0}, 62), 0);
    }

    void dashesAnyOfEvenOnASharedTrunk()
    {
        const std::vector<Stroke> choices{{m_straight.points, LinkKind::RequiresAny, true},
                                          {QPolygonF{QPointF(50, 4), QPointF(50, 100)}, LinkKind::RequiresAny, true}};
        QCOMPARE(gapsAlong(inked(choices), {50, 0}, {0, 1}, 89), 10);
    }

    void paintsTheSameWhateverIsExposed()
    {
        const std::vector<Stroke> strokes{m_elbow, {m_straight.points, LinkKind::RequiresAny, true}};
        const QRect part(35, 37, 30, 30);
        QCOMPARE(inked(strokes, part).copy(part), inked(strokes).copy(part));
    }

    void aSlantStaysStraightAndOnlyAOneWayLinkHasAHead()
    {
        const QPolygonF slant{QPointF(10, 10), QPointF(90, 90)};
        const QImage oneWay = inked({{slant}});
        const QImage twoWay = inked({{slant, LinkKind::Neighbour}});
        QCOMPARE(gapsAlong(twoWay, {11, 11}, {1, 1}, 77), 0);
        QVERIFY(!hasInk(twoWay, 10, 50));
        QVERIFY(hasInk(oneWay, 87, 83));
        QVERIFY(!hasInk(twoWay, 87, 83));
    }

    void aMarkedAllOfIsHeavyAndWhole()
    {
        const QImage image = inked({{m_straight.points, LinkKind::Requires, true}});
        QCOMPARE(gapsAlong(image, {51, 0}, {0, 1}, 89), 0);
        QVERIFY(hasInk(image, 51, 40));
        QVERIFY(!hasInk(inked({m_straight}), 51, 40));
    }

    void aVeryLongSlantIsCutToTheView()
    {
        const QImage image = inked({{QPolygonF{QPointF(-4e7, -4e7), QPointF(4e7, 4e7)}, LinkKind::RequiresAny, true}});
        QCOMPARE(gapsAlong(image, {0, 0}, {1, 1}, 96), 15);
    }

    void knowsTheRoomBesideASkill()
    {
        const painting::Ink ink(std::vector{m_elbow});
        QCOMPARE(ink.clearance(40, 10, 20, 100), 30);
        QCOMPARE(ink.clearance(40, 70, 80, 100), 50);
        QCOMPARE(ink.clearance(40, 70, 80, 20), 20);
    }
};

} // namespace

ESPALIER_TEST(InkTest)

} // namespace espalier::test

#include "ink_test.moc"
