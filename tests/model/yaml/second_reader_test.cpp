#include "model/yaml/emit.h"
#include "model/yaml/parse.h"
#include "model/yaml/rewrite.h"
#include "tests/model/yaml/second_reader.h"
#include "tests/support/property.h"
#include "tests/support/suite.h"

#include <yaml-cpp/yaml.h>

namespace espalier::test {
namespace {

using content::Value;

/// Pieces that mean something to some YAML reader.
std::string awkwardText(Dice& dice)
{
    static constexpr std::array pieces{
        "a",  "y",    "n",    "Y",      "no",     "off",    "On",     "null", "NULL", "~", "true", "0",
        "1",  "0x1F", "0X1F", "+",      "1e3",    "1_0",    ".5",     ".inf", ".NaN", "-", "--",   "...",
        "?",  ":",    ",",    "[",      "]",      "{",      "}",      "#",    "&",    "*", "!",    "|",
        ">",  "'",    "\"",   "%",      "@",      "`",      "\\",     "<<",   "=",    " ", "\t",   "\n",
        "\r", "\x01", "\x7f", "\u0085", "\u00a0", "\u2028", "\ufeff", "é",    "火",   "🗡"};
    std::string text;
    for (int count = dice.between(1, 4); count > 0; --count)
        text += dice.pick(pieces);
    return text;
}

Value awkwardEntry(Dice& dice)
{
    const auto text = [&dice] { return Value::ofText(awkwardText(dice)); };
    return Value::ofMap({{"id", text()},
                         {"name", text()},
                         {"requires", Value::ofList({text(), text()})},
                         {"data", Value::ofMap({{awkwardText(dice), text()}})}});
}

} // namespace

class SecondReaderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyKeyReadsBack()
    {
        const Value one = Value::ofInteger(1);
        for (const Value& inner : {one, Value::ofMap({{"a", Value::ofMap({{"b", one}})}})}) {
            const Value entry = Value::ofMap({{std::string(1100, 'k'), inner}, {"\u00A0last", one}});
            for (const bool onOneLine : {false, true}) {
                const auto file = yaml::parse("m.yaml", "skills:\n" + yaml::emitItem(entry, 2, onOneLine));
                QVERIFY(file.problems.empty());
                QCOMPARE(yaml::emitFlow(file.sections.at(0).entries.at(0).value), yaml::emitFlow(entry));
            }
        }
    }

    void noticesAFileThatItReadsOtherwise()
    {
        content::SourceFile file = yaml::parse("m.yaml", "skills: [{id: a}]\n");
        QCOMPARE(differenceInYamlCpp(file), "");
        file.text = "skills: [{id: b}]\n";
        QCOMPARE(differenceInYamlCpp(file), "{id: a} is read as {id: b}");
    }

    void readsAnyTextThatIsWrittenInAnyStyle()
    {
        QVERIFY(rc::check([] {
            auto dice = Dice::forProperty();
            const content::SourceFile before = yaml::parse("m.yaml", R"(skills:
  - id: plain
    name: |
      block
    requires:
      - a
      - b
  - {id: 'single', name: "double", requires: [a, b], data: {}}
)");
            for (int round = 0; round < 20; ++round) {
                yaml::SectionChange change{.replaced = {{0, awkwardEntry(dice)}, {1, awkwardEntry(dice)}}};
                change.inserted = {{1, awkwardEntry(dice)}, {2, awkwardEntry(dice)}};
                const auto after = yaml::rewrite(before, {{{0, change}}, {{"rules", awkwardEntry(dice)}}});
                if (!after)
                    RC_FAIL(after.error().message);
                if (const std::string difference = differenceInYamlCpp(*after); !difference.empty())
                    RC_FAIL(difference + " in\n" + after->text);
            }
        }));
    }

    /// A game that passes `data` on cannot know which type to ask for, so it tries them in turn.
    void takesNoTextForATruthOrANumber()
    {
        QVERIFY(rc::check([] {
            auto dice = Dice::forProperty();
            for (int round = 0; round < 50; ++round) {
                const std::string written = yaml::emitFlow(Value::ofList({Value::ofText(awkwardText(dice))}));
                const YAML::Node node = YAML::Load(written)[0];
                bool truth = false;
                int whole = 0;
                double number = 0;
                if (node.Tag() != "!" &&
                    (YAML::convert<bool>::decode(node, truth) || YAML::convert<int>::decode(node, whole) ||
                     YAML::convert<double>::decode(node, number)))
                    RC_FAIL(written);
            }
        }));
    }
};

ESPALIER_TEST(SecondReaderTest)

} // namespace espalier::test

#include "second_reader_test.moc"
