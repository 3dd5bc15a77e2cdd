// Times a load, an unlock and a press through each binding, and prints one table. An argument replaces the number of
// skills in the large pack.
#include "tests/bindings/runner.h"
#include "tests/support/shipping.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <fmt/core.h>

#include <algorithm>
#include <array>

using namespace espalier;
using namespace espalier::test;

namespace {

constexpr const char* spellRules = R"(
elements: [{id: fire, key: Q}, {id: water, key: E}, {id: steam}]
rules: [{combine: [fire, water], into: steam}]
spells: [{id: scald, recipe: [steam]}]
)";

/// The median of nine, after two that warm the runner up.
double microsecondsFor(Runner& runner, const QStringList& request, const QString& expected)
{
    std::array<double, 11> times{};
    for (double& time : times) {
        QElapsedTimer timer;
        timer.start();
        const QStringList answer = runner.ask(request);
        time = timer.nsecsElapsed() / 1e3;
        if (answer != QStringList(expected))
            qFatal("%s answered %s", qPrintable(runner.name()), qPrintable(answer.join(' ')));
    }
    std::sort(times.begin() + 2, times.end());
    return times[6];
}

} // namespace

int main(int count, char** arguments)
{
    const QCoreApplication application(count, arguments);
    const Scratch folder;
    const Runners runners = startRunners(folder);
    constexpr int calls = 20'000;

    fmt::print("| Skills | Binding | Load, ms | Unlock, µs | Press, µs |\n|--:|---|--:|--:|--:|\n");
    for (const int skills : {100, QCoreApplication::arguments().value(1, "2000").toInt()}) {
        const Shipped mod({modOf(branchingMod(skills) + spellRules)}, picture::Effort::Quick);
        folder.write("game.espack", QByteArray::fromStdString(mod.pack()));
        const int rounds = std::max(1, calls / skills);
        for (const auto& runner : runners) {
            const double load = microsecondsFor(*runner, {"load", "game", "game.espack"}, "ok");
            const double unlock =
                microsecondsFor(*runner, {"unlock_all", QString::number(rounds)}, QString::number(skills));
            const double press = microsecondsFor(*runner, {"mash", QString::number(calls)}, QString::number(calls));
            fmt::print("| {} | {} | {:.1f} | {:.2f} | {:.2f} |\n", skills, runner->name().toStdString(), load / 1e3,
                       unlock / (rounds * skills), press / calls);
        }
    }
}
