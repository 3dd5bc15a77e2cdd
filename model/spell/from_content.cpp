#include "model/spell/from_content.h"

namespace espalier::spell {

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
        definition.rules.push_back(rule.broken ? Rule{} : Rule{rule.type, partsOf(rule), rule.into, rule.max});
    }
    for (const content::Spell& spell : content.spells) {
        std::vector<int> recipe;
        for (const content::Part& part : spell.recipe)
            recipe.push_back(part.front());
        definition.spells.push_back({spell.id, spell.broken ? std::vector<int>() : recipe, spell.match,
                                     spell.modes.empty() ? "" : spell.modes.front(), spell.locked});
    }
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
