#include "model/bridges/csv/rows/tier_order.h"

#include "model/content/text.h"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>
#include <unordered_set>

namespace espalier::bridges {
namespace {

using content::Value;

/// For each tier's id, those that must stand above it.
using TiersAbove = std::map<std::string_view, std::set<std::string_view>>;

std::optional<std::int64_t> numberOfTier(const Value& tier)
{
    return tier["id"].toInteger();
}

/// The prerequisites that a skill must stand below. One that is drawn as a badge counts only if the skill names no
/// tier, since it then takes its tier from all of them.
std::vector<std::string_view> parentIdsOf(const Value& skill)
{
    std::vector<std::string_view> ids;
    for (const std::string_view field : {"requires", "requires_any"}) {
        for (const Value& alternative : skill[field].items()) {
            for (const Value& link : alternative.items()) {
                if (skill["tier"].isNothing() || !content::equalIgnoringCase(link["draw"].text(), "badge"))
                    ids.emplace_back((link.isMap() ? link["skill"] : link).text());
            }
        }
    }
    return ids;
}

TiersAbove tiersAbove(std::span<const Value> skills)
{
    std::unordered_map<std::string_view, const Value*> byId;
    std::map<std::string_view, std::vector<const Value*>> byTier;
    for (const Value& skill : skills) {
        byId.emplace(skill["id"].text(), &skill);
        if (!skill["tier"].isNothing())
            byTier[skill["tier"].text()].push_back(&skill);
    }
    // Bounds the work where many tiers hang from one long chain. If the order then breaks a link, merging reports it.
    int stepsLeft = 1'000'000;
    TiersAbove above;
    for (auto& [tier, waiting] : byTier) {
        std::unordered_set<const Value*> seen;
        while (!waiting.empty()) {
            const Value& skill = *waiting.back();
            waiting.pop_back();
            for (const std::string_view id : parentIdsOf(skill)) {
                const auto parent = byId.find(id);
                if (parent == byId.end() || !seen.insert(parent->second).second)
                    continue;
                // A skill with no tier is in the latest of its parents'.
                const Value& parentTier = (*parent->second)["tier"];
                if (parentTier.isNothing() && stepsLeft > 0) {
                    --stepsLeft;
                    waiting.push_back(parent->second);
                } else if (!parentTier.isNothing() && parentTier.text() != tier) {
                    above[tier].insert(parentTier.text());
                }
            }
        }
    }
    return above;
}

/// A topological sort that keeps the given order where it can. The tiers of a cycle are left out.
std::vector<Value> sortedByLinks(std::span<const Value> tiers, TiersAbove& above)
{
    std::map<std::string_view, std::vector<std::size_t>> below;
    std::vector<std::size_t> awaited(tiers.size());
    std::set<std::size_t> ready;
    for (std::size_t tier = 0; tier < tiers.size(); ++tier) {
        for (const std::string_view id : above[tiers[tier]["id"].text()]) {
            below[id].push_back(tier);
            ++awaited[tier];
        }
        if (awaited[tier] == 0)
            ready.insert(tier);
    }
    std::vector<Value> sorted;
    while (!ready.empty()) {
        sorted.push_back(tiers[ready.extract(ready.begin()).value()]);
        for (const std::size_t tier : below[sorted.back()["id"].text()]) {
            if (--awaited[tier] == 0)
                ready.insert(tier);
        }
    }
    return sorted;
}

} // namespace

bool areNumbersOutOfOrder(std::span<const Value> tiers)
{
    return std::ranges::all_of(tiers, [](const Value& tier) { return numberOfTier(tier).has_value(); }) &&
           !std::ranges::is_sorted(tiers, {}, numberOfTier);
}

std::vector<Value> orderedTiers(std::span<const Value> tiers, std::span<const Value> skills)
{
    std::vector<Value> expected(tiers.begin(), tiers.end());
    if (areNumbersOutOfOrder(expected))
        std::ranges::sort(expected, {}, numberOfTier);
    if (tiers.size() < 2)
        return expected;
    TiersAbove above = tiersAbove(skills);
    // If the tiers form a cycle, the expected order stays, and merging reports the links that go against it.
    const std::vector<Value> sorted = sortedByLinks(expected, above);
    return sorted.size() < tiers.size() || sorted == expected ? expected : sortedByLinks(tiers, above);
}

} // namespace espalier::bridges
