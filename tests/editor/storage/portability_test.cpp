#include "model/base/file_names.h"
#include "model/edit/entry_edits.h"
#include "model/yaml/parse.h"
#include "tests/editor/storage/stored_mods.h"
#include "tests/support/shipping.h"
#include "tests/support/suite.h"

#include <QThread>

using namespace espalier;
using namespace espalier::test;

/// Saving keeps its promises under the rules of Windows, and a mod is the same on every system.
class PortabilityTest : public QObject {
    Q_OBJECT

    const QByteArray m_square = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'/>";

    static edit::Snapshot snapshotAt(const QString& path)
    {
        return {{std::make_shared<const content::SourceMod>(readOne(path))}, 0};
    }

    static Result<void> addSkillAndSave(const QString& path, const std::string& discipline)
    {
        const edit::Snapshot before = snapshotAt(path);
        const std::array skill{yaml::parseValue("{discipline: " + discipline + '}').value()};
        return edit::addEntries(before, content::Kind::Skill, skill).and_then([&](const edit::Added& added) {
            return storage::saveMod(before.edited(), added.snapshot.edited());
        });
    }

private Q_SLOTS:
    void knowsTheNamesThatWindowsRefuses()
    {
        for (const char* name :
             {"CON", "nul.yaml", "Aux .tar.gz", "com1", "LPT²", "a:b", "what?", "dot.", "space ", ""})
            QVERIFY2(!isPortableName(name), name);
        for (const char* name : {"console", "com10", "com", "my.con", ".con", "火.yaml"})
            QVERIFY2(isPortableName(name), name);
        QCOMPARE(portableStem("aux.old"), "aux_.old");
    }

    void filesAreNeverNamedLikeDevices()
    {
        const Scratch scratch{{"m/mod.yaml", "mod: {id: m}\ndisciplines: [{id: con}]\n"}};
        QVERIFY(addSkillAndSave(scratch.path("m"), "con"));
        const edit::Snapshot before = snapshotAt(scratch.path("m"));
        const std::array targets{content::Target{content::Kind::Discipline, "m:con"}};
        const edit::Snapshot after = edit::setIcon(before, targets, "AUX.svg", m_square.toStdString()).value();
        QVERIFY(storage::saveMod(before.edited(), after.edited()));
        QCOMPARE(scratch.files("m").keys(), QStringList({"icons/aux_.svg", "mod.yaml", "skills/con_.yaml"}));
    }

    void noFileOrFolderDiffersFromAnotherOnlyInCase()
    {
        const Scratch scratch{{"m/mod.yaml", "mod: {id: m}\ndisciplines: [{id: sea}, {id: land}]\n"},
                              {"m/Skills/Sea.yaml", "# Nothing yet\n"}};
        QVERIFY(addSkillAndSave(scratch.path("m"), "sea"));
        QVERIFY(addSkillAndSave(scratch.path("m"), "land"));
        QCOMPARE(scratch.files("m").keys(), QStringList({"Skills/Sea.yaml", "Skills/land.yaml", "mod.yaml"}));
        QVERIFY(scratch.read("m/Skills/Sea.yaml").startsWith("# Nothing yet\n"));
        QCOMPARE(mergedAt(scratch, {"m"}).skills.size(), 2U);
    }

    void longAndNonLatinPathsWork()
    {
        const QString folder = (QString("Навыки 技能 🌳").repeated(4) + u'/').repeated(8) + u'm';
        const Scratch scratch{{"m/mod.yaml", "mod: {id: m, icon: 'Значки\\火.svg'}\ndisciplines: [{id: d}]\n"},
                              {"m/Значки/火.svg", m_square}};
        QVERIFY(storage::saveNewMod(readOne(scratch.path("m")), scratch.path(folder)));
        for (int save = 0; save < 2; ++save)
            QVERIFY(addSkillAndSave(scratch.path(folder), "d"));
        const content::Content content = mergedAt(scratch, {folder});
        QCOMPARE(problemCodes(content), QStringList());
        QCOMPARE(content.skills.size(), 2U);
        QCOMPARE(scratch.files(folder).keys(), QStringList({"mod.yaml", "skills/d.yaml", "Значки/火.svg"}));
    }

