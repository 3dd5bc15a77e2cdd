#include "model/edit/field_text.h"
#include "tests/model/edit/edited.h"

namespace espalier::test {

class FieldTextTest : public QObject {
    Q_OBJECT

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
};

ESPALIER_TEST(FieldTextTest)

} // namespace espalier::test

#include "field_text_test.moc"
