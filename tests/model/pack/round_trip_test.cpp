#include "model/content/fields/fields.h"
#include "model/content/value_json.h"
#include "model/pack/entries_json.h"
#include "model/pack/read.h"
#include "model/pack/writing/image_memory.h"
#include "model/pack/writing/merged_json.h"
#include "tests/support/property.h"
#include "tests/support/shipping.h"
#include "tests/support/suite.h"

using namespace espalier;
using content::Value;

namespace {

const std::string harbour = R"(
mod: {id: harbour, version: 1.10}
disciplines: [{id: main}]
skills:
  - {id: 007, discipline: main, name: 1.10, icon: ./icons/spy.svg}
  - {id: no, discipline: main, name: null, requires: 007, data: {$plain: 1e3, quoted: "12", big: 99999999999999999999}}
translations:
  de: {skills: {007: {name: Spion}}}
)";

const std::string lighthouse = R"(
mod: {id: lighthouse, depends: harbour}
skills: [{id: lamp, discipline: harbour:main, requires: harbour:007}]
patches: [{skill: harbour:no, set: {cost: 4}}]
)";

content::ModPointer harbourMod()
{
    const auto svg = std::make_shared<const std::string>("<svg/>");
    return test::modWithIcons(harbour, {{"icons/spy.svg", {.bytes = svg}}, {"icons/unused.svg", {.bytes = svg}}});
}

Value anyValue(test::Dice& dice, int depth)
{
    constexpr std::array spellings{"007", "1.10", "1.5",  "-0",   "+3",   "0x1F", "1e3", ".inf",   ".nan", "12",
                                   "-7",  "~",    "null", "true", "True", "no",   "é\n", "$plain", "$$",   "\"\\"};
    const int choice = dice.below(depth > 0 ? 5 : 3);
    if (choice < 3)
        return choice == 0 ? Value::ofText(dice.pick(spellings)) : Value::ofPlain(dice.pick(spellings));
    std::vector<Value> items;
    std::vector<content::Member> members;
    for (int count = dice.below(3); count > 0; --count) {
        items.push_back(anyValue(dice, depth - 1));
        members.push_back({dice.pick(spellings) + std::string(count - 1, '!'), items.back()});
    }
    return choice == 3 ? Value::ofList(items) : Value::ofMap(members);
}

/// Tells apart what Value's own comparison may not: spellings, types and the order of keys.
std::string spelling(const Value& value)
{
    std::string text = std::to_string(static_cast<int>(value.type())) + value.text() + '(';
    for (const content::Member& member : value.members())
        text += member.key + ':' + spelling(member.value);
    for (const Value& item : value.isList() ? value.items() : std::span<const Value>())
        text += spelling(item);
    return text + ')';
}

Value jsonIn(const std::string& pack, const std::string& name)
{
    return content::fromJsonText(test::unzipped(pack).at(name)).value();
}

} // namespace

class RoundTripTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPackMergesAndDrawsAsItsSources()
    {
        const test::Shipped sources({harbourMod(), test::modOf(lighthouse)});
        const test::Shipped packed(pack::read(sources.pack(), "both.espack"));
        QCOMPARE(packed.content.skills[0].id, "harbour:007");
        QCOMPARE(packed.content.skills[0].name, "1.10");
        QCOMPARE(packed.content.skills[0].nameIn("de"), "Spion");
        QCOMPARE(packed.content.skills[1].name, "null");
        QCOMPARE(*packed.content.bytesOf(packed.content.skills[0].icon), "<svg/>");
        QCOMPARE(spelling(describe(packed.content)), spelling(describe(sources.content)));
        QVERIFY(*packed.picture.tree(0) == *sources.picture.tree(0));
        QVERIFY(packed.pack() == sources.pack());
    }

    void everyValueKeepsItsSpellingAndType()
    {
        QVERIFY(rc::check([] {
            auto dice = test::Dice::forProperty();
            const Value entry = Value::ofMap({{"data", anyValue(dice, 3)}});
            const content::SourceFile file{.sections = {{.key = "skills", .entries = {{entry}}}}};
            const auto parts = pack::writeEntries({.files = {std::make_shared<const content::SourceFile>(file)}});
            std::int64_t allowance = 1000;
            RC_ASSERT(spelling(pack::readJson("part", parts.at(0), allowance).value()["skills"].items()[0]) ==
                      spelling(entry));
        }));
    }

    void commentsAndUnusedIconsDoNotChangeTheBytes()
    {
        const content::Assets used{*harbourMod()->assets->begin()};
        const test::Shipped commented({test::modWithIcons("# A comment\n\n" + harbour, used)});
        QVERIFY(commented.pack() == test::Shipped({harbourMod()}).pack());
    }

    void aJsonReaderFindsContentLayoutImagesAndTranslations()
    {
        const test::Shipped sources({harbourMod()});
        pack::Shipment shipment = sources.shipment();
        shipment.rasterise = [](const auto& icon) { return "drawn " + *icon; };
        const std::string bytes = pack::write(shipment).value();

        const Value spy = jsonIn(bytes, "content.json")["skills"].items()[0];
        QCOMPARE(test::unzipped(bytes).at(spy["image"].text()), "drawn <svg/>");
        QVERIFY(jsonIn(bytes, "layout.json") ==
                pack::layoutJson(picture::describe(sources.picture, sources.content), 1));
        QCOMPARE(jsonIn(bytes, "translations.json")["de"]["skills"]["harbour:007"]["name"].text(), "Spion");
        QCOMPARE(jsonIn(bytes, "manifest.json")["mods"].items()[0]["version"].text(), "1.10");
    }

    void contentNamesOnlyImagesThatAPackHolds()
    {
        const auto namesImage = [](const pack::Shipment& shipment) {
            return !jsonIn(pack::write(shipment).value(), "content.json")["skills"].items()[0]["image"].isNothing();
        };
        const test::Shipped sources({harbourMod(), test::modOf(lighthouse)});
        pack::Shipment shipment = sources.shipment();
        shipment.rasterise = [](const auto&) { return ""; };
        QVERIFY(!namesImage(shipment));
        shipment.rasterise = [](const auto&) { return "drawn"; };
        QVERIFY(namesImage(shipment));
        shipment.mods = {1};
        QVERIFY(namesImage(shipment));
    }

    void aRepeatedExportDrawsOnlyNewIcons()
    {
        pack::ImageMemory memory;
        // Each letter is an icon.
        const auto drawnFor = [&](std::string_view icons) {
            std::string drawn;
            const pack::Rasteriser rasterise = memory.around([&](const auto& icon) {
                drawn += *icon;
                return "image of " + *icon;
            });
            for (const char icon : icons) {
                if (rasterise(std::make_shared<const std::string>(1, icon)) != std::string("image of ") + icon)
                    return std::string("a wrong image");
            }
            return drawn;
        };
        QCOMPARE(drawnFor("aba"), "ab");
        QCOMPARE(drawnFor("bcb"), "c");
        QCOMPARE(drawnFor(""), "");
        QCOMPARE(drawnFor("abc"), "a");
    }

    void anAddOnAloneNeedsItsBase()
    {
        const std::string alone = test::Shipped({harbourMod(), test::modOf(lighthouse)}).pack({1});
        QCOMPARE(jsonIn(alone, "manifest.json")["built_on"].items()[0]["id"].text(), "harbour");
        auto mods = pack::read(alone, "lighthouse.espack");
        QCOMPARE(mods.size(), 1U);
        const content::Diagnostic missing = content::merge(mods).problems.at(0);
        QCOMPARE(missing.code, content::Code::MissingDependency);
        QCOMPARE(missing.file, "lighthouse.espack/mods/lighthouse/entries-1.json");
        QCOMPARE(missing.line, 2);

        mods.push_back(harbourMod());
        QCOMPARE(content::merge(mods).skills.at(1).costOf(1), 4);
    }

    void errorsRefuseTheExport()
    {
        const auto refused = pack::write(test::Shipped{lighthouse}.shipment());
        QVERIFY(!refused);
        QVERIFY(refused.error().message.ends_with("[missing-dependency]"));
    }

    void aModIdCannotLeadOutOfTheZip() { QVERIFY(!pack::write(test::Shipped{"mod: {id: ..}"}.shipment())); }
};

ESPALIER_TEST(RoundTripTest)
#include "round_trip_test.moc"
