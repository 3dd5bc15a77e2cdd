#include "tests/support/suite.h"
#include "tests/ui/checks.h"
#include "tests/ui/harbour.h"
#include "tests/ui/user.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QListWidget>
#include <QUndoStack>

using namespace espalier;

/// Export and import, from the File menu.
class ExchangeTest : public QObject {
    Q_OBJECT

    static QByteArray exported(const test::User& user, const QString& item, const QString& file)
    {
        QFile::remove(user.folder().path(file));
        user.pickFromMenu({"File", "Export", item});
        user.chooseFile(file);
        if (!user.dialogName().isEmpty())
            user.press("Return");
        return user.folder().read(file);
    }

    static void toggleMod(const test::User& user, const QString& name)
    {
        auto& dock = *user.window().findChild<QWidget*>("modsDock");
        dock.raise();
        const auto* mods = dock.findChild<QAbstractItemView*>();
        const auto mod = [&] {
            return mods->model()->match(mods->model()->index(0, 0), Qt::DisplayRole, name).value(0);
        };
        QVERIFY(test::waitUntil([&] { return mod().isValid(); }));
        const QRect row = mods->visualRect(mod());
        user.click(*mods->viewport(), {row.left() + 10, row.center().y()});
        user.settle();
    }

    static QString sheetMessages(const test::User& user)
    {
        const auto& list = user.get<QListWidget>("Errors and notes");
        QStringList lines;
        for (int row = 0; row < list.count(); ++row)
            lines << list.item(row)->text();
        return lines.join(u'\n');
    }

    static void pickInBox(const test::User& user, const QString& name, const QString& data)
    {
        auto& box = user.get<QComboBox>(name);
        box.setCurrentIndex(box.findData(data));
        Q_EMIT box.activated(box.currentIndex());
        user.settle();
    }

    static void confirmSheet(const test::User& user)
    {
        user.press("Return");
        user.settle();
    }

private Q_SLOTS:
    void everyTargetWritesItsFile_data()
    {
        QTest::addColumn<QString>("item");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("mark");
        QTest::newRow("pack") << "Pack" << "out.espack" << QByteArray("manifest.json");
        QTest::newRow("csv") << "Spreadsheet" << "out.csv" << QByteArray("Reefing");
        QTest::newRow("unreal") << "Unreal" << "out.json" << QByteArray("Reefing");
        QTest::newRow("puffish") << "Pufferfish" << "out.zip" << QByteArray("pack.mcmeta");
        // A build without the compiler for WebAssembly has no page.
        if (QFile::exists(":/templates/web.html"))
            QTest::newRow("web") << "Playable" << "out.html" << QByteArray("<title>Harbour</title>");
    }

    void everyTargetWritesItsFile()
    {
        QFETCH(QString, item);
        QFETCH(QString, file);
        QFETCH(QByteArray, mark);
        test::User user;
        test::writeHarbour(user.folder());
        user.launch("harbour");
        user.pickFromMenu({"File", "Export", item});
        user.chooseFile("out");
        QVERIFY(user.folder().read(file).contains(mark));
    }

    void aModThatIsOnlyOnShowIsNotExported_data() { everyTargetWritesItsFile_data(); }

    void aModThatIsOnlyOnShowIsNotExported()
    {
        QFETCH(QString, item);
        QFETCH(QString, file);
        test::User user;
        test::writeHarbour(user.folder());
        user.folder().write("raiders.yaml", R"(mod: {id: raiders, name: Raiders, depends: [harbour]}
skills: [{id: oars, discipline: harbour:sailing}, {id: ram, discipline: harbour:sailing, requires: nothing}]
patches: [{skill: harbour:knots, set: {requires: [oars], cost: 7}}]
)");
        user.launch("harbour");
        const QByteArray alone = exported(user, item, file);
        toggleMod(user, "Raiders");
        QVERIFY(test::hasSkill(user.content(), "raiders:oars"));
        QVERIFY(!alone.isEmpty());
        QCOMPARE(exported(user, item, file), alone);
    }

    void aDependencyIsExportedEvenIfItIsNotOnShow()
    {
        test::User user;
        test::writeHarbour(user.folder());
        user.folder().write("tides.yaml", "mod: {id: tides, optional_depends: [harbour]}");
        user.launch("tides.yaml");
        toggleMod(user, "Harbour");
        QCOMPARE(user.content().mods.size(), 1U);
        QVERIFY(test::hasSkill(test::contentOfPack(exported(user, "Pack", "out.espack")), "harbour:knots"));
    }

    void whatATargetCannotExpressIsReportedByName()
    {
        test::User user;
        test::writeHarbour(user.folder());
        user.launch("harbour");
        user.pickFromMenu({"File", "Export", "Pufferfish"});
        user.chooseFile("out.zip");
        QCOMPARE(user.dialogName(), "report");
        QVERIFY(test::shownText(*user.front()).contains("bait"));
    }

    void theLastExportIsRepeatedWithNoDialog()
    {
        test::User user;
        test::writeHarbour(user.folder());
        user.launch("harbour");
        user.press("Ctrl+E");
        user.chooseFile("out.espack");
        user.pickFromMenu({"File", "Export", "Picture as SVG"});
        user.chooseFile("out.svg");

        user.launch("harbour");
        user.addSkill("Tacking");
        user.press("Ctrl+E");
        user.settle();
        QCOMPARE(user.front(), &user.window());
        QVERIFY(test::hasSkill(test::contentOfPack(user.folder().read("out.espack")), "harbour:tacking"));

        // A copy has no export of its own yet.
        user.press("Ctrl+Shift+S");
        user.chooseFile("fork");
        user.press("Ctrl+E");
        QVERIFY(qobject_cast<QFileDialog*>(user.front()));
    }

