#include "app/cli/mods.h"
#include "app/cli/output.h"
#include "model/spell/explorer/explorer.h"
#include "model/spell/from_content.h"

#include <fmt/format.h>

#include <algorithm>

namespace espalier::cli {
namespace {

/// The button that casts the spell after its sequence; empty for the main one.
const std::string& buttonFor(const spell::RuleTable& table, const spell::Exploration& found, int spell)
{
    return table.modes()[found.spells[spell].fit ? found.spells[spell].mode : table.modesOf(spell).front()];
}

content::Value spellBookJson(const content::Content& content, const spell::RuleTable& table,
                             const spell::Exploration& found)
{
    using content::Value;
    std::vector<Value> spells;
    for (int index = 0; index < std::ssize(content.spells); ++index) {
        const content::Spell& spell = content.spells[index];
        const std::optional<spell::Sequence>& presses = found.spells[index].cast;
        const std::string& mode = buttonFor(table, found, index);
        spells.push_back(
            Value::ofMap({{"id", Value::ofText(spell.id)},
                          {"press", presses ? spell::idList(spell::idsOf(content, *presses)) : Value::ofPlain("null")},
                          {"mode", mode.empty() ? Value::ofPlain("null") : Value::ofText(mode)}}));
    }
    return Value::ofMap({{"states", Value::ofInteger(found.bars)},
                         {"complete", Value::ofBoolean(found.complete)},
                         {"spells", Value::ofList(std::move(spells))}});
}

std::string spellBookText(const content::Content& content, const spell::RuleTable& table,
                          const spell::Exploration& found)
{
    constexpr std::size_t widest = 40;
    std::size_t width = 0;
    for (const content::Spell& spell : content.spells)
        width = std::clamp(spell.id.size(), width, widest);
    std::string text;
    for (int index = 0; index < std::ssize(content.spells); ++index) {
        const content::Spell& spell = content.spells[index];
        const std::optional<spell::Sequence>& presses = found.spells[index].cast;
        const std::string& mode = buttonFor(table, found, index);
        const std::string absent = found.complete ? "cannot be cast" : "not found";
        text += fmt::format("{:{}}  {}{}\n", spell.id, width, presses ? spell::keysOf(content, *presses) : absent,
                            mode.empty() ? "" : " (" + mode + ")");
    }
    return text + fmt::format("reachable bars: {}{}", found.complete ? "" : "at least ", found.bars);
}

} // namespace

Status runSpells(const ReportArguments& arguments)
{
    const std::optional<content::Content> content = loadContent(arguments.mods);
    if (!content)
        return Status::Failed;
    const Status status = reportReadingErrors(*content);
    const auto table = spell::tableOf(*content);
    const spell::Exploration found = spell::explore(table);
    if (!found.complete) {
        tell("espalier: warning: the rule table is too large to explore, so spells without a sequence may have one "
             "[not-analysed]");
    }
    if (arguments.json)
        printJson(spellBookJson(*content, *table, found));
    else
        print(spellBookText(*content, *table, found));
    return status;
}

} // namespace espalier::cli
