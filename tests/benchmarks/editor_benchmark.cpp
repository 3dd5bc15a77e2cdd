// Drives the editor's real window with mouse and key events, and prints a row of figures for each mod:
//     benchmark_editor [--steps N] [--compare] [MOD | NUMBER_OF_SKILLS]...
// Each mod gets a process of its own, so that start and memory are a user's. Nothing is saved.

#include "editor/canvas/canvas.h"
#include "editor/canvas/canvas_view.h"
#include "editor/document/session/session.h"
#include "editor/shell/commands/menus.h"
#include "editor/shell/main_window.h"
#include "editor/shell/style/appearance.h"
#include "editor/shell/workbench.h"
#include "tests/support/documents.h"
#include "tests/support/scratch.h"
#include "tests/support/shipping.h"

#include <QAction>
#include <QApplication>
#include <QCommandLineParser>
#include <QDateTime>
#include <QElapsedTimer>
#include <QMenuBar>
#include <QProcess>
#include <QScopedValueRollback>
#include <QTest>
#include <QThread>
#include <QUndoStack>
#include <QWheelEvent>

#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <random>
#include <span>
#include <utility>

namespace espalier::test {
namespace {

using Times = std::vector<double>;

double percentile95(Times times)
{
    std::ranges::sort(times);
    return times.empty() ? 0 : times[(times.size() - 1) * 95 / 100];
}

double millisecondsOf(const QElapsedTimer& timer)
{
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

long peakMegabytes()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / 1024;
}

/// Tells when each event that the event loop delivered has been dealt with, and how long that took.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    std::function<void(double milliseconds)> afterEvent;

    bool notify(QObject* receiver, QEvent* event) override
    {
        if (QThread::currentThread() != thread() || m_busy || !afterEvent)
            return QApplication::notify(receiver, event);
        const QScopedValueRollback busy(m_busy, true);
        QElapsedTimer timer;
        timer.start();
        const bool handled = QApplication::notify(receiver, event);
        afterEvent(millisecondsOf(timer));
        return handled;
    }

private:
    bool m_busy = false;
};

class EditorRun {
public:
    /// Returns when the tree has first been drawn.
    EditorRun(TimedApplication& application, const QString& mod) : m_application(application)
    {
        QObject::connect(&m_window, &editor::MainWindow::sessionChanged, &m_window, [this] {
            QObject::connect(&canvas(), &editor::Canvas::treePainted, &m_window, [this] {
                m_painted = document().drawn().content == document().snapshot().sharedContent();
            });
        });
        m_window.resize(1600, 1000);
        m_window.start(mod);
        m_window.show();
        awaitFrame();
    }

    editor::Document& document() const { return m_window.session()->document(); }
    Times panFrames;
    Times zoomFrames;
    Times editFrames;
    Times editStalls; ///< the longest that each edit kept input waiting

    /// With the last save. Each edit is then timed until its changes show.
    void startComparing()
    {
        for (const editor::MenuCommand& command : editor::menuCommands(*m_window.menuBar())) {
            if (command.action->objectName() == u"compareWithSave")
                command.action->trigger();
        }
        awaitComparisonAfter(comparison());
    }

    /// From close by to the whole tree and back, by steps that never repeat a zoom, panning at each.
    void lookAround()
    {
        rest();
        editor::Camera& camera = canvas().view().camera();
        reveal(randomSkill());
        for (qreal before = 0; std::exchange(before, camera.zoom()) != camera.zoom();)
            zoomAndPan(-47);
        while (camera.zoom() < 1)
            zoomAndPan(53);
        canvas().view().tree().frame();
    }

    /// Adds children, links, renames and deletes, in turn.
    void edit(int steps)
    {
        for (int round = 0; document().undoStack().count() < steps; ++round) {
            const int skill = randomSkill();
            reveal(skill);
            if (round % 4 == 0) {
                timeEdit([this] { key(Qt::Key_Tab); });
                key(Qt::Key_Escape);
            } else if (round % 4 == 1) {
                linkFrom(skill);
            } else if (round % 4 == 2) {
                key(Qt::Key_F2);
                timeEdit([&] { key(static_cast<Qt::Key>(Qt::Key_A + round % 26)); });
                key(Qt::Key_Return);
            } else {
                timeEdit([this] { key(Qt::Key_Delete, Qt::ControlModifier); });
            }
        }
        rest();
    }

private:
    editor::Canvas& canvas() const { return m_window.workbench()->canvas(); }
    const painting::TreeScene& treeScene() const { return *canvas().view().treeScene(); }
    const editor::Comparison* comparison() const { return canvas().view().changeMarks().comparison().get(); }
    QPoint inWindow(QPoint at) const { return canvas().viewport()->mapTo(&m_window, at); }
    int randomSkill() { return static_cast<int>(m_random() % treeScene().count()); }
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(m_window.windowHandle(), key, modifiers);
    }

