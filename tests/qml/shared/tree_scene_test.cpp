#include "model/picture/picture.h"
#include "qml/shared/text/label.h"
#include "qml/shared/tree/poster.h"
#include "tests/support/mods.h"
#include "tests/support/shipping.h"
#include "tests/support/suite.h"

#include <QPainter>

#include <random>

namespace espalier::test {
namespace {

class TreeSceneTest : public QObject {
    Q_OBJECT

    static QImage viewOf(const painting::Ink& ink, const QRectF& area, qreal zoom)
    {
        QImage image((area.size() * zoom).toSize(), QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.scale(zoom, zoom);
        painter.translate(-area.topLeft());
        ink.paint(painter, area, {Qt::black, Qt::blue});
        painter.end();
        return image;
    }

private Q_SLOTS:
    void theInkOfAnAreaLooksAsThatOfTheWholeTree()
    {
        const auto content = std::make_shared<const content::Content>(contentOf({branchingMod(200)}));
        const painting::TreeScene scene(content, 0, picture::open(*content, picture::Effort::Quick).tree(0));
        std::vector<painting::Stroke> strokes;
        for (const picture::Arrow& arrow : scene.tree().arrows)
            strokes.push_back(scene.strokeOf(arrow));
        const painting::Ink whole(strokes);

        std::minstd_rand random(1);
        for (int trial = 0; trial < 60; ++trial) {
            const QRectF card = scene.rect(static_cast<int>(random() % scene.count()));
            const QRectF area = card.adjusted(-150, -90 - trial, 150 + trial, 90);
            const qreal zoom = trial % 3 == 0 ? 0.2 : 1;
            QCOMPARE(viewOf(scene.inkIn(area), area, zoom), viewOf(whole, area, zoom));
            QCOMPARE(viewOf({strokes, area}, area, zoom), viewOf(whole, area, zoom));
        }
    }

    void aTreeNeedsNoGrid()
    {
        const auto content = std::make_shared<const content::Content>(contentOf({branchingMod(12)}));
        const auto onGrid = picture::open(*content, picture::Effort::Quick).tree(0);
        const auto free = std::make_shared<picture::Tree>(*onGrid);
        free->grid.reset();
        const auto svgOf = [&](const std::shared_ptr<const picture::Tree>& tree) {
            return painting::posterAsSvg(std::vector{painting::TreeScene(content, 0, tree)}, painting::Theme::light())
                .value();
        };
        QCOMPARE(svgOf(free), svgOf(onGrid));
        QCOMPARE(free->placeOf(0).row, layout::none);
    }

    void editedNamesAreToldApartAsFreshOnes()
    {
        const std::vector<std::string_view> choices{"Fire of the north wind", "Fire of the south wind",
                                                    "Fire in the south wind", "Fire of the southern wind", "Frost"};
        std::minstd_rand random(1);
        std::vector<std::string_view> names;
        painting::NameSet edited;
        for (int step = 0; step < 200; ++step) {
            const auto at = names.begin() + static_cast<int>(random() % (names.size() + 1));
            if (at != names.end() && random() % 3 != 0)
                names.erase(at);
            else
                names.insert(at, choices[random() % choices.size()]);
            edited.assign(names);
            painting::NameSet fresh;
            fresh.assign(names);
            for (const std::string_view name : names)
                QCOMPARE(edited.differencesOf(painting::oneLine(name)), fresh.differencesOf(painting::oneLine(name)));
        }
    }
};

} // namespace

ESPALIER_TEST(TreeSceneTest)

} // namespace espalier::test

#include "tree_scene_test.moc"
