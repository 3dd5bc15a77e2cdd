#include "tests/support/command_line.h"
#include "tests/support/scratch.h"
#include "tests/support/shipping.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QJsonArray>
#include <QProcess>
#include <QStringEncoder>

using namespace espalier;

namespace {

const QByteArray oneSkill =
    "mod: {id: base}\ndisciplines: [{id: main}]\nskills: [{id: a, discipline: main, icon: a.svg}]\n";
const QByteArray redSquare =
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'><rect width='8' height='8' fill='red'/></svg>";
const QByteArray oneMore =
    "mod: {id: more, depends: base}\nskills: [{id: b, discipline: base:main, requires: base:a}]\n";

/// A running `espalier export --watch`.
class Watch {
public:
    Watch(const test::Scratch& folder, const QStringList& arguments)
    {
        m_process.setWorkingDirectory(folder.path());
        m_process.setReadChannel(QProcess::StandardError);
        m_process.start(test::inBuildTree("bin/espalier"), QStringList{"export", "--watch"} + arguments);
    }

    ~Watch()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    Q_DISABLE_COPY_MOVE(Watch)

    /// Waits for a line with these words.
    bool says(const char* words)
    {
        while (m_process.canReadLine() || m_process.waitForReadyRead(60'000)) {
            if (m_process.canReadLine() && m_process.readLine().contains(words))
                return true;
        }
        return false;
    }

private:
    QProcess m_process;
};

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::Scratch> m_mods;

    test::Run run(const QString& line) const { return test::runEspalier(m_mods->path(), line.split(u' ')); }

private Q_SLOTS:
    void init()
    {
        m_mods = std::make_unique<test::Scratch>();
        m_mods->write("base/mod.yaml", oneSkill);
        m_mods->write("base/a.svg", redSquare);
        m_mods->write("more/mod.yaml", oneMore);
    }

    void theBytesDependOnNoPathNorTimeZone()
    {
        QCOMPARE(run("export base -o first.espack").status, 0);
        m_mods->write("far/away.yml", oneSkill);
        m_mods->write("far/a.svg", redSquare);
        qputenv("TZ", "EAST-13");
        const test::Run second = run("export far/away.yml -o second.espack");
        qunsetenv("TZ");
        QCOMPARE(second.status, 0);
        QCOMPARE(m_mods->read("second.espack"), m_mods->read("first.espack"));
        QCOMPARE(m_mods->read("first.espack").mid(10, 4), QByteArray::fromHex("00602128")); // the first file's time
    }

    void iconsComeAsPngToo()
    {
        run("export base -o base.espack");
        const std::string png =
            test::unzipped(m_mods->read("base.espack").toStdString()).at("mods/base/images/a.svg.png");
        const QImage image = QImage::fromData(QByteArray::fromStdString(png));
        QCOMPARE(image.size(), QSize(128, 128));
        QCOMPARE(image.pixelColor(64, 64), QColor(Qt::red));
    }

    void saysWhichIconsAreNotAsDrawn()
    {
        m_mods->write("base/a.svg", "<svg viewBox='0 0 8 8'><circle r='1' stroke='red' stroke-width='30000'/></svg>");
        QVERIFY(run("export base -o base.espack").err.contains("so the pack has no image of them: base/a.svg"));

        m_mods->write("base/a.svg", "no image");
        QVERIFY(run("export base -o base.espack").err.contains("[missing-icon]"));
        QVERIFY(run("export base --target unreal -o rows.json").err.contains("[missing-icon]"));
        QVERIFY(!m_mods->read("rows.json").contains("a.svg"));
    }

    void packsServeAsModsAndAsDependencies()
    {
        m_mods->write("out/modder/mod.yaml", oneMore);
        QCOMPARE(run("export more -o whole.espack").status, 0);
        QCOMPARE(run("export more --alone -o alone.espack").status, 0);
        QCOMPARE(run("export base -o out/base.espack").status, 0);
        const QByteArray expected = run("layout more --json").out;
        QCOMPARE(run("layout whole.espack --json").out, expected);
        QCOMPARE(run("layout out/base.espack alone.espack --json").out, expected);
        QCOMPARE(run("layout out/modder --json").out, expected);
        QVERIFY(!test::unzipped(m_mods->read("alone.espack").toStdString()).contains("mods/base/entries-1.json"));
    }

    void errorsLeaveTheOldOutput()
    {
        m_mods->write("base/loop.yaml", "skills: [{id: x, discipline: main, requires: a, excludes: a}]");
        m_mods->write("old", "old");
        for (const char* target : {"pack", "csv", "unreal", "puffish"}) {
            const test::Run refused = run(QString("export base -o old --target ") + QString::fromUtf8(target));
            QCOMPARE(refused.status, 1);
            QVERIFY(refused.err.contains("loop.yaml:1:"));
            QCOMPARE(m_mods->read("old"), "old");
        }
    }

    void neverReplacesASource()
    {
        run("export base -o base.espack");
        const auto before = m_mods->files();
        for (const char* line : {"export more -o base/mod.yaml", "export base -o more/../base/a.svg",
                                 "export base -o base/new.yaml", "export base.espack -o base.espack"})
            QVERIFY2(run(QString::fromUtf8(line)).status == 1, line);
        QCOMPARE(m_mods->files(), before);
    }