    void anIconNamesNothingOutsideTheMod()
    {
        for (const QByteArray icon :
             {R"(C:\art\a.svg)", "C:a.svg", R"(\\server\art\a.svg)", R"(..\a.svg)", "a.svg:x"}) {
            const Scratch scratch{{"m/mod.yaml", "mod: {id: m, icon: '" + icon + "'}"}, {"a.svg", m_square}};
            QCOMPARE(problemCodes(mergedAt(scratch, {"m"})), QStringList{"unsafe-path"});
        }
        const Scratch scratch{{"m/mod.yaml", "mod: {id: m, icon: con.svg}"}};
        QCOMPARE(problemCodes(mergedAt(scratch, {"m"})), QStringList{"missing-icon"});
    }

    void theLineEndsThatGitGivesMakeNoDifference()
    {
        const Scratch withLf;
        withLf.copy(inSourceTree("app/examples"));
        const Scratch withCrLf;
        const Scratch::Files files = withLf.files();
        for (auto file = files.begin(); file != files.end(); ++file)
            withCrLf.write(file.key(), QByteArray(*file).replace("\n", "\r\n"));
        for (const QString& example : QStringList{"tidewater-whaling", "orrery", "firewarden"}) {
            const auto packed = [example](const Scratch& scratch) {
                pack::Files held = unzipped(Shipped(storage::loadMods({scratch.path(example)}).value()).pack());
                // An icon is carried as its author made it.
                std::erase_if(held, [](const auto& file) { return file.first.ends_with(".svg"); });
                return held;
            };
            QVERIFY2(packed(withLf) == packed(withCrLf), qPrintable(example));
        }
    }

#ifdef Q_OS_WIN
    void aFileThatIsHeldForAMomentIsWaitedFor()
    {
        const Scratch scratch{{"m/mod.yaml", "mod: {id: m}\ndisciplines: [{id: d}]\nskills: [{id: a, discipline: d}]"}};
        QFile held(scratch.path("m/mod.yaml"));
        QVERIFY(held.open(QIODevice::ReadOnly));
        const Scratch::Files before = scratch.files();
        QVERIFY(!addSkillAndSave(scratch.path("m"), "d"));
        QCOMPARE(scratch.files(), before);

        Result<void> saved;
        const std::unique_ptr<QThread> saver(QThread::create([&] { saved = addSkillAndSave(scratch.path("m"), "d"); }));
        saver->start();
        // The backup is the last thing that is made before the file is replaced.
        while (!QFileInfo::exists(scratch.path("m/.mod.yaml.espalier-old")) && !saver->isFinished())
            QThread::yieldCurrentThread();
        held.close();
        saver->wait();
        QVERIFY(saved);
        QCOMPARE(scratch.files().keys(), before.keys());
        QCOMPARE(mergedAt(scratch, {"m"}).skills.size(), 2U);
    }

    void aNameThatWindowsRefusesIsExplained()
    {
        const Scratch scratch{{"m/mod.yaml", "mod: {id: m}"}};
        const std::vector mods{std::make_shared<const content::SourceMod>(readOne(scratch.path("m")))};
        const Scratch::Files before = scratch.files();
        for (const char* name : {"CON", "aux.d/out", "out.", "out::$DATA", "what?"}) {
            const QString path = scratch.path() + u'/' + QLatin1String(name);
            for (const Result<void>& written :
                 {storage::writeOutput(path, "x", mods), storage::saveNewMod(*mods.front(), path)})
                QVERIFY2(!written && written.error().message.find("Windows allows no") != std::string::npos, name);
        }
        QCOMPARE(scratch.files(), before);
    }

    void aSourceIsKnownInAnySpelling()
    {
        const Scratch scratch{{"m/mod.yaml", "mod: {id: m}"}};
        const std::vector mods{std::make_shared<const content::SourceMod>(readOne(scratch.path("m")))};
        QVERIFY(!storage::writeOutput(QDir::toNativeSeparators(scratch.path("m/new.yaml")).toUpper(), "x", mods));
        for (const char* name : {"/m/mod.yaml.", "/m/mod.yaml::$DATA"})
            QVERIFY2(!storage::writeOutput(scratch.path() + QLatin1String(name), "x", mods), name);
        QCOMPARE(scratch.files().size(), 1);
        QCOMPARE(scratch.read("m/mod.yaml"), "mod: {id: m}");
    }
#endif
};

ESPALIER_TEST(PortabilityTest)
#include "portability_test.moc"
