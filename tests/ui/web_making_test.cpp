#include "editor/canvas/canvas.h"
#include "editor/canvas/canvas_view.h"
#include "model/content/links/link_graph.h"
#include "tests/support/suite.h"
#include "tests/ui/user.h"

#include <QUndoStack>

#include <algorithm>

using namespace espalier;

/// A web that is placed by hand, and pictures of it.
class WebMakingTest : public QObject {
    Q_OBJECT

    static constexpr auto emptyWeb = "mod: {id: m}\ndisciplines:\n  - {id: web, shape: web}\n";

    /// Drags the plus of a skill to about so many units from the hub, and names what that adds.
    static void grow(const test::User& user, const std::string& from, QPointF to, const QString& name)
    {
        editor::CanvasView& view = user.canvas().view();
        const QPoint hub = user.placeOf("m:hub");
        const qreal zoom = view.camera().zoom();
        const QPointF port = editor::portOf(*view.treeScene(), view.treeScene()->indexOf(from), zoom);
        user.drag(*view.viewport(), view.camera().toView(port).toPoint(),
                  hub + (to * painting::webUnit.width() * zoom).toPoint());
        user.enter(name);
        user.settle();
    }

private Q_SLOTS:
    void sixArmsTakeAFewSteps()
    {
        test::User user;
        user.folder().write("m.yaml", emptyWeb);
        user.launch("m.yaml");
        user.addSkill("Hub");
        user.pickFromMenu({"Tree", "Snapping", "Snap to Rings"});
        for (int step = 0; step < 3; ++step)
            user.press("Ctrl+-");
        grow(user, "m:hub", {1, -15}, "Vigour");
        grow(user, "m:vigour", {-2, -33}, "Might");
        user.press("Ctrl+A");
        user.press("6");
        user.settle();

        const content::Content& content = user.content();
        QCOMPARE(content.skills.size(), 13);
        QCOMPARE(user.document().undoStack().count(), 4);
        QVERIFY(content.skills[0].start);
        QVERIFY(!content::hasErrors(user.document().problems()));
        const auto offsetOf = [&](int skill) {
            const auto [hubX, hubY] = content.skills[0].pin.value().centre.value();
            const auto [x, y] = content.skills[skill].pin.value().centre.value();
            return QLineF(hubX, hubY, x, y);
        };
        QList<int> spokes;
        for (const content::Link& inner : content.links->neighboursOf(0)) {
            const auto ends = content.links->neighboursOf(inner.from);
            QCOMPARE(ends.size(), 2);
            QCOMPARE(qRound(offsetOf(inner.from).length()), 16);
            QCOMPARE(qRound(offsetOf(ends.back().from).length()), 32);
            spokes += 5 * qRound(offsetOf(ends.back().from).angle() / 5);
        }
        std::ranges::sort(spokes);
        QCOMPARE(spokes, QList<int>({30, 90, 150, 210, 270, 330}));
        for (const content::Skill& skill : content.skills)
            QVERIFY(user.canvas().viewport()->rect().contains(user.placeOf(skill.id)));
    }

    void theTreeOnShowIsExportedAsAPicture()
    {
        test::User user;
        user.folder().write("m.yaml", emptyWeb);
        user.launch("m.yaml");
        user.addSkill("Salt & Hub");
        user.pickFromMenu({"File", "Export", "Picture as SVG"});
        user.chooseFile("out");
        QVERIFY(user.folder().read("out.svg").contains(">Salt &amp; Hub<"));
        user.pickFromMenu({"File", "Export", "Picture as PNG"});
        user.chooseFile("out");
        QCOMPARE(QImage::fromData(user.folder().read("out.png")).pixelColor(0, 0),
                 user.canvas().view().theme().background);
    }
};

ESPALIER_TEST(WebMakingTest)

#include "web_making_test.moc"