    void anExportCanFollowEverySave()
    {
        test::User user;
        test::writeHarbour(user.folder());
        user.launch("harbour");
        const auto isExported = [&](const std::string& skill) {
            user.settle();
            return test::hasSkill(test::contentOfPack(user.folder().read("out.espack")), "harbour:" + skill);
        };
        exported(user, "Pack", "out.espack");
        user.addSkill("Tacking");
        user.press("Ctrl+S");
        QVERIFY(!isExported("tacking"));

        user.pickFromMenu({"File", "Export", "After Every Save"});
        user.addSkill("Gybing");
        user.press("Ctrl+S");
        QVERIFY(isExported("gybing"));

        user.addSkill("Mooring");
        user.press("Ctrl+W");
        user.press("Return");
        QVERIFY(test::waitUntil([&] { return !user.window().session(); }));
        QVERIFY(isExported("mooring"));
    }

    void aRepeatSparesASheetThatSomeoneEdited()
    {
        test::User user;
        test::writeHarbour(user.folder());
        user.launch("harbour");
        const QByteArray sheet = exported(user, "Spreadsheet", "out.csv");
        QFile file(user.folder().path("out.csv"));
        QVERIFY(file.open(QIODevice::Append));
        file.write("theirs");
        QVERIFY(file.flush());
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(60), QFileDevice::FileModificationTime));
        file.close();

        user.press("Ctrl+E");
        QCOMPARE(user.folder().read("out.csv"), sheet + "theirs");
        user.click("Replace It");
        QCOMPARE(user.folder().read("out.csv"), sheet);
        QCOMPARE(user.front(), &user.window());
    }

    void errorsLeadToTheProblemsAndNotToAFile()
    {
        test::User user;
        test::writeHarbour(user.folder());
        user.folder().write("harbour/more.yaml", "skills: [{id: a, discipline: sailing, requires: nots}]");
        user.launch("harbour");
        QCOMPARE(user.get<QWidget>("problemCount").property("text"), "1 error");
        user.press("Ctrl+E");
        QCOMPARE(user.front(), &user.window());
        QVERIFY(user.toast().contains("errors"));
        QVERIFY(user.get<QWidget>("problemsDock").isAncestorOf(QApplication::focusWidget()));
    }

    void aSpreadsheetBecomesAnUnsavedMod()
    {
        test::User user;
        user.folder().write("rowing.csv", "Name;Requires\r\nOars;\r\nSculling;Oars\r\n");
        user.launch();
        user.pickFromMenu({"File", "Import"});
        user.chooseFile("rowing.csv");
        QCOMPARE(user.dialogName(), "sheetDialog");
        confirmSheet(user);
        QCOMPARE(test::parentsOf(user.content(), "rowing:sculling"), {"rowing:oars"});

        user.press("Ctrl+S");
        user.chooseFile("rowing");
        user.launch("rowing");
        QCOMPARE(user.content().skills.size(), 2U);
    }

    void anImportShowsItsWarnings()
    {
        test::User user;
        user.folder().write("rowing.csv", "id,requires\noars,\nsculls,oars\nrace,oars|sculls\n");
        user.launch("rowing.csv");
        QVERIFY(sheetMessages(user).contains("sculls"));
    }

    void theUserCorrectsTheEncodingAndAColumn()
    {
        test::User user;
        user.folder().write("duel.csv", "name,Zuerst\n\xC9p\xE9\x65,\nDuel,\xC9p\xE9\x65\n");
        user.launch("duel.csv");
        QVERIFY(sheetMessages(user).startsWith("Line 2: this is not UTF-8"));
        pickInBox(user, "Encoding", "ISO-8859-1");
        QVERIFY(sheetMessages(user).contains("'requires'"));
        pickInBox(user, "Read Zuerst as", "requires");
        confirmSheet(user);
        QCOMPARE(test::parentsOf(user.content(), "duel:duel"), {"duel:epee"});
    }

    void aSheetUpdatesTheOpenModInOneStep()
    {
        test::User user;
        test::writeHarbour(user.folder());
        user.folder().write("more.csv", "id,cost\nknots,7\nrigging,8\nkedge,9\n");
        user.launch("harbour");
        const std::size_t skills = user.content().skills.size();
        user.pickFromMenu({"File", "Import Spreadsheet"});
        user.chooseFile("more.csv");
        QVERIFY(sheetMessages(user).contains("Added 1 skill: harbour:kedge"));
        confirmSheet(user);
        const content::Content& content = user.content();
        QCOMPARE(content.skills.at(content.find(content::Kind::Skill, "harbour:knots")).costOf(1), 7);
        QCOMPARE(content.skills.size(), skills + 1);
        QCOMPARE(user.document().undoStack().count(), 1);
        user.press("Ctrl+Z");
        QVERIFY(!user.window().session()->isModified());
    }

    void aWorkbookIsCalledWhatItIs()
    {
        test::User user;
        user.folder().write("skills.xlsx", "PK\x03\x04\xFF");
        user.launch("skills.xlsx");
        QCOMPARE(user.dialogName(), "failure");
        QVERIFY(test::shownText(*user.front()).contains("Excel workbook"));
    }

    void aSheetWithoutTheColumnsSaysSo()
    {
        test::User user;
        user.folder().write("prices.csv", "fruit,price\napple,1\n");
        user.launch("prices.csv");
        QVERIFY(sheetMessages(user).contains("requires"));
        confirmSheet(user);
        QCOMPARE(user.dialogName(), "sheetDialog");
        user.click("Cancel");
        QVERIFY(user.find("welcome"));
    }
};

ESPALIER_TEST(ExchangeTest)
#include "exchange_test.moc"
