#include "model/spell/from_content.h"

namespace espalier::spell {
namespace {

// The content's enumerations list the same choices in the same order as this library's, whose headers need none.
template <typename Ours, typename Theirs>
constexpr Ours same(Theirs value)
{
    return static_cast<Ours>(value);
}

static_assert(same<RuleKind>(content::Rule::Type::Cancel) == RuleKind::Cancel &&
              same<RuleKind>(content::Rule::Type::Limit) == RuleKind::Limit &&
              same<Match>(content::Match::Contains) == Match::Contains &&
              same<WhenFull>(content::WhenFull::DropOldest) == WhenFull::DropOldest &&
              same<Easing>(content::Easing::Out) == Easing::Out &&
              same<Easing>(content::Easing::Overshoot) == Easing::Overshoot);

} // namespace

std::vector<content::Part> partsOf(const content::Rule& rule)
{
    switch (rule.type) {
    case content::Rule::Type::Combine:
        return rule.combine;
    case content::Rule::Type::Cancel:
        return rule.cancel;
    case content::Rule::Type::Absorb:
        return {rule.absorb, rule.by};
    case content::Rule::Type::Limit:
        break;
    }
    return {rule.limit};
}

Definition definitionOf(const content::Content& content)
{
    Definition definition{.slots = content.spellbar.slots,
                          .whenFull = same<WhenFull>(content.spellbar.whenFull),
                          .chain = content.spellbar.chain,
                          .keepAfterCast = content.spellbar.keepAfterCast};
    for (const content::Element& element : content.elements)
        definition.elements.push_back({element.id, element.key, element.locked});
    for (const content::Rule& rule : content.rules) {
        definition.rules.push_back(rule.broken ? Rule{}
                                               : Rule{same<RuleKind>(rule.type), partsOf(rule), rule.into, rule.max});
    }
    for (const content::Spell& spell : content.spells) {
        definition.spells.push_back({spell.id, spell.broken ? std::vector<int>() : spell.recipe,
                                     same<Match>(spell.match), spell.mode, spell.locked});
    }
    return definition;
}

std::shared_ptr<const RuleTable> tableOf(const content::Content& content)
{
    return std::make_shared<const RuleTable>(definitionOf(content));
}

Timing timingOf(const content::Spellbar& spellbar)
{
    const auto seconds = [](int milliseconds) { return milliseconds / 1000.0; };
    return {.grow = seconds(spellbar.growMs),
            .move = seconds(spellbar.moveMs),
            .morph = seconds(spellbar.morphMs),
            .fade = seconds(spellbar.fadeMs),
            .slide = seconds(spellbar.slideMs),
            .stagger = seconds(spellbar.staggerMs),
            .maxMerges = spellbar.maxMerges,
            .speedUp = spellbar.catchUpPercent / 100.0,
            .growEasing = same<Easing>(spellbar.growEasing),
            .moveEasing = same<Easing>(spellbar.moveEasing),
            .slideEasing = same<Easing>(spellbar.slideEasing)};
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
