#include "model/bridges/puffish/reading/rewards.h"

#include "model/content/by_rank.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace espalier::bridges::puffish {

using content::Value;

namespace {

constexpr std::string_view attributeReward = "puffish_skills:attribute";

/// By Operation, three at a time. Every version knows the first three.
constexpr std::array<std::string_view, 7> operationNames{
    "addition", "multiply_base", "multiply_total", "add_value", "add_multiplied_base", "add_multiplied_total", "add"};

/// None unless it is a whole attribute reward.
std::optional<std::pair<Modifier, double>> modifierOf(const Value& reward)
{
    const Value& data = reward["data"];
    const std::string& attribute = data["attribute"].text();
    const std::optional<double> value = data["value"].toReal();
    const auto name = std::ranges::find(operationNames, data["operation"].text());
    if (reward["type"].text() != attributeReward || attribute.empty() || !value || name == operationNames.end())
        return std::nullopt;
    const auto operation = static_cast<Operation>((name - operationNames.begin()) % 3);
    const double amount = operation == Operation::Add       ? *value
                          : operation == Operation::Percent ? *value * 100
                                                            : *value + 1;
    return std::pair(Modifier{(attribute.find(':') == std::string::npos ? "minecraft:" : "") + attribute, operation},
                     amount);
}

double withinLimits(double amount)
{
    constexpr double most = content::ByRank::mostWhole;
    return std::clamp(amount, -most, most);
}

std::span<const Value> rewardsIn(const Value& list)
{
    return list.isList() ? list.items() : std::span<const Value>();
}

} // namespace

Rewards readRewards(const Value& list)
{
    Rewards rewards;
    for (const Value& reward : rewardsIn(list)) {
        const auto read = modifierOf(reward);
        if (!read) {
            rewards.others.push_back(reward);
            continue;
        }
        const bool multiplies = read->first.operation == Operation::Times;
        double& total = rewards.amounts.emplace(read->first, multiplies ? 1 : 0).first->second;
        total = withinLimits(multiplies ? total * read->second : total + read->second);
    }
    return rewards;
}

Value rewardFor(const Modifier& modifier, double amount)
{
    const Operation operation = modifier.operation;
    const double value = operation == Operation::Add       ? amount
                         : operation == Operation::Percent ? amount / 100
                                                           : amount - 1;
    const std::string_view name = operationNames[static_cast<std::size_t>(operation)];
    return Value::ofMap({{"type", Value::ofText(std::string(attributeReward))},
                         {"data", Value::ofMap({{"attribute", Value::ofText(modifier.attribute)},
                                                {"value", tidyNumber(value)},
                                                {"operation", Value::ofText(std::string(name))}})}});
}

Value revisedRewards(const Value& list, const Rewards& wanted)
{
    const Rewards had = readRewards(list);
    std::map<Modifier, double> changed = wanted.amounts;
    std::erase_if(changed, [&](const auto& one) {
        const auto old = had.amounts.find(one.first);
        return old != had.amounts.end() && std::abs(old->second - one.second) <= 1e-9 * (1 + std::abs(one.second));
    });
    if (changed.empty() && had.amounts.size() == wanted.amounts.size() && had.others == wanted.others)
        return list;

    std::vector<Value> rewards;
    std::map<Modifier, double> unwritten = changed;
    auto other = wanted.others.begin();
    for (const Value& reward : rewardsIn(list)) {
        const auto read = modifierOf(reward);
        if (!read) {
            if (other != wanted.others.end())
                rewards.push_back(*other++);
        } else if (const auto due = unwritten.extract(read->first)) {
            rewards.push_back(reward.withAt("data.value", rewardFor(due.key(), due.mapped()).at("data.value")));
        } else if (wanted.amounts.contains(read->first) && !changed.contains(read->first)) {
            rewards.push_back(reward);
        }
    }
    rewards.insert(rewards.end(), other, wanted.others.end());
    for (const auto& [modifier, amount] : unwritten)
        rewards.push_back(rewardFor(modifier, amount));
    return Value::ofList(std::move(rewards));
}

Value tidyNumber(double number)
{
    return Value::ofPlain(fmt::format("{:.12g}", number));
}

} // namespace espalier::bridges::puffish
