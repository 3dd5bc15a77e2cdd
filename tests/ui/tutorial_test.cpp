#include "editor/canvas/canvas.h"
#include "editor/shell/style/appearance.h"
#include "editor/shell/workbench.h"
#include "qml/preview_widget.h"
#include "tests/support/suite.h"
#include "tests/ui/checks.h"
#include "tests/ui/user.h"

#include <array>
#include <utility>

using namespace espalier;

namespace {

struct Branch {
    const char* parent;
    const char* children;
};

constexpr auto rangerBranches = std::to_array<Branch>({
    {"Wanderer", "Bow,Campfire,Dagger"},
    {"Bow", "Target,Feather"},
    {"Campfire", "Torch,Tent,Pot"},
    {"Dagger", "Axe,Sword"},
    {"Target", "Eye,Spyglass"},
    {"Torch", "Lantern"},
    {"Tent", "Map,Boot"},
    {"Pot", "Potion"},
    {"Axe", "Pickaxe"},
    {"Sword", "Shield"},
    {"Eye", "Moon"},
    {"Lantern", "Sun"},
    {"Map", "Compass,Mountain"},
    {"Potion", "Heart"},
    {"Shield", "Helmet,Armour"},
    {"Moon", "Star"},
    {"Mountain", "Gem"},
    {"Armour", "Castle,Crown"},
});

} // namespace

/// Follows docs/tutorial.md. If ESPALIER_SCREENSHOTS names a folder, the manual's pictures are written there.
class TutorialTest : public QObject {
    Q_OBJECT

    static void goTo(const test::User& user, const QString& name)
    {
        user.press("Ctrl+P");
        user.enter(name);
    }

    static void growTree(const test::User& user)
    {
        user.addSkill("Wanderer");
        for (const Branch& branch : rangerBranches) {
            goTo(user, QLatin1String(branch.parent));
            QString key = "Tab";
            for (const QString& child : QString::fromUtf8(branch.children).split(u',')) {
                user.press(std::exchange(key, QString("Return")));
                user.enter(child);
            }
        }
    }

    static void pickIcons(const test::User& user)
    {
        const content::ContentPointer content = user.document().snapshot().sharedContent();
        for (const content::Skill& skill : content->skills) {
            const QString name = QString::fromStdString(skill.name);
            goTo(user, name);
            user.press("I");
            user.enter(name == "Wanderer" ? QString("paw") : name);
        }
    }

private Q_SLOTS:
    void thirtySkillsAreMadeTriedAndExported()
    {
        test::User user;
        user.launch();
        user.press("Ctrl+N");
        user.enter("Ranger");

        growTree(user);
        pickIcons(user);
        user.press("F");
        user.dragSkillOnto("ranger:spyglass", "ranger:compass");
        user.clickSkill("ranger:bow");
        user.setField("Ranks", "3");
        user.setField("Cost", "1, 2, 4");
        user.setField("Excludes", "sword");

        user.press("Ctrl+T");
        user.settle();

        user.press("F5");
        user.click("Fit Tree");
        qml::PreviewWidget& preview = *user.window().workbench()->preview();
        user.press("Down");
        user.press("Return");
        QCOMPARE(preview.preview().player()->progress().rankOf(0), 1);
        user.photograph("tutorial");

        user.press("Ctrl+S");
        user.chooseFile("ranger");
        user.press("Ctrl+E");
        user.chooseFile("ranger.espack");

        const content::Content packed = test::contentOfPack(user.folder().read("ranger.espack"));
        QCOMPARE(packed.skills.size(), 30U);
        QVERIFY(std::ranges::all_of(packed.skills,
                                    [&](const auto& skill) { return packed.bytesOf(skill.icon) != nullptr; }));
        QCOMPARE(test::parentsOf(packed, "ranger:compass").join(u' '), "ranger:map ranger:spyglass");
        QCOMPARE(test::skillOf(packed, "ranger:bow").costOf(3), 4);
    }

    void theExampleIsExplored()
    {
        test::User user;
        editor::setAppearance(editor::Appearance::Dark);
        user.launch();
        user.click("Fit Tree");
        user.clickSkill("tidewater:sailing");
        user.photograph("editor");

        user.press("Ctrl+3");
        user.press("Ctrl+Tab");
        user.press("F5");
        for (const QString& key : QStringList{"Q", "E", "Q"})
            user.press(key);
        const qml::SpellPlayground& playground = *user.window().workbench()->preview()->preview().spells();
        QCOMPARE(playground.instantBar().value(0).toMap()["name"], "Steam");
        user.photograph("spells");
    }
};

ESPALIER_TEST(TutorialTest)
#include "tutorial_test.moc"
