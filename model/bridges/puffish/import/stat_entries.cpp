#include "model/bridges/puffish/import/stat_entries.h"

#include "model/bridges/puffish/reading/text_components.h"
#include "model/content/limits.h"
#include "model/content/slug.h"
#include "model/content/text.h"

#include <algorithm>

namespace espalier::bridges::puffish {

using content::Value;

namespace {

/// `minecraft:generic.max_health` as `max_health`.
std::string_view shortNameOf(std::string_view attribute)
{
    return attribute.substr(attribute.find_last_of(":.") + 1);
}

/// A player's value without any reward.
std::optional<double> baseOf(std::string_view attribute)
{
    static const std::map<std::string_view, double> bases{
        {"armor", 0},           {"armor_toughness", 0},      {"attack_damage", 1}, {"attack_knockback", 0},
        {"attack_speed", 4},    {"knockback_resistance", 0}, {"luck", 0},          {"max_health", 20},
        {"movement_speed", 0.1}};
    const auto found = bases.find(shortNameOf(attribute));
    return attribute.starts_with("minecraft:") && found != bases.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace

std::string idLike(std::string_view text)
{
    // Short enough for a number at its end, or to name a file. One that starts with a dot would be hidden.
    constexpr std::size_t longest = limits::idBytes / 2;
    const std::string id =
        content::isId(text) && !text.starts_with('.') ? content::lowered(text) : content::idFromName(text);
    return id.empty() ? "unnamed" : id.substr(0, longest);
}

Value StatEntries::effectsOf(const Rewards& rewards)
{
    std::vector<content::Member> effects;
    for (const auto& [modifier, amount] : rewards.amounts) {
        Attribute& attribute = m_attributes[modifier.attribute];
        if (attribute.id.empty()) {
            attribute.id = idLike(shortNameOf(modifier.attribute));
            if (!m_ids.claim(attribute.id))
                attribute.id = m_ids.make(idLike(modifier.attribute));
        }
        attribute.isMultiplied |= modifier.operation != Operation::Add;
        if (effects.empty() || effects.back().key != attribute.id)
            effects.push_back({attribute.id, {}});
        Value& effect = effects.back().value;
        effect = effect.with(effectKeys[static_cast<std::size_t>(modifier.operation)], tidyNumber(amount));
    }
    for (content::Member& effect : effects) {
        if (const Value added = effect.value["add"]; !added.isNothing() && effect.value.members().size() == 1)
            effect.value = added;
    }
    return effects.empty() ? Value() : Value::ofMap(std::move(effects));
}

std::vector<Value> StatEntries::entries() const
{
    std::vector<Value> stats;
    stats.reserve(m_attributes.size());
    for (const auto& [name, attribute] : m_attributes) {
        // A factor would show nothing on a base of 0.
        const double base = baseOf(name).value_or(attribute.isMultiplied ? 1 : 0);
        stats.push_back(Value()
                            .with("id", Value::ofText(attribute.id))
                            .with("name", Value::ofText(wordsOfId(attribute.id)))
                            .with("base", base == 0 ? Value() : tidyNumber(base))
                            .withAt("data.puffish.attribute", Value::ofText(name)));
    }
    return stats;
}

int StatEntries::guessedBases() const
{
    return static_cast<int>(std::ranges::count_if(m_attributes, [](const auto& one) { return !baseOf(one.first); }));
}

} // namespace espalier::bridges::puffish
