#pragma once

#include "model/content/value.h"

#include <array>
#include <map>

/// Minecraft works out an attribute as Espalier does a stat, so attribute rewards and effects are the same thing.
namespace espalier::bridges::puffish {

enum class Operation : std::uint8_t { Add, Percent, Times };

/// The keys of an effect, by Operation.
inline constexpr std::array<std::string_view, 3> effectKeys{"add", "percent", "times"};

struct Modifier {
    std::string attribute; ///< with its namespace
    Operation operation = Operation::Add;

    auto operator<=>(const Modifier&) const = default;
};

struct Rewards {
    std::map<Modifier, double> amounts; ///< as an effect gives them
    std::vector<content::Value> others;
};

Rewards readRewards(const content::Value& list);

content::Value rewardFor(const Modifier& modifier, double amount);

/// The list with as few changes as make it give what is wanted.
content::Value revisedRewards(const content::Value& list, const Rewards& wanted);

/// Without the noise of binary fractions: 7, and not 7.000000000000001.
content::Value tidyNumber(double number);

} // namespace espalier::bridges::puffish
