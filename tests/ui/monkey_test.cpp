#include "editor/storage/read/load.h"
#include "tests/support/suite.h"
#include "tests/ui/cage.h"
#include "tests/ui/harbour.h"
#include "tests/ui/monkey.h"
#include "tests/ui/monkey_outsider.h"
#include "tests/ui/user.h"

#include <QUndoStack>

namespace espalier::test {
namespace {

using Texts = std::map<std::string, std::string>;

Texts textsOf(const content::SourceMod& mod)
{
    Texts texts;
    for (const content::FilePointer& file : mod.files)
        texts[file->name] = file->text;
    return texts;
}

/// Entries with all that a move could lose.
constexpr const char* ladenEntries = R"yaml(skills:
  - id: trawling
    discipline: fishing
    name: Trawling
    aliases: [dragnet]
    like: bait
    requires: [bait, {skill: rigging, rank: 2}]
    excludes: splicing
    data: {depth: 40, code: "007"}
    reviewed_by: Ann
  - {id: gutting, discipline: fishing, requires: trawling, aliases: [cleaning], note: messy}
  - {id: moon, discipline: stars, start: true, neighbours: [sun, tides], tags: [rare], effects: {speed: {percent: 5}}}
  - {id: sun, discipline: stars, ranks: 2, cost: {points: 1, gold: "10 * rank"}, needs: {level: [2, 4]}, size: large}
  - id: tides
    discipline: stars
    requires: [{tag: rare, count: 1}]
    requires_any: [[moon, sun]]
    options: [{id: ebb, effects: {speed: 1}}, {id: flood, name: Flood}]
disciplines:
  - {id: stars, shape: web}
tags:
  - {id: rare, max: 2, frame: hexagon, color: "#d9a521"}
stats:
  - {id: speed, base: 4}
  - {id: range, formula: "speed * 24"}
builds:
  - {id: pilot, take: [moon, tides/ebb], have: {points: 9}, expect: {range: "> 100"}}
rules:
  - {id: quench, cancel: [steam, water], note: odd}
spells:
  - {id: spark, recipe: [fire], aliases: [flint], data: {heat: 1}}
translations:
  de: {skills: {trawling: {name: Schleppen}, knots: {name: Knoten}}, spells: {spark: {name: Funke}}}
)yaml";

int numberFromEnvironment(const char* variable, int otherwise)
{
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : otherwise;
}

QString faultInSelection(editor::Document& document)
{
    for (const content::Target& selected : document.selection().entries()) {
        if (document.content().find(selected) == content::none)
            return "Something that does not exist is selected: " + QString::fromStdString(selected.id);
    }
    return {};
}

/// What must hold of a settled document, whatever was done to it. Empty if all does.
QString faultIn(editor::Document& document)
{
    const content::Content& content = document.content();
    const bool isHalfTyped = std::ranges::any_of(
        document.snapshot().mods(), [](const content::ModPointer& mod) { return Outsider::isHalfTyped(*mod); });
    for (const content::Diagnostic& problem : content.problems) {
        if ((problem.code == content::Code::Syntax && !isHalfTyped) || problem.code == content::Code::DuplicateKey)
            return "An edit broke a file: " + QString::fromStdString(content::toLine(problem));
    }
    const picture::Picture& picture = document.drawn().picture;
    if (picture.treeCount() != std::ssize(content.disciplines))
        return "The picture has other disciplines than the content";
    for (int discipline = 0; discipline < picture.treeCount(); ++discipline) {
        if (!std::ranges::equal(picture.tree(discipline)->ids, content.disciplines[discipline].skills,
                                [&](const std::string& id, int skill) { return id == content.skills[skill].id; }))
            return "The picture has other skills than the content";
    }
    return {};
}

QString faultInHistory(editor::Document& document, const Texts& original, const Outsider& outsider)
{
    QUndoStack& history = document.undoStack();
    const int step = history.index();
    const Texts present = textsOf(document.snapshot().edited());
    history.setIndex(0);
    if (const QString loss = outsider.lossIn(document.snapshot().edited()); !loss.isEmpty())
        return "On undoing everything, " + loss;
    if (!outsider.hasWritten() && textsOf(document.snapshot().edited()) != original)
        return "Undoing everything did not restore the original bytes";
    history.setIndex(step);
    return textsOf(document.snapshot().edited()) == present ? QString() : "Redoing everything gave other bytes";
}

QString faultOnDisk(editor::Session& session)
{
    if (session.path().isEmpty() || session.isModified() || !session.clashingFiles().isEmpty())
        return {};
    const auto stored = storage::readMods(session.path());
    const bool same = stored && textsOf(*stored->back()) == textsOf(session.document().snapshot().edited());
    return same ? QString() : "The mod counts as saved, but its files hold something else";
}

} // namespace

