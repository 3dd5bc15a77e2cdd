// Times Ctrl+S in the editor's real window to the first frame of the example game that has the change:
//     benchmark_loop [NUMBER_OF_SKILLS [NUMBER_OF_SAVES]]
// Each save follows at once on a new skill, so the layout and the checks count too. It needs `love` and `xvfb-run`.

#include "editor/canvas/canvas.h"
#include "editor/document/selection.h"
#include "editor/shell/commands/last_export.h"
#include "editor/shell/main_window.h"
#include "editor/shell/style/appearance.h"
#include "editor/shell/workbench.h"
#include "model/bridges/formats.h"
#include "tests/support/command_line.h"
#include "tests/support/documents.h"
#include "tests/support/scratch.h"
#include "tests/support/shipping.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QRegularExpression>
#include <QSignalSpy>

#include <fmt/core.h>

#include <algorithm>

using namespace espalier;
using namespace espalier::test;

namespace {

constexpr int patienceMs = 120'000;

struct Setup {
    bool hasIcons = false; ///< a different one for each skill
    bool watches = false;  ///< with `espalier export --watch`, in place of the editor's own export
};

void writeMod(const Scratch& folder, int skills, bool hasIcons)
{
    QString text = QString::fromStdString(branchingMod(skills));
    if (hasIcons)
        text.replace(QRegularExpression(R"(- id: (s\d+))"), "- id: \\1\n    icon: icons/\\1.svg");
    folder.write("base/mod.yaml", text.toUtf8());
    for (int skill = 0; hasIcons && skill < skills; ++skill) {
        const QString icon =
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 64 64'>"
            "<circle cx='32' cy='32' r='28' fill='%1'/><path d='M12 44Q32 -8 52 44Z' fill='white'/></svg>";
        folder.write(QString("base/icons/s%1.svg").arg(skill), icon.arg(QColor(skill * 9973).name()).toUtf8());
    }
}

/// The example game, on a display of its own.
class RunningGame {
public:
    explicit RunningGame(const Scratch& folder) : m_folder(folder)
    {
        folder.copy(inBuildTree("love"), "game");
        QFile::rename(folder.path("game/main.lua"), folder.path("game/game.lua"));
        QFile::copy(inSourceTree("tests/benchmarks/loop_driver.lua"), folder.path("game/main.lua"));
        m_process.setWorkingDirectory(folder.path());
        m_process.start("xvfb-run",
                        {"--auto-servernum", "--server-args=-screen 0 1280x800x24", "love", "game", "out/base.espack"});
    }

    ~RunningGame()
    {
        m_folder.write("game/stop", {});
        m_process.waitForFinished();
    }

    Q_DISABLE_COPY_MOVE(RunningGame)

    /// The editor runs meanwhile.
    void awaitFrameWith(std::size_t skills)
    {
        const QByteArray wanted = "skills " + QByteArray::number(qulonglong(skills)) + '\n';
        while (!m_process.canReadLine() || m_process.readLine() != wanted) {
            if (!m_process.canReadLine() && !QSignalSpy(&m_process, &QProcess::readyRead).wait(patienceMs))
                qFatal("The game does not follow: %s", m_process.readAllStandardError().constData());
        }
    }

private:
    const Scratch& m_folder;
    QProcess m_process;
};

void rest(editor::MainWindow& window)
{
    // Longer than any watcher waits, so that one save's aftermath is no part of the next.
    QTest::qWait(700);
    if (!QTest::qWaitFor([&] { return window.session() != nullptr; }, patienceMs) || !settle(*window.session()))
        qFatal("The editor does not settle");
}

/// In milliseconds.
std::vector<qint64> timeSaves(const Setup& setup, int skills, int saves)
{
    const Scratch folder;
    writeMod(folder, skills, setup.hasIcons);
    QDir(folder.path()).mkdir("out");
    const QStringList exportIt{"export", "base", "-o", "out/base.espack"};
    if (const Run run = runEspalier(folder.path(), exportIt); run.status != 0)
        qFatal("Cannot export: %s%s", run.out.constData(), run.err.constData());

    QProcess watcher;
    watcher.setWorkingDirectory(folder.path());
    if (setup.watches)
        watcher.start(inBuildTree("bin/espalier"), exportIt + QStringList("--watch"));
    else
        editor::rememberLastExport(folder.path("base"),
                                   {{&bridges::formats().front(), false, folder.path("out/base.espack")}, {}, true});
    editor::MainWindow window;
    window.resize(1600, 1000);
    window.start(folder.path("base"));
    window.show();
    RunningGame game(folder);
    game.awaitFrameWith(skills);

    std::vector<qint64> times;
    times.reserve(saves);
    for (int save = 1; save <= saves; ++save) {
        rest(window);
        window.workbench()->canvas().setFocus();
        window.session()->document().selection().reveal(
            {content::Kind::Skill, fmt::format("base:s{}", save * 389 % skills)});
        rest(window);
        QTest::keyClick(window.windowHandle(), Qt::Key_Tab);
        QElapsedTimer timer;
        timer.start();
        QTest::keyClick(window.windowHandle(), Qt::Key_S, Qt::ControlModifier);
        game.awaitFrameWith(skills + save);
        times.push_back(timer.elapsed());
    }
    rest(window);
    watcher.kill();
    watcher.waitForFinished();
    return times;
}

} // namespace

int main(int argc, char** argv)
{
    const Scratch home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, QFile::encodeName(home.path()));
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QUICK_BACKEND", "software");
    qputenv("SDL_VIDEODRIVER", "x11");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Espalier benchmark");
    editor::installAppearance();
    const int skills = std::max(1, QApplication::arguments().value(1, "1000").toInt());
    const int saves = std::max(2, QApplication::arguments().value(2, "12").toInt());

    fmt::print("| {} skills, ms | First save | Median of the others | Slowest of them |\n|---|--:|--:|--:|\n", skills);
    for (const Setup setup : {Setup{false, false}, Setup{true, false}, Setup{false, true}, Setup{true, true}}) {
        std::vector<qint64> times = timeSaves(setup, skills, saves);
        std::sort(times.begin() + 1, times.end());
        fmt::print("| {}{} | {} | {} | {} |\n", setup.watches ? "`--watch`" : "After Every Save",
                   setup.hasIcons ? ", an icon each" : "", times.front(), times[(saves + 1) / 2], times.back());
        std::fflush(stdout);
    }
}
