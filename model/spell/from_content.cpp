#include "model/spell/from_content.h"

#include <algorithm>

namespace espalier::spell {
namespace {

std::string_view tableIdOf(const content::CastMode& mode)
{
    return mode.id == content::mainModeWord ? std::string_view() : mode.id;
}

} // namespace

Bar carryOver(const Bar& bar, const content::Content& before, const content::Content& after)
{
    Bar kept;
    for (const int element : bar) {
        if (const Result<int> found = after.lookUp(content::Kind::Element, before.elements[element].id))
            kept.append(*found);
    }
    return kept;
}

std::vector<content::Part> partsOf(const content::Rule& rule)
{
    switch (rule.type) {
    case RuleKind::Combine:
        return rule.combine;
    case RuleKind::Cancel:
        return rule.cancel;
    case RuleKind::Absorb:
        return {rule.absorb, rule.by};
    case RuleKind::Limit:
        break;
    }
    return {rule.limit};
}

Definition definitionOf(const content::Content& content)
{
    Definition definition{.slots = content.spellbar.slots,
                          .whenFull = content.spellbar.whenFull,
                          .chain = content.spellbar.chain,
                          .keepAfterCast = content.spellbar.keepAfterCast};
    for (const content::Element& element : content.elements)
        definition.elements.push_back({element.id, element.key, element.locked});
    for (const content::Rule& rule : content.rules) {
        definition.rules.push_back(
            rule.broken ? Rule{} : Rule{rule.type, partsOf(rule), rule.into, rule.max, rule.ordered, rule.adjacent});
    }
    for (const content::Spell& spell : content.spells) {
        definition.spells.push_back({spell.id, spell.broken ? std::vector<content::Part>() : spell.recipe, spell.match,
                                     spell.modes, spell.locked, spell.without});
    }
    for (const content::CastMode& mode : content.spellbar.modes)
        definition.modes.push_back({std::string(tableIdOf(mode)), mode.key});
    return definition;
}

std::shared_ptr<const RuleTable> tableOf(const content::Content& content)
{
    return std::make_shared<const RuleTable>(definitionOf(content));
}

Timing timingOf(const content::Spellbar& spellbar)
{
    return Timing(spellbar);
}

std::string modeNameOf(const content::Content& content, std::string_view mode, std::string_view language)
{
    const content::Spellbar& spellbar = content.spellbar;
    const auto declared = std::ranges::find(spellbar.modes, mode, tableIdOf);
    if (declared == spellbar.modes.end())
        return std::string(mode);
    const content::Translation* translation = spellbar.translationOf(declared->translatedField(), language);
    return translation ? translation->text : declared->name;
}

std::vector<std::string> idsOf(const content::Content& content, std::span<const int> elements)
{
    std::vector<std::string> ids;
    ids.reserve(elements.size());
    for (const int element : elements)
        ids.push_back(content.elements[element].id);
    return ids;
}

content::Value idList(const std::vector<std::string>& ids)
{
    std::vector<content::Value> items;
    items.reserve(ids.size());
    for (const std::string& id : ids)
        items.push_back(content::Value::ofText(id));
    return content::Value::ofList(std::move(items));
}

std::string keysOf(const content::Content& content, std::span<const int> elements)
{
    std::string keys;
    for (const int index : elements) {
        const content::Element& element = content.elements[index];
        keys += keys.empty() ? "" : " ";
        keys += element.key.empty() ? element.id : element.key;
    }
    return keys;
}

} // namespace espalier::spell
