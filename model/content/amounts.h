#pragma once

#include "model/content/entries.h"

namespace espalier::content {

/// Calls `visit(field, amount)` for each ByRank of a skill, with the name of the field that holds it.
void forEachAmount(auto& skill, const auto& visit)
{
    const auto visitEffects = [&visit](std::string_view field, auto& effects) {
        for (auto& effect : effects) {
            for (auto* amount : {&effect.add, &effect.percent, &effect.times}) {
                if (*amount)
                    visit(field, **amount);
            }
        }
    };
    if (skill.cost.byPool.empty())
        visit("cost", skill.cost.own);
    for (auto& share : skill.cost.byPool)
        visit("cost", share.amount);
    visit("min_spent", skill.minSpent);
    for (auto& need : skill.needs)
        visit("needs", need.least);
    visitEffects("effects", skill.effects);
    for (auto& option : skill.options)
        visitEffects("options", option.effects);
}

/// Whether it is a list that lacks one number for each rank. A list of one serves them all.
inline bool misfits(const ByRank& amount, int ranks)
{
    return amount.listed().size() > 1 && std::ssize(amount.listed()) != ranks;
}

/// A list that is cut, or whose last number is repeated.
inline ByRank fittedTo(const ByRank& list, int ranks)
{
    std::vector<double> fitted(list.listed().begin(), list.listed().end());
    fitted.resize(ranks, list.listed().back());
    return ranks == 1 ? ByRank(fitted.front()) : ByRank(std::move(fitted));
}

} // namespace espalier::content