    void awaitFrame()
    {
        for (const QDeadlineTimer deadline(std::chrono::minutes(1)); !m_painted;) {
            if (deadline.hasExpired())
                qFatal("No tree is drawn");
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }

    void awaitComparisonAfter(const editor::Comparison* outdated) const
    {
        while (outdated && comparison() == outdated)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::processEvents();
    }

    void rest()
    {
        if (!settle(document()))
            qFatal("The document does not settle");
        canvas().view().camera().finishGlide();
        canvas().view().tree().finishGlide();
        QCoreApplication::processEvents();
    }

    void reveal(int skill)
    {
        const std::string id = treeScene().skill(skill).id;
        canvas().setFocus();
        document().selection().reveal({content::Kind::Skill, id});
        rest();
    }

    void timeFrame(Times& times, const std::function<void()>& input)
    {
        m_painted = false;
        QElapsedTimer timer;
        timer.start();
        input();
        QCoreApplication::processEvents();
        if (m_painted)
            times.push_back(millisecondsOf(timer));
    }

    void zoomAndPan(int angle)
    {
        QWindow* window = m_window.windowHandle();
        QPoint at = inWindow(canvas().viewport()->rect().center());
        QWheelEvent wheel(at, m_window.mapToGlobal(at), {}, {0, angle}, {}, {}, Qt::NoScrollPhase, false);
        timeFrame(zoomFrames, [&] { QCoreApplication::sendEvent(window, &wheel); });
        QTest::mousePress(window, Qt::MiddleButton, {}, at);
        for (const QPoint step : {QPoint(11, -60), QPoint(-11, -60), QPoint(0, 110)})
            timeFrame(panFrames, [&] { QTest::mouseMove(window, at += step); });
        QTest::mouseRelease(window, Qt::MiddleButton, {}, at);
    }

    /// Drags onto the last skill in sight that may need it.
    void linkFrom(int skill)
    {
        const std::string parent = treeScene().skill(skill).id;
        std::optional<QPoint> target;
        for (const int other :
             treeScene().skillsIn(canvas().view().camera().visible().adjusted(150, 150, -300, -150))) {
            if (edit::canLink(document().content(), parent, treeScene().skill(other).id))
                target = canvas().positionOf(treeScene().skill(other).id);
        }
        if (!target)
            return;
        QWindow* window = m_window.windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {}, inWindow(*canvas().positionOf(parent)));
        QTest::mouseMove(window, inWindow(*target));
        QCoreApplication::processEvents();
        timeEdit([&] { QTest::mouseRelease(window, Qt::LeftButton, {}, inWindow(*target)); });
    }

    void timeEdit(const std::function<void()>& input)
    {
        QCoreApplication::processEvents();
        const content::ContentPointer before = document().snapshot().sharedContent();
        QElapsedTimer timer;
        std::optional<double> frame;
        double stall = 0;
        // The clock stops when the whole window has been repainted with the new picture in it.
        m_application.afterEvent = [&](double milliseconds) {
            stall = std::max(stall, milliseconds);
            if (m_painted && !frame)
                frame = millisecondsOf(timer);
        };
        m_painted = false;
        timer.start();
        input();
        if (document().snapshot().sharedContent() != before) {
            const editor::Comparison* outdated = comparison();
            awaitFrame();
            awaitComparisonAfter(outdated);
            rest();
            editFrames.push_back(frame.value());
            editStalls.push_back(stall);
        }
        m_application.afterEvent = nullptr;
    }

    TimedApplication& m_application;
    editor::MainWindow m_window;
    bool m_painted = false;
    std::minstd_rand m_random;
};

int measure(int argc, char** argv, const QString& mod, qint64 launchedAt, int steps, bool compares)
{
    TimedApplication application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("Espalier benchmark"));
    editor::installAppearance();
    EditorRun run(application, mod);
    const qint64 start = QDateTime::currentMSecsSinceEpoch() - launchedAt;
    const std::size_t skills = run.document().content().skills.size();
    if (compares)
        run.startComparing();
    run.lookAround();
    run.edit(steps);
    fmt::print("{:>7} {:>9} {:>9.1f} {:>9.1f} {:>9.1f} {:>9.1f} {:>9} {:>7}\n", skills, start,
               percentile95(run.editFrames), percentile95(run.editStalls), percentile95(run.panFrames),
               percentile95(run.zoomFrames), peakMegabytes(), run.document().undoStack().count());
    return 0;
}

int launch(const QString& program, const QString& modOrSize, QStringList options)
{
    const Scratch scratch;
    const int size = modOrSize.toInt();
    if (size > 0)
        scratch.write("base.yaml", QByteArray::fromStdString(branchingMod(size)));
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(folder, QFile::encodeName(scratch.path()));
    std::fflush(stdout);
    options << "--launched-at" << QString::number(QDateTime::currentMSecsSinceEpoch())
            << (size > 0 ? scratch.path("base.yaml") : modOrSize);
    return QProcess::execute(program, options);
}

} // namespace
} // namespace espalier::test

int main(int argc, char** argv)
{
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QUICK_BACKEND", "software");
    const QCommandLineOption steps("steps", "How many undo steps to make", "N", "1000");
    const QCommandLineOption compare("compare", "Compare with the last save meanwhile");
    const QCommandLineOption launchedAt("launched-at", "Measure in this process", "MS");
    QCommandLineParser parser;
    parser.addOptions({steps, compare, launchedAt});
    QStringList arguments;
    for (const char* argument : std::span(argv, argc))
        arguments += QString::fromLocal8Bit(argument);
    if (!parser.parse(arguments))
        qFatal("%s", qPrintable(parser.errorText()));
    QStringList mods = parser.positionalArguments();
    if (parser.isSet(launchedAt))
        return espalier::test::measure(argc, argv, mods.value(0), parser.value(launchedAt).toLongLong(),
                                       parser.value(steps).toInt(), parser.isSet(compare));

    const QCoreApplication application(argc, argv);
    fmt::print(
        "Times are in ms; all but the start are 95th percentiles.\n{:>7} {:>9} {:>9} {:>9} {:>9} {:>9} {:>9} {:>7}\n",
        "skills", "start", "edit", "blocked", "pan", "zoom", "peak MB", "steps");
    QStringList options{"--steps", parser.value(steps)};
    if (parser.isSet(compare))
        options += "--compare";
    for (const QString& mod : mods.isEmpty() ? QStringList{"100", "1000", "10000"} : mods) {
        if (espalier::test::launch(QCoreApplication::applicationFilePath(), mod, options) != 0)
            return 1;
    }
    return 0;
}