/// ESPALIER_MONKEY_ACTIONS and ESPALIER_MONKEY_SEED set the length and the first seed. Each round starts a fresh
/// editor with the next seed, so a failure can be tried again from the seed of its round.
class MonkeyTest : public QObject {
    Q_OBJECT

    static constexpr int actionsInRound = 200;
    static constexpr int actionsBetweenChecks = 50;

    static QString faultIn(const User& user, const Texts& original, const Outsider& outsider)
    {
        editor::Session* session = user.window().session();
        if (!session)
            return {};
        session->checkDisk();
        user.settle();
        session = user.window().session();
        if (!session || !session->isIdle())
            return {};
        if (user.window().isWindowModified() != session->isModified())
            return "The title is wrong about unsaved changes";
        QString fault = test::faultIn(session->document()) + faultOnDisk(*session);
        // During a clash nothing is reloaded.
        if (!session->clashingFiles().isEmpty())
            return fault;
        return fault + faultInHistory(session->document(), original, outsider);
    }

    static void playRound(int seed, int actions)
    {
        User user;
        const Cage cage(user);
        writeHarbour(user.folder(), "mods/harbour");
        writeSmugglers(user.folder(), "mods/smugglers");
        user.folder().write("mods/harbour/laden.yaml", ladenEntries);
        user.folder().write("out/sheet.csv", "name,requires\nOars,\nSculling,Oars\n");
        user.launch(QLatin1String(seed % 2 == 0 ? "mods/smugglers" : "mods/harbour"));
        user.window().resize(1100, 720); // painting takes most of the time

        Texts original;
        Outsider outsider(user.folder());
        const QObject watching;
        const auto noteQuestion = [&] {
            const editor::Session* session = user.window().session();
            for (const QString& file : session ? session->clashingFiles() : QStringList())
                outsider.wasAskedAbout(session->path() + u'/' + file);
        };
        const auto followSession = [&] {
            const editor::Session* session = user.window().session();
            if (!session)
                return;
            original = textsOf(user.document().snapshot().edited());
            QObject::connect(session, &editor::Session::clashChanged, &watching, noteQuestion);
        };
        QObject::connect(&user.window(), &editor::MainWindow::sessionChanged, &watching, followSession);
        followSession();

        Monkey monkey(user, seed);
        for (int done = 1; done <= actions; ++done) {
            // Until then, undo must give back the very bytes.
            if (done > actionsInRound / 2)
                monkey.invite(outsider);
            monkey.act();
            noteQuestion();
            user.window().show(); // it may have quit
            QString fault = cage.complaints() + monkey.complaint() + outsider.lossOnDisk();
            if (user.window().session())
                fault += faultInSelection(user.document());
            if (fault.isEmpty() && (done % actionsBetweenChecks == 0 || done == actions))
                fault = faultIn(user, original, outsider);
            // Apart from the failure's message, which is cut short.
            if (!fault.isEmpty())
                qInfo().noquote() << "The last actions:\n" + monkey.trail();
            QVERIFY2(fault.isEmpty(), qPrintable(QStringLiteral("Seed %1, action %2: ").arg(seed).arg(done) + fault));
        }
    }

private Q_SLOTS:
    void nothingGoesWrong()
    {
        int seed = numberFromEnvironment("ESPALIER_MONKEY_SEED", 1);
        for (int left = numberFromEnvironment("ESPALIER_MONKEY_ACTIONS", 400); left > 0; left -= actionsInRound) {
            playRound(seed++, std::min(left, actionsInRound));
            if (QTest::currentTestFailed())
                return;
        }
    }
};

} // namespace espalier::test

using espalier::test::MonkeyTest;
ESPALIER_TEST(MonkeyTest)
#include "monkey_test.moc"
