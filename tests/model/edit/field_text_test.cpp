#include "model/edit/fields/field_text.h"
#include "tests/model/edit/edited.h"

#include <QRegularExpression>

namespace espalier::test {

class FieldTextTest : public QObject {
    Q_OBJECT

    /// The mod's text after typing into a field of its one skill, or why that is refused.
    static QString afterTyping(const std::string& path, const std::string& text)
    {
        const auto snapshot = snapshotOf({"mod: {id: m}\ndisciplines: [{id: d}]\nskills: [{id: a, discipline: d}]\n"});
        return textAfter(
            edit::fromFieldText(content::Kind::Skill, path, text).and_then([&](const content::Value& value) {
                return edit::setField(snapshot, skillNamed("m:a"), path, value);
            }));
    }

private Q_SLOTS:
    void goesBothWays()
    {
        const auto cases = std::to_array<std::array<const char*, 3>>(
            {{"name", "a: [b] # c", "\"a: [b] # c\""},
             {"name", "1.10", "\"1.10\""},
             {"cost", "2", "2"},
             {"cost", "#DIV/0!", "'#DIV/0!'"},
             {"cost", "1, 2", "[1, 2]"},
             {"requires", "a, {skill: base:b, rank: 2}", "[a, {skill: base:b, rank: 2}]"},
             {"needs", "level: 12", "{level: 12}"},
             {"data.speed", "1.5", "1.5"},
             {"data.speed", "\"1.5\"", "\"1.5\""},
             {"data.speed", "[1, 2]", "[1, 2]"},
             {"ranks", "", ""}});
        for (const auto& [path, text, yaml] : cases) {
            QVERIFY2(edit::fromFieldText(content::Kind::Skill, path, text) == parsed(yaml), text);
            QCOMPARE(edit::toFieldText(content::Kind::Skill, path, parsed(yaml)), text);
        }
    }

    void bracketsAndTheOwnModAreOptional()
    {
        QVERIFY(edit::fromFieldText(content::Kind::Skill, "requires", "[a, b]") == parsed("[a, b]"));
        QCOMPARE(edit::toFieldText(content::Kind::Skill, "requires", parsed("[m:a, base:b]"), "m"), "a, base:b");
        QVERIFY(!edit::fromFieldText(content::Kind::Skill, "requires", "a, {"));
    }

    void signsAreNeverTakenForYaml()
    {
        static const QRegularExpression jargon("anchor|alias\\b|YAML|token|flow|node|document|indent|scalar|expected");
        for (const char* path : {"cost", "ranks", "requires", "aliases", "needs", "pin", "data"}) {
            for (const char* text :
                 {"*2", "&x", "&x 2", "!a", "!!str", "@", "%", "#3", "1 #3", "|",     ">",    "- 1", "? 1",
                  "`",  ":",  ",",    "[",  "]",     "{", "}", "'",  "\"",   "1, &x", "[*2]", "{&x}"}) {
                const QString answer = afterTyping(path, text);
                QVERIFY2(answer.startsWith("refused"), answer.toUtf8() + path + text);
                QVERIFY2(!answer.contains(jargon), qPrintable(answer));
            }
        }
        QCOMPARE(afterTyping("ranks", "*2"), "refused: ranks must be a whole number from 1 to 10000, not \"*2\"");
    }

    void signsInDataStayText()
    {
        const auto typed = [](const char* path, const char* text) {
            return edit::fromFieldText(content::Kind::Skill, path, text);
        };
        QVERIFY(typed("data", "tint: #fff, note: !it's new, by: *2, no: a #1") ==
                parsed(R"({tint: "#fff", note: "!it's new", by: "*2", no: "a #1"})"));
        QVERIFY(typed("data.tags", "[&x, -1, 'a, *b', \"c\\\", *d\"]") == parsed(R"(["&x", -1, "a, *b", 'c", *d'])"));
    }

    void aKeyWithoutAValueIsRefused()
    {
        for (const char* text : {"level:5", "level 5", "level=5", "level：5", "{level:5}", "fame: 1, level:5"})
            QCOMPARE(afterTyping("needs", text).section("; ", -1), "write level: 5");
        for (const auto& [path, text] : std::to_array<std::array<const char*, 2>>(
                 {{"needs", "level"}, {"needs", "5"}, {"data", "a: 1,5"}, {"data.hit", "[{damage:5}]"}}))
            QVERIFY2(afterTyping(path, text).startsWith("refused"), text);
    }
};

ESPALIER_TEST(FieldTextTest)

} // namespace espalier::test

#include "field_text_test.moc"
