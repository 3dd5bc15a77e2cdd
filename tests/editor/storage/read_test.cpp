#include "model/content/limits.h"
#include "tests/editor/storage/stored_mods.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QStringEncoder>

using namespace espalier;
using namespace espalier::test;

class ReadTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void takesYamlFilesInPathOrder()
    {
        const Scratch scratch{{"m/z.yaml", "mod: {id: m}"}, {"m/b/a.YML", ""},      {"m/a.Yaml", ""},
                              {"m/.draft.yaml", "{"},       {"m/.git/x.yaml", "{"}, {"m/notes.txt", "{"},
                              {"m/z.yaml.bak", "{"},        {"m/技.yml", ""},       {"m/dir.yaml/c.yml", ""}};
        QCOMPARE(fileNames(readOne(scratch.path("m"))),
                 QStringList({"a.Yaml", "b/a.YML", "dir.yaml/c.yml", "z.yaml", "技.yml"}));
        QCOMPARE(problemCodes(mergedAt(scratch, {"m"})), QStringList());
    }

    void findsTheArrangementOfEitherForm()
    {
        const Scratch scratch{{"m/mod.yaml", "mod: {id: m}"},
                              {"m/mod.layout", "one"},
                              {"a.b.yml", "mod: {id: a}"},
                              {"a.b.layout", "two"}};
        QCOMPARE(*readOne(scratch.path("m")).arrangement, "one");
        QCOMPARE(*readOne(scratch.path("a.b.yml")).arrangement, "two");
        QCOMPARE(storage::pathOf(readOne(scratch.path("a.b.yml"))), scratch.path("a.b.yml"));
    }

    void theFilesOfAModShareTheLimitOfAliases()
    {
        const QByteArray half = QByteArray::fromStdString(aliasesMaking(500));
        const Scratch scratch{{"m/a.yaml", half},
                              {"m/b.yaml", half},
                              {"m/c.yaml", half},
                              {"m/d.yaml", half},
                              {"m/z.yaml", "mod: {id: m}"}};
        const auto readInPart = [](content::SourceMod mod) {
            std::erase_if(mod.files, [](const content::FilePointer& file) { return file->whole; });
            return fileNames(mod);
        };
        const content::SourceMod mod = readOne(scratch.path("m"));
        QCOMPARE(readInPart(mod), QStringList({"c.yaml", "d.yaml"}));
        QCOMPARE(problemCodes(mergedAt(scratch, {"m"})), QStringList{"limit"});

        QCOMPARE(readInPart(storage::withChanges(mod, {{.name = "0.yaml", .after = bytesOf(aliasesMaking(1))}})),
                 QStringList({"b.yaml", "c.yaml", "d.yaml"}));
        scratch.write("m/a.yaml", "");
        QCOMPARE(readInPart(*storage::readMods(scratch.path("m"), {}, &mod)->front()), QStringList{"d.yaml"});
    }

    void saysWhatIsNoMod()
    {
        const Scratch scratch{{"notes.txt", "mod: {id: m}"}};
        QVERIFY(storage::readMods(scratch.path("absent")).error().message.starts_with("there is no mod at"));
        QVERIFY(
            QString::fromStdString(storage::readMods(scratch.path("notes.txt")).error().message).contains("is no mod"));
    }

    void keepsTheEncodingOfWindowsTools()
    {
        for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE, QStringConverter::Utf32LE}) {
            const auto encoded = [&](const QString& text) -> QByteArray {
                return QStringEncoder(encoding)(QChar(QChar::ByteOrderMark) + text);
            };
            const Scratch scratch{{"m.yaml", encoded("mod: {id: m, name: Море 🌊}\r\n")}};
            QCOMPARE(mergedAt(scratch, {"m.yaml"}).mods[0].name, "Море 🌊");

            const auto mod = readOne(scratch.path("m.yaml"));
            const auto edited =
                storage::withChanges(mod, {{.name = "m.yaml", .after = bytesOf(mod.files[0]->text + "# é")}});
            QVERIFY(storage::saveMod(mod, edited));
            QCOMPARE(scratch.read("m.yaml"), encoded("mod: {id: m, name: Море 🌊}\r\n# é"));
        }
    }

    void refusesDamagedUtf16()
    {
        const Scratch scratch{{"m/mod.yaml", "mod: {id: m}"}, {"m/cut.yaml", QByteArray("\xff\xfe#\0x", 5)}};
        QCOMPARE(problemCodes(mergedAt(scratch, {"m"})), QStringList{"syntax"});
    }

    void refusesAHugeFileAndReadsTheRest()
    {
        const Scratch scratch{{"m/mod.yaml", "mod: {id: m}\ndisciplines: [{id: d}]"}, {"m/huge.yaml", ""}};
        QVERIFY(QFile::resize(scratch.path("m/huge.yaml"), limits::fileBytes + 1));
        const auto content = mergedAt(scratch, {"m"});
        QCOMPARE(problemCodes(content), QStringList{"limit"});
        QCOMPARE(content.problems[0].file, scratch.path("m/huge.yaml").toStdString());
        QCOMPARE(content.disciplines.size(), 1U);
    }

    void parsesOnlyWhatChanged()
    {
        const Scratch scratch{{"m/a.yaml", "mod: {id: m}"}, {"m/b.yaml", "# one"}};
        const auto before = readOne(scratch.path("m"));
        scratch.write("m/b.yaml", "# two");
        const auto after = storage::readMods(scratch.path("m"), {}, &before).value().front();
        QCOMPARE(after->files[0], before.files[0]);
        QCOMPARE(after->files[1]->text, "# two");
    }

    void stopsWhenAsked()
    {
        const Scratch scratch{{"m.yaml", "mod: {id: m}"}};
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!storage::readMods(scratch.path("m.yaml"), stop.get_token()));
    }

    void followsLinksOnlyWithinTheMod()
    {
#ifdef Q_OS_WIN
        QSKIP("QFile::link makes shortcuts here");
#endif
        const Scratch scratch{{"m/mod.yaml", "mod: {id: m}"},
                              {"m/.store/kept.yaml", "disciplines: [{id: inside}]"},
                              {"m-private/secret.yaml", "disciplines: [{id: outside}]"}};
        QVERIFY(QFile::link(".store/kept.yaml", scratch.path("m/kept.yaml")));
        QVERIFY(QFile::link("mod.yaml", scratch.path("m/again.yaml")));
        QVERIFY(QFile::link(".", scratch.path("m/loop")));
        QVERIFY(QFile::link("m", scratch.path("linked")));
        QCOMPARE(fileNames(readOne(scratch.path("linked"))), QStringList({"kept.yaml", "mod.yaml"}));

        QVERIFY(QFile::link("../m-private/secret.yaml", scratch.path("m/file.yaml")));
        QVERIFY(QFile::link("../m-private", scratch.path("m/folder")));
        QVERIFY(QFile::link("../m-private/secret.yaml", scratch.path("m/mod.layout")));
        const auto content = mergedAt(scratch, {"m"});
        QCOMPARE(problemCodes(content), QStringList({"unsafe-path", "unsafe-path"}));
        QCOMPARE(content.disciplines.size(), 1U);
        QVERIFY(!content.mods[0].files->arrangement);
    }
};

ESPALIER_TEST(ReadTest)
#include "read_test.moc"
