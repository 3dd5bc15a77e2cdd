// The real preview on its own clock, with the software renderer, while its stress button presses 30 keys a second.

#include "tests/support/spells_page.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTimer>

#include <benchmark/benchmark.h>

#include <algorithm>

namespace espalier::test {
namespace {

class FrameCounter : public QObject {
public:
    FrameCounter() { m_clock.start(); }

    std::vector<double> gaps; ///< In milliseconds.

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Paint) {
            gaps.push_back(static_cast<double>(m_clock.nsecsElapsed()) / 1e6);
            m_clock.start();
        }
        return false;
    }

private:
    QElapsedTimer m_clock;
};

void mashed(benchmark::State& state, const char* button, QSize size)
{
    constexpr int seconds = 4;
    SpellsPage page(contentAt(inSourceTree("app/examples/arcana")), size);
    page.click(QString::fromLatin1(button));
    page.driver().setProperty("stressRate", 30);
    page.click("stress");
    QTest::qWait(300);

    FrameCounter frames;
    page.widget().installEventFilter(&frames);
    for ([[maybe_unused]] auto step : state) {
        QEventLoop loop;
        QTimer::singleShot(seconds * 1000, Qt::PreciseTimer, &loop, &QEventLoop::quit);
        loop.exec();
    }
    if (frames.gaps.empty())
        return state.SkipWithError("nothing was drawn");
    std::ranges::sort(frames.gaps);
    state.counters["frames_a_second"] = static_cast<double>(frames.gaps.size()) / seconds;
    state.counters["p95_gap_ms"] = frames.gaps[frames.gaps.size() * 95 / 100];
}

BENCHMARK_CAPTURE(mashed, bar, "barView", QSize(460, 420))->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(mashed, orbit, "orbitView", QSize(460, 420))->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(mashed, log, "logTab", QSize(460, 600))->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(mashed, graph, "graphTab", QSize(1200, 600))->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace espalier::test

int main(int argc, char** argv)
{
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QUICK_BACKEND", "software");
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
