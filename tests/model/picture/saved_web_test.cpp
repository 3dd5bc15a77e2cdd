#include "model/picture/picture.h"
#include "model/picture/saved/revision.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

using namespace espalier;
using namespace espalier::picture;

class SavedWebTest : public QObject {
    Q_OBJECT

    /// Each mod's YAML and saved arrangement.
    static content::Content stackOf(std::initializer_list<std::pair<std::string, std::string>> mods)
    {
        std::vector<content::ModPointer> stack;
        for (const auto& [yaml, arrangement] : mods) {
            content::SourceMod mod = *test::modOf(yaml);
            mod.arrangement = std::make_shared<const std::string>(arrangement);
            stack.push_back(std::make_shared<const content::SourceMod>(std::move(mod)));
        }
        return content::merge(stack);
    }

    static std::vector<Point> topLeftsOf(const content::Content& content)
    {
        return open(content, Effort::Best).tree(0)->topLefts;
    }

    static std::string savedAgain(const std::string& yaml, const std::string& arrangement)
    {
        const auto content = stackOf({{yaml, arrangement}});
        return arrangementText(open(content, Effort::Best), content, 0);
    }

    const std::string m_head = "mod: {id: base}\ndisciplines: [{id: d, shape: web}]\nskills:\n";
    const std::string m_a = "- {id: a, discipline: d, start: true}\n";
    const std::string m_b = "- {id: b, discipline: d, neighbours: a}\n";
    const std::string m_saved = "discipline d web\ncentre a -50 7\ncentre b -20 -9\nlink a b 0\n";
    const std::vector<Point> m_topLefts{{-54, 3}, {-24, -13}};

private Q_SLOTS:
    void centresAreSavedAndReadBack()
    {
        QCOMPARE(topLeftsOf(stackOf({{m_head + m_a + m_b, m_saved}})), m_topLefts);
        QVERIFY(savedAgain(m_head + m_a + m_b, m_saved).ends_with("\n\n" + m_saved));
    }

    void theOrderOfTheSkillsDoesNotMatter()
    {
        QCOMPARE(topLeftsOf(stackOf({{m_head + m_b + m_a, m_saved}})), (std::vector{m_topLefts[1], m_topLefts[0]}));
    }

    void damagedLinesAreSkipped()
    {
        const std::string damaged = "discipline d web\r\ncentre b 2147483647 0\r\ncentre b 1.5 x\r\nskill b 1 2\r\n"
                                    "<<<<<<< ours\r\ncentre a 0 0\r\namend 1 centre a -50 7\r\n";
        const std::vector<Point> topLefts = topLeftsOf(stackOf({{m_head + m_a + m_b, damaged}}));
        QCOMPARE(topLefts[0], m_topLefts[0]);
        QCOMPARE_LT(std::abs(topLefts[1].x - topLefts[0].x) + std::abs(topLefts[1].y - topLefts[0].y), 40);
    }

    void aNewSkillIsListedUnderItsNeighbourWhereverItIsWritten()
    {
        const std::string added = "- {id: z, discipline: d, neighbours: a}\n";
        for (const std::string& skills : {added + m_a + m_b, m_a + m_b + added}) {
            const std::string text = savedAgain(m_head + skills, m_saved);
            QVERIFY(text.ends_with("\ncentre b -20 -9\nlink a b 0\n"));
            QCOMPARE_LT(text.find("centre a -50 7\n"), text.find("centre z "));
        }
    }

    void aGridThatBecomesAWebIsSavedAsOne()
    {
        const std::string yaml = m_head + m_a + m_b;
        const std::string text = savedAgain(yaml, "discipline d depth/13\nskill a 0 6\nskill b 0.5 6\n");
        QCOMPARE(text.find("\nskill "), std::string::npos);
        QCOMPARE(topLeftsOf(stackOf({{yaml, text}})), topLeftsOf(stackOf({{yaml, ""}})));
    }

    void anAddOnIsFittedIn()
    {
        const std::string addOn = "mod: {id: more, depends: base}\nskills: [{id: c, discipline: d, neighbours: b}]\n";
        std::vector<Point> topLefts = topLeftsOf(stackOf({{m_head + m_a + m_b, m_saved}, {addOn, ""}}));
        QCOMPARE_GT(topLefts[2].x, topLefts[1].x);
        topLefts.pop_back();
        QCOMPARE(topLefts, m_topLefts);
    }

    void undoRestoresTheCentres()
    {
        const auto content = stackOf({{m_head + m_a + m_b, m_saved}});
        const Picture before = open(content, Effort::Best);
        const Picture after =
            follow(before, stackOf({{m_head + "- {id: a, discipline: d, pin: {x: 90, y: -90}}\n" + m_b, ""}}));
        QCOMPARE(after.tree(0)->topLefts, (std::vector<Point>{{86, -94}, m_topLefts[1]}));
        QCOMPARE(Memento(before).restore(content, after).tree(0)->topLefts, m_topLefts);
    }

    void onlyAmendmentsAndRowsBetweenNeedFlattening()
    {
        QVERIFY(isFlat("# A sentence.\ndiscipline d depth/13\nskill amend.1 2 6\n"));
        QVERIFY(!isFlat("discipline d depth/13\nlink a b 0 1.5:2048\n"));
        QVERIFY(!isFlat("discipline d web\n amend 1 centre a 0 0\n"));
    }
};

ESPALIER_TEST(SavedWebTest)
#include "saved_web_test.moc"