    void aBridgeWritesItsCompanionsAndNamesItsLosses()
    {
        const test::Run unreal = run("export base --target Unreal -o Skills.json");
        QVERIFY(unreal.status == 0);
        QVERIFY(unreal.err.contains("note: icons"));
        QVERIFY(m_mods->read("EspalierRows.h").contains("FEspalierSkillRow"));
        QVERIFY(m_mods->read("SkillsDisciplines.json").contains("base:main"));
        QCOMPARE(run("export base --target godot -o x").status, 2);
    }

    void importsASheetInUtf8OrUtf16()
    {
        const QString sheet = QString::fromUtf8("name\trequires\r\nÉpée\t\r\nDuel\tÉpée\r\n");
        m_mods->write("8.csv", "\xEF\xBB\xBF" + sheet.toUtf8());
        m_mods->write("16.txt", QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(sheet));
        QCOMPARE(run("import --from csv 8.csv -o duel/").status, 0);
        QCOMPARE(run("import --from csv 16.txt -o one/duel.yaml").status, 0);
        const QJsonArray skills = run("show duel --json").json()["skills"].toArray();
        QCOMPARE(skills[0]["name"].toString(), QString::fromUtf8("Épée"));
        QCOMPARE(run("show one/duel.yaml --json").json()["skills"].toArray(), skills);
    }

    void aWorkbookIsCalledWhatItIs_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QByteArray>("kind");
        const QByteArray zip("PK\x03\x04\xFF");
        QTest::newRow("a.XLSX") << zip << QByteArray("an Excel workbook");
        QTest::newRow("a.xls") << QByteArray("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1") << QByteArray("an Excel workbook");
        QTest::newRow("a.ods") << zip << QByteArray("an OpenDocument spreadsheet");
        QTest::newRow("a.numbers") << zip << QByteArray("a Numbers spreadsheet");
        QTest::newRow("renamed.csv") << zip << QByteArray("a workbook");
    }

    void aWorkbookIsCalledWhatItIs()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QByteArray, kind);
        const QString name = QString::fromUtf8(QTest::currentDataTag());
        m_mods->write(name, bytes);
        const test::Run refused = run("import --from csv -o new " + name);
        QCOMPARE(refused.status, 1);
        QVERIFY2(refused.err.contains("this is " + kind), refused.err);
        QVERIFY(refused.err.contains("UTF-8"));
    }

    void anImportTellsWhatCheckWould()
    {
        m_mods->write("sheet.csv", "id,requires\na,\nb,a\nc,a|b\n");
        const test::Run imported = run("import --from csv sheet.csv -o new");
        QCOMPARE(imported.status, 0);
        QVERIFY(imported.err.contains("[redundant-prerequisite]"));
        QCOMPARE(imported.err, run("check new").err);
    }

    void aRefusedImportWritesNothing()
    {
        m_mods->write("latin.csv", "name,requires\n\xC9p\xE9\x65,\n");
        m_mods->write("fine.csv", "name,requires\nOars,\n");
        const auto before = m_mods->files();
        QVERIFY(run("import --from csv latin.csv -o new").err.contains("latin.csv:2: this is not UTF-8"));
        QCOMPARE(run("import --from csv fine.csv -o base").status, 1);
        QCOMPARE(m_mods->files(), before);
    }

    void watchingFollowsTheModAndItsDependencies()
    {
        const test::Scratch mods{{"base/mod.yaml", oneSkill}, {"base/a.svg", redSquare}, {"more/mod.yaml", oneMore}};
        Watch watch(mods, {"more", "-o", "out.espack"});
        QVERIFY(watch.says("wrote out.espack"));
        const QByteArray first = mods.read("out.espack");

        mods.write("base/extra.yaml", "skills: [{id: c, discipline: main, requires: nothing}]");
        QVERIFY(watch.says("cannot be exported"));
        QCOMPARE(mods.read("out.espack"), first);

        mods.write("base/extra.yaml", "skills: [{id: c, discipline: main}]");
        while (test::runEspalier(mods.path(), {"show", "out.espack", "--json"}).json()["skills"].toArray().size() != 3)
            QVERIFY(watch.says("wrote out.espack"));
    }

    void watchingSparesASheetThatSomeoneEdited()
    {
        const test::Scratch mods{{"base/mod.yaml", oneSkill}, {"base/a.svg", redSquare}};
        Watch watch(mods, {"base", "--target", "csv", "-o", "out.csv"});
        QVERIFY(watch.says("wrote out.csv"));
        QFile sheet(mods.path("out.csv"));
        QVERIFY(sheet.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        sheet.write("theirs");
        QVERIFY(sheet.setFileTime(QDateTime::currentDateTime().addSecs(60), QFileDevice::FileModificationTime));
        sheet.close();

        mods.write("base/oars.yaml", "skills: [{id: oars, discipline: main}]");
        QVERIFY(watch.says("another program has changed out.csv"));
        QCOMPARE(mods.read("out.csv"), "theirs");

        QVERIFY(sheet.remove());
        mods.write("base/sail.yaml", "skills: [{id: sail, discipline: main}]");
        while (!mods.read("out.csv").contains("sail"))
            QVERIFY(watch.says("wrote out.csv"));
    }
};

ESPALIER_TEST(ExportTest)
#include "export_test.moc"
