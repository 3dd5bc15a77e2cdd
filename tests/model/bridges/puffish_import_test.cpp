#include "model/bridges/puffish/gson/gson.h"
#include "model/content/look.h"
#include "model/content/value_json.h"
#include "tests/model/bridges/puffish_packs.h"
#include "tests/support/suite.h"

using namespace espalier;
using test::OpenPuffish;
using test::warPack;

/// Reading a pack, wherever it lies and however it is written.
class PuffishImportTest : public QObject {
    Q_OBJECT

    static bool holds(const std::string& text, std::string_view part) { return text.find(part) != std::string::npos; }

private Q_SLOTS:
    void readsWhatGsonReads_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("read");
        const auto row = [](const char* name, const QByteArray& text, const char* read) {
            QTest::newRow(name) << text << QByteArray(read);
        };
        row("comments", "\xEF\xBB\xBF# a\r\n{/* b */\"a\": 1 // c\n}", R"({"a":1})");
        row("loose", "{a = 'it'; b => word, c: TRUE, d: 007}", R"({"a":"it","b":"word","c":true,"d":"007"})");
        row("twice", R"({"a": 1, "b": 2, "a": 3})", R"({"a":3,"b":2})");
        row("last comma of a list", "[1,]", "[1,null]");
        row("escapes", "\"\\u00e9\\ud83d\\ude00\\ud83d\n\"", "\"\xC3\xA9\xF0\x9F\x98\x80\xEF\xBF\xBD\\n\"");
        row("last comma of an object", "{\"a\": 1,\n}", "f:2: a key is missing");
        row("no comma", "{\"a\": 1\n\n\"b\": 2}", "f:3: a comma or } is missing");
        row("cut short", "{\"a\": \"b", "f:1: the file ends before");
        row("more", "{}\n}", "f:2: more follows");
        row("bad escape", "\"\\q\"", "f:1: a backslash");
        row("deep", QByteArray(100000, '['), "f:1: values are nested more than");
    }

    void readsWhatGsonReads()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, read);
        const auto file = bridges::puffish::readGson(text.toStdString(), "f");
        QCOMPARE(file ? toJsonText(file->value()) : file.error().message.substr(0, read.size()), read.toStdString());
    }

    void makesAModThatADesignerCanRead()
    {
        pack::Files files = warPack("data/clan/puffish_skills/");
        files["assets/clan/lang/en_us.json"] = R"({"war.life": "§aTough"})";
        const OpenPuffish pack(files);
        const content::Content& content = pack.content();
        QCOMPARE(test::codesOf(check::checkAll(content)), "");
        QCOMPARE(content.disciplines.at(0).id, "clan:war");
        QVERIFY(content.disciplines[0].oneStart);
        QCOMPARE(pack.skill("gate_way").name, "Gate of War");
        QCOMPARE(pack.skill("gate_way").costOf(1), 3);
        QCOMPARE(content::lookOf(content, pack.indexOf("gate_way")),
                 (content::Look{content::Frame::Diamond, content::Size::Large}));
        QCOMPARE(pack.skill("b").name, "Tough");
        QCOMPARE(pack.skill("b").pin.value().centre, (content::Pin::Centre{8, 14}));
        QCOMPARE(pack.skill("b").tags, pack.skill("a").tags);
        QCOMPARE(pack.skill("b").effects.at(0).percent.value().at(1), 2.0);
        QCOMPARE(content.stats.at(0).id, "clan:max_health");
        QCOMPARE(content.stats[0].base, 20.0);
        QVERIFY(holds(pack.notes(), "the preview ignores them: a closes c\n"));
        QVERIFY(holds(pack.notes(), "the preview ignores it: gate_way\n"));
    }

    void givesEveryLayoutBack_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("within"); // the path's part of the whole name
        QTest::addColumn<QString>("root");
        QTest::addColumn<QString>("space");
        QTest::newRow("config folder") << "config/puffish_skills" << "" << "" << "puffish_skills";
        QTest::newRow("modpack") << "pack" << "" << "overrides/config/puffish_skills/" << "puffish_skills";
        QTest::newRow("the mod's own jar") << "mod.jar" << "" << "config/" << "puffish_skills";
        QTest::newRow("repository") << "repo" << "" << "src/main/resources/data/clan/puffish_skills/" << "clan";
        QTest::newRow("namespace") << "x/data/clan" << "" << "puffish_skills/" << "clan";
        QTest::newRow("one category") << "data/clan/puffish_skills/categories/war" << "categories/war/" << "" << "clan";
        QTest::newRow("a stray category") << "war" << "categories/war/" << "" << "puffish_skills";
    }

    void givesEveryLayoutBack()
    {
        QFETCH(QString, path);
        QFETCH(QString, within);
        QFETCH(QString, root);
        QFETCH(QString, space);
        pack::Files files;
        for (const auto& [name, bytes] : warPack(root.toStdString())) {
            if (name.starts_with(within.toStdString()))
                files[name.substr(within.size())] = bytes;
        }
        for (const bool oneFile : {false, true}) {
            const OpenPuffish pack(files, path.toStdString(), oneFile);
            QCOMPARE(pack.exported(), files);
            const std::string inPack = "data/" + space.toStdString() + "/puffish_skills/";
            pack::Files zip = pack.exported(true);
            QCOMPARE(zip.erase("pack.mcmeta"), 1U);
            pack::Files expected = warPack(inPack);
            if (!within.isEmpty())
                expected[inPack + "config.json"] = "{\n  \"version\": 3,\n  \"categories\": [\n    \"war\"\n  ]\n}\n";
            QCOMPARE(zip, expected);
        }
    }

    void keepsTheRestOfADataPackButNotOfAMod()
    {
        pack::Files files = warPack("data/clan/puffish_skills/");
        files.insert({{"pack.mcmeta", "\xEF\xBB\xBF {\"pack\": {\"pack_format\": 15}}\n\n"},
                      {"pack.png", std::string("\xFF\0\x89", 3)},
                      {"data/clan/functions/hi.mcfunction", "say a\r\nsay b\n"}});
        QCOMPARE(OpenPuffish(files).exported(true), files);
        files["fabric.mod.json"] = "{}";
        QCOMPARE(OpenPuffish(files).exported(), warPack("data/clan/puffish_skills/"));
    }

    void categoriesMayNestAndShareIds()
    {
        pack::Files files = warPack();
        for (const auto& [name, bytes] : warPack()) {
            if (name.starts_with("categories/"))
                files["categories/Old/" + name.substr(11)] = bytes;
        }
        files["categories/junk/skills.json"] = "{";
        files["categories/junk/category.json"] = "{}";
        const OpenPuffish pack(files);
        QCOMPARE(pack.content().disciplines.size(), 2U);
        QVERIFY(pack.content().disciplines[0].pool != pack.content().disciplines[1].pool);
        QCOMPARE(pack.skill("old_war.a").discipline, 1);
        QVERIFY(holds(pack.notes(), "does not load them: Old/war\n"));
        QVERIFY(holds(pack.notes(), "only kept as files: junk\n"));
        QCOMPARE(pack.exported(), files);
    }

    void aLoneSkillIsOpenOnlyInTheOlderVersions()
    {
        for (const int version : {1, 2, 3, 4}) {
            pack::Files files = warPack();
            files["config.json"] = "{categories: [war], version: " + std::to_string(version) + '}';
            files["categories/war/connections.json"] = "[[a, b], [a, 'Gate Way']]";
            const OpenPuffish pack(files);
            QCOMPARE(test::codesOf(check::checkAll(pack.content())), version <= 2 ? "" : "unreachable");
            QCOMPARE(pack.exported(), files);
        }
    }

    void aRefusalNamesTheFileAndLine()
    {
        const auto refusal = [](const std::string& skills) {
            pack::Files files = warPack();
            files["categories/war/skills.json"] = skills;
            return test::importPuffish(files).error().message;
        };
        QVERIFY(refusal("{\n\"a\" 1}").starts_with("pack/categories/war/skills.json:2: a colon must follow"));
        QVERIFY(refusal("[]").starts_with("pack/categories/war/skills.json:1: this must be a JSON object"));
        QVERIFY(refusal("\xFF").starts_with("pack/categories/war/skills.json:1: this is not UTF-8"));
        QVERIFY(test::importPuffish({{"config.json", "{}"}}).error().message.starts_with("pack holds no category"));
    }

    void aSharedTextCannotMakeAModOfAnySize()
    {
        pack::Files files = warPack();
        files["categories/war/definitions.json"] = "{d: {description: " + std::string(1 << 20, 'x') + "}}";
        std::string skills = "{";
        for (int skill = 0; skill < 40; ++skill)
            skills += 's' + std::to_string(skill) + ": {definition: d}, ";
        files["categories/war/skills.json"] = skills + "last: {}}";
        QVERIFY(holds(test::importPuffish(files).error().message, "more than 32 MiB"));
    }

    void aModCannotSmuggleAFileIntoAnExport()
    {
        for (const std::string name : {"../skills.json", ".git/categories/hook", "run.sh"}) {
            const test::Shipped mod{"mod: {id: m}\ndisciplines: [{id: d}]\nx-puffish: {files: [{name: " + name +
                                    ", text: x}]}"};
            QVERIFY(holds(bridges::findFormat("puffish")->writeFolder(mod.shipment(), "x").error().message,
                          "no part of a pack"));
        }
    }
};

ESPALIER_TEST(PuffishImportTest)
#include "puffish_import_test.moc"
