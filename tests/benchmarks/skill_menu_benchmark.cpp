#include "qml/preview_widget.h"
#include "tests/support/mods.h"
#include "tests/support/skill_rules.h"

#include <QApplication>
#include <QQuickItem>
#include <QTest>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

/// The preview's skill menu with the software renderer, from an action to the finished frame.
namespace {

using namespace espalier;

struct LargeMenu {
    explicit LargeMenu(std::int64_t count)
    {
        test::Dice dice(1);
        std::vector<std::string> skills{"id: s0"};
        for (int index = 1; index < count; ++index)
            skills.push_back(fmt::format("id: s{}, requires: s{}", index, index - dice.between(1, std::min(index, 8))));
        content = std::make_shared<const content::Content>(test::contentOf({test::skillMod(skills)}));
        picture = picture::open(*content, picture::Effort::Quick);
        widget.setContent(content, picture);
        widget.resize(520, 720);
        widget.show();
        if (!QTest::qWaitFor([this] { return widget.rootObject() != nullptr; }))
            qFatal("The preview did not load");
    }

    content::ContentPointer content;
    picture::Picture picture;
    qml::PreviewWidget widget;
};

void scrollMenu(benchmark::State& state)
{
    LargeMenu menu(state.range());
    for ([[maybe_unused]] const auto frame : state) {
        menu.widget.preview().skillMenu()->tree()->panBy({0, -4});
        benchmark::DoNotOptimize(menu.widget.grabFramebuffer());
    }
}

void clickInMenu(benchmark::State& state)
{
    LargeMenu menu(state.range());
    qml::SkillMenu& skills = *menu.widget.preview().skillMenu();
    skills.setCurrent(QStringLiteral("m:s0"));
    bool owned = false;
    for ([[maybe_unused]] const auto frame : state) {
        skills.run(std::exchange(owned, !owned) ? qml::SkillMenu::Refund : qml::SkillMenu::Unlock);
        benchmark::DoNotOptimize(menu.widget.grabFramebuffer());
    }
}

BENCHMARK(scrollMenu)->Arg(100)->Arg(10'000)->Iterations(200)->Unit(benchmark::kMillisecond);
BENCHMARK(clickInMenu)->Arg(100)->Arg(10'000)->Iterations(50)->Unit(benchmark::kMillisecond);

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
